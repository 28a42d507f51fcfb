#include "selector.h"

#include "machine.h"
#include "panel.h"
#include "plays.h"
#include "seats.h"
#include "start.h"
#include <bachi/ui/sound.h>
#include <string.h>

enum { SELECTOR_SECONDS = 60 };

static select_song lay_out(const bachi_item *item) {
    select_song song = {.id = item->id};
    for (uint32_t column = 0; column < SELECT_MAX_COLUMNS; column++) {
        if (column < SELECT_COLUMN_COURSE || item->courses[column - SELECT_COLUMN_COURSE].present) {
            song.columns[song.column_count++] = column;
        }
    }
    return song;
}

static bool has_course(const select_song *song) {
    return song->column_count > SELECT_COLUMN_COURSE;
}

/* The easiest course's, if the song lacks this one. */
static uint32_t position_of(const select_song *song, taiko_difficulty course) {
    for (uint32_t i = SELECT_COLUMN_COURSE; i < song->column_count; i++) {
        if (song->columns[i] == SELECT_COLUMN_COURSE + (uint32_t)course) {
            return i;
        }
    }
    return SELECT_COLUMN_COURSE;
}

static void put_cursor(const select_song *song, select_seat *seat, uint32_t position) {
    seat->previous_position = seat->position;
    seat->position = position;
    if (position >= SELECT_COLUMN_COURSE) {
        seat->course = (taiko_difficulty)(song->columns[position] - SELECT_COLUMN_COURSE);
    }
}

static void forget_choices(select_state *select) {
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        select_seat *seat = &select->seats[i];
        panel_show(seat, SELECT_PANEL_NONE, select->now_at);
        seat->confirmed_at = 0;
        seat->ready = false;
    }
    select->transition_at = 0;
    select->ghost = 0;
    select->plays.step = SELECT_PLAYS_CLOSED;
}

static void place_cursors(select_state *select) {
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        select_seat *seat = &select->seats[i];
        put_cursor(&select->song, seat, position_of(&select->song, seat->course));
        seat->previous_position = seat->position;
    }
}

void selector_open(bachi_ctx *ctx, select_state *select, const bachi_item *song) {
    select->song = lay_out(song);
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        select_seat *seat = &select->seats[i];
        const char *last = bachi.players->preference(ctx, seat->profile, "course");
        if (!last || !taiko_difficulty_parse(last, &seat->course)) {
            seat->course = TAIKO_EASY;
        }
    }
    place_cursors(select);
    ui_timer_reset(&select->selector_timer, SELECTOR_SECONDS);
    machine_set_phase(ctx, select, SELECT_SONG_SELECTED);
    start_load_ahead(ctx, song);
    ui_sound(ctx, "confirm");
}

static void close_song(bachi_ctx *ctx, select_state *select) {
    forget_choices(select);
    machine_set_phase(ctx, select, SELECT_BROWSING);
}

void selector_follow(bachi_ctx *ctx, select_state *select) {
    const bachi_item *item = bachi.library->item(ctx, select->song.id);
    const select_song song =
        item && item->kind == BACHI_ITEM_SONG ? lay_out(item) : (select_song){0};
    if (!has_course(&song)) {
        close_song(ctx, select);
        machine_refuse(ctx, select, item ? SELECT_NOTICE_UNREADABLE : SELECT_NOTICE_SONG_GONE);
    } else if (memcmp(song.columns, select->song.columns, sizeof song.columns) != 0) {
        select->song = song;
        forget_choices(select);
        place_cursors(select);
    }
}

static void cancel(bachi_ctx *ctx, select_state *select) {
    close_song(ctx, select);
    ui_sound(ctx, "cancel");
}

static void toggle_favourite(bachi_ctx *ctx, select_state *select, select_seat *seat) {
    seat_toggle_favourite(ctx, seat, bachi.library->item(ctx, select->song.id), select->now_at);
}

static void choose(bachi_ctx *ctx, select_state *select, select_seat *seat) {
    const uint32_t column = select->song.columns[seat->position];
    if (column == SELECT_COLUMN_BACK) {
        cancel(ctx, select);
    } else if (column == SELECT_COLUMN_FAVOURITE) {
        toggle_favourite(ctx, select, seat);
    } else if (column >= SELECT_COLUMN_COURSE) {
        start_confirm(ctx, select, seat);
    } else {
        panel_show(seat,
                   column == SELECT_COLUMN_MODIFIERS ? SELECT_PANEL_MODIFIERS
                                                     : SELECT_PANEL_DRUM_SOUND,
                   select->now_at);
        ui_sound(ctx, "confirm");
    }
}

static void slide(bachi_ctx *ctx, select_state *select, select_seat *seat, int32_t by) {
    int32_t position = (int32_t)seat->position;
    if (machine_slide(ctx, &position, by, 0, (int32_t)select->song.column_count - 1)) {
        put_cursor(&select->song, seat, (uint32_t)position);
        seat->moved_at = select->now_at;
    }
}

void selector_press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    select_seat *seat = seat_of_press(select, event);
    const ui_move move = ui_menu_move(event);
    if (plays_press(ctx, select, event)) {
        return;
    }
    if (seat->panel != SELECT_PANEL_NONE) {
        panel_press(ctx, select, seat, event);
    } else if (move == UI_BACK) {
        cancel(ctx, select);
    } else if (event->action == BACHI_FAVOURITE) {
        toggle_favourite(ctx, select, seat);
    } else if (seat->confirmed_at) {
        if (move != UI_NO_MOVE && !event->repeat) {
            start_hurry(ctx, select);
        }
    } else if (move == UI_CONFIRM) {
        choose(ctx, select, seat);
    } else {
        slide(ctx, select, seat, ui_menu_step(event));
    }
}

void selector_time_up(bachi_ctx *ctx, select_state *select) {
    /* It runs again, should the song be refused for want of a credit. */
    ui_timer_reset(&select->selector_timer, SELECTOR_SECONDS);
    select->plays.step = SELECT_PLAYS_CLOSED;
    for (uint32_t i = 0; i < select->rules.seats && select->phase == SELECT_SONG_SELECTED; i++) {
        select_seat *seat = &select->seats[i];
        if (seat->confirmed_at) {
            continue;
        }
        /* Only Back or a course ends the choosing, so an option gives way to the last course. */
        if (seat->position != SELECT_COLUMN_BACK) {
            panel_show(seat, SELECT_PANEL_NONE, select->now_at);
            put_cursor(&select->song, seat, position_of(&select->song, seat->course));
        }
        choose(ctx, select, seat);
    }
}
