/* A Dan course in the play screen. Its songs take turns as the screen's song and as the one seat's
 * play, each on a song clock of its own, which begins with an interlude. */
#ifndef GAME_DAN_H
#define GAME_DAN_H

#include "../clock.h"
#include "../options.h"

enum {
    DAN_INTERLUDE_US = 3000000, /* before a song's usual lead-in */
    DAN_OUTRO_US = 2500000,     /* from the end of its last note to the next interlude */
    DAN_FADE_US = 800000,       /* the end of the outro */
};

typedef struct dan_stage {
    game_song song;
    game_seat seat; /* as it is before the song */
    int64_t leave_us;
} dan_stage;

/* course.c */

/* Whether the path, which may be NULL, is that of a course that lists its songs. */
bool dan_is_json(const char *path);

/* Whether the chart is a dan.json that the library may yet find, or find the songs of. */
bool dan_awaits_library(bachi_ctx *ctx);

/* Reads the chart, and all its songs if it is a Dan course. False if the visit has failed. */
bool dan_or_song_read(bachi_ctx *ctx, game_state *game);

/* flow.c. These are only for a Dan course. */

/* Starts a new attempt, on the first song. False if memory runs out. */
bool dan_create_plays(bachi_ctx *ctx, game_state *game, const game_options *options);

/* Back to the first song. */
void dan_restart(bachi_ctx *ctx, game_state *game);

/* Whether a song is still to be played after this one. */
bool dan_goes_on(const game_state *game);

/* Changes the song when it is due. Returns whether this song is the last. */
bool dan_advance(game_frame *frame);

/* The song time at which the next song takes over, if there is one. */
int64_t dan_leave_us(const game_state *game);

/* Moves on from a finished song, and leaves the audio and the view as they are. */
void dan_next_song(game_state *game);

/* Once a frame: marks the exams, plays the sounds, and fades a song that is over. */
void dan_update(bachi_ctx *ctx, game_state *game);

void dan_save(bachi_ctx *ctx, game_state *game);
void dan_report(bachi_ctx *ctx, const game_state *game);

ui_exams dan_meters(const game_state *game);

/* view.c */

void dan_prepare(bachi_ctx *ctx, const game_state *game);
void dan_draw(bachi_ctx *ctx, const game_state *game);

#endif
