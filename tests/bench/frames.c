/* Times go-go frames at their fullest against an empty frame, and each background's Lua alone. */
#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/row.h"

enum { EMPTY_FRAMES = 14, DRAW_CALLS = 10, SONG_SECONDS = 12, TURNS = 3 };

/* A burst of notes fills the gauge at once, and so brings on every dancer and firework. */
static const char *write_gogo_chart(const char *background) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "BPM:160\nLEVEL:1\nSCENEPRESET:%s\n#START\n#GOGOSTART\n", background);
    for (int i = 0; i < 900; i++)
        g_string_append(text, "12");
    for (int i = 0; i < 16; i++)
        g_string_append(text, ",\n1122112211221122");
    g_string_append(text, ",\n#END\n");
    return scratch_write("gogo.tja", text->str);
}

static void measure_gogo(const char *background, bool is_large_duet) {
    const char *size = is_large_duet ? "3840x2160" : "1280x720";
    json_t *empty = NULL, *gogo = NULL;
    /* By turns, so that a slow minute of the machine's does not fall on one side alone. */
    for (int turn = 0; turn < (is_large_duet ? 1 : TURNS); turn++) {
        empty = quieter_of(empty, quietest_stats(ARGS(PROBE("probe"), "--arg", "blank=1", "--size",
                                                      size, UNCAPPED),
                                                 200, 300));
        gogo = quieter_of(
            gogo, quietest_stats(ARGS(write_gogo_chart(background), "--auto", "--size", size,
                                      "--arg", is_large_duet ? "seats=2" : "seats=1", UNCAPPED),
                                 is_large_duet ? 8000 : 3500, is_large_duet ? 5000 : 2200));
    }
    const char *scene = scratch_text("%s, %s at %s", background,
                                     is_large_duet ? "two players" : "one player", size);
    ROW(scratch_text("%s: the median frame", scene), number_at(gogo, "median_frame_ms"),
        AGAINST("an empty frame", number_at(empty, "median_frame_ms")), .target = EMPTY_FRAMES,
        .ours = is_large_duet);
    /* Software OpenGL cannot fill the larger window at 60 Hz, but the game must not hold up a GPU.
     */
    ROW(scratch_text("%s: the worst frame%s", scene, is_large_duet ? ", before OpenGL draws" : ""),
        number_at(gogo, is_large_duet ? "worst_own_ms" : "worst_frame_ms"), AGAINST_A_FRAME,
        OUR_TARGET(is_large_duet ? 0.5 : 1));
    ROW(scratch_text("%s: draw calls", scene), number_at(gogo, "draw_calls"), "",
        .target = DRAW_CALLS, .ours = is_large_duet);
}

static void measure_lua(const char *background) {
    const run *song = play(scratch_text("wait %d\nstate\nwait %d\nstate", SONG_SECONDS * 1000,
                                        9 * SONG_SECONDS * 1000),
                           ARGS(PROBE("background_probe"), "--arg",
                                scratch_text("script=backgrounds/%s", background)));
    ROW(scratch_text("%s: the mean frame of %d s", background, SONG_SECONDS),
        number_at(state_at(song, 0), "mean_ms"), AGAINST_A_FRAME, OUR_TARGET(0.05));
    ROW(scratch_text("%s: the mean frame of %d s", background, 10 * SONG_SECONDS),
        number_at(state_at(song, 1), "mean_ms"), AGAINST_A_FRAME, OUR_TARGET(0.05));
    ROW(scratch_text("%s: the worst frame of %d s", background, 10 * SONG_SECONDS),
        number_at(state_at(song, 1), "worst_ms"), AGAINST_A_FRAME, OUR_TARGET(0.25));
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    char *const *backgrounds = inputs_backgrounds();
    rows_group("Go-go time with a full gauge, on each background");
    for (char *const *name = backgrounds; *name; name++)
        measure_gogo(*name, false);
    measure_gogo("matsuri", true);
    rows_group("Processor time in each background's Lua, with two players in go-go time");
    for (char *const *name = backgrounds; *name; name++)
        measure_lua(*name);
    return rows_end();
}
