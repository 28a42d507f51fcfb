/* Clicks on each beat, and harder on each bar. */
#include "parts.h"
#include <math.h>

enum {
    /* At a gimmick tempo, only every so many beats click. */
    CLOSEST_CLICKS_US = 100000,
    MOST_CLICKS = 30000, /* four hours at 120 BPM */
    REFINEMENTS = 6,
};

#define MINUTE_US 60e6

/* Each step is exact unless the tempo changes on the way. Never after `limit_us`. */
static int64_t next_beat_us(const taiko_course *course, int64_t from_us, int64_t limit_us) {
    taiko_pulse pulse = taiko_course_pulse(course, from_us);
    const double beat = pulse.beat + ceil(CLOSEST_CLICKS_US * pulse.bpm / MINUTE_US);
    double time_us = (double)from_us;
    for (int i = 0; i < REFINEMENTS; i++) {
        time_us += (beat - pulse.beat) * MINUTE_US / pulse.bpm;
        time_us = fmin(fmax(time_us, (double)(from_us + CLOSEST_CLICKS_US)), (double)limit_us);
        pulse = taiko_course_pulse(course, llround(time_us));
    }
    return llround(time_us);
}

void metronome_schedule(bachi_ctx *ctx, const game_state *game, int64_t from_us, int64_t to_us) {
    const practice_bars bars = game->practice.bars;
    const bachi_sound on_bar = bachi.skin->sound(ctx, "metronome_bar");
    const bachi_sound on_beat = bachi.skin->sound(ctx, "metronome_beat");
    const int64_t first_us = bars.starts_us[0];
    int64_t bar_us = from_us < first_us ? bars_lead_in_us(bars, first_us)
                                        : bars.starts_us[bars_at(bars, from_us)];
    int64_t time_us = bar_us;
    for (int clicks = 0; clicks < MOST_CLICKS && time_us <= to_us; clicks++) {
        bachi.audio->schedule(ctx, time_us == bar_us ? on_bar : on_beat, time_us, 1);
        const int64_t soonest_us = time_us + CLOSEST_CLICKS_US - 1;
        if (soonest_us >= bars_end_us(bars)) {
            return;
        }
        bar_us = soonest_us < first_us ? first_us : bars.starts_us[bars_at(bars, soonest_us) + 1];
        time_us = next_beat_us(game->song.course, time_us, bar_us);
        time_us = bar_us - time_us < CLOSEST_CLICKS_US ? bar_us : time_us;
    }
}
