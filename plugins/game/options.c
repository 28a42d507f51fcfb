#include "options.h"

#include <bachi/ui/arguments.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* An argument that the screen gives itself, to have the same colours after a restart by hot reload.
 */
#define DRAWN_SEED "drawn_seed"

bool options_refuse(bachi_ctx *ctx, const char *key, const char *accepted) {
    bachi.visit->fail(ctx, "%s \"%s\" is not valid; use %s", key, bachi.visit->arg(ctx, key),
                      accepted);
    return false;
}

int options_word(bachi_ctx *ctx, const char *key, const char *const *words) {
    const char *value = bachi.visit->arg(ctx, key);
    for (int i = 0; words[i]; i++) {
        if (!value || strcmp(value, words[i]) == 0) {
            return i;
        }
    }
    return -1;
}

bool options_switch(bachi_ctx *ctx, const char *key, bool *on) {
    const int word = options_word(ctx, key, (const char *const[]){"0", "1", NULL});
    *on = word == 1;
    return word >= 0 || options_refuse(ctx, key, "0 or 1");
}

static bool read_scoring(bachi_ctx *ctx, taiko_scoring *scoring) {
    const int word = options_word(ctx, "scoring", (const char *const[]){"shinuchi", "combo", NULL});
    const bool by_combo = bachi.visit->arg(ctx, "scoring")
                              ? word == 1
                              : strcmp(bachi.settings->get(ctx, "game.scoring"), "combo") == 0;
    *scoring = by_combo ? TAIKO_SCORING_COMBO : TAIKO_SCORING_SHINUCHI;
    return word >= 0 || options_refuse(ctx, "scoring", "shinuchi or combo");
}

static int part_word(bachi_ctx *ctx) {
    return options_word(ctx, "part", UI_NAMES("solo", "p1", "p2"));
}

taiko_side options_part(bachi_ctx *ctx) {
    return (taiko_side)part_word(ctx);
}

bool options_read_game(bachi_ctx *ctx, game_state *game) {
    const int mode =
        options_word(ctx, "mode", UI_NAMES("normal", "practice", "demo", "dan", "replay"));
    const int seats = options_word(ctx, "seats", UI_NAMES("1", "2"));
    if (mode < 0) {
        return options_refuse(ctx, "mode", "normal, practice, demo, dan or replay");
    }
    game->mode =
        mode == GAME_NORMAL && bachi.visit->arg(ctx, "ghost") ? GAME_RACE : (game_mode)mode;
    if ((mode == GAME_NORMAL || mode == GAME_DAN) && bachi.visit->arg(ctx, "song_speed")) {
        return options_refuse(ctx, "song_speed", "it with mode=practice");
    }
    if (part_word(ctx) < 0) {
        return options_refuse(ctx, "part", "solo, p1 or p2");
    }
    game->seat_count = seats == 1 ? 2 : 1;
    return seats >= 0 || options_refuse(ctx, "seats", "1 or 2");
}

static bool read_random(bachi_ctx *ctx, const char *key, taiko_random *random) {
    const int word = options_word(ctx, key, (const char *const[]){"0", "20", "50", NULL});
    *random = word > 0 ? (taiko_random)word : TAIKO_RANDOM_OFF;
    return word >= 0 || options_refuse(ctx, key, "0, 20 or 50");
}

bool options_number(bachi_ctx *ctx, const char *key, double *number) {
    const char *value = bachi.visit->arg(ctx, key);
    if (!value) {
        return true;
    }
    char *end = NULL;
    *number = strtod(value, &end);
    return end != value && !*end && isfinite(*number);
}

static bool read_speed(bachi_ctx *ctx, const char *key, double *speed) {
    *speed = 1;
    return (options_number(ctx, key, speed) && *speed >= 0.1 && *speed <= 4) ||
           options_refuse(ctx, key, "a number from 0.1 to 4");
}

static bool read_seed(bachi_ctx *ctx, const char *given, uint64_t *seed) {
    const char *key = bachi.visit->arg(ctx, given) ? given : DRAWN_SEED;
    const char *value = bachi.visit->arg(ctx, key);
    if (!value) {
        struct timespec now = {0};
        (void)timespec_get(&now, TIME_UTC);
        *seed = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
        bachi.visit->set_arg(ctx, key, ui_format("%" PRIu64, *seed).text);
        return true;
    }
    char *end = NULL;
    errno = 0;
    *seed = strtoull(value, &end, 10);
    return (end != value && !*end && !errno) || options_refuse(ctx, key, "a whole number");
}

void options_forget_seed(bachi_ctx *ctx) {
    bachi.visit->set_arg(ctx, DRAWN_SEED, NULL);
}

bool options_read(bachi_ctx *ctx, uint32_t seat, game_options *options) {
    const char *drum_sound = bachi.visit->arg(ctx, ui_seat_key("drum_sound", seat).text);
    *options = (game_options){.drum_sound = drum_sound ? drum_sound : "taiko"};
    taiko_options *rules = &options->rules;
    return options_switch(ctx, ui_seat_key("auto", seat).text, &options->automatic) &&
           options_switch(ctx, ui_seat_key("hidden", seat).text, &rules->hidden) &&
           options_switch(ctx, ui_seat_key("inverse", seat).text, &rules->inverse) &&
           read_scoring(ctx, &rules->scoring) &&
           read_random(ctx, ui_seat_key("random", seat).text, &rules->random) &&
           read_speed(ctx, ui_seat_key("speed", seat).text, &rules->speed) &&
           read_seed(ctx, ui_seat_key("seed", seat).text, &rules->seed);
}
