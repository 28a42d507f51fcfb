/* Skin files saved in the middle of a song, under --dev. */
#include "audio/wave.h"
#include "skin/studio.h"

#include <math.h>
#include <stdio.h>

#define PICTURE "skin/backgrounds/test/mark.svg"
#define SHADER "skin/backgrounds/test/dye.frag"
#define LAYOUT "skin/game/layout.lua"
#define DON "skin/common/drums/taiko/don.wav"
#define DRAW_PICTURE "bachi.sprite('mark', 640, 420)"
#define DRAW_SHADED "bachi.shader('dye', 1) " PAINT("0xffffff")

static void save_in_place(const char *name, const char *text) {
    FILE *file = fopen(scratch_path(name), "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void move(const char *from, const char *to) {
    assert_int_equal(rename(scratch_path(from), scratch_path(to)), 0);
}

static const char *script_in(uint32_t colour) {
    return scratch_text("return { draw_back = function() " PAINT("%u") " end }", colour);
}

static const char *picture_in(uint32_t colour) {
    return svg_square(scratch_text("#%06x", colour));
}

static const char *shader_in(uint32_t colour) {
    return scratch_text("vec4 shade(vec4 colour, vec2 position) {\n"
                        "return vec4(vec3(%u, %u, %u) / 255.0 * params[0].x, colour.a); }",
                        colour >> 16, colour >> 8 & 255, colour & 255);
}

static const char *layout_in(uint32_t colour) {
    return scratch_text("return { lane = { picture = 'white', x = 620, y = 400, colour = %u } }",
                        colour);
}

/* Saves `name` in each way that editors do, then breaks and mends it. */
static void check_saves(const char *name, const char *(*text_in)(uint32_t colour),
                        const char *broken, const char *message) {
    scratch_write(name, text_in(0xff0000));
    live *game = start_song("--dev");
    assert_no_error(game);
    assert_int_equal(shown(game), 0xff0000);
    save_in_place(name, text_in(0x00ff00));
    assert_int_equal(shown(game), 0x00ff00);
    scratch_write(name, text_in(0x0000ff));
    assert_int_equal(shown(game), 0x0000ff);
    move(name, scratch_text("%s~", name));
    assert_no_error(game);
    save_in_place(name, text_in(0xffff00));
    assert_int_equal(shown(game), 0xffff00);

    scratch_write(name, broken);
    live_send(game, "wait 10000");
    assert_error(game, message);
    assert_int_equal(shown(game), 0xffff00);
    scratch_write(name, text_in(0x00ffff));
    assert_no_error(game);
    assert_int_equal(shown(game), 0x00ffff);
    json_t *end = live_state(game);
    assert_int_equal(number_at(end, "seats.0.good"), (int)(number_at(end, "song_ms") / 250) + 1);
    assert_true(number_at(end, "song_ms") > 11000);
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_script_reloads(void **state) {
    (void)state;
    check_saves(SCRIPT, script_in, "return {\n\nend", "backgrounds/test.lua:3: ");
}

static void a_picture_reloads(void **state) {
    (void)state;
    write_background(DRAW_PICTURE);
    check_saves(PICTURE, picture_in, "<svg>\n<a></b>", "test/mark.svg:2: ");
}

static void a_shader_reloads(void **state) {
    (void)state;
    write_background(DRAW_SHADED);
    check_saves(SHADER, shader_in, "vec4 shade(vec4 colour, vec2 position) {\nreturn color;\n}",
                "test/dye.frag:2: ");
}

/* That screen's folder is opened before there is a window to compile for. */
static void the_first_screens_shader_works(void **state) {
    (void)state;
    write_background(DRAW_SHADED);
    scratch_write("skin/game/dye.frag", shader_in(0xff0000));
    live *game = start_song(NULL);
    assert_no_error(game);
    assert_int_equal(shown(game), 0xff0000);
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_layout_reloads(void **state) {
    (void)state;
    write_background("");
    scratch_write("skin/game/white.svg", svg_square("#ffffff"));
    check_saves(LAYOUT, layout_in, "return {\nlane = nothing.x }", "game/layout.lua:2: ");
}

static void an_error_at_run_time_brings_back_the_last_good_script(void **state) {
    (void)state;
    scratch_write(SCRIPT, script_in(0xff0000));
    live *game = start_song("--dev");
    for (const char *const *name = ARGS("update", "draw_back", "handle_good"); *name; name++) {
        scratch_write(SCRIPT, scratch_text("local function inner() error('oops') end\n"
                                           "return { %s = function()\ninner()\nend }",
                                           *name));
        live_send(game, "wait 500");
        assert_error(game, "backgrounds/test.lua:1: oops\nstack traceback:");
        assert_error(game, "test.lua:1: in inner\n  backgrounds/test.lua:3: in ");
        assert_int_equal(shown(game), 0xff0000);
    }
    scratch_write(SCRIPT, script_in(0x00ff00));
    assert_no_error(game);
    assert_int_equal(shown(game), 0x00ff00);
}

static void new_files_and_folders_are_seen(void **state) {
    (void)state;
    write_background(PAINT("0x123456"));
    live *game = start_song("--dev");
    live_send(game, "screenshot still.png");
    write_background("bachi.sprite('deep/mark', 640, 420, { anchor = 'centre' })");
    assert_error(game, "no picture \"deep/mark\"");
    scratch_write("skin/backgrounds/test/deep/mark.svg", picture_in(0x00ff00));
    assert_no_error(game);
    assert_int_equal(shown(game), 0x00ff00);

    move("skin/backgrounds/test/deep/mark.svg", "mark.svg");
    scratch_copy("skin/backgrounds/test/deep/mark.png", scratch_path("still.png"));
    assert_int_equal(shown_at(game, 640, 480), 0x123456);
    write_background(PAINT("0x654321"));
    shown(game);
    scratch_copy("skin/backgrounds/test/deep/mark.png", scratch_path("shot.png"));
    write_background("bachi.sprite('deep/mark', 640, 420)");
    assert_int_equal(shown_at(game, 640, 480), 0x654321);
}

static void a_deleted_override_gives_way_to_the_default(void **state) {
    (void)state;
    write_background("");
    live *game = start_song("--dev");
    uint32_t plain = shown_at(game, 340, 187);
    scratch_write("skin/game/lane.svg", picture_in(0xff00ff));
    assert_int_equal(shown_at(game, 340, 187), 0xff00ff);
    scratch_write("skin/game/lane.svg", "<svg");
    assert_error(game, "lane.svg");
    move("skin/game/lane.svg", "lane.svg");
    assert_int_equal(shown_at(game, 340, 187), plain);
    assert_no_error(game);

    scratch_write(LAYOUT, "return { lane = { y = 400 } }");
    assert_int_not_equal(shown_at(game, 340, 187), plain);
    scratch_write(LAYOUT, "return {");
    assert_error(game, "layout.lua:1: ");
    move("skin/game", "game");
    assert_int_equal(shown_at(game, 340, 187), plain);
    assert_no_error(game);
}

static void a_saved_layout_chooses_another_background(void **state) {
    (void)state;
    scratch_write(SCRIPT, script_in(0xff0000));
    live *game = start_song("--dev");
    scratch_write("skin/backgrounds/other.lua", script_in(0x00ff00));
    scratch_write(LAYOUT, "return { only_script = { text = 'backgrounds/other' } }");
    assert_int_equal(shown(game), 0x00ff00);
    scratch_write(LAYOUT, "return { only_script = { text = 'backgrounds/later' } }");
    assert_error(game, "backgrounds/later");
    scratch_write("skin/backgrounds/later.lua", script_in(0x0000ff));
    assert_int_equal(shown(game), 0x0000ff);
    scratch_write(LAYOUT, "return {}");
    assert_int_equal(shown(game), 0xff0000);
}

static void a_new_instance_hears_how_the_play_stands(void **state) {
    (void)state;
    write_background("");
    const char *chart = scratch_write("gogo.tja", "BPM:120\nSCENEPRESET:test\nCOURSE:Oni\n#START\n"
                                                  "#GOGOSTART\n1111,\n#MEASURE 120/4\n01,\n#END\n");
    live *game = live_start(ARGS(chart, "--skin", "skin", "--auto", "--dev"));
    live_send(game, "wait 8000");
    live_state(game);
    scratch_write(SCRIPT, "return { handle_gogo = function(_, _, on) print('gogo', on) end,\n"
                          "handle_gauge = function(_, _, part) print('gauge', part > 0) end }");
    assert_no_error(game);
    const char *log = live_finish(game)->err;
    assert_contains(log, "gogo\ttrue\n");
    assert_contains(log, "gauge\ttrue\n");
}

static double hum(double seconds, int channel) {
    (void)channel;
    return 0.4 * sin(2 * G_PI * 1000 * seconds);
}

static double silence(double seconds, int channel) {
    (void)seconds, (void)channel;
    return 0;
}

static void save_don(wave_signal signal) {
    wave_write(scratch_path("don.wav"), (wave_format){SF_FORMAT_WAV | SF_FORMAT_PCM_16, 48000, 1},
               0.1, signal);
    scratch_copy(DON, scratch_path("don.wav"));
}

/* Lets what was mixed ahead pass, then plays a second with a hit in it. Returns its middle. */
static double play_on(live *game, double zero_ms) {
    live_send(game, "wait 1400\npress p1.left_don\nwait 600");
    return (number_at(live_state(game), "song_ms") - zero_ms) / 1000 - 0.5;
}

static bool is_loud(wave mix, double seconds) {
    const float *samples = (const float *)mix.frames;
    float peak = 0;
    for (int64_t i = llround((seconds - 0.3) * MIX_RATE); i < llround((seconds + 0.3) * MIX_RATE);
         i++)
        peak = fmaxf(peak, fabsf(samples[2 * i]));
    return peak > 0.05F;
}

static void check_sound_reloads(const char *mode) {
    write_background("");
    save_don(silence);
    scratch_copy("skin/game/combo.wav", scratch_path(DON));
    live *game =
        live_start(ARGS(write_chart(), "--skin", "skin", "--dev", "--audio-out", "mix.wav", mode));
    double zero_ms = number_at(live_state(game), "song_ms");
    live_send(game, "wait %.0f", -zero_ms);
    double before = play_on(game, zero_ms);
    save_don(hum);
    double after = play_on(game, zero_ms);
    scratch_write(DON, "not a sound");
    double while_broken = play_on(game, zero_ms);
    assert_error(game, "taiko/don.wav");
    save_don(silence);
    double mended = play_on(game, zero_ms);
    assert_no_error(game);
    assert_int_equal(live_finish(game)->status, 0);

    wave mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix.frames, g_free);
    assert_false(is_loud(mix, before));
    assert_true(is_loud(mix, after));
    assert_true(is_loud(mix, while_broken));
    assert_false(is_loud(mix, mended));
}

static void a_struck_sound_reloads(void **state) {
    (void)state;
    check_sound_reloads(NULL);
}

static void a_scheduled_sound_reloads(void **state) {
    (void)state;
    check_sound_reloads("--auto");
}

static void save_everything(uint32_t colour) {
    write_background(DRAW_SHADED DRAW_PICTURE);
    scratch_write(PICTURE, picture_in(colour));
    scratch_write(SHADER, shader_in(0xffffff));
    scratch_write(LAYOUT, "return {}");
    save_don(hum);
}

/* Paused, so that the play itself loads nothing new. */
static json_t *stats_after(uint32_t reloads) {
    save_everything(0);
    live *game = start_song("--dev");
    live_send(game, "press pause\nwait 1000");
    for (uint32_t i = 0; i < reloads; i++) {
        save_everything(i);
        assert_no_error(game);
    }
    int descriptors = live_descriptor_count(game);
    live_send(game, "wait 1000\nstats\nwait 50\nstats");
    json_t *stats = state_at(live_finish(game), -1);
    json_object_set_new(stats, "descriptors", json_integer(descriptors));
    return stats;
}

static void a_hundred_reloads_leak_nothing(void **state) {
    (void)state;
    json_t *few = stats_after(2), *many = stats_after(100);
    assert_true(number_at(many, "reloads") >= 500);
    for (const char *const *key = ARGS("textures", "pictures", "sounds", "descriptors"); *key;
         key++)
        assert_int_equal(number_at(many, *key), number_at(few, *key));
    assert_true(number_at(many, "lua_kb") < 2 * number_at(few, "lua_kb"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_script_reloads),
        scratch_test(a_picture_reloads),
        scratch_test(a_shader_reloads),
        scratch_test(the_first_screens_shader_works),
        scratch_test(a_layout_reloads),
        scratch_test(an_error_at_run_time_brings_back_the_last_good_script),
        scratch_test(new_files_and_folders_are_seen),
        scratch_test(a_deleted_override_gives_way_to_the_default),
        scratch_test(a_saved_layout_chooses_another_background),
        scratch_test(a_new_instance_hears_how_the_play_stands),
        scratch_test(a_struck_sound_reloads),
        scratch_test(a_scheduled_sound_reloads),
        scratch_test(a_hundred_reloads_leak_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
