/* The scroll is as tall as its contents: the exams take what they need, and the songs the rest. */
#include "parts.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>

enum { COLUMNS = 6, MOST_SONGS = 6 };

static const char *const columns[COLUMNS] = {"good", "ok", "bad", "rolls", "combo", "score"};

static const char *title_of(bachi_ctx *ctx, const bachi_dan_song_result *song) {
    return song->hidden ? ui_words(ctx, "dan_secret_title") : song->title;
}

static void draw_figures(bachi_ctx *ctx, const char *element, const bachi_result *result, float t) {
    const int64_t figures[COLUMNS] = {result->good,      result->ok,        result->bad,
                                      result->roll_hits, result->max_combo, result->score};
    for (int i = 0; i < COLUMNS && t > 0; i++) {
        const float x = bachi.skin->element(ctx, ui_format("column_%s", columns[i]).text)->x;
        ui_counter(ctx, element, ui_counted(figures[i], t), UI_POSE(.x = x));
    }
}

static void draw_song(bachi_ctx *ctx, const bachi_dan_play *play, uint32_t index, float height,
                      float t) {
    const bachi_dan_song_result *song = &play->songs[index];
    const ui_name course = ui_format("course_%s", taiko_difficulty_name(song->difficulty).text);
    const float fade = song->played ? 0 : 0.5F;
    ui_picture(ctx, "song_plate", UI_POSE(.height = height, .fade = fade));
    ui_picture(ctx, "song_badge", UI_POSE(.fade = fade));
    ui_counter(ctx, "song_number", index + 1, NULL);
    ui_picture(ctx, "song_course", UI_POSE(.picture = course.text, .fade = fade));
    ui_label(ctx, "song_title", UI_POSE(.text = title_of(ctx, song), .fade = fade));
    if (song->played) {
        draw_figures(ctx, "song_figure", &song->result, t);
    } else {
        ui_label(ctx, "song_unplayed", NULL);
    }
}

static void draw_table(bachi_ctx *ctx, const ui_show *show, const bachi_dan_play *play,
                       ui_page page, float step) {
    const float turn =
        ui_show_progress(show, DAN_SONGS_AT_MS, DAN_SONGS_MS) * (float)(page.count + 1);
    for (int i = 0; i < COLUMNS; i++) {
        ui_label(ctx, ui_format("column_%s", columns[i]).text, NULL);
    }
    ui_page_draw(ctx, "songs_page", page, play->song_count);
    for (uint32_t i = 0; i <= page.count; i++) {
        const float t = ui_clamp(turn - (float)i, 0, 1);
        ui_push(ctx, "songs", UI_POSE(.y = step * ((float)i + 0.5F)));
        if (i < page.count) {
            draw_song(ctx, play, page.first + i, step, t);
        } else {
            ui_picture(ctx, "total_plate", UI_POSE(.height = step));
            ui_label(ctx, "total", NULL);
            draw_figures(ctx, "total_figure", &play->result, t);
        }
        ui_pop(ctx);
    }
}

ui_exams sheet_exams(const ui_show *show, const bachi_dan_play *play) {
    return (ui_exams){.list = play->exams,
                      .count = play->exam_count,
                      .view = UI_EXAMS_OUTCOME,
                      .now_us = show->now_us,
                      .untold = 1 - ui_show_progress(show, DAN_EXAMS_AT_MS, DAN_EXAMS_MS)};
}

void sheet_draw(bachi_ctx *ctx, const ui_show *show, const bachi_dan_play *play) {
    const ui_exams exams = sheet_exams(show, play);
    const ui_page page = ui_page_at(play->song_count, MOST_SONGS, show->now_us);
    const bachi_element *songs = bachi.skin->element(ctx, "songs");
    const float exams_height = ui_exams_height(ctx, "exams", &exams);
    const float rows = fminf((float)play->song_count, MOST_SONGS) + 1;
    const float step = fminf((songs->height - exams_height) / rows, songs->step_y);
    const float unused = songs->height - exams_height - rows * step;
    const float away = 1 - ui_ease_out(ui_show_progress(show, 0, DAN_ENTRANCE_MS));

    ui_push(ctx, "sheet", UI_POSE(.x = -80 * away, .y = unused / 2));
    const float scroll_height = bachi.skin->element(ctx, "scroll")->height - unused;
    const float roller_height = bachi.skin->element(ctx, "roller")->height - unused;
    ui_picture(ctx, "scroll", UI_POSE(.height = scroll_height));
    ui_picture(ctx, "roller", UI_POSE(.height = roller_height));
    ui_picture(ctx, "roller", UI_POSE(.height = roller_height, .step = 1));
    draw_table(ctx, show, play, page, step);
    ui_exams_draw(ctx, "exams", &exams, UI_POSE(.y = rows * step));
    ui_pop(ctx);
}

void sheet_prepare(bachi_ctx *ctx, const bachi_dan_play *play) {
    ui_prepare_labels(ctx, UI_NAMES("total", "song_unplayed"));
    ui_prepare_counters(ctx, UI_NAMES("song_number", "song_figure", "total_figure"));
    for (int i = 0; i < COLUMNS; i++) {
        ui_prepare_text(ctx, ui_format("column_%s", columns[i]).text, NULL);
    }
    for (uint32_t i = 0; i < play->song_count; i++) {
        ui_prepare_text(ctx, "song_title", title_of(ctx, &play->songs[i]));
    }
    const ui_exams exams = sheet_exams(&(ui_show){0}, play);
    ui_prepare_exams(ctx, &exams);
}
