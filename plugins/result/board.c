#include "board.h"

#include "record.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/gauge.h>
#include <bachi/ui/services.h>
#include <bachi/ui/tower.h>
#include <bachi/ui/widgets.h>
#include <inttypes.h>
#include <string.h>

enum { BEAT_US = 500000, STAMP_MS = 250, USUAL_ROWS = 5, MAX_ROWS = 7 };

typedef struct board {
    bachi_ctx *ctx;
    const ui_show *show;
    const bachi_finish *finish;
    const bachi_result *result;
    const char *prefix;
} board;

/* The name of one of this board's elements, by printf rules. It lasts for the statement. */
#define PART(view, ...) ui_format("%s_%s", (view)->prefix, ui_format(__VA_ARGS__).text).text

static board board_of(bachi_ctx *ctx, const ui_show *show, uint32_t seat, uint32_t seat_count) {
    const bachi_finish *finish = bachi.scores->finish(ctx, seat);
    return (board){ctx, show, finish, &finish->play->result, seat_count > 1 ? "duet" : "solo"};
}

/* How far through a cycle of that many beats the screen is. */
static float cycle(const board *view, int64_t beats) {
    return (float)(view->show->ambient_us % (beats * BEAT_US)) / (float)(beats * BEAT_US);
}

int64_t board_shown_score(const ui_show *show, int64_t score) {
    const float rest = 1 - ui_show_progress(show, SHOW_SCORE_AT_MS, SHOW_SCORE_MS);
    return ui_counted(score, 1 - rest * rest);
}

static const char *word(const board *view, const char *group, const char *name) {
    return bachi.skin->element(view->ctx, ui_format("%s_%s", group, name).text)->text;
}

static taiko_word course_of(const board *view) {
    return taiko_difficulty_name((taiko_difficulty)view->finish->play->key.difficulty);
}

static ui_name stars_of(const board *view) {
    return ui_format("★%u", view->finish->play->level);
}

static void draw_course(const board *view) {
    const taiko_word course = course_of(view);
    ui_picture(view->ctx, PART(view, "course_icon"),
               UI_POSE(.picture = ui_format("course_%s", course.text).text));
    ui_label(view->ctx, PART(view, "course_name"),
             UI_POSE(.text = word(view, "course", course.text)));
    if (view->finish->play->level) {
        ui_label(view->ctx, PART(view, "course_level"), UI_POSE(.text = stars_of(view).text));
    }
}

static void draw_gauge(const board *view) {
    if (record_is_practice(view->finish)) {
        ui_label(view->ctx, PART(view, "no_gauge"), NULL);
        return;
    }
    const bachi_play *play = view->finish->play;
    if (play->full_lives) {
        ui_tower_draw(view->ctx, PART(view, "tower"),
                      (taiko_tower){play->lives, play->full_lives, play->floor, play->floors}, 0);
        return;
    }
    const bachi_result *result = view->result;
    const float filled = ui_show_progress(view->show, SHOW_GAUGE_AT_MS, SHOW_GAUGE_MS);
    ui_gauge gauge = {
        .value = (int32_t)ui_counted(result->gauge, filled),
        .clear_line = result->clear_line,
        .phase = cycle(view, 1),
        .fresh = filled < 1 ? 1 : 0,
    };
    if (gauge.value > 0 && gauge.value >= gauge.clear_line) {
        const int line_at_ms = SHOW_GAUGE_AT_MS + SHOW_GAUGE_MS * gauge.clear_line / result->gauge;
        gauge.flash = 1 - ui_show_progress(view->show, line_at_ms, 550);
    }
    ui_label(view->ctx, PART(view, "gauge_caption"), NULL);
    ui_gauge_draw(view->ctx, PART(view, "gauge"), &gauge);
    ui_gauge_draw_soul(view->ctx, PART(view, "soul"), &gauge);
}

typedef struct tally {
    int count;
    struct tally_row {
        const char *name;
        uint32_t figure;
    } rows[MAX_ROWS];
} tally;

/* Few charts have bombs or ad-libs, so they get a row only once one was hit. */
static tally tally_of(const bachi_result *result) {
    tally list = {USUAL_ROWS,
                  {{"good", result->good},
                   {"ok", result->ok},
                   {"bad", result->bad},
                   {"rolls", result->roll_hits},
                   {"combo", result->max_combo}}};
    if (result->bombs) {
        list.rows[list.count++] = (struct tally_row){"bombs", result->bombs};
    }
    if (result->adlibs) {
        list.rows[list.count++] = (struct tally_row){"adlibs", result->adlibs};
    }
    return list;
}

