/* Times the start of a song from song select. Each start is a new process, so that nothing is left
 * from an earlier song. */
#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/row.h"

enum { MAX_BACKGROUNDS = 32, NOTES = 1000, MANY_NOTES = 100000 };

static double start_ms(const char *background, int notes) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "BPM:160\nWAVE:song.ogg\nSCENEPRESET:%s\n#START\n", background);
    for (int i = 0; i < notes / 10; i++)
        g_string_append(text, "1122102010201120,\n");
    scratch_write("songs/song.tja", g_string_append(text, "#END\n")->str);
    live *game = live_start(ARGS("songs", AT_60_HZ));
    live_send(game,
              "until songs 1\nwait 200\npress confirm\nuntil state SONG_SELECTED\n"
              "wait 500\npress confirm\npress confirm\nwait 300\npress confirm\nuntil screen game");
    const double took_ms = number_at(live_ask(game, "stats"), "load_ms");
    live_finish(game);
    return took_ms;
}

static void measure(const char *song, int times, int notes) {
    scratch_copy("songs/song.ogg", inputs_audio(times));
    char *const *backgrounds = inputs_backgrounds();
    double took_ms[MAX_BACKGROUNDS], oggdec_ms[MAX_BACKGROUNDS];
    size_t count = 0;
    for (; backgrounds[count] && count < MAX_BACKGROUNDS; count++) {
        took_ms[count] = start_ms(backgrounds[count], notes);
        oggdec_ms[count] = command_ms("oggdec -Q -o - \"$1\"", "songs/song.ogg");
    }
    ROW(song, quantile(took_ms, count, 0.5), AGAINST("`oggdec`", quantile(oggdec_ms, count, 0.5)),
        .target = 0.1);
}

int main(int argc, char **argv) {
    const bool full = rows_begin(argc, argv);
    rows_group("Song chosen to ready to play, without the transition");
    measure("A song of 1,000 notes", 1, NOTES);
    if (full)
        measure("A song ten times as long, of 100,000 notes", 10, MANY_NOTES);
    return rows_end();
}
