#include "hits_file.h"

#include <bachi/taiko/text.h>
#include <glib.h>
#include <math.h>
#include <string.h>

static bool parse_pad(const char *name, taiko_pad *pad) {
    for (*pad = 0; *pad < TAIKO_PAD_COUNT; ++*pad) {
        taiko_word known = taiko_pad_name(*pad);
        if (g_ascii_strcasecmp(name, known.text) == 0)
            return true;
    }
    return false;
}

/* Returns what is wrong with a trimmed line, or NULL. */
static const char *parse_hit(const char *line, taiko_hit *hit) {
    char *rest;
    double time_us = g_ascii_strtod(line, &rest) * 1000;
    if (rest == line || !(fabs(time_us) <= TAIKO_MAX_TIME_US))
        return "start the line with a time in ms, as in \"525 left_ka\"";
    if (rest[0] == ',' && g_ascii_isdigit(rest[1]))
        return "write the time with a decimal point and no comma, as in \"1025.5 left_ka\"";
    if (!parse_pad(rest + strspn(rest, " \t,;"), &hit->pad))
        return "follow the time with left_don, right_don, left_ka or right_ka";
    hit->time_us = llround(time_us);
    return NULL;
}

static bool parse_lines(char *text, GArray *hits, taiko_error *error) {
    for (int number = 1; *text; number++) {
        char *line = text;
        char *end = line + strcspn(line, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        line[strcspn(line, "#")] = '\0';
        if (!*g_strstrip(line))
            continue;
        taiko_hit hit = {0};
        const char *advice = parse_hit(line, &hit);
        if (advice) {
            g_autofree char *start = g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), 30));
            g_snprintf(error->text, sizeof error->text, "line %d: cannot read \"%s\": %s", number,
                       start, advice);
            return false;
        }
        g_array_append_val(hits, hit);
    }
    return true;
}

static int by_time(const void *left, const void *right) {
    const taiko_hit *a = left;
    const taiko_hit *b = right;
    return (a->time_us > b->time_us) - (a->time_us < b->time_us);
}

bool hits_file_read(taiko_arena arena, const void *bytes, size_t size, taiko_hits *hits,
                    taiko_error *error) {
    if (size > MAX_HITS_FILE_BYTES) {
        g_snprintf(error->text, sizeof error->text,
                   "the file is larger than the limit of %d MiB for hits",
                   MAX_HITS_FILE_BYTES >> 20);
        return false;
    }
    char *text = taiko_text_decode(arena, bytes, size, error);
    g_autoptr(GArray) list = g_array_new(false, false, sizeof(taiko_hit));
    if (!text || !parse_lines(text, list, error))
        return false;
    g_array_sort(list, by_time); /* stable, so hits of one instant keep their order */

    taiko_hit *items = arena.allocate(arena.owner, list->len * sizeof *items);
    if (!items) {
        *error = (taiko_error){"there is not enough memory to read it"};
        return false;
    }
    for (guint i = 0; i < list->len; i++)
        items[i] = g_array_index(list, taiko_hit, i);
    *hits = (taiko_hits){items, list->len};
    return true;
}
