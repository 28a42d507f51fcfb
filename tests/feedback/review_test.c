/* The result's timing page: its figures, the way to practice, and the correction of a bias. */
#include "audio/wave.h"
#include "game/charts.h"

enum { NOTES = 24, NOTE_MS = 250, FIRST_NOTE_MS = 3000, LATE_MS = 30 };

#define BARS "11111111,\n11111111,\n11111111,"
#define LEFT_KA "press p1.left_ka\nwait 50\n"
#define NEXT KA "wait 50\n"
#define CHOOSE DON "wait 50\n"
#define TO_RESULT "until screen result\npress confirm\nwait 1100\n"
#define QUICKLY "--fps", "20"

/* The hands take turns, 4 ms either side of the beat that starts at `first_ms`. Seat 2, if it has a
 * lag, comes that much later. */
static const char *drumming(int first_ms, int second_lag_ms) {
    const char *script = scratch_text("wait %d\n", first_ms - 4);
    for (int i = 0; i < NOTES; i++) {
        const char *hand = i % 2 ? "right" : "left";
        script = scratch_text("%spress p1.%s_don\nwait %d\n%swait %d\n", script, hand,
                              second_lag_ms, second_lag_ms ? "press p2.left_don\n" : "",
                              NOTE_MS + (i % 2 ? -8 : 8) - second_lag_ms);
    }
    return scratch_text("%s" TO_RESULT, script);
}

/* A click where the first note belongs, on the left alone, as no sound of the game is. */
static double click(double seconds, int channel) {
    return channel == 0 && seconds >= 2 && seconds < 2.002 ? 0.5 : 0;
}

static const char *chart_with_click(void) {
    wave_write(scratch_path("click.wav"),
               (wave_format){SF_FORMAT_WAV | SF_FORMAT_FLOAT, MIX_RATE, 2}, 3, click);
    return chart_with("WAVE:click.wav", BARS);
}

/* When, on a script's clock, the click comes out of the speakers. */
static int click_heard_ms(const char *song, const char *mode) {
    play("wait 3200\n", ARGS(song, "--arg", mode, "--audio-out", "mix.wav", QUICKLY));
    const wave mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix.frames, g_free);
    int64_t frame = 0;
    while (frame < mix.count && mix.frames[frame].left - mix.frames[frame].right < 0.1) {
        frame++;
    }
    assert_true(frame < mix.count);
    return (int)((mix_us(frame) + 500) / 1000);
}

/* Plays by ear, always 30 ms behind the music. */
static const run *play_late(const char *song, const char *then) {
    const int first_ms = click_heard_ms(song, "mode=normal") + LATE_MS;
    return play(scratch_text("%s" STATE "%s", drumming(first_ms, 0), then), ARGS(song, QUICKLY));
}

static void a_late_player_is_centred_by_the_songs_offset_until_it_is_cleared(void **unused) {
    (void)unused;
    const char *song = chart_with_click();
    const run *result =
        play_late(song, LEFT_KA NEXT STATE DON "wait 10\npress p1.right_don\nwait 50\n" STATE);
    assert_float_equal(number_at(state_at(result, 0), "timing.0.mean_ms"), LATE_MS, 1);
    assert_float_equal(number_at(state_at(result, 0), "timing.0.left.mean_ms"), LATE_MS - 4, 1);
    assert_float_equal(number_at(state_at(result, 0), "timing.0.right.mean_ms"), LATE_MS + 4, 1);
    assert_text(state_at(result, 1), "choice", "fix_song");
    assert_text(state_at(result, 2), "song_offset_ms", "30");
    assert_text(state_at(result, 2), "audio_offset_ms", "0");
    assert_text(state_at(result, 2), "correction_ms", "0");

    assert_int_equal(click_heard_ms(song, "mode=demo"), FIRST_NOTE_MS - LATE_MS);
    result = play_late(song, LEFT_KA LEFT_KA LEFT_KA LEFT_KA STATE CHOOSE STATE);
    assert_float_equal(number_at(state_at(result, 0), "timing.0.mean_ms"), 0, 1);
    assert_text(state_at(result, 0), "seats.0.good", "24");
    assert_text(state_at(result, 0), "correction_ms", "0");
    assert_text(state_at(result, 1), "choice", "clear");
    assert_text(state_at(result, 2), "song_offset_ms", "0");
    assert_int_equal(click_heard_ms(song, "mode=normal"), FIRST_NOTE_MS);
}

