/* A hundred songs in one process, after the warm-up's. */
#include "soak/soak.h"
#include "bench/row.h"
#include "soak/songs.h"

/* Fonts, shaders and the bounded caches fill up in the warm-up. */
enum { WARM_UP_LAPS = 2, LAPS = 10 };

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    songs_write(WARM_UP_LAPS + LAPS);
    tour evening = {.game = soak_start(NULL)};
    json_t *warm = soak_laps(&evening, WARM_UP_LAPS);
    evening.screens = 0;
    json_t *last = soak_laps(&evening, LAPS);
    rows_group(scratch_text("Growth over %d songs in every mode, and %d changes of screen",
                            LAPS * SONGS_A_LAP, evening.screens));
    for (const soak_figure *figure = soak_figures; figure->key; figure++)
        ROW(scratch_text("%s, from %s%s%s", figure->name, text_at(warm, figure->key),
                         *figure->unit ? " " : "", figure->unit),
            soak_growth(figure, warm, last), figure->unit, OUR_TARGET(figure->leeway_a_lap * LAPS));
    return rows_end();
}