static void draw_tally(const board *view) {
    bachi_ctx *ctx = view->ctx;
    const tally list = tally_of(view->result);
    const float squeeze = (float)USUAL_ROWS / (float)list.count;
    const int row_ms = SHOW_TALLY_MS / list.count;
    for (int i = 0; i < list.count; i++) {
        const int at_ms = SHOW_TALLY_AT_MS + i * row_ms;
        const float t = ui_show_progress(view->show, at_ms, (float)row_ms);
        const float landed = t < 1 ? 1 : ui_show_progress(view->show, at_ms + row_ms, STAMP_MS);
        const float shrink = (squeeze - 1) / 2;
        ui_push(ctx, PART(view, "row"), UI_POSE(.step = ((float)i + 0.5F) * squeeze));
        ui_picture(ctx, PART(view, "row_plate"), UI_POSE(.grow_y = squeeze - 1));
        ui_picture(
            ctx, PART(view, "row_icon"),
            UI_POSE(.picture = ui_format("tally_%s", list.rows[i].name).text, .grow = squeeze - 1));
        ui_label(ctx, PART(view, "row_%s", list.rows[i].name), UI_POSE(.grow = shrink));
        if (t > 0) {
            ui_counter(ctx, PART(view, "row_figure"), ui_counted(list.rows[i].figure, t),
                       UI_POSE(.grow = shrink + 0.3F * ui_kick(landed)));
        }
        ui_pop(ctx);
    }
}

static void draw_score(const board *view) {
    const float landed = ui_show_progress(view->show, SHOW_SCORE_AT_MS + SHOW_SCORE_MS, STAMP_MS);
    ui_picture(view->ctx, PART(view, "score_plate"), NULL);
    ui_label(view->ctx, PART(view, "score_caption"), NULL);
    ui_counter(view->ctx, PART(view, "score"), board_shown_score(view->show, view->result->score),
               UI_POSE(.grow = landed > 0 ? 0.12F * ui_kick(landed) : 0));
}

static ui_name margin_of(const board *view) {
    const int64_t margin = record_margin(view->finish);
    return margin ? ui_format("%s%" PRId64, margin > 0 ? "+" : "−", imaxabs(margin))
                  : ui_format("±0");
}

static void draw_record(const board *view) {
    bachi_ctx *ctx = view->ctx;
    const record_outcome outcome = record_outcome_of(view->finish);
    const char *name = record_word(outcome);
    ui_pose pose = ui_show_stamp(view->show, SHOW_RECORD_AT_MS, 0.2F);
    if (outcome == RECORD_NEW) {
        pose.grow += 0.025F * ui_kick(cycle(view, 1));
    }
    ui_picture(ctx, PART(view, "record_slot"), NULL);
    if (record_has_margin(outcome)) {
        const ui_pose covered = {.fade = 1 - pose.fade};
        ui_label(ctx, PART(view, "old_record_caption"), &covered);
        ui_counter(ctx, PART(view, "old_record"), view->finish->before.score, &covered);
    }
    ui_push(ctx, PART(view, "record"), &pose);
    ui_picture(ctx, PART(view, "record_%s_plate", name), NULL);
    ui_label(ctx, PART(view, "record_%s", name), NULL);
    if (record_has_margin(outcome)) {
        ui_label(ctx, PART(view, "record_%s_margin", name), UI_POSE(.text = margin_of(view).text));
    }
    ui_pop(ctx);
}

static const char *rank_text(const board *view) {
    const bool has_ranks = view->result->scoring == TAIKO_SCORING_SHINUCHI;
    return word(view, "rank_name",
                has_ranks ? taiko_rank_name((taiko_rank)view->result->rank).text : "combo_scoring");
}

/* Every rank in a row, lit up to the one reached. */
static void draw_ladder(const board *view, taiko_rank rank) {
    bachi_ctx *ctx = view->ctx;
    if (bachi.skin->element(ctx, PART(view, "rank_ladder"))->step_x == 0) {
        return;
    }
    for (taiko_rank rung = TAIKO_RANK_WHITE; rung <= TAIKO_RANK_RAINBOW; rung++) {
        const int lit_at_ms = SHOW_RANK_AT_MS - 40 * ((int)rank - (int)rung + 1);
        const float lit = rung <= rank ? ui_show_progress(view->show, lit_at_ms, STAMP_MS) : 0;
        ui_rank(ctx, PART(view, "rank_ladder"), rung,
                UI_POSE(.step = (float)(rung - TAIKO_RANK_WHITE), .fade = lit > 0 ? 0 : 0.8F,
                        .grow = lit > 0 ? 0.3F * ui_arch(lit) : -0.2F));
    }
}

static void draw_rank(const board *view) {
    bachi_ctx *ctx = view->ctx;
    const taiko_rank rank = (taiko_rank)view->result->rank;
    const ui_pose pose = ui_show_stamp(view->show, SHOW_RANK_AT_MS, 0.7F);
    ui_picture(ctx, PART(view, "rank_slot"), NULL);
    ui_label(ctx, PART(view, "rank_caption"), NULL);
    ui_label(ctx, PART(view, "rank_name"), UI_POSE(.text = rank_text(view), .fade = pose.fade));
    draw_ladder(view, rank);
    ui_rank(ctx, PART(view, "rank"), rank, &pose);
}

