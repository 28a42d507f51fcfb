/* No scene lacks an asset or a glyph, and each still looks like its stored picture.
 * --stills stages only those, and --renew stores the pictures instead. */
#include "scenes.h"
#include "stills.h"

static bool renews, only_stills;
static int unlike_stills;

static bool wants(const char *kind, const char *name) {
    (void)name;
    return !only_stills || g_str_equal(kind, "still");
}

static void check_still(live *game, const char *name) {
    const char *screenshot = build_path(scratch_text("tests/gallery/%s.png", name));
    const char *stored = source_path(scratch_text("tests/gallery/stills/%s.png", name));
    live_send(game, "screenshot %s", screenshot);
    live_state(game);
    if (renews)
        still_store(screenshot, stored);
    still_gap gap = still_compare(screenshot, stored);
    print_message("%s differs by %.0f of %d near (%d, %d)\n", name, gap.level, STILL_TOLERANCE,
                  gap.x, gap.y);
    if (gap.level > STILL_TOLERANCE) {
        print_error("If %s is right, run scripts/contact-sheet --renew\n", screenshot);
        unlike_stills++;
    }
}

static void take(live *game, const char *kind, const char *name) {
    if (g_str_equal(kind, "still"))
        check_still(game, name);
    json_t *stats = live_ask(game, "stats");
    const char *error = text_at(live_state(game), "error");
    if (!g_str_equal(error, "null") && !g_str_has_prefix(name, "error"))
        fail_msg("%s shows an error: %s", name, error);
    if (number_at(stats, "blank_sprites") > 0)
        fail_msg("by %s, an element was drawn that has no picture", name);
    if (number_at(stats, "missing_glyphs") > 0)
        fail_msg("by %s, a character was drawn that no font has", name);
}

/* A message may have left the screen between two pictures. */
static void inspect(const run *result) {
    if (strstr(result->err, "the skin has no") || strstr(result->err, "there is no"))
        fail_msg("%.900s", result->err);
}

/* Japanese has all that English has, and its glyphs keep their widths from font to font. */
static const staging how = {.language = "ja",
                            .size = STILL_SCREENSHOT_SIZE,
                            .fps = 10,
                            .wants = wants,
                            .take = take,
                            .inspect = inspect};

static void the_scene_is_whole(void **state) {
    unlike_stills = 0;
    scene_stage(*state, &how);
    assert_int_equal(unlike_stills, 0);
}

int main(int argc, char **argv) {
    renews = argc == 2 && g_str_equal(argv[1], "--renew");
    only_stills = renews || (argc == 2 && g_str_equal(argv[1], "--stills"));
    return scenes_run(&how, the_scene_is_whole);
}
