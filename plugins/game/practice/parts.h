/* What the files of this folder share. Bars are counted from 0. */
#ifndef GAME_PRACTICE_PARTS_H
#define GAME_PRACTICE_PARTS_H

#include "practice.h"
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>

/* bars.c. Reading returns false if memory runs out. */
bool bars_read(bachi_ctx *ctx, practice_bars *bars, const taiko_course *course,
               const game_timeline *timeline);
/* A time outside the chart gives the first or the last. */
uint32_t bars_at(practice_bars bars, int64_t song_us);
/* Where the music starts for a pass whose notes start at `from_us`. */
int64_t bars_lead_in_us(practice_bars bars, int64_t from_us);
/* The bar of the nearest mark after `bar`, or before it if `way` is negative. */
uint32_t bars_next_mark(const game_state *game, uint32_t bar, int way);

static inline int64_t bars_end_us(practice_bars bars) {
    return bars.starts_us[bars.count];
}

/* settings.c */
/* Puts A before B, and both inside the chart. */
void settings_fit_loop(practice_settings *settings, practice_bars bars);
/* Keeps them in the visit's arguments, where a restart by hot reload finds them. */
void settings_store(bachi_ctx *ctx, const game_state *game);
const char *settings_routing_name(taiko_routing routing);

/* metronome.c */
void metronome_schedule(bachi_ctx *ctx, const game_state *game, int64_t from_us, int64_t to_us);

/* passes.c */
/* The bar that the lane is in, or that a lead-in leads to. */
uint32_t passes_bar(const game_state *game);
/* While paused: gives up the pass, applies the settings, and stands the lane at a bar. */
void passes_stand_at(bachi_ctx *ctx, game_state *game, uint32_t bar);
/* Begins a pass at that bar, or at A if it lies past the loop. */
void passes_play(game_frame *frame);
/* The pass that is under way, so far. */
practice_tally passes_tally(const game_state *game);

/* menu.c */
const char *menu_choice_name(practice_choice choice);

/* menu_view.c */
void menu_prepare(bachi_ctx *ctx);
void menu_draw(bachi_ctx *ctx, const game_state *game);

/* view.c */
ui_name practice_speed_text(uint32_t speed);
void practice_prepare_speeds(bachi_ctx *ctx, const char *element);

#endif
