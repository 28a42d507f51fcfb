/* Turns cues, which may overlap, into lines that follow one another, and finds those by time. */
#include <bachi/taiko/lyrics.h>
#include <bachi/taiko/utf8.h>

#include "lyrics.h"

#include <bachi/taiko/text.h>

/* A cue that comes when this many are on show takes the place of the oldest. */
enum { MOST_CUES_ON_SHOW = 4 };

void lyric_append(lyric_draft *draft, const char *bytes, size_t size) {
    size = taiko_min((int64_t)size, (int64_t)(sizeof draft->text - draft->size));
    memcpy(draft->text + draft->size, bytes, size);
    draft->size += size;
}

const char *lyric_keep(const lyric_draft *draft, taiko_arena arena) {
    const char *at = draft->text;
    const bool is_long = draft->size > TAIKO_MAX_LYRIC_BYTES;
    const char *end = at + (is_long ? taiko_utf8_start(at, TAIKO_MAX_LYRIC_BYTES) : draft->size);
    while (at < end && (unsigned char)*at <= ' ')
        at++;
    while (at < end && (unsigned char)end[-1] <= ' ')
        end--;
    char *copy = taiko_allocate(arena, end - at + 1, 1);
    return copy ? memcpy(copy, at, end - at) : NULL;
}

typedef struct cues_on_show {
    lyric_cue items[MOST_CUES_ON_SHOW]; /* oldest first */
    uint32_t count;
} cues_on_show;

static void drop_ended(cues_on_show *shown, int64_t time_us) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < shown->count; i++)
        if (shown->items[i].end_us > time_us)
            shown->items[kept++] = shown->items[i];
    shown->count = kept;
}

static void show(cues_on_show *shown, const lyric_cue *cue) {
    if (cue->end_us <= cue->start_us || !*cue->text)
        return;
    if (shown->count == MOST_CUES_ON_SHOW)
        memmove(shown->items, shown->items + 1, --shown->count * sizeof *cue);
    shown->items[shown->count++] = *cue;
}

static const char *join(const cues_on_show *shown, taiko_arena arena) {
    if (shown->count == 1)
        return shown->items[0].text;
    lyric_draft draft = {0};
    for (uint32_t i = 0; i < shown->count; i++) {
        lyric_append(&draft, shown->items[i].text, strlen(shown->items[i].text));
        lyric_append(&draft, "\n", 1);
    }
    return lyric_keep(&draft, arena);
}

/* Makes a line of each moment at which one of the sorted cues comes or goes. */
static bool flatten(const taiko_list *cues, taiko_arena arena, taiko_lyrics *lyrics) {
    taiko_lyric *lines = taiko_allocate(arena, 2 * (size_t)cues->count, sizeof *lines);
    const lyric_cue *next = cues->items, *end = next + cues->count;
    lyrics->lines = lines;
    for (cues_on_show shown = {0}; lines;) {
        int64_t time_us = next < end ? next->start_us : INT64_MAX;
        for (uint32_t i = 0; i < shown.count; i++)
            time_us = taiko_min(time_us, shown.items[i].end_us);
        if (time_us == INT64_MAX)
            return true;
        drop_ended(&shown, time_us);
        for (; next < end && next->start_us == time_us; next++)
            show(&shown, next);
        const char *text = join(&shown, arena);
        if (!text)
            break;
        lines[lyrics->count++] = (taiko_lyric){time_us, {-1, ALL_ROUTES}, text};
    }
    return false;
}

const taiko_lyrics *taiko_lyrics_read(taiko_arena arena, const void *bytes, size_t size,
                                      taiko_error *error) {
    if (size > TAIKO_MAX_LYRICS_BYTES)
        return taiko_fail(error, "the file is larger than the limit of %d MiB",
                          TAIKO_MAX_LYRICS_BYTES >> 20);
    const char *decoded = taiko_text_decode(arena, bytes, size, error);
    if (!decoded)
        return NULL;
    const tja_text text = tja_text_of(decoded);
    taiko_list cues = {0};
    if (!lyrics_read_vtt(text, arena, &cues) ||
        (!cues.count && !lyrics_read_lrc(text, arena, &cues)))
        return taiko_fail_memory(error);
    if (!cues.count)
        return taiko_fail(error, "no line has a time, such as [00:12.50] in an .lrc or "
                                 "00:12.500 --> 00:15.000 in a .vtt");
    taiko_lyrics *lyrics = taiko_allocate(arena, 1, sizeof *lyrics);
    return lyrics && taiko_list_sort(&cues, arena, sizeof(lyric_cue)) &&
                   flatten(&cues, arena, lyrics)
               ? lyrics
               : taiko_fail_memory(error);
}

uint32_t taiko_lyrics_begun(const taiko_lyrics *lyrics, int64_t time_us) {
    return taiko_count_until(lyrics->lines, lyrics->count, sizeof *lyrics->lines, time_us);
}

const taiko_lyric *taiko_lyrics_at(const taiko_lyrics *lyrics, const taiko_play *play,
                                   int64_t time_us) {
    for (uint32_t i = taiko_lyrics_begun(lyrics, time_us); i-- > 0;)
        if (taiko_play_shows(play, lyrics->lines[i].path))
            return &lyrics->lines[i];
    return NULL;
}
