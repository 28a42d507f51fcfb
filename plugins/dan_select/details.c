/* What there is to say of the highlighted plaque. */
#include "state.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/exams.h>

enum { ARRIVAL_MS = 200, SHAKE_MS = 350, MOST_SONGS = 8, USUAL_ROWS = 3 };

const char *details_song_title(bachi_ctx *ctx, const bachi_item *course, uint32_t index) {
    const bachi_dan_song *song = course->dan->songs[index];
    const bool secret =
        song->hidden && !song->missing && course_record(ctx, course).grade < TAIKO_STANDING_PASSED;
    return secret ? ui_words(ctx, "dan_secret_title") : song->title;
}

/* `spare` is the width that the row has gained by being drawn smaller. */
static void draw_song(bachi_ctx *ctx, const bachi_item *course, uint32_t index, float spare) {
    const bachi_dan_song *song = course->dan->songs[index];
    const ui_name difficulty = ui_format("course_%s", taiko_difficulty_name(song->difficulty).text);
    const float width = bachi.skin->element(ctx, "song_plate")->width + spare;
    ui_picture(ctx, song->missing ? "song_plate_missing" : "song_plate", UI_POSE(.width = width));
    ui_picture(ctx, "song_badge", NULL);
    ui_counter(ctx, "song_number", index + 1, NULL);
    ui_label(ctx, "song_title", UI_POSE(.text = details_song_title(ctx, course, index)));
    ui_picture(ctx, "song_course_icon",
               UI_POSE(.x = spare, .picture = song->missing ? "warning" : difficulty.text));
    const bachi_extent name =
        ui_label(ctx, "song_course", UI_POSE(.text = ui_words(ctx, difficulty.text)));
    if (song->missing) {
        ui_label(ctx, "song_missing", UI_POSE(.x = name.width));
    } else if (song->level > 0) {
        ui_label(ctx, "song_level",
                 UI_POSE(.x = name.width, .text = ui_format("★%d", song->level).text));
    }
}

static void draw_songs(bachi_ctx *ctx, const bachi_item *course, int64_t shown_us) {
    const ui_page page = ui_page_at(course->dan->song_count, MOST_SONGS, shown_us);
    ui_page_draw(ctx, "songs_page", page, course->dan->song_count);
    const bachi_element *rows = bachi.skin->element(ctx, "songs");
    const float scale = ui_clamp(rows->height / (rows->step_y * (float)page.count), 0.1F, 1);
    const float spare = bachi.skin->element(ctx, "song_plate")->width * (1 / scale - 1);
    for (uint32_t i = 0; i < page.count; i++) {
        ui_push(ctx, "songs", UI_POSE(.step = scale * ((float)i + 0.5F), .grow = scale - 1));
        draw_song(ctx, course, page.first + i, spare);
        ui_pop(ctx);
    }
}

static ui_exams exams_of(const bachi_item *course, int64_t shown_us) {
    return (ui_exams){.list = course->dan->exams,
                      .count = course->dan->exam_count,
                      .view = UI_EXAMS_LIMITS,
                      .now_us = shown_us};
}

/* Whether its rows reach down over the landscape. */
static bool is_crowded(const bachi_item *course) {
    if (!course || !course_is_readable(course)) {
        return false;
    }
    const ui_exams exams = exams_of(course, 0);
    return course->dan->song_count > USUAL_ROWS || ui_exams_rows(&exams) > USUAL_ROWS;
}

static void draw_course(bachi_ctx *ctx, const bachi_item *course, int64_t shown_us) {
    ui_picture(ctx, "title_brush", NULL);
    ui_label(ctx, "title", UI_POSE(.text = course->title));
    draw_songs(ctx, course, shown_us);
    ui_picture(ctx, "exams_brush", NULL);
    ui_label(ctx, "exams_heading", NULL);
    ui_picture(ctx, "key_pass_seal", NULL);
    ui_label(ctx, "key_pass", NULL);
    ui_picture(ctx, "key_gold_seal", NULL);
    ui_label(ctx, "key_gold", NULL);
    const ui_exams exams = exams_of(course, shown_us);
    ui_exams_draw(ctx, "exams", &exams, NULL);
    if (exams.count == 0) {
        ui_label(ctx, "no_exams", NULL);
    }
}

