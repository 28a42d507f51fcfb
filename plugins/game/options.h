/* The screen's arguments that say who plays, and how. */
#ifndef GAME_OPTIONS_H
#define GAME_OPTIONS_H

#include "state.h"

typedef struct game_options {
    taiko_options rules;
    bool automatic;
    const char *drum_sound; /* a folder under drums/; valid during the callback */
} game_options;

/* These two fail the visit and return false if an argument has a value that it cannot take. The
 * first sets the game's `mode` and `seat_count`. */
bool options_read_game(bachi_ctx *ctx, game_state *game);
bool options_read(bachi_ctx *ctx, uint32_t seat, game_options *options);

/* The body that a lone player asks for. Only after options_read_game() has passed. */
taiko_side options_part(bachi_ctx *ctx);

/* Fails the visit, saying which values the argument takes. Returns false. */
bool options_refuse(bachi_ctx *ctx, const char *key, const char *accepted);
/* The place of the argument's value among `words`: 0 if it is absent, -1 if it is none of them. */
int options_word(bachi_ctx *ctx, const char *key, const char *const *words);
/* Refuses anything but 0 or 1. */
bool options_switch(bachi_ctx *ctx, const char *key, bool *on);
/* Leaves `number` alone if the argument is absent. Returns false if it is no finite number. */
bool options_number(bachi_ctx *ctx, const char *key, double *number);

/* Makes the next options_read() draw a new seed, unless the `seed` argument fixes one. */
void options_forget_seed(bachi_ctx *ctx);

#endif
