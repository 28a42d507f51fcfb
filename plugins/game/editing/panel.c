/* The strip along the bottom that says how the latest save went, and the same for scripts. */
#include "editing.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <string.h>

enum { ROWS = 2, PAGE_US = 5000000 };

/* A refusal that the checker has not given already, such as a missing course, is a row too. */
static uint32_t refusal_rows(const game_editing *editing) {
    for (uint32_t i = 0; i < editing->findings.count; i++) {
        const taiko_finding *finding = &editing->findings.items[i];
        if (finding->severity == TAIKO_ERROR && strstr(finding->text, editing->refusal.text)) {
            return 0;
        }
    }
    return editing->refusal.text[0] != '\0';
}

static uint32_t row_count(const game_editing *editing) {
    return refusal_rows(editing) + editing->findings.count;
}

/* Errors come first, and then warnings, each by line. */
static taiko_finding row_at(const game_editing *editing, uint32_t index) {
    uint32_t place = refusal_rows(editing);
    for (int severity = TAIKO_ERROR; severity >= TAIKO_WARNING; severity--) {
        for (uint32_t i = 0; i < editing->findings.count; i++) {
            if ((int)editing->findings.items[i].severity == severity && place++ == index) {
                return editing->findings.items[i];
            }
        }
    }
    return (taiko_finding){1, TAIKO_ERROR, editing->refusal.text};
}

static void draw_row(bachi_ctx *ctx, taiko_finding finding, uint32_t place) {
    const bachi_colour colour =
        bachi.skin
            ->element(ctx, finding.severity == TAIKO_ERROR ? "editing_error" : "editing_warning")
            ->colour;
    ui_push(ctx, "editing_row", UI_POSE(.step = place));
    ui_picture(ctx, "editing_line_tag", UI_POSE(.tint = colour));
    ui_label(
        ctx, "editing_line",
        UI_POSE(.text = ui_phrase(ctx, "editing_line", ui_format("%u", finding.line).text).text));
    ui_label(ctx, "editing_text", UI_POSE(.text = finding.text));
    ui_pop(ctx);
}

/* `mood` names the element that gives the tab its mark and its words. */
static void draw_tab(bachi_ctx *ctx, const game_state *game, const char *place, const char *mood) {
    const game_editing *editing = &game->editing;
    const ui_name count = ui_format("%u", row_count(editing) + editing->findings.left_out);
    const float kick = ui_kick(ui_progress(game->now.at - editing->saved_at, 300));
    ui_push(ctx, place, UI_POSE(.grow = 0.08F * kick));
    if (!row_count(editing)) {
        ui_picture(ctx, "editing_tab_plate", NULL);
    }
    ui_picture(ctx, "editing_mark", UI_POSE(.picture = ui_format("%s_mark", mood).text));
    ui_label(ctx, mood, UI_POSE(.text = ui_phrase(ctx, mood, count.text).text));
    ui_pop(ctx);
}

bool editing_shows_board(const game_editing *editing) {
    return editing->watch.id && row_count(editing);
}

/* It rises from the edge only as far as its rows need. */
static void draw_board(bachi_ctx *ctx, const game_state *game) {
    const game_editing *editing = &game->editing;
    const bool over_timeline = game->mode == GAME_PRACTICE;
    const uint32_t count = row_count(editing), most = over_timeline ? 1 : ROWS;
    const uint32_t pages = (count + most - 1) / most;
    const int64_t since_at = editing->saved_at ? editing->saved_at : GAME_FIRST_MOMENT;
    const uint32_t page = (uint32_t)((game->now.at - since_at) / PAGE_US % pages);
    const float rise =
        (float)(count < most ? count : most) * bachi.skin->element(ctx, "editing_row")->step_y;
    ui_push(ctx, "editing", UI_POSE(.step = over_timeline, .y = -rise));
    ui_picture(ctx, "editing_board",
               UI_POSE(.height = bachi.skin->element(ctx, "editing_board")->height + rise));
    for (uint32_t i = 0; i < most && page * most + i < count; i++) {
        draw_row(ctx, row_at(editing, page * most + i), i);
    }
    if (pages > 1) {
        ui_label(ctx, "editing_page", UI_POSE(.text = ui_format("%u / %u", page + 1, pages).text));
    }
    draw_tab(ctx, game, "editing_tab",
             editing->refusal.text[0] ? "editing_error" : "editing_warning");
    ui_pop(ctx);
}

void editing_draw(bachi_ctx *ctx, const game_state *game) {
    if (editing_shows_board(&game->editing)) {
        draw_board(ctx, game);
    } else if (game->editing.watch.id) {
        draw_tab(ctx, game, "editing_tab_alone", "editing_clean");
    }
}

void editing_report(bachi_ctx *ctx, const game_editing *editing) {
    if (!editing->watch.id) {
        return;
    }
    bachi.report->number(ctx, "chart_reloads", editing->reloads);
    bachi.report->text(ctx, "chart_error", editing->refusal.text[0] ? editing->refusal.text : NULL);
    bachi.report->begin_list(ctx, "warnings");
    for (uint32_t i = 0; i < row_count(editing); i++) {
        const taiko_finding finding = row_at(editing, i);
        bachi.report->begin_object(ctx, NULL);
        bachi.report->number(ctx, "line", finding.line);
        bachi.report->text(ctx, "severity", taiko_severity_name(finding.severity).text);
        bachi.report->text(ctx, "text", finding.text);
        bachi.report->end(ctx);
    }
    bachi.report->end(ctx);
}
