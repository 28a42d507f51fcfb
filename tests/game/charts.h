/* Small charts for the play screen's tests. */
#ifndef TESTS_GAME_CHARTS_H
#define TESTS_GAME_CHARTS_H

#include "support/run.h"

/* Writes song.tja: Oni 8 at 120 BPM, so a measure lasts 2000 ms. An empty measure comes before
 * `measures`, so they begin at 2000 ms and the song clock starts at -1000 ms. */
static inline const char *chart_with(const char *headers, const char *measures) {
    return scratch_write(
        "song.tja",
        scratch_text("TITLE:Test\nBPM:120\nCOURSE:Oni\nLEVEL:8\n%s\n#START\n0,\n%s\n#END\n",
                     headers, measures));
}

static inline const char *chart(const char *measures) {
    return chart_with("", measures);
}

/* Pieces of script. */
#define TO_FIRST_NOTE "wait 3000\n"
#define DON "press p1.left_don\n"
#define KA "press p1.right_ka\n"
#define STATE "state\n"
#define TO_THE_END "until state FINISHED\n"

#endif
