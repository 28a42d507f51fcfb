/* Opens the chart that the screen's arguments name, and its audio. */
#ifndef GAME_SONG_H
#define GAME_SONG_H

#include "state.h"

/* Fails the visit and returns false if the chart or a course cannot be had. */
bool song_read(bachi_ctx *ctx, game_song *song, uint32_t seat_count);

/* The same for one course of the chart at `song->path`, whatever the arguments say. */
bool song_read_course(bachi_ctx *ctx, game_song *song, const char *name);

/* Reads the chart at `song->path`, and builds no course. On failure it sets `error`. */
bool song_read_chart(bachi_ctx *ctx, game_song *song, taiko_error *error);

/* Like song_read(), from a file that has been read. On failure it sets `error` and spoils `song`,
 * but the visit goes on. */
bool song_take(bachi_ctx *ctx, game_song *song, bachi_file file, uint32_t seat_count,
               taiko_error *error);

void song_choose_titles(bachi_ctx *ctx, game_song *song, const taiko_headers *headers);

/* Loads the lyrics and the picture that its course names. Call it before play. */
void song_load_extras(bachi_ctx *ctx, game_song *song);

/* The offset that the player keeps for this song. */
int32_t song_offset_ms(bachi_ctx *ctx, const game_song *song);

/* Stands the song clock at `start_us`, allowing for that offset. Missing audio gives a warning, and
 * silence. */
void song_open_audio(bachi_ctx *ctx, const game_song *song, int64_t start_us);

/* Undoes a fade. */
void song_restore_volume(bachi_ctx *ctx, const game_song *song);

/* Fails the visit with "PATH: cause". Returns false. */
bool song_fail(bachi_ctx *ctx, const game_song *song, const char *cause);

#endif
