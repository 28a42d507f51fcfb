#include "calibration/player.h"

static int64_t within_ms(GRand *random, int low, int high) {
    return g_rand_int_range(random, low * 1000, high * 1000 + 1);
}

static bool slips(GRand *random, player who) {
    return who.sloppy && g_rand_int_range(random, 0, 10) == 0;
}

/* Keeps the list in order. */
static void insert(tap_list *taps, int64_t at_us) {
    uint32_t place = taps->count++;
    for (; place > 0 && taps->at_us[place - 1] > at_us; place--)
        taps->at_us[place] = taps->at_us[place - 1];
    taps->at_us[place] = at_us;
}

tap_list player_taps(player who) {
    g_autoptr(GRand) random = g_rand_new_with_seed(who.seed);
    tap_list taps = {0};
    for (int64_t beat = -2; beat < MEASURED_BEATS; beat++) {
        int scatter_ms = beat < 0 && who.sloppy ? 90 : who.scatter_ms;
        int64_t at_us =
            beat * BEAT_US + within_ms(random, who.late_ms - scatter_ms, who.late_ms + scatter_ms);
        if (slips(random, who))
            continue;
        insert(&taps, at_us);
        if (slips(random, who))
            insert(&taps, at_us + within_ms(random, 5, 80));
        if (slips(random, who))
            insert(&taps, at_us + within_ms(random, 0, BEAT_US / 1000));
    }
    return taps;
}
