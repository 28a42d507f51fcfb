/* Lyrics from an .lrc or .vtt file, and the line to show at any time. Those of #LYRIC are in
 * taiko_course. Times are microseconds in the audio file. */
#ifndef BACHI_TAIKO_LYRICS_H
#define BACHI_TAIKO_LYRICS_H

#include <bachi/taiko/play.h>

enum { TAIKO_MAX_LYRICS_BYTES = 1 << 20 };

/* Tells the two formats apart by content, decodes like a chart, and keeps no pointer to `bytes`.
 * Markup is dropped, and lines that are due together become one. Returns NULL with `error` set if
 * the file is too large, is not text or has no timed line, or if the arena runs out. */
const taiko_lyrics *taiko_lyrics_read(taiko_arena arena, const void *bytes, size_t size,
                                      taiko_error *error);

/* How many lines have begun by that time, on any route: the index of the next to come. */
uint32_t taiko_lyrics_begun(const taiko_lyrics *lyrics, int64_t time_us);

/* The line on show at that time along the play's route, or NULL before the first. Times may come in
 * any order. */
const taiko_lyric *taiko_lyrics_at(const taiko_lyrics *lyrics, const taiko_play *play,
                                   int64_t time_us);

#endif
