/* Numbers, switches and choices: what is saved, and what follows at once. */
#include "audio/wave.h"
#include "visit.h"

#include <math.h>

// clang-format off
static void ka_changes_a_number_between_two_dons(void **unused) {
    (void)unused;
    walk_from("timing", "timing.audio_offset",
              DON IN("ADJUSTING") NEXT NEXT VALUE("+2 ms") PRESS("up") PRESS("page_up")
              VALUE("+13 ms") DON IN("ROWS") NEXT ON("timing.visual_offset")
              DON PREVIOUS ESCAPE IN("ROWS") VALUE("-1 ms")
              PRESS("left") PRESS("page_down") VALUE("-12 ms"));
    assert_saved("audio_offset = 13");
    assert_saved("visual_offset = -12");
}

static void a_number_stops_at_its_ends(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[audio]\nmaster_volume = 98\nmusic_volume = 2\n");
    walk_from("sound", "audio.master_volume",
              PRESS("right") PRESS("right") VALUE("100%") IS("refusal", "null")
              NEXT PRESS("left") PRESS("left") VALUE("0%") IS("refusal", "null"));
    assert_saved("master_volume = 100");
    assert_saved("music_volume = 0");
}

static void a_switch_flips_and_arcade_mode_begins(void **unused) {
    (void)unused;
    walk_from("game", "game.arcade",
              VALUE("Off") DON VALUE("On") PRESS("right") VALUE("On") PRESS("left") VALUE("Off")
              ENTER NEXT DON NEXT VALUE("4") DON
              ESCAPE PRESS("up") PRESS("up") PRESS("up") PRESS("up") ENTER
              ON("window.fullscreen") DON VALUE("On"));
    assert_saved("arcade = on");
    assert_saved("songs_per_credit = 4");
    assert_saved("fullscreen = on");
}

static void a_choice_applies_only_when_it_is_taken(void **unused) {
    (void)unused;
    walk_from("game", "game.language",
              DON IN("CHOOSING") LABEL("English") NEXT NEXT ON("back") DON IN("ROWS") VALUE("English")
              DON NEXT DON IN("ROWS") ON("game.language") VALUE("日本語")
              NEXT LABEL("スコア方式") PRESS("left"));
    assert_saved("language = ja");
    assert_saved("scoring = combo");
}

static void a_skin_dresses_the_screen_at_once(void **unused) {
    (void)unused;
    scratch_write("data/skins/plain/settings/layout.lua",
                  "return { ['name_skin.name'] = { text = 'Look' } }");
    walk_from("display", "skin.name",
              LABEL("Skin") PRESS("right") WAIT(100) VALUE("plain") LABEL("Look")
              PREVIOUS ON("window.frame_limit") PRESS("right"));
    assert_saved("name = plain");
    assert_contains(saved_settings(), "\nframe_limit = ");
}

static void a_new_buffer_comes_back_on_its_row(void **unused) {
    (void)unused;
    const run *result = walk_with(
        ESCAPE PRESS("down") ENTER PRESS("up") PRESS("up") PRESS("up") ENTER PRESS("down") ENTER
        WAIT(300) IN("ROWS") ON("audio.buffer") VALUE("384 (8 ms)") "stats\nstate\n",
        AT("timing", "back", "--realtime"));
    assert_string_equal(text_at(state_at(result, -2), "buffer_frames"), "384");
    assert_string_equal(text_at(state_at(result, -1), "selection"), "audio.buffer");
    assert_saved("buffer = 384");
}

static void a_plugin_is_switched_off_and_on(void **unused) {
    (void)unused;
    scratch_copy("data/plugins/goldfish.so", build_path("tests/entry/goldfish.so"));
    const char *const *list = ARGS(build_path("bin/bachi"), "plugins", "--data-dir", "data");
    const run *result = walk_from("plugins", "plugin", LABEL("goldfish") VALUE("On") DON VALUE("Off"));
    assert_contains(text_at(state_at(result, 0), "help"), "trusted code");
    assert_saved("disabled = goldfish");
    assert_contains(run_program(list, NULL)->out, "disabled");
    walk_from("plugins", "plugin", VALUE("Off") PRESS("right") VALUE("On"));
    assert_saved("enabled = goldfish");
}

static void a_plugin_that_cannot_load_says_so(void **unused) {
    (void)unused;
    scratch_write("data/plugins/torn.so", "not a library");
    const run *result = walk_from("plugins", "plugin", VALUE("On") DON VALUE("Off") DON VALUE("On"));
    assert_contains(text_at(state_at(result, 0), "help"), "could not be used");
    assert_contains(text_at(state_at(result, 1), "help"), "trusted code");
    assert_contains(text_at(state_at(result, 2), "help"), "could not be used");
}
// clang-format on

static float peak_between(wave mix, long from_ms, long to_ms) {
    float peak = 0;
    assert_true(mix_frames(to_ms * 1000) <= mix.count);
    for (int64_t i = mix_frames(from_ms * 1000); i < mix_frames(to_ms * 1000); i++) {
        peak = fmaxf(peak, fabsf(mix.frames[i].left));
    }
    return peak;
}

static void the_drums_slider_sounds_at_the_drums_volume(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini",
                  "[audio]\nmusic_volume = 0\neffect_volume = 0\ndrum_volume = 55\n");
    play(PRESS("left") WAIT(2000) PRESS("left") PRESS("left") PRESS("left") PRESS("left")
             WAIT(1000),
         AT("sound", "audio.drum_volume", "--audio-out", "mix.wav"));
    const wave mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix.frames, g_free);
    const float louder = peak_between(mix, 0, 900);
    const float softer = peak_between(mix, 2000, 2900);
    assert_true(softer > 0.01F);
    assert_true(softer < 0.7F * louder);
    assert_saved("drum_volume = 30");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(ka_changes_a_number_between_two_dons),
        scratch_test(a_number_stops_at_its_ends),
        scratch_test(a_switch_flips_and_arcade_mode_begins),
        scratch_test(a_choice_applies_only_when_it_is_taken),
        scratch_test(a_skin_dresses_the_screen_at_once),
        scratch_test(a_new_buffer_comes_back_on_its_row),
        scratch_test(a_plugin_is_switched_off_and_on),
        scratch_test(a_plugin_that_cannot_load_says_so),
        scratch_test(the_drums_slider_sounds_at_the_drums_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
