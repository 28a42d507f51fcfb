/* What the entry screen shows: its overlays, its language, and the skin's script. */
#include "gate.h"

static void the_card_lamp_and_the_indicator_follow_the_profile_in_use(void **unused) {
    (void)unused;
    const run *result = at_entry_with_plugin(
        DON_1 STATE PREVIOUS_1 PREVIOUS_1 DON_1 SETTLE DON_1 STATE ESCAPE DON_2 STATE DON_1 STATE);
    assert_reports(result, 0, "card", "false");
    assert_reports(result, 1, "card", "true");
    assert_reports(result, 1, "seats.0.name", "Kingyo");
    assert_reports(result, 1, "seats.0.songs", "1");
    assert_reports(result, 2, "card", "false");
    assert_reports(result, 3, "card", "true");
    assert_reports(result, 3, "seats.1.songs", "0");
}

static void arcade_mode_lights_payment_and_takes_coins(void **unused) {
    (void)unused;
    uint32_t lamp[2];
    for (int arcade = 0; arcade < 2; arcade++) {
        scratch_write("data/settings.ini", arcade ? "[game]\narcade=on\n" : "");
        const run *result = at_entry(PRESS("coin") STATE "screenshot shot.png\n");
        assert_reports(result, 0, "payment", arcade ? "true" : "false");
        assert_reports(result, 0, "credits", arcade ? "1" : "0");
        lamp[arcade] = pixel_at(scratch_path("shot.png"), 25, 66);
    }
    assert_true(lamp[1] >> 16 > (lamp[0] >> 16) + 60);
}

static void every_state_draws_in_japanese(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[game]\nlanguage=ja\n");
#define SHOT SETTLE "screenshot shot.png\n" STATE
    const run *result = at_entry(SHOT NEXT_1 SHOT DON_1 SHOT DON_2 NEXT_1 NEXT_1 DON_1 SHOT);
    assert_reports(result, 2, "selection", "演奏ゲーム");
    assert_reports(result, 3, "selection", "きせかえ");
    assert_string_equal(result->err, "");
}

/* Each callback paints a band that starts further right, so the later ones must lie on top. */
static void the_skins_script_draws_in_order_beneath_the_overlays(void **unused) {
    (void)unused;
    scratch_write("skin/entry/gate.lua",
                  "local function band(x, colour)\n"
                  "  return function() bachi.rect(x, 0, 1280 - x, 720, colour) end\n"
                  "end\n"
                  "return { draw_background = band(0, 0x100000),\n"
                  "  draw_side_select = band(20, 0x200000),\n"
                  "  draw_side_select_buttons = band(40, 0x300000),\n"
                  "  draw_footer = band(640, 0x400000) }\n");
    play("screenshot shot.png\n", ARGS("--screen", "entry", "--skin", scratch_path("skin")));
    const char *shot = scratch_path("shot.png");
    assert_int_equal(pixel_at(shot, 10, 300), 0x100000);
    assert_int_equal(pixel_at(shot, 30, 300), 0x200000);
    assert_int_equal(pixel_at(shot, 50, 300), 0x300000);
    /* The 1P cloud is over the buttons, the 2P cloud under the footer, and the timer over that. */
    assert_int_not_equal(pixel_at(shot, 166, 566), 0x300000);
    assert_int_equal(pixel_at(shot, 1114, 566), 0x400000);
    assert_int_not_equal(pixel_at(shot, 1222, 56), 0x400000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_card_lamp_and_the_indicator_follow_the_profile_in_use),
        scratch_test(arcade_mode_lights_payment_and_takes_coins),
        scratch_test(every_state_draws_in_japanese),
        scratch_test(the_skins_script_draws_in_order_beneath_the_overlays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
