/* The messages on show over every screen. Each also goes to standard error. Any thread. */
#ifndef HOST_MESSAGES_H
#define HOST_MESSAGES_H

#include <glib.h>
#include <stdbool.h>

typedef enum message_kind {
    MESSAGE_ERROR,  /* something that the user supplied is wrong */
    MESSAGE_NOTICE, /* news, such as a sound card coming or going */
} message_kind;

/* Shows a message for a few seconds. */
void messages_flash(message_kind kind, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Shows a notice for a moment, in place of any other with the same key. */
void messages_flash_briefly(const char *key, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Shows an error until it is cleared, in place of any other with the same key. */
void messages_hold(const char *key, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same for a notice of work in hand, with a bar that `progress` fills from 0 to 1. */
void messages_progress(const char *key, float progress, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void messages_clear(const char *key);
/* Clears those whose keys are paths in this folder. */
void messages_clear_within(const char *folder);

/* Visits the messages on show, newest first. `visit` must not call into this module. */
void messages_each(void (*visit)(message_kind kind, const char *text, float progress, void *data),
                   void *data);

/* Writes "bachi: TEXT" to standard error only. */
void messages_log(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Logs the error, and returns the exit status for it. */
int messages_fail(const GError *error);
/* Gives each new message to `listener` in place of standard error. Call before other threads start.
 */
void messages_divert(void (*listener)(message_kind kind, const char *text));

#endif