static void draw_message(bachi_ctx *ctx, const char *icon, const char *heading, const char *text) {
    ui_picture(ctx, "message_icon", UI_POSE(.picture = icon));
    ui_picture(ctx, "message_brush", NULL);
    ui_label(ctx, "message_heading", UI_POSE(.text = ui_words(ctx, heading)));
    ui_push_clip(ctx, "message_room");
    ui_text(ctx, "message", text, BACHI_TEXT_WRAP, NULL);
    ui_pop(ctx);
}

static void draw_record(bachi_ctx *ctx, const bachi_item *course, float arrival) {
    const bachi_dan_record record = course_record(ctx, course);
    ui_push(ctx, "record", NULL);
    ui_picture(ctx, "record_board", NULL);
    ui_label(ctx, "record_caption", NULL);
    if (record.grade == TAIKO_STANDING_OPEN) {
        ui_picture(ctx, "record_slot", NULL);
        ui_label(ctx, "record_none", NULL);
    } else {
        ui_seal(ctx, "record_seal", record.grade,
                UI_POSE(.grow = 0.3F * ui_kick(arrival), .rotation = -0.12F));
        ui_counter(ctx, "record_score", record.score, NULL);
    }
    ui_pop(ctx);
}

static void draw_obstacle(bachi_ctx *ctx, const bachi_item *course, float shake) {
    const dan_obstacle obstacle = course_obstacle(ctx, course);
    if (obstacle != DAN_SONG_MISSING && obstacle != DAN_NO_CREDIT) {
        return;
    }
    ui_push(ctx, "obstacle", UI_POSE(.x = shake));
    ui_picture(ctx, "obstacle_plate", NULL);
    ui_picture(ctx, "obstacle_icon",
               UI_POSE(.picture = obstacle == DAN_NO_CREDIT ? "coin" : "warning"));
    if (obstacle == DAN_NO_CREDIT) {
        ui_label(ctx, "obstacle_coin", NULL);
    } else {
        const bachi_extent lead = ui_label(ctx, "obstacle_missing", NULL);
        ui_label(ctx, "obstacle_song",
                 UI_POSE(.x = lead.width, .text = course_missing_song(course)->title));
    }
    ui_pop(ctx);
}

void details_draw(bachi_ctx *ctx, const dan_select *select, const bachi_item *course) {
    const int64_t shown_us = select->now_us - select->rack.moved_us;
    const float arrival = ui_progress(shown_us, ARRIVAL_MS), away = 1 - ui_ease_out(arrival);
    const float refused =
        select->refusal ? ui_progress(select->now_us - select->refused_us, SHAKE_MS) : 1;
    const float shake = 14 * (1 - refused) * sinf(3 * UI_TURN * refused);
    ui_picture(ctx, "scroll", NULL);
    ui_picture(ctx, "landscape", UI_POSE(.fade = is_crowded(course) ? 0.65F : 0));
    ui_push(ctx, "contents", UI_POSE(.step = away, .fade = away));
    if (!course) {
        draw_message(ctx, "back_arrow", "heading_back",
                     ui_words(ctx, select->rack.count > 1 ? "about_back" : "about_empty"));
    } else if (course_is_readable(course)) {
        draw_course(ctx, course, shown_us);
    } else {
        ui_push(ctx, "contents", UI_POSE(.x = shake));
        draw_message(ctx, "warning", "heading_unreadable", course->reason);
        ui_pop(ctx);
    }
    ui_pop(ctx);
    ui_picture(ctx, "roller", NULL);
    ui_picture(ctx, "roller", UI_POSE(.step = 1));
    if (course && course_is_readable(course)) {
        draw_record(ctx, course, arrival);
        draw_obstacle(ctx, course, shake);
    }
}
