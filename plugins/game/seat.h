/* The players' parts in the play: gives hits and time to the rules, and passes on what they say. */
#ifndef GAME_SEAT_H
#define GAME_SEAT_H

#include "options.h"

/* As far as the skin shows notes. NULL if memory runs out. */
const taiko_lane *seat_create_lane(bachi_ctx *ctx, const taiko_play *play);

/* Gives the seat a new play. Returns false if memory runs out, or `play` is NULL. */
bool seat_take(bachi_ctx *ctx, game_seat *seat, taiko_play *play, const game_options *options);

/* Gives every seat a new play of its course. Returns false if memory runs out, or if a bad argument
 * has failed the visit. */
bool seats_create_plays(bachi_ctx *ctx, game_state *game);
#define SEATS_NO_MEMORY "there is not enough memory to play it"
/* The same, but it always fails the visit if it returns false. */
bool seats_open(bachi_ctx *ctx, game_state *game);

/* Where the song clock must start, for every note to run in from the edge. */
int64_t seats_start_us(const game_state *game);

/* When the last seat finished; zero while any plays on. */
int64_t seats_over_at(const game_state *game);

/* Whether any of them is. */
bool seats_are_played_by_hand(const game_state *game);

/* The seat that a drum plays. A lone player may use either. */
game_seat *seat_of_drum(game_state *game, uint32_t drum);

/* Gives each drum its seat's sounds, unless that seat is automatic. */
void seats_bind_drums(bachi_ctx *ctx, game_state *game);

/* Puts the hits of automatic seats into the song, which must be open. */
void seats_schedule_hits(bachi_ctx *ctx, const game_state *game);

/* Back to before the first note. */
void seat_reset(game_seat *seat);

/* Puts the play at `time.song_us`, with `guide` as in taiko_play_seek(). */
void seat_seek(game_seat *seat, game_time time, const taiko_play *guide);

/* Lights a zone of the drum, without judging. An automatic seat ignores it. */
void seat_light(game_seat *seat, uint32_t zone, int64_t at);

/* Judges a hit on a zone of the seat's drum. An automatic seat ignores it. */
void seat_judge(bachi_ctx *ctx, game_state *game, const game_seat *seat, uint32_t zone,
                game_time time);

/* Lets the song run up to `game->now`; automatic seats drum on the way. */
void seats_advance(bachi_ctx *ctx, game_state *game);

/* Brings new seats up to `game->now` from the log of hits, with no sound or effect. */
void seats_catch_up(bachi_ctx *ctx, game_state *game);

#endif
