#include "plays.h"

#include "machine.h"
#include "seats.h"
#include "start.h"
#include <bachi/ui/plays.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>
#include <math.h>

enum {
    TOGETHER_US = 50000,
    /* Rims that follow another press this closely are hurrying along the row. */
    REST_US = 200000,
};

int32_t plays_tab_count(const select_state *select) {
    return (int32_t)select->song.column_count - SELECT_COLUMN_COURSE;
}

uint32_t plays_course(const select_state *select, int32_t tab) {
    return select->song.columns[SELECT_COLUMN_COURSE + tab] - SELECT_COLUMN_COURSE;
}

static bachi_record_key key_of(bachi_ctx *ctx, const select_state *select, const select_seat *seat,
                               int32_t tab) {
    return seat_record_key(ctx, seat, bachi.library->item(ctx, select->song.id),
                           plays_course(select, tab));
}

static bachi_record_key chosen_key(bachi_ctx *ctx, const select_state *select) {
    return key_of(ctx, select, &select->seats[select->plays.seat], select->plays.tab);
}

static bachi_record_key with_other_scoring(bachi_record_key key) {
    key.scoring = key.scoring == TAIKO_SCORING_COMBO ? TAIKO_SCORING_SHINUCHI : TAIKO_SCORING_COMBO;
    return key;
}

static int32_t count_of(bachi_ctx *ctx, bachi_record_key key) {
    return (int32_t)(bachi.scores->play_count(ctx, key) +
                     bachi.scores->play_count(ctx, with_other_scoring(key)));
}

int32_t plays_count(bachi_ctx *ctx, const select_state *select, int32_t tab) {
    return count_of(ctx, key_of(ctx, select, &select->seats[select->plays.seat], tab));
}

/* The seat's own course if it has plays, else the first that has; -1 for none. */
static int32_t first_tab(bachi_ctx *ctx, const select_state *select, const select_seat *seat) {
    int32_t found = -1;
    for (int32_t tab = 0; tab < plays_tab_count(select); tab++) {
        if ((found < 0 || plays_course(select, tab) == seat->course) &&
            count_of(ctx, key_of(ctx, select, seat, tab)) > 0) {
            found = tab;
        }
    }
    return found;
}

bool plays_exist(bachi_ctx *ctx, const select_state *select, const select_seat *seat) {
    return first_tab(ctx, select, seat) >= 0;
}

/* Ids rise with time, and a play has none until it reaches the disk. */
static bool is_newer(const bachi_play *play, const bachi_play *than) {
    return than->id && (!play->id || play->id > than->id);
}

static const bachi_play *best_first(bachi_ctx *ctx, bachi_record_key key, uint32_t place) {
    const bachi_play *best = bachi.scores->best(ctx, key);
    if (!best) {
        return bachi.scores->play_at(ctx, key, place);
    }
    if (place == 0) {
        return best;
    }
    const bachi_play *play = bachi.scores->play_at(ctx, key, place - 1);
    return play && is_newer(play, best) ? play : bachi.scores->play_at(ctx, key, place);
}

const bachi_play *plays_at(bachi_ctx *ctx, const select_state *select, int32_t place) {
    if (select->plays.tab < 0) {
        return NULL;
    }
    const bachi_record_key key = chosen_key(ctx, select);
    const uint32_t count = bachi.scores->play_count(ctx, key);
    return (uint32_t)place < count ? best_first(ctx, key, place)
                                   : best_first(ctx, with_other_scoring(key), place - count);
}

const char *plays_tag(bachi_ctx *ctx, const select_state *select, const bachi_play *play) {
    if (play->key.scoring != chosen_key(ctx, select).scoring) {
        return ui_scoring_word(play->key.scoring);
    }
    const bachi_play *best = bachi.scores->best(ctx, play->key);
    return best && best->id == play->id ? "best" : NULL;
}

const char *plays_action_word(select_plays_action action) {
    static const char words[SELECT_PLAYS_ACTIONS][8] = {"back", "watch", "race", "export"};
    return words[action];
}

static bool completes_rims(select_state *select, const select_seat *seat,
                           const bachi_event *event) {
    select_rims *rims = &select->plays.rims[seat - select->seats];
    const int64_t since_us = select->now_at - rims->at;
    if (bachi_is_ka(event) && rims->rested && event->action != rims->zone &&
        since_us <= TOGETHER_US) {
        rims->rested = false;
        return true;
    }
    *rims = (select_rims){.at = select->now_at,
                          .zone = event->action,
                          .rested = bachi_is_ka(event) && since_us >= REST_US,
                          .position = seat->position,
                          .course = seat->course};
    return false;
}

static bool open_board(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    select_seat *seat = seat_of_press(select, event);
    const uint32_t index = (uint32_t)(seat - select->seats);
    const bool asked =
        completes_rims(select, seat, event) || (event->action == BACHI_PAGE_DOWN && !event->repeat);
    if (!asked || seat->panel != SELECT_PANEL_NONE || seat->confirmed_at ||
        !plays_exist(ctx, select, seat)) {
        return false;
    }
    /* The first rim has moved the cursor. */
    seat->position = seat->previous_position = select->plays.rims[index].position;
    seat->course = select->plays.rims[index].course;
    select->plays = (select_plays){.step = SELECT_PLAYS_COURSE,
                                   .seat = index,
                                   .tab = first_tab(ctx, select, seat),
                                   .opened_at = select->now_at};
    ui_sound(ctx, "page");
    return true;
}

