#include "bench/pace.h"

json_t *pace_quietest(const char *const *args, int settle_ms, int stretch_ms) {
    live *game = live_start(args);
    live_state(game);
    live_send(game, "wait %d", settle_ms);
    json_t *quietest = NULL;
    for (int i = 0; i < 4; i++) {
        live_send(game, "wait %d", stretch_ms);
        json_t *stats = live_ask(game, "stats");
        if (!quietest ||
            number_at(stats, "median_frame_ms") < number_at(quietest, "median_frame_ms"))
            quietest = stats;
    }
    live_finish(game);
    return quietest;
}
