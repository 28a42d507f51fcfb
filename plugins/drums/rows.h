/* The rows of the list, of the monitor's menu and of the question, and what each does. */
#ifndef DRUMS_ROWS_H
#define DRUMS_ROWS_H

#include "state.h"

typedef struct drums_menu {
    drums_row rows[BACHI_PAD_SLOTS + ROW_KINDS];
    uint32_t count;  /* at least 1 */
    uint32_t cursor; /* 0 if the highlighted row has gone */
} drums_menu;

/* The layout words a row as name_ID, help_ID and hint_ID. */
const char *row_id(drums_row_kind kind);

drums_menu rows_list(bachi_ctx *ctx, const drums_state *state);

void rows_press(bachi_ctx *ctx, drums_state *state, const bachi_event *event);

#endif
