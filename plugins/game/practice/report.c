#include "../seat.h"
#include "parts.h"

static void report_tally(bachi_ctx *ctx, const practice_tally *tally) {
    bachi.report->begin_object(ctx, NULL);
    bachi.report->number(ctx, "number", tally->number);
    bachi.report->number(ctx, "song_speed", tally->speed / 10.0);
    bachi.report->number(ctx, "good", tally->good);
    bachi.report->number(ctx, "ok", tally->ok);
    bachi.report->number(ctx, "bad", tally->bad);
    bachi.report->boolean(ctx, "clean", tally->clean);
    bachi.report->end(ctx);
}

static void report_loop(bachi_ctx *ctx, const practice_settings *settings) {
    if (!settings->looping) {
        bachi.report->text(ctx, "loop", NULL);
        return;
    }
    bachi.report->begin_object(ctx, "loop");
    bachi.report->number(ctx, "from_ms", (double)settings->loop_from_us / 1000);
    bachi.report->number(ctx, "to_ms", (double)settings->loop_to_us / 1000);
    bachi.report->end(ctx);
}

static void report_place(bachi_ctx *ctx, const game_state *game) {
    const taiko_status status = taiko_play_status(game->seats[0].play);
    uint32_t marks = 0;
    for (int i = 0; i < TIMELINE_CELLS; i++) {
        const timeline_cell *cell = &game->practice.timeline.cells[i];
        marks += cell->missed || cell->missed_before;
    }
    bachi.report->number(ctx, "bar", passes_bar(game) + 1);
    bachi.report->number(ctx, "bars", game->practice.bars.count);
    bachi.report->number(ctx, "bpm", taiko_course_pulse(game->song.course, game->now.song_us).bpm);
    bachi.report->boolean(ctx, "gogo", status.gogo);
    bachi.report->text(ctx, "on_route", settings_routing_name(1 + status.route));
    bachi.report->number(ctx, "miss_marks", marks);
}

void practice_report(bachi_ctx *ctx, const game_state *game) {
    const game_practice *practice = &game->practice;
    const practice_settings *settings = &practice->settings;
    const bool paused = game->phase == GAME_PAUSED;
    bachi.report->begin_object(ctx, "practice");
    report_place(ctx, game);
    report_loop(ctx, settings);
    bachi.report->number(ctx, "song_speed", game->song_speed);
    bachi.report->boolean(ctx, "speed_up", settings->speeds_up);
    bachi.report->text(ctx, "route", settings_routing_name(settings->routing));
    bachi.report->boolean(ctx, "auto", !seats_are_played_by_hand(game));
    bachi.report->boolean(ctx, "metronome", settings->metronome);
    bachi.report->text(ctx, "choice", paused ? menu_choice_name(practice->menu.choice) : NULL);
    bachi.report->boolean(ctx, "adjusting", paused && practice->menu.adjusting);
    bachi.report->number(ctx, "pass", passes_tally(game).number);
    bachi.report->begin_list(ctx, "passes");
    for (int i = 0; i < PRACTICE_TALLIES && practice->tallies[i].number; i++) {
        report_tally(ctx, &practice->tallies[i]);
    }
    bachi.report->end(ctx);
    bachi.report->end(ctx);
}
