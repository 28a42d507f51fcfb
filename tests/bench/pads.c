/* Times a fake USB drum's hits from the moment that it reports each to their stamps, while a play
 * background draws. USB and the kernel are not in these figures. */
#include "bench/measure.h"
#include "bench/row.h"
#include "pads/fake.h"

enum { HITS = 300 };

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    live *game = live_start_with_pads(ARGS(PROBE("probe"), AT_60_HZ));
    live_send(game, "pad 0 plug hori\nwait 1000");
    json_t *first = live_ask(game, "pad figures"), *last = first;
    double sent_us[HITS], stamped_ms[HITS];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < HITS; i++) {
        live_send(game, "wait %f\npad 0 tap %d", g_rand_double_range(random, 15, 25), 10 + i % 2);
        last = live_ask(game, "pad figures");
        sent_us[i] = number_at(last, "sent_us");
    }
    json_t *state = live_await(game, "presses", scratch_text("%d", HITS));
    for (int i = 0; i < HITS; i++)
        stamped_ms[i] = (number_at(state, scratch_text("stamped_us.%d", i)) - sent_us[i]) / 1000;
    live_finish(game);

    double rate = (number_at(last, "reads") - number_at(first, "reads")) * G_USEC_PER_SEC /
                  (number_at(last, "now_us") - number_at(first, "now_us"));
    rows_group("A simulated USB drum, while drawing at 60 Hz");
    ROW("The mean time between polls", 1000 / rate, OUR_TARGET(1));
    ROW("A hit to its timestamp, median", quantile(stamped_ms, HITS, 0.5),
        AGAINST("a poll at 1 kHz", 1), OUR_TARGET(0.5));
    ROW("A hit to its timestamp, p99", quantile(stamped_ms, HITS, 0.99), AGAINST_A_FRAME,
        OUR_TARGET(1.0 / 8));
    return rows_end();
}
