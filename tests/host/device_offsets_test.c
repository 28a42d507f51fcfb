/* The audio offset is kept per sound device. On virtual time, the chosen device is the one in use.
 */
#include "host/probe.h"

#define SHOW TELL("show timing.audio_offset")
#define USE(device) TELL("set audio.device " device)
#define SET(offset) TELL("set timing.audio_offset " offset)
#define ODD_NAME "[USB] %s = \"A\"; #2: out"

static const char released[] = "[format]\nversion = 1\n\n[timing]\naudio_offset = 25\n";

static void each_device_keeps_its_own_and_the_rest_share_the_old_one(void **state) {
    (void)state;
    const char *script[] = {
        SHOW USE("Speakers") "state\n",
        SET("-10") SET("-40") "state\n",
        USE(ODD_NAME) SET("180") "state\n",
        USE("Television") "state\n",
        USE("speakers") "state\n",
        TELL("reset timing.audio_offset") "state\n",
        USE(ODD_NAME),
        NULL,
    };
    const run *result = probe_with(released, scratch_keep(g_strjoinv("", (char **)script), g_free));
    const char *const offsets[] = {"25", "-40", "180", "25", "-40", "0"};
    for (int i = 0; i < (int)G_N_ELEMENTS(offsets); i++)
        assert_reports(result, i, "value", offsets[i]);
    assert_contains(stored_settings(), "[timing]\naudio_offset = 25\ndevice_offset = 180: " ODD_NAME
                                       "\ndevice_offset = 0: speakers\n\n");

    result = play(SHOW "state\n", PROBE(NULL));
    assert_reports(result, 0, "value", "180");
    assert_string_equal(result->err, "");
}

static void typed_lines_are_read_or_named(void **state) {
    (void)state;
    const run *result =
        probe_with("[timing]\ndevice_offset = 7: Speakers 耳\n"
                   "Device_Offset=+90 ms :speakers 耳 \ndevice_offset = 30\n"
                   "device_offset = 900: Speakers 耳\n[audio]\ndevice = Speakers 耳\n",
                   SHOW "state\n");
    assert_reports(result, 0, "value", "90");
    assert_contains(result->err, ":4: timing.device_offset takes an offset, a colon and");
    assert_contains(result->err, ":5: timing.audio_offset takes a whole number from -500 to 500");
}

static void the_default_stands_for_the_device_behind_it(void **state) {
    (void)state;
    install_probe("[timing]\naudio_offset = 25\ndevice_offset = 60: No Output\n");
    live *game = live_start(PROBE("--realtime", "--size", "320x180"));
    live_send(game, SHOW);
    live_await(game, "value", "60");
    live_send(game, SET("61"));
    live_await(game, "value", "61");
    live_finish(game);
    assert_contains(stored_settings(), "audio_offset = 25\ndevice_offset = 61: No Output\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_device_keeps_its_own_and_the_rest_share_the_old_one),
        scratch_test(typed_lines_are_read_or_named),
        scratch_test(the_default_stands_for_the_device_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
