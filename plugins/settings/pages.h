/* Which rows each page has. */
#ifndef SETTINGS_PAGES_H
#define SETTINGS_PAGES_H

#include "state.h"

typedef enum settings_kind {
    ROW_BACK,
    ROW_SWITCH,
    ROW_SLIDER,
    ROW_COUNT,
    ROW_CHOICE,
    ROW_OPTION,
    ROW_KEY,
    ROW_RESET_KEYS,
    ROW_ADD_FOLDER,
    ROW_MAIN_FOLDER,
    ROW_FOLDER,
    ROW_PLUGIN,
    ROW_DRUM_PROFILE,
    ROW_NEW_PROFILE,
    ROW_PROFILE,
    ROW_NAME,
    ROW_TITLE,
    ROW_SCREEN, /* leads to the screen with its id */
    ROW_KINDS,
} settings_kind;

typedef struct settings_entry {
    settings_page page;
    settings_kind kind;
    /* The setting's key, if it has one. The layout words it as name_ID and help_ID. */
    const char *id;
    const char *unit;  /* the element whose text follows a number */
    const char *sound; /* what a change sounds like, if not a tick */
    bool as_hit;       /* the sound plays at the drums' volume, not the effects' */
} settings_entry;

/* An entry gives one row, or one for each folder, plugin, profile, drum or option. Do not store it.
 */
typedef struct settings_row {
    const settings_entry *entry;
    uint32_t index;
} settings_row;

/* A tab's word in the layout, the arguments and the report. */
const char *page_name(settings_page tab);

uint32_t page_row_count(bachi_ctx *ctx, const settings_state *state, settings_page page);

/* Back, past the end. */
settings_row page_row(bachi_ctx *ctx, const settings_state *state, settings_page page,
                      uint32_t position);

static inline settings_row page_cursor_row(bachi_ctx *ctx, const settings_state *state) {
    return page_row(ctx, state, state->list.page, state->list.cursor);
}

static inline bool page_is_inner(const settings_state *state) {
    return state->list.page >= SETTINGS_TABS;
}

/* The row that the inner page was opened from. */
static inline settings_row page_parent_row(bachi_ctx *ctx, const settings_state *state) {
    return page_row(ctx, state, state->tab.page, state->tab.cursor);
}

#endif
