/* The title screen's flow: on to entry, out of the program, or into a demo. */
#include "demo.h"
#include "view.h"
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>

enum { IDLE_US = 20000000 };

static bool enter(bachi_ctx *ctx, void *state) {
    title_state *title = state;
    title->last_press.action = BACHI_CONFIRM; /* no stick has struck yet */
    view_open(ctx, title);
    return true;
}

/* Esc means to leave, but a ka may be a stray hit, which the next don must not turn into a quit. */
static void ask_to_quit(bachi_ctx *ctx, title_state *title, const bachi_event *event) {
    title->asks_to_quit = true;
    title->quit_is_chosen = event->action == BACHI_BACK;
    title->asked_us = event->time_us;
    ui_sound(ctx, "move");
}

static void close_question(title_state *title) {
    title->asks_to_quit = false;
    title->answered_us = title->now_us;
}

/* This and `press` return true once the screen is leaving. */
static bool answer(bachi_ctx *ctx, title_state *title, ui_move move) {
    if (move == UI_CONFIRM && title->quit_is_chosen) {
        bachi.visit->back(ctx);
        return true;
    }
    if (move == UI_CONFIRM || move == UI_BACK) {
        close_question(title);
        ui_sound(ctx, "cancel");
    } else if (move != UI_NO_MOVE) {
        title->quit_is_chosen = move == UI_NEXT;
        ui_sound(ctx, "move");
    }
    return false;
}

static bool press(bachi_ctx *ctx, title_state *title, const bachi_event *event) {
    if (ui_is_second_stick(&title->last_press, event)) {
        return false;
    }
    const ui_move move = ui_menu_move(event);
    title->last_press = *event;
    title->idle_since_us = event->time_us;
    if (title->asks_to_quit) {
        return answer(ctx, title, move);
    }
    if (move == UI_CONFIRM) {
        ui_sound(ctx, "start");
        bachi.visit->go(ctx, "entry", NULL);
        return true;
    }
    if (move == UI_BACK || bachi_is_ka(event)) {
        ask_to_quit(ctx, title, event);
    }
    return false;
}

/* Begun once the first frame is up, so that it has the processor to itself. */
static void load_ahead(bachi_ctx *ctx) {
    bachi.visit->expect(ctx, "entry");
    bachi.library->status(ctx); /* starts the scan, for the demo and for song select */
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    title_state *title = state;
    if (frame->time_us == 0) {
        bachi.audio->music(ctx, "title", 1, 0);
    } else if (title->now_us == 0) {
        load_ahead(ctx);
    }
    title->now_us = frame->time_us;
    view_update(ctx, title);
    for (uint32_t i = 0; i < frame->event_count; i++) {
        if (press(ctx, title, bachi_frame_event(frame, i))) {
            return;
        }
    }
    if (title->now_us - title->idle_since_us >= IDLE_US) {
        title->idle_since_us = title->now_us;
        if (title->asks_to_quit) {
            close_question(title);
        } else {
            demo_start(ctx);
        }
    }
}

static void draw(bachi_ctx *ctx, const void *state) {
    view_draw(ctx, state);
}

static void report(bachi_ctx *ctx, const void *state) {
    const title_state *title = state;
    bachi.report->text(ctx, "state", title->asks_to_quit ? "ASKING_TO_QUIT" : "WAITING");
    if (title->asks_to_quit) {
        bachi.report->text(ctx, "choice", title->quit_is_chosen ? "quit" : "stay");
    }
    bachi.report->text(ctx, "version", BACHI_VERSION);
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .id = "title",
    .state_size = sizeof(title_state),
    .enter = enter,
    .update = update,
    .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("title", BACHI_VERSION, screen);
