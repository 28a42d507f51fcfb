/* Dimming, reduced flashing and muted drums. */
#include "audio/wave.h"
#include "host/stagehand.h"
#include "services/gfx/flashes.h"

enum { FPS = 60 };

typedef float (*scene)(float seconds, int row, int column);

/* The grey that a cell is shown as in each frame of three seconds. */
static void show(scene source, int row, int column, float shown[3 * FPS]) {
    static flash_memory memory;
    memory = (flash_memory){0};
    for (int i = 0; i < 3 * FPS; i++) {
        flash_grid frame, veil;
        for (int y = 0; y < FLASH_ROWS; y++)
            for (int x = 0; x < FLASH_COLUMNS; x++)
                glm_vec4_fill(frame.cells[y][x], source((float)i / FPS, y, x));
        flashes_even_out(&memory, &frame, 1.0F / FPS, &veil);
        const float *over = veil.cells[row][column];
        shown[i] = frame.cells[row][column][0] * (1 - over[3]) + over[0];
    }
}

static float strobe_hz;

static float strobe_on_the_left(float seconds, int row, int column) {
    (void)row;
    return column >= FLASH_COLUMNS / 2 ? 0.3F : (float)((int)(2 * seconds * strobe_hz) % 2);
}

static void a_strobe_of_any_rate_is_evened_out_and_its_surroundings_are_not(void **state) {
    (void)state;
    static const float rates[] = {3, 5, 10, 15, 29};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        strobe_hz = rates[i];
        float inside[3 * FPS], beside[3 * FPS];
        show(strobe_on_the_left, 9, 8, inside);
        show(strobe_on_the_left, 9, FLASH_COLUMNS / 2, beside);
        for (int frame = FPS; frame < 3 * FPS; frame++) {
            for (int ago = 1; ago <= FPS / 6; ago++)
                assert_true(fabsf(inside[frame] - inside[frame - ago]) < 0.12F);
            assert_float_equal(beside[frame], 0.3F, 0.001F);
        }
    }
}

static float lights_on(float seconds, int row, int column) {
    (void)row, (void)column;
    return seconds < 1 ? 0.1F : 0.9F;
}

static void a_lone_change_is_only_eased(void **state) {
    (void)state;
    float shown[3 * FPS];
    show(lights_on, 9, 16, shown);
    assert_true(shown[FPS] < 0.3F);
    assert_float_equal(shown[FPS + FPS / 2], 0.9F, 0.001F);
}

static float passing_note(float seconds, int row, int column) {
    return row / 2 == 3 && (column + (int)(seconds * 16)) / 2 % 6 == 0 ? 0.45F : 0.15F;
}

static void notes_pass_untouched(void **state) {
    (void)state;
    float shown[3 * FPS];
    show(passing_note, 6, 16, shown);
    for (int frame = 0; frame < 3 * FPS; frame++)
        assert_float_equal(shown[frame], passing_note((float)frame / FPS, 6, 16), 0.001F);
}

/* How far the green of a point swings over the last of several frames of a strobing skin. */
static int strobe_swing(const char *settings) {
    enum { SHOTS = 8 };
    scratch_write("data/settings.ini", settings);
    write_background("self.on = not self.on\n"
                     "bachi.rect(0, 0, 1280, 720, 0x101010)\n"
                     "if self.on then bachi.rect(0, 400, 1280, 320, 0xffffff) end");
    g_autoptr(GString) script = g_string_new("wait 1000\n");
    for (int i = 0; i < SHOTS; i++)
        g_string_append_printf(script, "screenshot %d.png\nwait 50\n", i);
    play(script->str, ARGS(write_chart(), "--skin", "skin", "--size", "320x240", "--fps", "10"));
    int darkest = 255, brightest = 0;
    for (int i = SHOTS / 2; i < SHOTS; i++) {
        int green = (int)(pixel_at(scratch_path(scratch_text("%d.png", i)), 160, 190) >> 8 & 255);
        darkest = MIN(darkest, green);
        brightest = MAX(brightest, green);
    }
    return brightest - darkest;
}

static void the_host_reduces_the_flashes_of_any_skin(void **state) {
    (void)state;
    assert_true(strobe_swing("") > 200);
    assert_true(strobe_swing("[comfort]\nreduce_flashes = on\n") < 30);
}

static void dimming_darkens_the_background_and_not_the_lane(void **state) {
    (void)state;
    write_background("bachi.rect(0, 0, 1280, 720, 0xc8c8c8)");
    play("wait 500\nscreenshot plain.png\n", ARGS(write_chart(), "--skin", "skin"));
    scratch_write("data/settings.ini", "[comfort]\nbackground_dim = 50\n");
    play("wait 500\nscreenshot dim.png\n", ARGS(write_chart(), "--skin", "skin"));
    assert_in_range(pixel_at(scratch_path("dim.png"), 640, 600) & 255, 98, 102);
    assert_true(colours_match(pixel_at(scratch_path("dim.png"), 700, 205),
                              pixel_at(scratch_path("plain.png"), 700, 205)));
}

static float loudest(const char *settings, const char *mode) {
    scratch_write("data/settings.ini", settings);
    play("wait 2000\npress p1.left_don\nwait 500\n",
         ARGS(write_chart(), "--audio-out", "mix.wav", mode));
    wave mix = wave_read(scratch_path("mix.wav"));
    float peak = 0;
    for (int64_t i = 0; i < mix.count; i++)
        peak = fmaxf(peak, fabsf(mix.frames[i].left));
    g_free(mix.frames);
    return peak;
}

static void muted_drums_are_silent_for_a_player_and_for_auto(void **state) {
    (void)state;
    static const char muted[] = "[comfort]\nmute_drums = on\n";
    assert_true(loudest("", NULL) > 0.1F);
    assert_true(loudest(muted, NULL) < 0.001F);
    assert_true(loudest(muted, "--auto") < 0.001F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_strobe_of_any_rate_is_evened_out_and_its_surroundings_are_not),
        cmocka_unit_test(a_lone_change_is_only_eased),
        cmocka_unit_test(notes_pass_untouched),
        scratch_test(the_host_reduces_the_flashes_of_any_skin),
        scratch_test(dimming_darkens_the_background_and_not_the_lane),
        scratch_test(muted_drums_are_silent_for_a_player_and_for_auto),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