static void a_late_player_is_centred_by_the_audio_offset(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[timing]\naudio_offset = -15\n");
    const char *song = chart_with_click();
    const run *result = play_late(song, LEFT_KA NEXT NEXT CHOOSE STATE);
    assert_text(state_at(result, 0), "correction_ms", "45");
    assert_text(state_at(result, 1), "audio_offset_ms", "30");
    assert_text(state_at(result, 1), "song_offset_ms", "0");
    assert_float_equal(number_at(state_at(play_late(song, ""), 0), "timing.0.mean_ms"), 0, 1);
}

static void two_players_are_offered_only_a_bias_that_they_share(void **unused) {
    (void)unused;
    const char *const *args = ARGS(chart(BARS), "--arg", "seats=2", QUICKLY);
    json_t *state = state_at(play(scratch_text("%s" STATE, drumming(2980, 2)), args), 0);
    assert_text(state, "correction_ms", "-19");
    state = state_at(play(scratch_text("%s" STATE, drumming(2980, 60)), args), 0);
    assert_text(state, "timing.0.mean_ms", "-20");
    assert_text(state, "timing.1.mean_ms", "40");
    assert_text(state, "choices.0", "practise_2p");
    assert_text(state, "correction_ms", "0");
}

static void the_timing_page_opens_and_closes_from_a_drum(void **unused) {
    (void)unused;
    const run *result =
        play(TO_RESULT LEFT_KA STATE CHOOSE STATE "press right\npress back\n" STATE LEFT_KA NEXT
                 CHOOSE STATE TO_RESULT LEFT_KA LEFT_KA CHOOSE STATE,
             ARGS(chart(BARS), "--auto", QUICKLY));
    assert_text(state_at(result, 0), "page", "timing");
    assert_text(state_at(result, 0), "timing.0", "null");
    assert_text(state_at(result, 0), "correction_ms", "0");
    assert_text(state_at(result, 0), "error", "null");
    assert_text(state_at(result, 1), "page", "scores");
    assert_text(state_at(result, 2), "page", "scores");
    assert_text(state_at(result, 3), "screen", "game");
    /* With no screen to continue to, the program ended before the last line. */
    assert_int_equal(json_array_size(result->states), 4);
}

static void one_press_opens_practice_on_the_worst_bars(void **unused) {
    (void)unused;
    const char *const ways[] = {LEFT_KA DON, "press favourite\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        const run *result = play(scratch_text(TO_FIRST_NOTE DON "wait 6000\n" DON TO_RESULT STATE
                                                                "%suntil screen game\n" STATE,
                                              ways[i]),
                                 ARGS(chart("1,\n1,\n1,\n1,"), QUICKLY));
        assert_text(state_at(result, 0), "timing.0.worst.first_bar", "3");
        assert_text(state_at(result, 0), "timing.0.worst.last_bar", "4");
        assert_text(state_at(result, 1), "practice.loop.from_ms", "4000");
        assert_text(state_at(result, 1), "practice.loop.to_ms", "8000");
    }
}

static void leaving_that_practice_leads_to_the_song_list(void **unused) {
    (void)unused;
    scratch_copy("songs/song.tja", chart("1,"));
    const run *result = play(CHOOSE "wait 500\n" CHOOSE "until screen game\n" TO_RESULT
                                    "press favourite\nuntil screen game\nwait 100\n" STATE
                                    "press back\nwait 100\npress back\nwait 100\n" STATE,
                             ARGS(scratch_path("songs"), QUICKLY));
    assert_text(state_at(result, 0), "practice.loop.from_ms", "2000");
    assert_text(state_at(result, 1), "screen", "song_select");
    assert_text(state_at(result, 1), "selection", "Test");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_late_player_is_centred_by_the_songs_offset_until_it_is_cleared),
        scratch_test(a_late_player_is_centred_by_the_audio_offset),
        scratch_test(two_players_are_offered_only_a_bias_that_they_share),
        scratch_test(the_timing_page_opens_and_closes_from_a_drum),
        scratch_test(one_press_opens_practice_on_the_worst_bars),
        scratch_test(leaving_that_practice_leads_to_the_song_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
