/* The result screen's flow: count up what each seat handed in, then go on or play again. */
#include "board.h"
#include "mascots.h"
#include "record.h"
#include "review_view.h"
#include <bachi/ui/arguments.h>
#include <bachi/ui/gauge.h>
#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>
#include <bachi/ui/tower.h>
#include <bachi/ui/widgets.h>
#include <string.h>

enum { MUSIC_FADE_US = 600000 };

typedef struct result_state {
    uint32_t seat_count;
    bachi_scene backdrop;
    ui_show show;
    result_mascots mascots;
    result_review review;
    bachi_watch chart;
} result_state;

static result_news news_of(bachi_ctx *ctx, const result_state *result) {
    result_news news = {0};
    for (uint32_t seat = 0; seat < result->seat_count; seat++) {
        const bachi_finish *finish = bachi.scores->finish(ctx, seat);
        news.practice = record_is_practice(finish);
        news.cleared |= news.practice || finish->play->result.crown != TAIKO_CROWN_NONE;
        news.ranked |= finish->play->result.rank != TAIKO_RANK_NONE;
        news.new_record |= record_outcome_of(finish) == RECORD_NEW;
    }
    return news;
}

static const char *title_of(bachi_ctx *ctx) {
    return bachi.scores->finish(ctx, 0)->play->title;
}

static const char *path_of(bachi_ctx *ctx) {
    return bachi.scores->finish(ctx, 0)->play->path;
}

/* Under --dev, an author may still be writing when the song runs out. */
static void play_saved_chart(bachi_ctx *ctx) {
    const uint64_t mark = bachi.visit->memory_mark(ctx);
    const bachi_file file = bachi.files->read(ctx, path_of(ctx), TAIKO_MAX_CHART_BYTES);
    taiko_error error;
    if (file.bytes && taiko_song_read(ui_arena(ctx), file.bytes, file.length, &error)) {
        bachi.visit->replace(ctx, "game", ui_arguments(ctx));
    } else {
        bachi.visit->warn(ctx, "%s: %s", path_of(ctx), file.bytes ? error.text : file.error);
    }
    bachi.visit->free_between(ctx, mark, bachi.visit->memory_mark(ctx));
}

static bool enter(bachi_ctx *ctx, void *state) {
    result_state *result = state;
    const char *seats = bachi.visit->arg(ctx, "seats");
    result->seat_count = seats && strcmp(seats, "2") == 0 ? 2 : 1;
    for (uint32_t seat = 0; seat < result->seat_count; seat++) {
        if (!bachi.scores->finish(ctx, seat)) {
            bachi.visit->fail(ctx, "There is no result to show: play a song to its end first");
            return false;
        }
        board_prepare(ctx, seat, result->seat_count);
    }
    analysis_make(ctx, &result->review.analysis, result->seat_count);
    mascots_open(ctx, &result->mascots, result->seat_count);
    ui_prepare_gauge(ctx);
    ui_prepare_tower(ctx);
    ui_prepare_widgets(ctx);
    ui_prepare_text(ctx, "title", title_of(ctx));
    ui_prepare_text(ctx, "heading_label", NULL);
    ui_prepare_show(ctx);
    result->chart = bachi.files->watch(ctx, path_of(ctx));
    result->show.last_at_ms = SHOW_RECORD_AT_MS;
    result->backdrop =
        bachi.scenes->open(ctx, "result/backdrop", "result/backdrop",
                           BACHI_VALUES(BACHI_BOOLEAN(news_of(ctx, result).cleared)));
    bachi.audio->music(ctx, "result", 1, MUSIC_FADE_US);
    return true;
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    result_state *result = state;
    if (review_update(ctx, &result->review, &result->show, frame)) {
        return;
    }
    if (bachi.files->was_saved(ctx, result->chart)) {
        play_saved_chart(ctx);
    }
    bachi.scenes->call(ctx, result->backdrop, "update",
                       BACHI_VALUES(BACHI_NUMBER((double)frame->ambient_us / 1000)));
    mascots_update(ctx, &result->mascots, &result->show);
    if (show_play_sounds(ctx, &result->show, news_of(ctx, result))) {
        bachi.scenes->call(ctx, result->backdrop, "handle_verdict", NULL);
    }
}

static void draw_scores(bachi_ctx *ctx, const result_state *result) {
    mascots_draw(ctx, &result->mascots, &result->show);
    for (uint32_t seat = 0; seat < result->seat_count; seat++) {
        board_draw(ctx, &result->show, seat, result->seat_count);
    }
    bachi.scenes->call(ctx, result->backdrop, "draw_fore", NULL);
    review_draw_ahead(ctx, &result->review, &result->show);
}

static void draw(bachi_ctx *ctx, const void *state) {
    const result_state *result = state;
    bachi.scenes->call(ctx, result->backdrop, "draw_back", NULL);
    ui_picture(ctx, "header", NULL);
    ui_picture(ctx, "heading", NULL);
    ui_label(ctx, "heading_label", NULL);
    ui_label(ctx, "title", UI_POSE(.text = title_of(ctx)));
    if (result->review.is_open) {
        review_draw(ctx, &result->review, &result->show);
    } else {
        draw_scores(ctx, result);
    }
    ui_picture(ctx, "footer", NULL);
    review_draw_footer(ctx, &result->review, &result->show, result->seat_count);
}

static void report_record(bachi_ctx *ctx, const ui_show *show, const bachi_finish *finish) {
    const record_outcome outcome = record_outcome_of(finish);
    bachi.report->begin_object(ctx, NULL);
    bachi.report->text(ctx, "outcome", record_word(outcome));
    if (record_has_margin(outcome)) {
        bachi.report->number(ctx, "margin", (double)record_margin(finish));
    }
    bachi.report->number(ctx, "shown_score",
                         (double)board_shown_score(show, finish->play->result.score));
    bachi.report->end(ctx);
}

static void report(bachi_ctx *ctx, const void *state) {
    const result_state *result = state;
    bachi.report->text(ctx, "state", ui_show_is_counting(&result->show) ? "COUNTING" : "SHOWN");
    bachi.report->text(ctx, "title", title_of(ctx));
    review_report(ctx, &result->review);
    bachi.report->begin_list(ctx, "seats");
    for (uint32_t seat = 0; seat < result->seat_count; seat++) {
        const taiko_result figures = ui_result(&bachi.scores->finish(ctx, seat)->play->result);
        ui_report_result(ctx, NULL, &figures);
    }
    bachi.report->end(ctx);
    bachi.report->begin_list(ctx, "records");
    for (uint32_t seat = 0; seat < result->seat_count; seat++) {
        report_record(ctx, &result->show, bachi.scores->finish(ctx, seat));
    }
    bachi.report->end(ctx);
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(result_state),
    .id = "result",
    .enter = enter,
    .update = update,
    .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("result", BACHI_VERSION, screen);
