/* What a skin draws, read back from screenshots. */
#include "host/stagehand.h"

static const char *shoot(const char *draw_back, const char *size) {
    write_background(draw_back);
    const run *result =
        play("screenshot shot.png\nstate\n", ARGS(write_chart(), "--skin", "skin", "--size", size));
    assert_string_equal(text_at(state_at(result, 0), "error"), "null");
    return scratch_path("shot.png");
}

static void edges_are_sharp_at_any_size(void **state) {
    (void)state;
    scratch_write("skin/backgrounds/test/halves.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 40'><rect width='40' "
                  "height='40' fill='#f00'/>"
                  "<rect x='20' width='20' height='40' fill='#00f'/></svg>");
    const char *shot = shoot("bachi.sprite('halves', 101, 500)", "3840x2160");
    assert_int_equal(pixel_at(shot, 302, 1500), 0xff0000);
    assert_int_equal(pixel_at(shot, 303, 1500), 0x0000ff);
}

static void transforms_clips_and_blends_apply(void **state) {
    (void)state;
    scratch_write("skin/backgrounds/test/red.svg", svg_square("#ff0000"));
    scratch_write("skin/backgrounds/test/white.svg", svg_square("#ffffff"));
    const char *shot =
        shoot("bachi.rect(0, 400, 1280, 320, '#0000ff')\n"
              "bachi.sprite('red', 100, 500, { blend = 'add' })\n"
              "bachi.sprite('white', 200, 500, { colour = 0x00ff00, anchor = 'top_left' })\n"
              "bachi.push(400, 500, { scale = 2, rotation = math.pi / 2 })\n"
              "bachi.sprite('red', 30, 0)\n"
              "bachi.pop()\n"
              "bachi.clip(600, 400, 100, 320)\n"
              "bachi.sprite('red', 600, 500, { rotation = 0.7 })",
              "1280x720");
    assert_int_equal(pixel_at(shot, 100, 500), 0xff00ff);
    assert_int_equal(pixel_at(shot, 200, 500), 0x00ff00);
    assert_int_equal(pixel_at(shot, 199, 499), 0x0000ff);
    assert_int_equal(pixel_at(shot, 435, 595), 0xff0000);
    assert_int_equal(pixel_at(shot, 600, 500), 0xff0000);
    assert_int_equal(pixel_at(shot, 599, 500), 0x0000ff);
}

static void a_border_is_not_stretched(void **state) {
    (void)state;
    scratch_write("skin/backgrounds/test/frame.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'><rect width='40' "
                  "height='40' fill='#f00'/>"
                  "<rect x='8' y='8' width='24' height='24' fill='#0f0'/></svg>");
    const char *shot = shoot("bachi.sprite('frame', 100, 400, { anchor = 'top_left', width = 400, "
                             "height = 200, border = 10 })",
                             "1280x720");
    assert_int_equal(pixel_at(shot, 107, 500), 0xff0000);
    assert_int_equal(pixel_at(shot, 108, 500), 0x00ff00);
    assert_int_equal(pixel_at(shot, 300, 592), 0xff0000);
}

static void a_picture_wider_than_an_atlas_page_is_drawn(void **state) {
    (void)state;
    scratch_write("skin/backgrounds/test/panorama.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='3840' height='103'>"
                  "<rect width='3840' height='103' fill='#f00'/>"
                  "<rect x='3800' width='40' height='103' fill='#0f0'/></svg>");
    const char *shot =
        shoot("bachi.sprite('panorama', 1280, 500, { anchor = 'right' })", "1280x720");
    assert_int_equal(pixel_at(shot, 1239, 500), 0xff0000);
    assert_int_equal(pixel_at(shot, 1240, 500), 0x00ff00);
}

static void a_png_serves_as_well(void **state) {
    (void)state;
    scratch_copy("skin/backgrounds/test/still.PNG",
                 shoot("bachi.rect(0, 400, 50, 50, '#123456')", "1280x720"));
    assert_int_equal(
        pixel_at(shoot("bachi.sprite('still', 700, 100, { anchor = 'top_left' })", "1280x720"), 720,
                 520),
        0x123456);
}

static void text_is_drawn_as_it_is(void **state) {
    (void)state;
    const char *shot = shoot("bachi.rect(0, 400, 1280, 320, 0)\n"
                             "bachi.text('■ <b> %s \\xff', 100, 500, { anchor = 'left', text_size "
                             "= 60, colour = '#00ff00' })",
                             "1280x720");
    assert_int_equal(pixel_at(shot, 128, 500), 0x00ff00);
}

static void a_broken_file_is_named_and_the_default_serves(void **state) {
    (void)state;
    const char *chart = write_chart();
    play("screenshot good.png\n", ARGS(chart));
    scratch_write("skin/game/lane.svg", "<svg");
    scratch_write("skin/game/layout.lua", "return { score = { colour = 'blue' } }");
    const char *error = text_at(
        state_at(play("screenshot bad.png\nstate\n", ARGS(chart, "--skin", "skin")), 0), "error");
    assert_contains(error, "game/lane.svg:1: ");
    assert_contains(error, "game/layout.lua: score.colour is not a colour");
    assert_true(colours_match(pixel_at(scratch_path("bad.png"), 900, 200),
                              pixel_at(scratch_path("good.png"), 900, 200)));
}

static void a_png_beside_an_svg_of_its_name_wins(void **state) {
    (void)state;
    const char *red = shoot("bachi.rect(0, 0, 1280, 720, 0xff0000)", "640x360");
    /* Many, as a folder lists its files in an order of its own. */
    enum { PAIRS = 8 };
    for (int i = 0; i < PAIRS; i++) {
        scratch_copy(scratch_text("skin/backgrounds/test/%d.png", i), red);
        scratch_write(scratch_text("skin/backgrounds/test/%d.svg", i), svg_square("#0000ff"));
    }
    const char *shot = shoot("for i = 0, 7 do bachi.sprite(tostring(i), 100 + 100 * i, 500, "
                             "{ width = 90, height = 90 }) end",
                             "1280x720");
    for (int i = 0; i < PAIRS; i++)
        assert_int_equal(pixel_at(shot, 100 + 100 * i, 525), 0xff0000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(edges_are_sharp_at_any_size),
        scratch_test(transforms_clips_and_blends_apply),
        scratch_test(a_border_is_not_stretched),
        scratch_test(a_picture_wider_than_an_atlas_page_is_drawn),
        scratch_test(a_png_serves_as_well),
        scratch_test(a_png_beside_an_svg_of_its_name_wins),
        scratch_test(text_is_drawn_as_it_is),
        scratch_test(a_broken_file_is_named_and_the_default_serves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
