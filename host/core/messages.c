#include "core/messages.h"

#include "core/clock.h"
#include "core/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FLASH_US = 8 * G_USEC_PER_SEC, BRIEF_US = 3 * G_USEC_PER_SEC, MAX_MESSAGES = 64 };

typedef struct message {
    message_kind kind;
    char *key, *text;
    int64_t until_us;
    float progress;
} message;

static GMutex lock;
static GQueue shown = G_QUEUE_INIT;

static void log_message(message_kind kind, const char *text) {
    (void)kind;
    messages_log("%s", text);
}

static void (*announce)(message_kind kind, const char *text) = log_message;

void messages_divert(void (*listener)(message_kind kind, const char *text)) {
    announce = listener;
}

static void drop(GList *link) {
    message *entry = link->data;
    g_queue_delete_link(&shown, link);
    g_free(entry->key);
    g_free(entry->text);
    g_free(entry);
}

static GList *find(const char *key) {
    GList *link = shown.head;
    while (link && strcmp(((message *)link->data)->key, key) != 0)
        link = link->next;
    return link;
}

/* With no key, the text is its own, so that a message repeated every frame shows and logs once. */
static void post(message_kind kind, const char *key, int64_t until_us, float progress,
                 const char *format, va_list arguments) {
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    char *text = g_utf8_make_valid(raw, -1);
    message entry = {kind, g_strdup(key ? key : text), text, until_us, progress};

    g_mutex_lock(&lock);
    GList *old = find(entry.key);
    if (!old || strcmp(((message *)old->data)->text, text) != 0)
        announce(kind, text);
    if (old || shown.length == MAX_MESSAGES)
        drop(old ? old : shown.tail);
    g_queue_push_head(&shown, g_memdup2(&entry, sizeof entry));
    g_mutex_unlock(&lock);
}

void messages_flash(message_kind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    post(kind, NULL, clock_now() + FLASH_US, 0, format, arguments);
    va_end(arguments);
}

void messages_flash_briefly(const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    post(MESSAGE_NOTICE, key, clock_now() + BRIEF_US, 0, format, arguments);
    va_end(arguments);
}

void messages_hold(const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    post(MESSAGE_ERROR, key, INT64_MAX, 0, format, arguments);
    va_end(arguments);
}

void messages_progress(const char *key, float progress, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    post(MESSAGE_NOTICE, key, INT64_MAX, progress, format, arguments);
    va_end(arguments);
}

void messages_clear(const char *key) {
    g_mutex_lock(&lock);
    GList *link = find(key);
    if (link)
        drop(link);
    g_mutex_unlock(&lock);
}

void messages_clear_within(const char *folder) {
    g_mutex_lock(&lock);
    for (GList *link = shown.head, *next; link; link = next) {
        next = link->next;
        if (paths_is_within(((message *)link->data)->key, folder))
            drop(link);
    }
    g_mutex_unlock(&lock);
}

void messages_each(void (*visit)(message_kind kind, const char *text, float progress, void *data),
                   void *data) {
    int64_t now_us = clock_now();
    g_mutex_lock(&lock);
    for (GList *link = shown.head, *next; link; link = next) {
        next = link->next;
        const message *entry = link->data;
        if (entry->until_us <= now_us)
            drop(link);
        else
            visit(entry->kind, entry->text, entry->progress, data);
    }
    g_mutex_unlock(&lock);
}

void messages_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "bachi: %s\n", text);
}

int messages_fail(const GError *error) {
    messages_log("%s", error->message);
    return EXIT_FAILURE;
}
