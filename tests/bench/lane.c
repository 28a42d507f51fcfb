/* Times a frame of charts with 100,000 notes or bar lines against one of a short, plain chart. */
#include "bench/measure.h"
#include "bench/row.h"

#include <math.h>

enum { MANY = 100000, TURNS = 2 };

/* The target is the same time, with this allowance for noise. */
static const double noise = 1.15;

static double frame_ms(const char *commands, const char *piece, int count) {
    g_autoptr(GString) text = g_string_new("BPM:160\nSCENEPRESET:matsuri\n#START\n");
    g_string_append(text, commands);
    for (int i = 0; i < count; i++) {
        g_string_append(text, piece);
    }
    g_string_append(text, ",\n#SCROLL 1\n#MEASURE 4/4\n,\n,\n,\n,\n1,\n#END\n");
    /* Practice has no gauge, which would bring on dancers sooner in one chart than another. */
    const char *chart = scratch_write("lane.tja", text->str);
    return number_at(quietest_stats(ARGS(chart, "--auto", "--practice", UNCAPPED), 1000, 1400),
                     "median_frame_ms");
}

int main(int argc, char **argv) {
    static const char measure[] = "1122112211221122,\n";
    static const char beat[] = "1122,\n";
    static const struct {
        const char *work, *commands, *piece;
        int count;
    } rows[] = {
        {"100,000 notes", "", measure, MANY / 16},
        {"100,000 notes, #HBSCROLL", "#HBSCROLL\n", measure, MANY / 16},
        {"100,000 notes in four bars", "#MEASURE 16/4\n", "12", MANY / 2},
        {"100,000 notes, #SCROLL 0", "#SCROLL 0\n", measure, MANY / 16},
        {"100,000 bar lines", "#MEASURE 1/4\n", beat, MANY},
        {"100,000 bar lines, #HBSCROLL", "#HBSCROLL\n#MEASURE 1/4\n", beat, MANY},
        {"100,000 bar lines in four bars", "#MEASURE 4/25000\n", ",\n", MANY},
        {"100,000 bar lines, #SCROLL 0", "#SCROLL 0\n#MEASURE 1/4\n", beat, MANY},
    };
    rows_begin(argc, argv);
    rows_group("The median frame of a huge chart");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        double plain_ms = INFINITY, huge_ms = INFINITY;
        for (int turn = 0; turn < TURNS; turn++) {
            plain_ms = fmin(plain_ms, frame_ms("", measure, 8));
            huge_ms = fmin(huge_ms, frame_ms(rows[i].commands, rows[i].piece, rows[i].count));
        }
        ROW(rows[i].work, huge_ms, AGAINST("a plain chart", plain_ms), .target = noise);
    }
    return rows_end();
}
