#include "clock.h"

#include <bachi/ui/services.h>
#include <math.h>

int64_t clock_song_us(const game_state *game, int64_t real_us) {
    return llround((double)real_us * game->song_speed);
}

int64_t clock_real_us(const game_state *game, int64_t song_us) {
    return llround((double)song_us / game->song_speed);
}

void clock_run(game_frame *frame, game_time from) {
    const int64_t late_us = frame->frame_at - from.at;
    bachi.audio->song_seek(frame->ctx,
                           from.song_us + clock_song_us(frame->game, late_us > 0 ? late_us : 0));
    bachi.audio->song_play(frame->ctx, late_us > 0 ? 0 : -late_us);
    frame->clock_set = true;
    frame->running_from = from;
}

void clock_set_now(const game_frame *frame, int64_t time_us, int64_t song_us) {
    game_state *game = frame->game;
    game->now.at = GAME_FIRST_MOMENT + time_us;
    if (game->phase == GAME_COUNTING_IN && game->now.at >= game->pause.resume_at) {
        game->phase = GAME_PLAYING;
    }
    if (game->phase == GAME_PLAYING || game->phase == GAME_SAVING || game->phase == GAME_FINISHED) {
        const game_time from = frame->running_from;
        game->now.song_us =
            frame->clock_set ? from.song_us + clock_song_us(game, game->now.at - from.at) : song_us;
    }
}
