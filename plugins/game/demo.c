#include "demo.h"

#include "seat.h"
#include <bachi/ui/services.h>

enum { DEMO_US = 40000000, FADE_US = 1000000 };

bool demo_advance(game_frame *frame) {
    (void)frame;
    return false;
}

game_request demo_press(game_frame *frame, const bachi_event *event) {
    (void)frame;
    return event->action == BACHI_FOCUS_LOST || event->action == BACHI_DRUM_UNPLUGGED ? GAME_STAY
                                                                                      : GAME_LEAVE;
}

void demo_update(bachi_ctx *ctx, game_state *game) {
    const int64_t over_at = seats_over_at(game);
    int64_t left_us = GAME_FIRST_MOMENT + DEMO_US - game->now.at;
    if (over_at && over_at + FADE_US - game->now.at < left_us) {
        left_us = over_at + FADE_US - game->now.at;
    }
    if (left_us <= 0) {
        bachi.visit->back(ctx);
    } else if (left_us <= FADE_US && !game->ending.song_fading) {
        game->ending.song_fading = true;
        bachi.audio->song_fade(ctx, 0, left_us);
    }
}
