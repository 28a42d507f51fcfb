/* The order of drawing, the plaques, and what is written on the beams. */
#include "state.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/exams.h>
#include <string.h>

enum { DOORS_MS = 400, SWING_MS = 900 };

/* The places that can show, or soon will. */
typedef struct shown_places {
    float middle;
    uint32_t first, end;
} shown_places;

/* The row slides to keep the cursor in the middle, until one of its ends comes into view. */
static shown_places places_of(bachi_ctx *ctx, const dan_select *select) {
    const bachi_element *row = bachi.skin->element(ctx, "plaques");
    const float last = (float)select->rack.count - 1;
    const float reach = row->width / fmaxf(row->step_x, 16) / 2, margin = fminf(reach, last / 2);
    const float middle =
        ui_clamp(rack_position(&select->rack, select->now_us), margin, last - margin);
    return (shown_places){middle, (uint32_t)fmaxf(middle - reach - 2, 0),
                          (uint32_t)fminf(middle + reach + 3, last) + 1};
}

static void draw_plaque(bachi_ctx *ctx, const bachi_item *course, bool chosen) {
    if (chosen) {
        ui_picture(ctx, "plaque_glow", NULL);
    }
    const char *resting = course ? "plaque" : "plaque_back";
    ui_picture(ctx, "plaque", UI_POSE(.picture = chosen ? "plaque_chosen" : resting));
    ui_dan_title(ctx, course || chosen ? "plaque_title" : "plaque_back_title",
                 rack_label(ctx, course));
    if (!course) {
        ui_picture(ctx, "plaque_arrow", NULL);
        return;
    }
    ui_picture(ctx, "plaque_band", UI_POSE(.tint = course->dan ? course->dan->colour : 0));
    const uint32_t grade = course_record(ctx, course).grade;
    if (!course_is_readable(course) || course_missing_song(course)) {
        ui_picture(ctx, "plaque_mark", UI_POSE(.picture = "warning"));
    } else if (grade >= TAIKO_STANDING_PASSED) {
        const ui_name seal = ui_format("exam_%s", taiko_standing_name(grade).text);
        ui_picture(ctx, "plaque_mark", UI_POSE(.picture = seal.text));
    }
}

static void draw_plaques(bachi_ctx *ctx, const dan_select *select) {
    const dan_rack *rack = &select->rack;
    const shown_places shown = places_of(ctx, select);
    const float position = rack_position(rack, select->now_us);
    const float swing = ui_progress(select->now_us - rack->moved_us, SWING_MS);
    const float breeze = (float)(select->ambient_us % 4000000) / 4000000 * UI_TURN;
    ui_picture(ctx, "rope", NULL);
    ui_picture(ctx, "rope", UI_POSE(.step = 1));
    for (uint32_t place = shown.first; place < shown.end; place++) {
        const float near = fmaxf(1 - fabsf((float)place - position), 0);
        const float tilt = 0.018F * sinf(breeze + 1.7F * (float)place) +
                           0.14F * near * ui_kick(swing) * sinf(2 * UI_TURN * swing);
        ui_push(ctx, "plaques",
                UI_POSE(.step = (float)place - shown.middle, .grow = -0.18F * (1 - near),
                        .rotation = tilt));
        draw_plaque(ctx, rack_course(ctx, rack, place), place == rack->cursor);
        ui_pop(ctx);
    }
}

static void draw_header(bachi_ctx *ctx, const dan_select *select) {
    const bachi_item *folder = bachi.library->item(ctx, select->rack.folder);
    ui_label(ctx, "screen_title", NULL);
    if (folder && folder->kind == BACHI_ITEM_DAN_FOLDER &&
        strcmp(folder->title, ui_words(ctx, "screen_title")) != 0) {
        ui_label(ctx, "folder_title", UI_POSE(.text = folder->title));
    }
    if (select->arcade) {
        ui_timer_draw(ctx, "timer", &select->timer, NULL);
    }
    ui_push(ctx, "status", UI_POSE(.step = !select->arcade));
    ui_play_count(ctx, "play_count", 0, NULL);
    ui_coin_overlay(ctx, "coins", NULL);
    ui_network_icon(ctx, "network", NULL);
    ui_pop(ctx);
}

