#include "recovery.h"

#include "background.h"
#include "seat.h"
#include <bachi/ui/services.h>

void recovery_note_pause(bachi_ctx *ctx, bool paused) {
    bachi.input->log(ctx, &(bachi_event){.action = paused ? BACHI_PAUSE : BACHI_CONFIRM});
}

void recovery_note_save(bachi_ctx *ctx) {
    bachi.input->log(ctx, &(bachi_event){.action = RECOVERY_SAVE});
}

void recovery_note_next_song(bachi_ctx *ctx) {
    bachi.input->log(ctx, &(bachi_event){.action = RECOVERY_NEXT_SONG});
}

void recovery_note_edit(bachi_ctx *ctx, uint32_t seat, int64_t song_us) {
    bachi.input->log(ctx,
                     &(bachi_event){.song_us = song_us, .action = RECOVERY_EDIT, .drum = seat});
}

void recovery_note_pass(bachi_ctx *ctx, int64_t from_us, uint32_t speed) {
    bachi.input->log(
        ctx, &(bachi_event){.song_us = from_us, .action = RECOVERY_PASS, .character = speed});
}

void recovery_find_pass(bachi_ctx *ctx, int64_t *from_us, uint32_t *speed) {
    const bachi_event *event = NULL;
    for (uint32_t i = 0; (event = bachi.input->logged(ctx, i)); i++) {
        if (event->action == RECOVERY_PASS) {
            *from_us = event->song_us;
            *speed = event->character;
        }
    }
}

bool recovery_was_saved(bachi_ctx *ctx) {
    const bachi_event *event = NULL;
    for (uint32_t i = 0; (event = bachi.input->logged(ctx, i)); i++) {
        if (event->action == RECOVERY_SAVE) {
            return true;
        }
    }
    return false;
}

bool recovery_was_paused(bachi_ctx *ctx) {
    bool paused = false;
    const bachi_event *event = NULL;
    for (uint32_t i = 0; (event = bachi.input->logged(ctx, i)); i++) {
        paused = event->action == BACHI_PAUSE;
    }
    return paused;
}

void recovery_catch_up(bachi_ctx *ctx, game_state *game, const bachi_frame *frame) {
    const bachi_event *first = frame->event_count ? bachi_frame_event(frame, 0) : NULL;
    game->now = (game_time){GAME_FIRST_MOMENT + (first ? first->time_us : frame->time_us),
                            first ? first->song_us : frame->song_us};
    game->phase = recovery_was_paused(ctx) ? GAME_PAUSED : GAME_PLAYING;
    seats_catch_up(ctx, game);
    background_brief(ctx, game);
}
