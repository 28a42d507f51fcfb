/* The Dan result's flow: count up the attempt, stamp its grade, then go on or try again. */
#include "parts.h"
#include <bachi/ui/mascot.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>
#include <bachi/ui/widgets.h>

enum { MUSIC_FADE_US = 1200000 };

typedef struct dan_result {
    ui_show show;
    bachi_scene hall;
    ui_mascot mascot;
} dan_result;

static bool enter(bachi_ctx *ctx, void *state) {
    dan_result *result = state;
    const bachi_dan_finish *finish = bachi.scores->dan_finish(ctx);
    if (!finish) {
        bachi.visit->fail(ctx, "There is no Dan result to show: play a Dan course first");
        return false;
    }
    result->show.last_at_ms = DAN_RECORD_AT_MS;
    result->hall = bachi.scenes->open(ctx, "dojo/hall", "dojo/hall", NULL);
    ui_mascot_open(ctx, &result->mascot, 0);
    ui_prepare_widgets(ctx);
    ui_prepare_show(ctx);
    ui_prepare_text(ctx, "screen_title", NULL);
    sheet_prepare(ctx, finish->play);
    verdict_prepare(ctx, finish);
    return true;
}

/* The hall is silent until now. */
static void give_verdict(bachi_ctx *ctx, const dan_result *result, taiko_standing grade) {
    const bool passed = grade >= TAIKO_STANDING_PASSED;
    const char *pass_sound = grade == TAIKO_STANDING_GOLD ? "gold_pass" : "pass";
    ui_sound(ctx, "stamp");
    ui_sound(ctx, passed ? pass_sound : "fail");
    bachi.audio->music(ctx, "dan", 1, MUSIC_FADE_US);
    bachi.scenes->tell(ctx, result->hall, "handle_verdict", 0,
                       BACHI_VALUES(BACHI_STRING(taiko_standing_name(grade).text)));
    ui_mascot_set_mood(ctx, &result->mascot, passed ? UI_MASCOT_CHEERING : UI_MASCOT_SLUMPED);
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    dan_result *result = state;
    ui_show *show = &result->show;
    if (ui_show_update(ctx, show, frame)) {
        return;
    }
    const bachi_dan_finish *finish = bachi.scores->dan_finish(ctx);
    ui_mascot_update_in_menu(ctx, &result->mascot, frame->ambient_us);
    bachi.scenes->call(ctx, result->hall, "update",
                       BACHI_VALUES(BACHI_NUMBER((double)frame->ambient_us / 1000)));
    if (!show->skipped_us) {
        ui_show_tick_through(ctx, show, DAN_SONGS_AT_MS, DAN_SONGS_MS);
        ui_show_tick_through(ctx, show, DAN_EXAMS_AT_MS, DAN_EXAMS_MS);
    }
    if (ui_show_is_due(show, DAN_SEAL_AT_MS)) {
        give_verdict(ctx, result, finish->play->grade);
    }
    if (ui_show_is_due(show, DAN_RECORD_AT_MS) && verdict_is_promotion(ctx, finish)) {
        ui_sound(ctx, "promotion");
        ui_mascot_perform(ctx, &result->mascot, UI_MASCOT_SPIN);
    }
    ui_show_mark_heard(show);
}

static void draw(bachi_ctx *ctx, const void *state) {
    const dan_result *result = state;
    const bachi_dan_finish *finish = bachi.scores->dan_finish(ctx);
    bachi.scenes->call(ctx, result->hall, "draw_back", NULL);
    sheet_draw(ctx, &result->show, finish->play);
    verdict_draw(ctx, &result->show, finish);
    ui_mascot_draw(ctx, &result->mascot, "mascot", NULL);
    bachi.scenes->call(ctx, result->hall, "draw_fore", NULL);
    ui_label(ctx, "screen_title", NULL);
    ui_label(ctx, "title", UI_POSE(.text = finish->play->title));
    ui_show_draw_footer(ctx, &result->show, 1);
}

static void report(bachi_ctx *ctx, const void *state) {
    const ui_show *show = &((const dan_result *)state)->show;
    const bachi_dan_finish *finish = bachi.scores->dan_finish(ctx);
    const bachi_dan_play *play = finish->play;
    bachi.report->text(ctx, "state", ui_show_is_counting(show) ? "COUNTING" : "SHOWN");
    bachi.report->text(ctx, "title", play->title);
    bachi.report->text(ctx, "grade", taiko_standing_name(play->grade).text);
    bachi.report->text(ctx, "record", verdict_record(finish));
    bachi.report->text(ctx, "nameplate_grade", verdict_shown_profile(ctx, show, finish).dan);
    bachi.report->begin_list(ctx, "songs");
    for (uint32_t i = 0; i < play->song_count && play->songs[i].played; i++) {
        const taiko_result figures = ui_result(&play->songs[i].result);
        ui_report_result(ctx, NULL, &figures);
    }
    bachi.report->end(ctx);
    const ui_exams exams = sheet_exams(show, play);
    ui_report_exams(ctx, &exams);
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen), .state_size = sizeof(dan_result),
    .id = "dan_result",        .enter = enter,
    .update = update,          .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("dan_result", BACHI_VERSION, screen);
