/* The practice's boards: the timeline, this pass, and the passes before it. */
#include "parts.h"
#include <bachi/ui/ease.h>

ui_name practice_speed_text(uint32_t speed) {
    return ui_format("%u.%u×", speed / 10, speed % 10);
}

void practice_prepare_speeds(bachi_ctx *ctx, const char *element) {
    for (uint32_t speed = PRACTICE_SLOWEST; speed <= PRACTICE_FASTEST; speed++) {
        ui_prepare_text(ctx, element, practice_speed_text(speed).text);
    }
}

void practice_prepare(bachi_ctx *ctx) {
    timeline_prepare(ctx);
    ui_prepare_labels(ctx, UI_NAMES("practice_bar_caption", "practice_bar_slash",
                                    "practice_speed_caption", "practice_pass_caption",
                                    "practice_good_caption", "practice_ok_caption",
                                    "practice_bad_caption", "practice_faster"));
    ui_prepare_counters(ctx, UI_NAMES("practice_bar", "practice_bars", "practice_pass",
                                      "practice_good", "practice_ok", "practice_bad",
                                      "tally_number", "tally_good", "tally_ok", "tally_bad"));
    practice_prepare_speeds(ctx, "practice_speed");
    practice_prepare_speeds(ctx, "tally_speed");
    menu_prepare(ctx);
}

static void draw_figure(bachi_ctx *ctx, const char *element, uint32_t number) {
    ui_label(ctx, ui_format("%s_caption", element).text, NULL);
    ui_counter(ctx, element, number, NULL);
}

static void draw_figures(bachi_ctx *ctx, const game_state *game) {
    const game_practice *practice = &game->practice;
    const practice_tally tally = passes_tally(game);
    const float sped = ui_progress(game->now.at - practice->sped_up_at, 1500);
    draw_figure(ctx, "practice_bar", passes_bar(game) + 1);
    ui_label(ctx, "practice_bar_slash", NULL);
    ui_counter(ctx, "practice_bars", practice->bars.count, NULL);
    ui_label(ctx, "practice_speed_caption", NULL);
    ui_text(ctx, "practice_speed", practice_speed_text(tally.speed).text, 0,
            UI_POSE(.grow = 0.6F * ui_kick(ui_part(sped, 0, 0.3F))));
    ui_label(
        ctx, "practice_faster",
        UI_POSE(.grow = ui_ease_back(ui_part(sped, 0, 0.15F)) - 1, .fade = ui_part(sped, 0.8F, 1)));
    const bool lit[] = {practice->settings.looping, practice->settings.speeds_up,
                        practice->settings.metronome};
    const char *const icons[] = {"practice/loop", "practice/speed_up", "practice/metronome"};
    for (size_t i = 0; i < sizeof lit / sizeof *lit; i++) {
        ui_picture(ctx, "practice_lamp",
                   UI_POSE(.step = (float)i, .picture = icons[i], .fade = lit[i] ? 0 : 0.65F));
    }
    draw_figure(ctx, "practice_pass", tally.number);
    draw_figure(ctx, "practice_good", tally.good);
    draw_figure(ctx, "practice_ok", tally.ok);
    draw_figure(ctx, "practice_bad", tally.bad);
}

/* The newest drops in, and pushes the others along. */
static void draw_tallies(bachi_ctx *ctx, const game_state *game) {
    const game_practice *practice = &game->practice;
    const float in = ui_ease_out(ui_progress(game->now.at - practice->tallied_at, 300));
    for (int i = 0; i < PRACTICE_TALLIES && practice->tallies[i].number; i++) {
        const practice_tally *tally = &practice->tallies[i];
        ui_push(ctx, game->phase == GAME_PAUSED ? "tally_paused" : "tally",
                i ? UI_POSE(.step = (float)i - 1 + in)
                  : UI_POSE(.y = -30 * (1 - in), .fade = 1 - in));
        ui_picture(ctx, "tally_plate", NULL);
        ui_picture(ctx, tally->clean ? "tally_badge_clean" : "tally_badge", NULL);
        ui_counter(ctx, "tally_number", tally->number, NULL);
        ui_text(ctx, "tally_speed", practice_speed_text(tally->speed).text, 0, NULL);
        ui_counter(ctx, "tally_good", tally->good, NULL);
        ui_counter(ctx, "tally_ok", tally->ok, NULL);
        ui_counter(ctx, "tally_bad", tally->bad, NULL);
        ui_pop(ctx);
    }
}

void practice_draw(bachi_ctx *ctx, const game_state *game) {
    const practice_settings *settings = &game->practice.settings;
    if (game->phase == GAME_PAUSED) {
        menu_draw(ctx, game);
    }
    draw_tallies(ctx, game);
    ui_picture(ctx, "practice_board", NULL);
    draw_figures(ctx, game);
    ui_picture(ctx, "timeline_board", NULL);
    timeline_draw(ctx, "practice_timeline", &game->practice.timeline,
                  (timeline_marks){game->now.song_us + practice_glide_us(game), settings->looping,
                                   settings->loop_from_us, settings->loop_to_us});
}
