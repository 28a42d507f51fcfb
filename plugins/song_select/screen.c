/* The song select's flow: hands each press to the phase that it falls in, and keeps the time. */
#include "bookmark.h"
#include "browse.h"
#include "dan.h"
#include "preview.h"
#include "report.h"
#include "search.h"
#include "seats.h"
#include "selector.h"
#include "sort.h"
#include "start.h"
#include "variant.h"
#include "view/mascots.h"
#include "view/view.h"
#include "wheel.h"
#include <bachi/ui/sound.h>

enum { BROWSE_SECONDS = 100 };

static bool enter(bachi_ctx *ctx, void *state) {
    select_state *select = state;
    select->rules = select_variant_rules;
    select->now_at = SELECT_FIRST_MOMENT;
    select->greeted = bachi.visit->continuity(ctx) == BACHI_RESTARTED;
    select->arcade = bachi.settings->number(ctx, "game.arcade") != 0;
    ui_timer_reset(&select->browse_timer, BROWSE_SECONDS);
    seats_take(ctx, select);
    bookmark_open(ctx, &select->wheel);
    sort_prepare(ctx, &select->sort);
    preview_start(ctx);
    view_prepare(ctx, select);
    return true;
}

/* Catches up with the library and the clock. Returns false once the screen is leaving. */
static bool advance(bachi_ctx *ctx, select_state *select, int64_t time_us) {
    if (select->left) {
        return false;
    }
    select->now_at = SELECT_FIRST_MOMENT + time_us;
    if (select->phase == SELECT_SONG_SELECTED) {
        selector_follow(ctx, select);
    }
    if (select->phase == SELECT_SONG_SELECTED) {
        wheel_hold(ctx, &select->wheel);
        start_advance(ctx, select);
    } else if (select->phase == SELECT_DAN_SELECTED) {
        dan_advance(ctx, select);
    } else {
        wheel_follow(ctx, &select->wheel, select->now_at);
    }
    return !select->left;
}

static void press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    if (ui_is_second_don(&select->dons, event) || seats_is_crossed(select, event)) {
        return;
    }
    const select_phase phase = select->phase;
    const uint32_t drum = seat_of_press(select, event)->drum;
    if (bachi_is_don(event)) {
        select->last_ka[event->drum] = (select_stroke){0};
    }
    if (select->phase == SELECT_SONG_SELECTED) {
        selector_press(ctx, select, event);
    } else if (select->phase == SELECT_DAN_SELECTED) {
        dan_press(ctx, select, event);
    } else if (select->phase == SELECT_DIFF_SORTING) {
        sort_press(ctx, select, event);
    } else if (select->phase == SELECT_BROWSING || !search_press(ctx, select, event)) {
        browse_press(ctx, select, event);
    }
    if (select->phase != phase && bachi_is_don(event)) {
        select->turned_at = select->now_at;
        select->turned_by = drum;
    }
}

static void run_timers(bachi_ctx *ctx, select_state *select, int64_t delta_us) {
    if (select->phase == SELECT_SONG_SELECTED) {
        if (!seats_all_confirmed(select) &&
            ui_timer_update(ctx, &select->selector_timer, delta_us)) {
            selector_time_up(ctx, select);
        }
    } else if (select->phase != SELECT_DAN_SELECTED &&
               ui_timer_update(ctx, &select->browse_timer, delta_us)) {
        ui_timer_reset(&select->browse_timer, BROWSE_SECONDS);
        press(ctx, select, &(bachi_event){.action = BACHI_CONFIRM});
    }
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    select_state *select = state;
    const int64_t moved_at = select->wheel.moved_at;
    if (!select->greeted) {
        select->greeted = true;
        ui_sound(ctx, "voice_enter");
    }
    for (uint32_t i = 0; i < frame->event_count; i++) {
        const bachi_event *event = bachi_frame_event(frame, i);
        if (advance(ctx, select, event->time_us)) {
            press(ctx, select, event);
        }
    }
    if (advance(ctx, select, frame->time_us) && select->arcade) {
        run_timers(ctx, select, frame->delta_us);
    }
    if (frame->event_count || select->wheel.moved_at != moved_at || select->left) {
        bookmark_save(ctx, &select->wheel);
    }
    preview_update(ctx, select);
    view_update(ctx, select, frame->ambient_us);
    mascots_update(ctx, select, frame);
}

static void draw(bachi_ctx *ctx, const void *state) {
    view_draw(ctx, state);
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(select_state),
    .id = select_variant_id,
    .assets = "song_select",
    .menu_item = &select_variant_menu_item,
    .enter = enter,
    .update = update,
    .draw = draw,
    .report = select_report,
};

BACHI_ONE_SCREEN_PLUGIN(select_variant_id, BACHI_VERSION, screen);
