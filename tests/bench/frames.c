/* Times a go-go frame on each background, at its fullest, against an empty frame. */
#include "bench/pace.h"
#include "bench/row.h"

#include <string.h>

/* A burst of notes fills the gauge at once, and so brings on every dancer and firework. */
static const char *write_gogo_chart(const char *background) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "BPM:160\nLEVEL:1\nSCENEPRESET:%s\n#START\n#GOGOSTART\n", background);
    for (int i = 0; i < 300; i++)
        g_string_append(text, "12");
    for (int i = 0; i < 8; i++)
        g_string_append(text, ",\n1122112211221122");
    g_string_append(text, ",\n#END\n");
    return scratch_write("gogo.tja", text->str);
}

static void measure_background(const char *name) {
    json_t *empty = pace_quietest(ARGS("--plugins", build_path("tests/bench"), "--screen", "probe",
                                       "--arg", "blank=1", PACE_UNCAPPED),
                                  300, 200);
    json_t *gogo = pace_quietest(ARGS(write_gogo_chart(name), "--auto", PACE_UNCAPPED), 4000, 1800);
    row_print_ratio(scratch_text("A go-go frame at 1280x720 on %s", name),
                    number_at(gogo, "median_frame_ms"), "an empty frame",
                    number_at(empty, "median_frame_ms"), 14);
    row_print_ratio("Its worst of 240", number_at(gogo, "worst_frame_ms"), "a frame", 1000.0 / 60,
                    1);
    row_print("Its draw calls", text_at(gogo, "draw_calls"), "-", "-", "10",
              number_at(gogo, "draw_calls") <= 10);
}

int main(void) {
    scratch_setup(NULL);
    g_autoptr(GDir) folder = g_dir_open(source_path("skins/default/backgrounds"), 0, NULL);
    for (const char *file; (file = g_dir_read_name(folder));)
        if (g_str_has_suffix(file, ".lua"))
            measure_background(scratch_text("%.*s", (int)strlen(file) - 4, file));
    scratch_teardown(NULL);
    return rows_exit_status();
}