/* The list is a ring that ends with Back. A row of it stays in view on each side of the cursor. */
static void scroll(bachi_ctx *ctx, select_state *select, int32_t by) {
    select_plays *plays = &select->plays;
    const int32_t rows = plays_count(ctx, select, plays->tab) + 1;
    const int32_t wanted = plays->place + by;
    plays->place =
        by == 1 || by == -1 ? (wanted + rows) % rows : (int32_t)fmax(fmin(wanted, rows - 1), 0);
    const double top =
        fmax(fmin(plays->top, plays->place - 1), plays->place + 2 - SELECT_PLAYS_ROWS);
    plays->top = (int32_t)fmax(fmin(top, rows - SELECT_PLAYS_ROWS), 0);
    ui_sound(ctx, by == 1 || by == -1 ? "move" : "jump");
}

static void move(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    select_plays *plays = &select->plays;
    const int32_t by = ui_menu_step(event);
    const int32_t pages = (event->action == BACHI_PAGE_DOWN) - (event->action == BACHI_PAGE_UP);
    if (plays->step == SELECT_PLAYS_COURSE) {
        if (machine_slide(ctx, &plays->tab, by, -1, plays_tab_count(select) - 1)) {
            plays->place = plays->top = plays->previous_top = 0;
        }
    } else if (plays->step == SELECT_PLAYS_ACTION) {
        machine_slide(ctx, &plays->action, by, 0, SELECT_PLAYS_ACTIONS - 1);
    } else if (pages) {
        scroll(ctx, select, pages * SELECT_JUMP);
    } else if (by) {
        scroll(ctx, select, machine_completes_pair(select, event) ? by * (SELECT_JUMP - 1) : by);
    }
}

static void step_back(bachi_ctx *ctx, select_plays *plays) {
    plays->step--;
    ui_sound(ctx, "cancel");
}

static void act(bachi_ctx *ctx, select_state *select) {
    select_plays *plays = &select->plays;
    const bachi_play *play = plays_at(ctx, select, plays->place);
    if (!play || plays->action == SELECT_PLAYS_BACK) {
        step_back(ctx, plays);
    } else if (plays->action == SELECT_PLAYS_EXPORT) {
        const uint64_t mark = bachi.visit->memory_mark(ctx);
        const bool written = bachi.scores->export_replay(ctx, bachi.scores->replay(ctx, play->id));
        bachi.visit->free_between(ctx, mark, bachi.visit->memory_mark(ctx));
        ui_sound(ctx, written ? "success" : "refuse");
    } else if (plays->action == SELECT_PLAYS_WATCH) {
        start_watching(ctx, select, play);
    } else {
        start_racing(ctx, select, play);
    }
}

static void choose(bachi_ctx *ctx, select_state *select) {
    select_plays *plays = &select->plays;
    if (plays->step == SELECT_PLAYS_ACTION) {
        act(ctx, select);
    } else if (plays->step == SELECT_PLAYS_COURSE && plays->tab >= 0 && !plays_at(ctx, select, 0)) {
        ui_sound(ctx, "refuse");
    } else if (plays->step == SELECT_PLAYS_COURSE ? plays->tab < 0
                                                  : !plays_at(ctx, select, plays->place)) {
        step_back(ctx, plays);
    } else {
        plays->step++;
        plays->action = SELECT_PLAYS_WATCH;
        ui_sound(ctx, "confirm");
    }
}

bool plays_press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    select_plays *plays = &select->plays;
    if (plays->step == SELECT_PLAYS_CLOSED) {
        return open_board(ctx, select, event);
    }
    if (event->action < BACHI_ZONES &&
        seat_of_press(select, event) != &select->seats[plays->seat]) {
        return true;
    }
    plays->previous_top = plays->top;
    plays->moved_at = select->now_at;
    if (ui_menu_move(event) == UI_BACK) {
        step_back(ctx, plays);
    } else if (ui_menu_move(event) == UI_CONFIRM) {
        choose(ctx, select);
    } else {
        move(ctx, select, event);
    }
    return true;
}

void plays_report(bachi_ctx *ctx, const select_state *select) {
    static const char steps[][8] = {"", "course", "play", "action"};
    const select_plays *plays = &select->plays;
    if (plays->step == SELECT_PLAYS_CLOSED) {
        bachi.report->text(ctx, "history", NULL);
        return;
    }
    const bool on_course = plays->tab >= 0;
    const bachi_play *play = plays_at(ctx, select, plays->place);
    bachi.report->begin_object(ctx, "history");
    bachi.report->text(ctx, "step", steps[plays->step]);
    bachi.report->text(ctx, "course",
                       on_course ? taiko_difficulty_name(plays_course(select, plays->tab)).text
                                 : NULL);
    bachi.report->number(ctx, "plays", on_course ? plays_count(ctx, select, plays->tab) : 0);
    bachi.report->number(ctx, "place", plays->place);
    bachi.report->number(ctx, "id", play ? (double)play->id : 0);
    if (play) {
        const taiko_result result = ui_result(&play->result);
        ui_report_result(ctx, "result", &result);
    }
    bachi.report->text(ctx, "action",
                       plays->step == SELECT_PLAYS_ACTION ? plays_action_word(plays->action)
                                                          : NULL);
    bachi.report->end(ctx);
}
