#include "services/input/service.h"

#include "core/context.h"
#include "services/input/key_names.h"
#include "services/input/keyboard.h"
#include "services/input/presses.h"

enum { MAX_LOGGED = 1000000 };

/* Only the pages that are written to take memory, and logging never allocates. */
static bachi_event logged_events[MAX_LOGGED];
static uint32_t logged_count;
static char legend[1024];

bool input_has_zone(bachi_ctx *ctx, uint32_t drum, uint32_t zone) {
    if (drum < BACHI_DRUMS && zone < BACHI_ZONES)
        return true;
    context_blame(ctx, "asked for zone %u of drum %u; there are %d drums of %d zones", zone, drum,
                  BACHI_DRUMS, BACHI_ZONES);
    return false;
}

static void text_input(bachi_ctx *ctx, bool on) {
    (void)ctx;
    presses_set_text_input(on);
}

static const char *zone_name(bachi_ctx *ctx, uint32_t drum, uint32_t zone) {
    return input_has_zone(ctx, drum, zone) ? keyboard_zone_name(drum, zone) : "";
}

static void log_event(bachi_ctx *ctx, const bachi_event *event) {
    if (context_requires(ctx, event, "an event") && logged_count < MAX_LOGGED)
        logged_events[logged_count++] = *event;
}

static const bachi_event *logged(bachi_ctx *ctx, uint32_t index) {
    (void)ctx;
    return index < logged_count ? &logged_events[index] : NULL;
}

static void clear_log(bachi_ctx *ctx) {
    (void)ctx;
    logged_count = 0;
}

static void developer_keys(bachi_ctx *ctx, const char *text) {
    if (context_requires(ctx, text, "a legend"))
        g_strlcpy(legend, text, sizeof legend);
}

static void capture_key(bachi_ctx *ctx, bool on) {
    (void)ctx;
    presses_set_capture(on);
}

static const char *captured_key(bachi_ctx *ctx, const bachi_event *event) {
    const char *name =
        context_requires(ctx, event, "an event") && event->action == BACHI_KEY_CAPTURED
            ? key_name((int)event->character)
            : NULL;
    return name ? name : "";
}

const char *input_developer_keys(void) {
    return legend;
}

void input_end_visit(void) {
    logged_count = 0;
    legend[0] = '\0';
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++)
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++)
            presses_bind_sound(drum, zone, NULL, 0);
}

const bachi_input input_service = {sizeof(bachi_input), text_input,  zone_name,
                                   log_event,           logged,      clear_log,
                                   developer_keys,      capture_key, captured_key};