static void draw_footer(bachi_ctx *ctx, const dan_select *select, const bachi_item *course) {
    const uint32_t drum = bachi.players->seat(ctx, 0).drum;
    const float unusable = course && course_obstacle(ctx, course) ? 0.6F : 0;
    ui_nameplate(ctx, "nameplate", 0, NULL);
    ui_hint(ctx, "hint_move", 0);
    ui_hint(ctx, course ? "hint_start" : "hint_back", unusable);
    ui_label(ctx, "ka_keys",
             UI_POSE(.text = ui_key_pair(ctx, drum, BACHI_LEFT_KA, BACHI_RIGHT_KA).text));
    ui_label(ctx, "don_keys",
             UI_POSE(.text = ui_key_pair(ctx, drum, BACHI_LEFT_DON, BACHI_RIGHT_DON).text,
                     .fade = unusable));
    if (course) {
        const ui_name position = ui_format("%u / %u", select->rack.cursor, select->rack.count - 1);
        ui_picture(ctx, "position_plate", NULL);
        ui_text(ctx, "position", position.text, BACHI_TEXT_COUNTER, NULL);
    }
}

static float door_openness(const dan_select *select) {
    if (!select->starting) {
        return ui_ease_in_out(ui_progress(select->now_us, DOORS_MS));
    }
    const float start = ui_progress(select->now_us - select->started_us, DAN_START_MS);
    return 1 - ui_ease_in_out(ui_part(start, 0.2F, 0.5F));
}

/* The course's name lands on the shut doors. */
static void draw_challenge(bachi_ctx *ctx, const dan_select *select, const bachi_item *course) {
    const float start = ui_progress(select->now_us - select->started_us, DAN_START_MS);
    const float landed = ui_part(start, 0.45F, 0.62F);
    ui_push(ctx, "challenge", UI_POSE(.grow = 0.4F * ui_kick(landed), .fade = 1 - landed));
    ui_picture(ctx, "challenge_plate", NULL);
    ui_label(ctx, "challenge_title", UI_POSE(.text = course->title));
    ui_pop(ctx);
}

void view_prepare(bachi_ctx *ctx, const dan_select *select) {
    ui_prepare_widgets(ctx);
    ui_prepare_labels(ctx, UI_NAMES("screen_title", "hint_move", "hint_start", "hint_back"));
    ui_prepare_counters(ctx, UI_NAMES("position"));
    const shown_places shown = places_of(ctx, select);
    for (uint32_t place = shown.first; place < shown.end; place++) {
        const bachi_item *course = rack_course(ctx, &select->rack, place);
        ui_prepare_text(ctx, "plaque_title", rack_label(ctx, course));
    }
}

void view_draw(bachi_ctx *ctx, const void *state) {
    const dan_select *select = state;
    const bachi_item *course = rack_course(ctx, &select->rack, select->rack.cursor);
    const float openness = door_openness(select);
    if (openness > 0 || !select->starting) {
        bachi.scenes->call(ctx, select->hall, "draw_back", NULL);
        ui_picture(ctx, "cushion", NULL);
        ui_mascot_draw(ctx, &select->mascot, "mascot", NULL);
        details_draw(ctx, select, course);
        draw_plaques(ctx, select);
        bachi.scenes->call(ctx, select->hall, "draw_fore", NULL);
        draw_header(ctx, select);
        draw_footer(ctx, select, course);
    }
    if (openness < 1) {
        bachi.scenes->call(ctx, select->doors, "draw", BACHI_VALUES(BACHI_NUMBER(openness)));
    }
    if (select->starting) {
        draw_challenge(ctx, select, course);
    }
}
