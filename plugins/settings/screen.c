/* The settings screen: hands each press to its phase, and keeps the player's place. */
#include "dialogues.h"
#include "flow.h"
#include "rows.h"
#include "view/view.h"
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>
#include <string.h>

enum {
    FIRST_MOMENT_US = 10000000, /* so that a time of zero is long ago */
    PAGE_JUMP = 10,
    MUSIC_FADE_US = 400000,
};

/* The arguments `section` and `row` outlast the restart that a new audio buffer needs. */
static void save_place(bachi_ctx *ctx, const settings_state *state) {
    const settings_row row =
        page_is_inner(state) ? page_parent_row(ctx, state) : page_cursor_row(ctx, state);
    bachi.visit->set_arg(ctx, "section", page_name(state->tab.page));
    bachi.visit->set_arg(ctx, "row", state->phase == PHASE_SECTIONS ? NULL : row.entry->id);
}

static void restore_place(bachi_ctx *ctx, settings_state *state) {
    const char *section = bachi.visit->arg(ctx, "section");
    const char *row = bachi.visit->arg(ctx, "row");
    settings_page tab = SETTINGS_TABS - 1;
    while (tab > PAGE_KEYS && !(section && strcmp(section, page_name(tab)) == 0)) {
        tab--;
    }
    flow_show_tab(ctx, state, tab);
    for (uint32_t position = page_row_count(ctx, state, tab); row && position-- > 0;) {
        if (strcmp(row, page_row(ctx, state, tab, position).entry->id) == 0) {
            state->list.cursor = position;
            state->phase = PHASE_ROWS;
        }
    }
}

static bool enter(bachi_ctx *ctx, void *memory) {
    settings_state *state = memory;
    restore_place(ctx, state);
    state->drum = bachi.players->seat(ctx, 0).drum;
    bachi.audio->music(ctx, "settings", 1, MUSIC_FADE_US);
    view_prepare(ctx, state);
    return true;
}

/* How many steps Page Up or Page Down adds to a number. */
static int32_t leap_of(const bachi_event *event) {
    return PAGE_JUMP * ((event->action == BACHI_PAGE_UP) - (event->action == BACHI_PAGE_DOWN));
}

/* Single steps go round the ends, and Page Up and Page Down stop at them. */
static uint32_t moved(bachi_ctx *ctx, settings_state *state, const bachi_event *event,
                      uint32_t cursor, uint32_t count) {
    uint32_t to = (cursor + count + ui_menu_step(event)) % count;
    if (event->action == BACHI_PAGE_UP) {
        to = cursor > PAGE_JUMP ? cursor - PAGE_JUMP : 0;
    } else if (event->action == BACHI_PAGE_DOWN) {
        to = cursor + PAGE_JUMP < count ? cursor + PAGE_JUMP : count - 1;
    }
    if (to != cursor) {
        state->moved_us = state->now_us;
        ui_sound(ctx, "move");
    }
    return to;
}

static void press_in_sections(bachi_ctx *ctx, settings_state *state, const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    const settings_page tab = moved(ctx, state, event, state->tab.page, SETTINGS_TABS);
    if (tab != state->tab.page) {
        flow_show_tab(ctx, state, tab);
    } else if (move == UI_BACK || (move == UI_CONFIRM && tab == PAGE_EXIT)) {
        ui_sound(ctx, "cancel");
        bachi.visit->back_or(ctx, "entry");
        state->left = true;
    } else if (move == UI_CONFIRM) {
        ui_sound(ctx, "confirm");
        flow_set_phase(ctx, state, PHASE_ROWS);
        state->moved_us = state->now_us;
    }
}

static void press_in_rows(bachi_ctx *ctx, settings_state *state, const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    const bool sideways = event->action == BACHI_LEFT || event->action == BACHI_RIGHT;
    settings_list *list = &state->list;
    if (move == UI_CONFIRM) {
        row_choose(ctx, state, event);
    } else if (move == UI_BACK) {
        ui_sound(ctx, "cancel");
        flow_close_page(ctx, state);
    } else if (leap_of(event) && list->page == PAGE_TIMING) {
        row_change(ctx, state, leap_of(event));
    } else if (sideways && list->page != PAGE_KEYS) { /* the keys lie side by side */
        row_change(ctx, state, ui_menu_step(event));
    } else {
        list->cursor =
            moved(ctx, state, event, list->cursor, page_row_count(ctx, state, list->page));
    }
}

