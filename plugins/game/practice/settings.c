/* A practice's settings, as the screen's arguments. */
#include "../options.h"
#include "parts.h"
#include <bachi/ui/arguments.h>
#include <math.h>

static const char *const routings[] = {"earned", "normal", "expert", "master", NULL};

const char *settings_routing_name(taiko_routing routing) {
    return routings[routing];
}

static bool read_speed(bachi_ctx *ctx, uint32_t *tenths) {
    double speed = 1;
    const bool valid = options_number(ctx, "song_speed", &speed) && speed >= 0.5 && speed <= 1.5 &&
                       fabs(speed * 10 - round(speed * 10)) < 1e-6;
    *tenths = valid ? (uint32_t)lround(speed * 10) : PRACTICE_FULL_SPEED;
    return valid || options_refuse(ctx, "song_speed", "0.5 to 1.5, in steps of 0.1");
}

static bool read_time(bachi_ctx *ctx, const char *key, int64_t otherwise_us, int64_t *time_us) {
    double ms = (double)otherwise_us / 1000;
    if (!options_number(ctx, key, &ms)) {
        return options_refuse(ctx, key, "a number of milliseconds");
    }
    *time_us = llround(fmin(fmax(ms * 1000, -TAIKO_MAX_TIME_US), TAIKO_MAX_TIME_US));
    return true;
}

bool practice_read_settings(bachi_ctx *ctx, practice_settings *settings) {
    const int routing = options_word(ctx, "route", routings);
    if (routing < 0) {
        return options_refuse(ctx, "route", "earned, normal, expert or master");
    }
    settings->routing = (taiko_routing)routing;
    settings->looping =
        bachi.visit->arg(ctx, "loop_from_ms") || bachi.visit->arg(ctx, "loop_to_ms");
    return read_speed(ctx, &settings->speed) &&
           read_time(ctx, "loop_from_ms", -TAIKO_MAX_TIME_US, &settings->loop_from_us) &&
           read_time(ctx, "loop_to_ms", TAIKO_MAX_TIME_US, &settings->loop_to_us) &&
           options_switch(ctx, "speed_up", &settings->speeds_up) &&
           options_switch(ctx, "metronome", &settings->metronome);
}

/* A time that was rounded to a millisecond still means its bar line. */
static int64_t snapped_us(practice_bars bars, int64_t time_us) {
    enum { ROUNDING_US = 1000 };
    const int64_t bar_us = bars.starts_us[bars_at(bars, time_us + ROUNDING_US)];
    return time_us >= bars_end_us(bars) - ROUNDING_US ? bars_end_us(bars)
           : time_us < bar_us + ROUNDING_US           ? bar_us
                                                      : time_us;
}

void settings_fit_loop(practice_settings *settings, practice_bars bars) {
    const int64_t a_us = snapped_us(bars, settings->loop_from_us);
    const int64_t b_us = snapped_us(bars, settings->loop_to_us);
    const uint32_t bar = bars_at(bars, a_us);
    settings->loop_from_us = a_us == b_us ? bars.starts_us[bar] : a_us < b_us ? a_us : b_us;
    settings->loop_to_us = a_us == b_us ? bars.starts_us[bar + 1] : a_us < b_us ? b_us : a_us;
}

static void store(bachi_ctx *ctx, const char *key, bool wanted, ui_name value) {
    bachi.visit->set_arg(ctx, key, wanted ? value.text : NULL);
}

void settings_store(bachi_ctx *ctx, const game_state *game) {
    const practice_settings *settings = &game->practice.settings;
    const ui_name on = {"1"};
    store(ctx, "loop_from_ms", settings->looping,
          ui_format("%.3f", (double)settings->loop_from_us / 1000));
    store(ctx, "loop_to_ms", settings->looping,
          ui_format("%.3f", (double)settings->loop_to_us / 1000));
    store(ctx, "song_speed", settings->speed != PRACTICE_FULL_SPEED,
          ui_format("%.1f", settings->speed / 10.0));
    store(ctx, "route", settings->routing, ui_format("%s", routings[settings->routing]));
    store(ctx, "speed_up", settings->speeds_up, on);
    store(ctx, "metronome", settings->metronome, on);
    for (uint32_t i = 0; i < game->seat_count; i++) {
        store(ctx, ui_seat_key("auto", i).text, game->seats[i].automatic, on);
    }
}
