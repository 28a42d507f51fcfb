/* What lies over a replay: whose it is, the timeline and the buttons. */
#include "../view/view.h"
#include "replay.h"

const char *watch_button_word(watch_button button) {
    static const char words[WATCH_BUTTONS][12] = {"quit",   "jump_back", "bar_back", "play",
                                                  "bar_on", "jump_on",   "slower",   "faster"};
    return words[button];
}

static const bachi_element *button_look(bachi_ctx *ctx, const char *word) {
    return bachi.skin->element(ctx, ui_format("replay_%s", word).text);
}

void watch_prepare(bachi_ctx *ctx, const game_state *game) {
    timeline_prepare(ctx);
    ui_prepare_labels(ctx, UI_NAMES("replay_label", "replay_bar_caption", "replay_speed_caption",
                                    "replay_hint_seek", "replay_hint_pause", "replay_hint_move",
                                    "replay_hint_choose"));
    ui_prepare_text(ctx, "replay_player", game->replay.rerun->replay->player);
    ui_prepare_text(ctx, "replay_date", game->replay.date.text);
    ui_prepare_counters(ctx, UI_NAMES("replay_bar", "replay_speed"));
    ui_prepare_text(ctx, "replay_button_name", button_look(ctx, "pause")->text);
    for (watch_button button = 0; button < WATCH_BUTTONS; button++) {
        ui_prepare_text(ctx, "replay_button_name",
                        button_look(ctx, watch_button_word(button))->text);
    }
}

static void draw_buttons(bachi_ctx *ctx, const game_state *game) {
    const game_watch *watch = &game->replay.watch;
    const bool paused = game->phase == GAME_PAUSED;
    const float kick = ui_kick(ui_progress(game->now.at - watch->pressed_at, 200));
    for (watch_button button = 0; button < WATCH_BUTTONS; button++) {
        const char *word = button == WATCH_PLAY && !paused ? "pause" : watch_button_word(button);
        const bool lit = paused ? button == watch->cursor : button == watch->pressed && kick > 0;
        ui_push(ctx, "replay_button",
                UI_POSE(.step = button, .grow = button == watch->pressed ? 0.12F * kick : 0));
        ui_picture(ctx, lit ? "replay_button_chosen" : "replay_button_plate", NULL);
        ui_picture(
            ctx, ui_format("replay_%s", word).text,
            UI_POSE(.grow_x = button == WATCH_JUMP_BACK || button == WATCH_BAR_BACK ? -2 : 0));
        ui_label(ctx, "replay_button_name", UI_POSE(.text = button_look(ctx, word)->text));
        ui_pop(ctx);
    }
}

void watch_draw(bachi_ctx *ctx, const game_state *game) {
    const game_watch *watch = &game->replay.watch;
    const bool paused = game->phase == GAME_PAUSED;
    ui_picture(ctx, "replay_plate", NULL);
    ui_label(ctx, "replay_label", NULL);
    ui_label(ctx, "replay_player", UI_POSE(.text = game->replay.rerun->replay->player));
    ui_label(ctx, "replay_date", UI_POSE(.text = game->replay.date.text));

    ui_picture(ctx, "replay_board", NULL);
    ui_picture(ctx, "timeline_board", NULL);
    timeline_draw(ctx, "replay_timeline", &watch->timeline,
                  (timeline_marks){.position_us = game->now.song_us});
    draw_buttons(ctx, game);
    ui_label(ctx, "replay_bar_caption", NULL);
    ui_text(ctx, "replay_bar", ui_format("%u/%u", watch_bar(game), watch->bars.count).text,
            BACHI_TEXT_COUNTER, NULL);
    ui_label(ctx, "replay_speed_caption", NULL);
    ui_text(ctx, "replay_speed", ui_format("%d%%", 10 * watch->speed_tenths).text,
            BACHI_TEXT_COUNTER, NULL);
    if (game->phase != GAME_FINISHED) {
        ui_hint(ctx, paused ? "replay_hint_move" : "replay_hint_seek", 0);
        ui_hint(ctx, paused ? "replay_hint_choose" : "replay_hint_pause", 0);
    }
}
