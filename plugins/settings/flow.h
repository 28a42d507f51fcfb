/* Moving between pages and phases, and the answer to a press. */
#ifndef SETTINGS_FLOW_H
#define SETTINGS_FLOW_H

#include "state.h"
#include <bachi/ui/services.h>

void flow_set_phase(bachi_ctx *ctx, settings_state *state, settings_phase phase);

/* Shows a tab's rows, with the first after Back highlighted. */
void flow_show_tab(bachi_ctx *ctx, settings_state *state, settings_page tab);

void flow_open_inner(bachi_ctx *ctx, settings_state *state, settings_page page, uint32_t cursor);

/* One step up from a page's rows. */
void flow_close_page(bachi_ctx *ctx, settings_state *state);

void flow_add_option(bachi_ctx *ctx, settings_state *state, const char *value, const char *label,
                     bool on);

/* Makes the options the installed plugins. */
void flow_list_plugins(bachi_ctx *ctx, settings_state *state);

/* Answers a change with `sound`, which may be NULL, or with the reason for refusing it. True if
 * there is no such reason. */
bool flow_answer(bachi_ctx *ctx, settings_state *state, const char *refusal, const char *sound);

#endif