static void press_in_number(bachi_ctx *ctx, settings_state *state, const bachi_event *event) {
    const bool upright = event->action == BACHI_UP || event->action == BACHI_DOWN;
    if (ui_menu_step(event)) {
        row_change(ctx, state, upright ? -ui_menu_step(event) : ui_menu_step(event));
    } else if (leap_of(event)) {
        row_change(ctx, state, leap_of(event));
    } else if (ui_menu_move(event) != UI_NO_MOVE) {
        ui_sound(ctx, "confirm");
        flow_set_phase(ctx, state, PHASE_ROWS);
    }
}

static void press(bachi_ctx *ctx, settings_state *state, const bachi_event *event) {
    if (ui_is_second_don(&state->dons, event)) {
        return;
    }
    state->notice[0] = '\0';
    if (event->action < BACHI_ZONES) {
        state->drum = event->drum;
        state->struck_us[event->drum][event->action] = state->now_us;
    }
    if (dialogue_is_open(state)) {
        dialogue_press(ctx, state, event);
    } else if (state->phase == PHASE_SECTIONS) {
        press_in_sections(ctx, state, event);
    } else if (state->phase == PHASE_ROWS) {
        press_in_rows(ctx, state, event);
    } else {
        press_in_number(ctx, state, event);
    }
}

static void load_ahead(bachi_ctx *ctx, const settings_state *state) {
    const settings_entry *entry = page_cursor_row(ctx, state).entry;
    if (state->phase == PHASE_ROWS && entry->kind == ROW_SCREEN) {
        bachi.visit->expect(ctx, entry->id);
    }
}

/* Catches up with the clock, and with a list that has grown shorter. */
static void advance(bachi_ctx *ctx, settings_state *state, int64_t time_us) {
    const uint32_t last = page_row_count(ctx, state, state->list.page) - 1;
    state->list.cursor = state->list.cursor > last ? last : state->list.cursor;
    state->now_us = FIRST_MOMENT_US + time_us;
    dialogue_advance(ctx, state);
}

static void update(bachi_ctx *ctx, void *memory, const bachi_frame *frame) {
    settings_state *state = memory;
    if (state->plugins_switched && state->list.page == PAGE_PLUGINS) {
        flow_list_plugins(ctx, state);
    }
    state->plugins_switched = false;
    for (uint32_t i = 0; i < frame->event_count && !state->left; i++) {
        const bachi_event *event = bachi_frame_event(frame, i);
        advance(ctx, state, event->time_us);
        press(ctx, state, event);
    }
    advance(ctx, state, frame->time_us);
    if (frame->event_count) {
        save_place(ctx, state);
        load_ahead(ctx, state);
    }
    view_update(ctx, state, frame);
}

static void draw(bachi_ctx *ctx, const void *memory) {
    view_draw(ctx, memory);
}

static void report_row(bachi_ctx *ctx, const settings_state *state) {
    const settings_row row = page_cursor_row(ctx, state);
    const row_face face = row_describe(ctx, state, row);
    bachi.report->text(ctx, "selection", row.entry->id);
    bachi.report->text(ctx, "label", face.name);
    bachi.report->text(ctx, "value", face.number.text[0] ? face.number.text : face.value);
    bachi.report->text(ctx, "help", face.help);
}

static void report(bachi_ctx *ctx, const void *memory) {
    static const char phases[][12] = {"SECTIONS",  "ROWS",   "ADJUSTING",
                                      "CAPTURING", "TYPING", "CONFIRMING"};
    const settings_state *state = memory;
    const char *inner = state->list.page == PAGE_OPTIONS ? "CHOOSING" : "PROFILE";
    bachi.report->text(ctx, "state",
                       state->phase == PHASE_ROWS && page_is_inner(state) ? inner
                                                                          : phases[state->phase]);
    bachi.report->text(ctx, "section", page_name(state->tab.page));
    bachi.report->number(ctx, "rows", page_row_count(ctx, state, state->list.page));
    bachi.report->number(ctx, "top", state->list.top);
    bachi.report->text(ctx, "refusal", state->notice[0] ? state->notice : NULL);
    if (state->phase == PHASE_SECTIONS) {
        bachi.report->text(ctx, "selection", page_name(state->tab.page));
    } else {
        report_row(ctx, state);
    }
    if (state->phase == PHASE_TYPING) {
        bachi.report->text(ctx, "text", state->text);
        bachi.report->text(ctx, "key", ui_keyboard_selection(ctx, &state->keyboard).text);
        bachi.report->boolean(ctx, "by_drum", state->keyboard.by_drum);
    } else if (state->phase == PHASE_CONFIRMING) {
        bachi.report->boolean(ctx, "agreed", state->agreed);
    }
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(settings_state),
    .id = "settings",
    .menu_item =
        &(const bachi_menu_item){BACHI_SIZED(bachi_menu_item), .order = 40, .label = "Settings"},
    .enter = enter,
    .update = update,
    .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("settings", BACHI_VERSION, screen);