static ui_name verdict_of(const board *view) {
    if (record_is_practice(view->finish)) {
        return ui_format("verdict_practice");
    }
    return ui_format("verdict_%s", taiko_crown_name((taiko_crown)view->result->crown).text);
}

static void draw_verdict(const board *view) {
    bachi_ctx *ctx = view->ctx;
    const bool practice = record_is_practice(view->finish);
    const taiko_crown crown = practice ? TAIKO_CROWN_NONE : (taiko_crown)view->result->crown;
    const ui_name verdict = verdict_of(view);
    const float open = ui_ease_out(ui_show_progress(view->show, SHOW_VERDICT_AT_MS - 120, 350));
    ui_pose pose = ui_show_stamp(view->show, SHOW_VERDICT_AT_MS, 0.4F);
    if (crown == TAIKO_CROWN_NONE && !practice) {
        ui_picture(ctx, PART(view, "no_crown"),
                   UI_POSE(.x = 5 * sinf(cycle(view, 8) * UI_TURN), .fade = 1 - open));
    } else {
        ui_picture(ctx, PART(view, "rays"),
                   UI_POSE(.grow = open - 1, .rotation = cycle(view, 40) * UI_TURN));
        ui_picture(ctx, PART(view, "crown_disc"), UI_POSE(.grow = open - 1));
    }
    ui_picture(ctx, PART(view, "%s_ribbon", verdict.text), UI_POSE(.grow_x = open - 1));
    ui_label(ctx, PART(view, "%s", verdict.text), &pose);
    pose.y = -4 * ui_arch(cycle(view, 1));
    ui_crown(ctx, PART(view, "crown"), crown, &pose);
    if (practice) {
        ui_picture(ctx, PART(view, "practice_mark"), &pose);
    }
}

void board_prepare(bachi_ctx *ctx, uint32_t seat, uint32_t seat_count) {
    const board made = board_of(ctx, NULL, seat, seat_count);
    const board *view = &made;
    ui_prepare_text(ctx, PART(view, "course_name"), word(view, "course", course_of(view).text));
    ui_prepare_text(ctx, PART(view, "course_level"), stars_of(view).text);
    ui_prepare_text(ctx, PART(view, "rank_name"), rank_text(view));
    ui_prepare_labels(ctx, UI_NAMES(PART(view, "gauge_caption"), PART(view, "score_caption"),
                                    PART(view, "rank_caption"), PART(view, "no_gauge"),
                                    PART(view, "%s", verdict_of(view).text)));
    ui_prepare_counters(ctx, UI_NAMES(PART(view, "score"), PART(view, "row_figure")));
    const tally list = tally_of(view->result);
    for (int i = 0; i < list.count; i++) {
        ui_prepare_text(ctx, PART(view, "row_%s", list.rows[i].name), NULL);
    }
    const record_outcome outcome = record_outcome_of(view->finish);
    ui_prepare_text(ctx, PART(view, "record_%s", record_word(outcome)), NULL);
    if (record_has_margin(outcome)) {
        ui_prepare_text(ctx, PART(view, "old_record_caption"), NULL);
        ui_prepare_counters(ctx, UI_NAMES(PART(view, "old_record")));
        ui_prepare_text(ctx, PART(view, "record_%s_margin", record_word(outcome)),
                        margin_of(view).text);
    }
}

/* A replay may be somebody else's, of whom only the name is known. */
static bachi_profile owner_of(bachi_ctx *ctx, uint32_t seat) {
    const bachi_profile *own = bachi.players->profile(ctx, bachi.players->seat(ctx, seat).profile);
    const char *name = bachi.visit->arg(ctx, "player");
    return name && name[0] && strcmp(name, own->name) != 0
               ? (bachi_profile){.id = own->id, .named = 1, .name = name, .title = "", .dan = ""}
               : *own;
}

void board_draw(bachi_ctx *ctx, const ui_show *show, uint32_t seat, uint32_t seat_count) {
    const board made = board_of(ctx, show, seat, seat_count);
    const board *view = &made;
    const float away = 1 - ui_ease_out(ui_show_progress(show, 0, SHOW_ENTRANCE_MS));
    ui_push(ctx, PART(view, "seat"), UI_POSE(.step = seat, .x = -80 * away));
    ui_picture(ctx, PART(view, "board"), NULL);
    ui_picture(ctx, PART(view, "head_%up", bachi.players->seat(ctx, seat).side + 1), NULL);
    draw_course(view);
    draw_gauge(view);
    draw_tally(view);
    draw_score(view);
    draw_rank(view);
    draw_verdict(view);
    draw_record(view);
    const bachi_profile owner = owner_of(ctx, seat);
    ui_nameplate_of(ctx, PART(view, "nameplate"), seat, &owner, UI_POSE(.x = 160 * away));
    ui_pop(ctx);
}
