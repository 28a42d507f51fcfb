#include "parts.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>
#include <string.h>

enum { RAYS_TURN_US = 24000000 };

static const bachi_profile *player(bachi_ctx *ctx) {
    return bachi.players->profile(ctx, bachi.players->seat(ctx, 0).profile);
}

static bool is_better_pass(const bachi_dan_finish *finish) {
    return finish->counts && finish->play->grade >= TAIKO_STANDING_PASSED &&
           finish->play->grade > finish->before.grade;
}

const char *verdict_record(const bachi_dan_finish *finish) {
    if (!finish->counts) {
        return finish->play->flags & BACHI_PLAY_AUTO ? "auto" : "uncounted";
    }
    if (finish->status == BACHI_SAVE_FAILED) {
        return "unsaved";
    }
    if (is_better_pass(finish)) {
        return finish->play->grade == TAIKO_STANDING_GOLD ? "first_gold" : "first_pass";
    }
    if (finish->play->grade == TAIKO_STANDING_FAILED) {
        return "failed";
    }
    return finish->play->result.score > finish->before.score ? "best_score" : "passed_again";
}

bool verdict_is_promotion(bachi_ctx *ctx, const bachi_dan_finish *finish) {
    return is_better_pass(finish) && strcmp(player(ctx)->dan, finish->play->title) == 0;
}

/* The profile has its new grade already, which would give the verdict away. */
bachi_profile verdict_shown_profile(bachi_ctx *ctx, const ui_show *show,
                                    const bachi_dan_finish *finish) {
    bachi_profile shown = *player(ctx);
    if (ui_show_is_counting(show) && verdict_is_promotion(ctx, finish)) {
        const char *grade = bachi.visit->arg(ctx, "old_grade");
        const char *gold = bachi.visit->arg(ctx, "old_grade_gold");
        shown.dan = grade ? grade : "";
        shown.dan_gold = gold && *gold == '1';
    }
    return shown;
}

/* "grade" is the one held before the attempt. A retry hands it on, so it is brought up to date. */
static void set_old_grade_aside(bachi_ctx *ctx) {
    bachi.visit->set_arg(ctx, "old_grade", bachi.visit->arg(ctx, "grade"));
    bachi.visit->set_arg(ctx, "old_grade_gold", bachi.visit->arg(ctx, "grade_gold"));
    bachi.visit->set_arg(ctx, "grade", player(ctx)->dan);
    bachi.visit->set_arg(ctx, "grade_gold", player(ctx)->dan_gold ? "1" : "0");
}

static ui_name record_element(const bachi_dan_finish *finish) {
    return ui_format("record_%s", verdict_record(finish));
}

static void draw_certificate(bachi_ctx *ctx, const ui_show *show, const bachi_dan_finish *finish) {
    const bachi_dan_play *play = finish->play;
    const float away = 1 - ui_ease_out(ui_show_progress(show, 0, DAN_ENTRANCE_MS));
    const float struck = ui_show_progress(show, DAN_SEAL_AT_MS, 450);
    const float jolt = (1 - struck) * sinf(3 * UI_TURN * struck);
    const bool passed = play->grade >= TAIKO_STANDING_PASSED;
    ui_push(ctx, "certificate",
            UI_POSE(.x = 160 * away, .y = 9 * jolt,
                    .rotation = passed ? 0.01F * jolt : 0.045F * ui_ease_back(struck)));
    ui_picture(ctx, "certificate_frame", NULL);
    if (passed && struck > 0) {
        const float turn = (float)(show->ambient_us % RAYS_TURN_US) / RAYS_TURN_US;
        ui_picture(ctx, "rays",
                   UI_POSE(.grow = ui_ease_out(struck) - 1, .rotation = turn * UI_TURN));
    }
    ui_dan_title(ctx, "certificate_title", play->title);
    ui_pose seal = ui_show_stamp(show, DAN_SEAL_AT_MS, 1.4F);
    seal.rotation = -0.14F;
    ui_seal(ctx, "seal", play->grade, &seal);

    const ui_pose record = ui_show_stamp(show, DAN_RECORD_AT_MS, 0.3F);
    ui_push(ctx, "record", &record);
    ui_picture(ctx, "record_brush", NULL);
    ui_label(ctx, record_element(finish).text, NULL);
    ui_pop(ctx);
    ui_pop(ctx);
}

static void draw_nameplate(bachi_ctx *ctx, const ui_show *show, const bachi_dan_finish *finish) {
    const bachi_profile shown = verdict_shown_profile(ctx, show, finish);
    const float t = verdict_is_promotion(ctx, finish) && !ui_show_is_counting(show)
                        ? ui_show_progress(show, DAN_RECORD_AT_MS, 900)
                        : 1;
    if (t < 1) {
        ui_picture(ctx, "nameplate_rays",
                   UI_POSE(.grow = ui_ease_out(t) - 1, .fade = t * t, .rotation = t));
    }
    ui_nameplate_of(ctx, "nameplate", 0, &shown,
                    UI_POSE(.grow = 0.14F * ui_kick(ui_part(t, 0, 0.5F))));
}

void verdict_draw(bachi_ctx *ctx, const ui_show *show, const bachi_dan_finish *finish) {
    draw_certificate(ctx, show, finish);
    draw_nameplate(ctx, show, finish);
}

void verdict_prepare(bachi_ctx *ctx, const bachi_dan_finish *finish) {
    set_old_grade_aside(ctx);
    ui_prepare_text(ctx, "title", finish->play->title);
    ui_prepare_text(ctx, "certificate_title", finish->play->title);
    ui_prepare_text(ctx, record_element(finish).text, NULL);
    ui_prepare_text(
        ctx, ui_format("dan_seal_%s_word", taiko_standing_name(finish->play->grade).text).text,
        NULL);
}
