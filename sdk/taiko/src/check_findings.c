/* Keeps the findings that come first in the file, and makes their text safe to print. */
#include "checker.h"

#include <bachi/taiko/utf8.h>
#include <stdarg.h>
#include <stdio.h>

typedef struct check_kept {
    const char *place;
    taiko_severity severity;
    char text[384];
} check_kept;

taiko_word taiko_severity_name(taiko_severity severity) {
    return severity == TAIKO_ERROR ? (taiko_word){"error"} : (taiko_word){"warning"};
}

check_quote check_quoted(tja_text text) {
    check_quote quote = {0};
    text = tja_trim(text);
    size_t whole = text.end - text.at;
    size_t size = whole < sizeof quote.text ? whole : sizeof quote.text - sizeof "...";
    while (size < whole && taiko_utf8_continues(text.at[size]))
        size--;
    memcpy(quote.text, text.at, size);
    if (size < whole)
        memcpy(quote.text + size, "...", sizeof "...");
    return quote;
}

/* The size of a character that a terminal obeys, or that breaks or reorders a line; otherwise 0. */
static size_t control_size(const unsigned char *at) {
    if (at[0] < ' ' || at[0] == 0x7F)
        return 1;
    if (at[0] == 0xC2 && at[1] >= 0x80 && at[1] <= 0x9F)
        return 2;
    if (at[0] == 0xE2 && at[1] == 0x80 && at[2] >= 0xA8 && at[2] <= 0xAE)
        return 3;
    return at[0] == 0xE2 && at[1] == 0x81 && at[2] >= 0xA6 && at[2] <= 0xA9 ? 3 : 0;
}

static void mask_controls(char *text) {
    char *out = text;
    while (*text) {
        size_t size = control_size((const unsigned char *)text);
        *out++ = (char)(!size ? *text : *text == '\t' ? ' ' : '?');
        text += size ? size : 1;
    }
    *out = '\0';
}

/* There are far fewer errors than findings: at most one for each body. */
static uint32_t last_warning(const tja_checker *checker) {
    uint32_t index = checker->kept_count - 1;
    while (checker->kept[index]->severity == TAIKO_ERROR)
        index--;
    return index;
}

bool check_is_full(const tja_checker *checker, const char *place) {
    return checker->kept_count == TAIKO_MAX_FINDINGS &&
           place >= checker->kept[last_warning(checker)]->place;
}

static check_kept *make_room(tja_checker *checker) {
    if (checker->kept_count < TAIKO_MAX_FINDINGS)
        return taiko_allocate(checker->arena, 1, sizeof(check_kept));
    uint32_t index = last_warning(checker);
    check_kept *dropped = checker->kept[index];
    checker->left_out++;
    for (checker->kept_count--; index < checker->kept_count; index++)
        checker->kept[index] = checker->kept[index + 1];
    return dropped;
}

static void keep(tja_checker *checker, check_kept *finding) {
    mask_controls(finding->text);
    /* Several routes can meet the same fault. */
    for (uint32_t i = 0; i < checker->kept_count; i++)
        if (checker->kept[i]->place == finding->place &&
            strcmp(checker->kept[i]->text, finding->text) == 0)
            return;
    check_kept *room = make_room(checker);
    if (!room) {
        checker->out_of_memory = true;
        return;
    }
    *room = *finding;
    uint32_t index = checker->kept_count++;
    for (; index && checker->kept[index - 1]->place > room->place; index--)
        checker->kept[index] = checker->kept[index - 1];
    checker->kept[index] = room;
}

void check_warn(tja_checker *checker, const char *place, const char *format, ...) {
    place = place ? place : checker->text;
    if (check_is_full(checker, place)) {
        checker->left_out++;
        return;
    }
    check_kept finding = {.place = place, .severity = TAIKO_WARNING};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(finding.text, sizeof finding.text, format, arguments);
    va_end(arguments);
    keep(checker, &finding);
}

void check_refuse(tja_checker *checker, const char *place, const taiko_error *error) {
    check_kept finding = {.place = place ? place : checker->text, .severity = TAIKO_ERROR};
    memcpy(finding.text, error->text, sizeof error->text);
    keep(checker, &finding);
}

const taiko_findings *check_list_findings(const tja_checker *checker) {
    taiko_findings *findings = taiko_allocate(checker->arena, 1, sizeof *findings);
    taiko_finding *items = taiko_allocate(checker->arena, checker->kept_count, sizeof *items);
    if (!findings || !items || checker->out_of_memory)
        return NULL;
    *findings = (taiko_findings){items, checker->kept_count, checker->left_out, 0};
    const char *at = checker->text;
    uint32_t line = 1;
    for (uint32_t i = 0; i < checker->kept_count; i++) {
        const check_kept *kept = checker->kept[i];
        if (kept->place) {
            line += tja_count_line_ends((tja_text){at, kept->place});
            at = kept->place;
        }
        items[i] = (taiko_finding){line, kept->severity, kept->text};
        findings->error_count += kept->severity == TAIKO_ERROR;
    }
    return findings;
}
