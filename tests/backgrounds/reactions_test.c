/* Every background of the default skin answers all that can happen, for one player and for two. */
#include "support/run.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, HEIGHT = 360, LEAST_CHANGE = 100 };

/* The trials of director.lua. Each must look unlike the one that it names. */
enum { STILL, BEAT, NEARLY_CLEAR = 8, CLEAR, NEARLY_FULL, STILL_AGAIN = 12 };
static const struct {
    const char *name;
    int unlike;
} trials[] = {{"nothing", STILL},      {"the beat", STILL},    {"a GOOD", BEAT},
              {"an OK", BEAT},         {"a BAD", BEAT},        {"a roll", BEAT},
              {"a balloon", BEAT},     {"go-go", BEAT},        {"the gauge", BEAT},
              {"clear", NEARLY_CLEAR}, {"a high gauge", BEAT}, {"a full gauge", NEARLY_FULL}};

static screenshot picture_of(int trial) {
    return screenshot_load(scratch_path(scratch_text("%d.png", trial)));
}

/* Leaves out the lanes, and the mascots on the left, which move of their own accord. */
static int changed_pixels(int trial, int other, int seats) {
    const screenshot one = picture_of(trial), two = picture_of(other);
    const int stage_top = seats == 2 ? 295 : 185;
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 110; x < WIDTH && (y < 50 || y >= stage_top); x++)
            count += !colours_match(screenshot_pixel(one, x, y), screenshot_pixel(two, x, y));
    return count;
}

static void check_background(const char *name, int seats) {
    scratch_copy("skin/modules/subject.lua",
                 source_path(scratch_text("skins/default/backgrounds/%s.lua", name)));
    scratch_copy(scratch_text("skin/backgrounds/%s.lua", name),
                 source_path("tests/backgrounds/director.lua"));
    const char *chart = scratch_write(
        "song/rest.tja",
        scratch_text("BPM:60\nSCENEPRESET:%s\nCOURSE:Oni\n#START\n0,\n0,\n0,\n1,\n#END\n", name));
    g_autoptr(GString) script = g_string_new("wait 6000\n");
    for (int trial = 0; trial <= STILL_AGAIN; trial++)
        g_string_append_printf(script, "overlay\npress dev.4\noverlay\nscreenshot %d.png\n", trial);
    g_string_append(script, "state\n");
    json_t *end = state_at(play(script->str, ARGS(chart, "--skin", "skin", "--size", "640x360",
                                                  "--arg", scratch_text("seats=%d", seats))),
                           0);
    assert_string_equal(text_at(end, "error"), "null");
    assert_string_equal(text_at(end, "background"), name);

    assert_int_equal(changed_pixels(STILL, STILL_AGAIN, seats), 0);
    for (int trial = BEAT; trial < (int)G_N_ELEMENTS(trials); trial++)
        if (changed_pixels(trial, trials[trial].unlike, seats) < LEAST_CHANGE)
            fail_msg("%s does not show %s with %d playing", name, trials[trial].name, seats);
}

static void check_all(int seats) {
    GDir *folder = scratch_keep(g_dir_open(source_path("skins/default/backgrounds"), 0, NULL),
                                (GDestroyNotify)g_dir_close);
    int count = 0;
    for (const char *file; (file = g_dir_read_name(folder));) {
        if (g_str_has_suffix(file, ".lua")) {
            check_background(scratch_text("%.*s", (int)(strlen(file) - strlen(".lua")), file),
                             seats);
            count++;
        }
    }
    assert_true(count >= 5);
}

static void each_reaction_shows_for_one_player(void **state) {
    (void)state;
    check_all(1);
}

static void each_reaction_shows_for_two_players(void **state) {
    (void)state;
    check_all(2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_reaction_shows_for_one_player),
        scratch_test(each_reaction_shows_for_two_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
