/* Saving the open chart under --dev. */
#include "audio/wave.h"
#include "game/charts.h"
#include "plugins/specimens.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define THREE_BARS "1111,\n1111,\n1111,"

static const char *text_with(int notes) {
    return scratch_text("BPM:120\nCOURSE:Oni\nLEVEL:8\n#START\n0,\n%.*s,\n#END\n", notes,
                        "1111111111111111");
}

static FILE *open_to_write(const char *name) {
    FILE *file = fopen(scratch_path(name), "w");
    assert_non_null(file);
    return file;
}

static void finish_writing(FILE *file, const char *text) {
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

/* A state takes one frame. */
static void assert_shows(live *game, int notes) {
    json_t *now = live_state(game);
    assert_int_equal(number_at(now, "notes"), notes);
    assert_text(now, "chart_error", "null");
}

static json_t *run_to(live *game, int song_ms) {
    live_send(game, "wait %.0f", song_ms - number_at(live_state(game), "song_ms"));
    return live_state(game);
}

static void every_way_of_saving_shows_in_the_next_frame(void **state) {
    (void)state;
    const char *real = scratch_write("work/real.tja", text_with(1));
    assert_int_equal(symlink("work/real.tja", scratch_path("song.tja")), 0);
    live *game = live_start(ARGS("song.tja", "--dev"));
    assert_shows(game, 1);
    finish_writing(open_to_write("song.tja"), text_with(2));
    assert_shows(game, 2);
    scratch_write("work/real.tja", text_with(3));
    assert_shows(game, 3);

    assert_int_equal(rename(real, scratch_path("work/real.tja~")), 0);
    assert_shows(game, 3);
    FILE *emptied = open_to_write("work/real.tja");
    assert_shows(game, 3);
    finish_writing(emptied, text_with(4));
    assert_shows(game, 4);

    scratch_write("song.tja", text_with(5)); /* in place of the link */
    assert_shows(game, 5);
    scratch_write("work/real.tja", text_with(6));
    assert_int_equal(number_at(live_state(game), "chart_reloads"), 4);
}

static void without_dev_nothing_is_followed(void **state) {
    (void)state;
    live *game = live_start(ARGS(chart("1,")));
    live_state(game);
    chart("11,");
    json_t *now = live_state(game);
    assert_text(now, "notes", "1");
    assert_null(json_find(now, "warnings"));
}

static void warnings_show_and_a_bad_save_keeps_the_old_chart(void **state) {
    (void)state;
    live *game = live_start(ARGS(chart_with("WAVE:lost.ogg", "#GOGOSTRAT\n" THREE_BARS), "--dev",
                                 "--auto", "--course", "oni"));
    json_t *now = live_state(game);
    assert_text(now, "warnings.0.line", "5");
    assert_contains(text_at(now, "warnings.0.text"), "lost.ogg");
    assert_contains(text_at(now, "warnings.1.text"), "GOGOSTRAT");
    live_send(game, "screenshot board.png");
    live_state(game);
    assert_int_equal(pixel_at(scratch_path("board.png"), 1272, 710), 0x1b2550);

    scratch_write("song.tja", "");
    now = run_to(game, 3100);
    assert_contains(text_at(now, "chart_error"), "empty");
    assert_text(now, "warnings.0.severity", "error");
    assert_text(now, "seats.0.good", "3");
    chart_with("COURSE:Easy", THREE_BARS);
    assert_contains(text_at(live_state(game), "warnings.0.text"), "easy");
    chart("1111,\n11,");
    assert_shows(game, 6);
    assert_text(live_state(game), "warnings", "[]");
}

static double rising_tone(double seconds, int channel) {
    return 0.2 * sin(seconds * (900 + 100 * channel + 40 * seconds));
}

static double low_tone(double seconds, int channel) {
    return 0.2 * sin(seconds * (400 + channel));
}

static void write_audio(const char *name, wave_signal signal) {
    wave_write(scratch_path(name), (wave_format){SF_FORMAT_WAV | SF_FORMAT_PCM_16, 48000, 2}, 7,
               signal);
}

/* Records auto up to song time 6000, with a save at 2200. The song starts a second in. */
static wave record(const char *before, const char *headers, const char *measures, bool saves) {
    live *game =
        live_start(ARGS(saves ? chart_with("WAVE:a.wav", before) : chart_with(headers, measures),
                        "--dev", "--auto", "--audio-out", "mix.wav"));
    run_to(game, 2200);
    if (saves)
        chart_with(headers, measures);
    assert_text(run_to(game, 6000), "seats.0.bad", "0");
    assert_int_equal(live_finish(game)->status, 0);
    const wave mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix.frames, g_free);
    return mix;
}

static float difference(wave first, wave second, int from_song_ms) {
    float largest = 0;
    assert_int_equal(first.count, second.count);
    for (int64_t i = mix_frames((from_song_ms + 1000) * INT64_C(1000)); i < first.count; i++)
        largest = fmaxf(largest, fabsf(first.frames[i].left - second.frames[i].left));
    return largest;
}

static void the_mix_is_that_of_the_saved_chart_to_the_sample(void **state) {
    (void)state;
    /* The late notes keep the gauge from clearing, which has a sound of its own. */
    const char *before = "1,\n1111,\n1,", *after = "1,\n20220200,\n0,\n11111111,";
    write_audio("a.wav", rising_tone);
    write_audio("b.wav", low_tone);
    const wave edited = record(before, "WAVE:a.wav", after, true);
    assert_true(difference(edited, record(NULL, "WAVE:a.wav", after, false), -1000) == 0);

    const wave swapped = record(before, "WAVE:b.wav", after, true);
    assert_true(difference(swapped, edited, 2300) > 0.1F);
    assert_true(difference(swapped, record(NULL, "WAVE:b.wav", after, false), 2300) < 0.02F);
}

static void a_nudge_moves_the_notes_and_more_moves_the_music(void **state) {
    (void)state;
    live *game = live_start(ARGS(chart(THREE_BARS), "--dev", "--practice"));
    const double at_ms = number_at(run_to(game, 5000), "song_ms");
    chart_with("OFFSET:-0.2", THREE_BARS);
    assert_float_equal(number_at(live_state(game), "song_ms"), at_ms, 20);
    chart_with("OFFSET:-0.2\nBPM:60", THREE_BARS);
    assert_float_equal(number_at(live_state(game), "song_ms"), 200 + 2 * (at_ms - 200), 80);

    live_send(game, "press pause");
    const double paused_ms = number_at(live_state(game), "song_ms");
    chart_with("OFFSET:-0.3\nBPM:60", THREE_BARS);
    live_send(game, "wait 500");
    json_t *now = live_state(game);
    assert_text(now, "state", "PAUSED");
    assert_float_equal(number_at(now, "song_ms"), paused_ms + 100, 0.01);
    assert_text(now, "seats.0.bad", "0");
    live_send(game, "press pause\nwait 1600");
    assert_float_equal(number_at(live_state(game), "song_ms"), paused_ms + 200, 20);
}

static void two_seats_miss_nothing_and_store_nothing(void **state) {
    (void)state;
    live *game =
        live_start(ARGS(chart(THREE_BARS), "--dev", "--arg", "seats=2", "--arg", "auto2=1"));
    run_to(game, 3920);
    live_send(game, DON); /* early, for the note at 4000 */
    live_state(game);
    chart("1111,\n11,");
    run_to(game, 4980);
    live_send(game, DON TO_THE_END);
    json_t *now = live_state(game);
    assert_text(now, "seats.0.good", "1");
    assert_text(now, "seats.0.bad", "0");
    assert_text(now, "seats.1.good", "2");
    assert_int_equal(live_finish(game)->status, 0);
    assert_string_equal(run_command("scores")->out, "");
    play(TO_THE_END, ARGS("song.tja", "--dev"));
    assert_string_not_equal(run_command("scores")->out, "");
}

static void an_edit_outlasts_a_new_build_of_the_screen(void **state) {
    (void)state;
    live *game = live_start_program(ARGS(copy_installation(), "--data-dir", "data", "--script", "-",
                                         "--dev", chart(THREE_BARS)));
    run_to(game, 4900);
    chart("1111,\n11,");
    live_state(game);
    scratch_copy("tree/lib/bachi/plugins/game.so", build_path("tests/plugins/game_reshaped.so"));
    json_t *now = live_state(game);
    assert_contains(text_at(now, "notice"), "layout");
    assert_text(now, "seats.0.bad", "0");
    live_send(game, TO_THE_END);
    assert_int_equal(live_finish(game)->status, 0);
    assert_string_equal(run_command("scores")->out, "");
}

static void a_save_on_the_result_plays_the_chart_again(void **state) {
    (void)state;
    live *game = live_start(ARGS(chart("1,"), "--dev", "--auto"));
    live_send(game, "until screen result\nwait 1000");
    live_state(game);
    chart("111,");
    live_send(game, "wait 1000");
    assert_shows(game, 3);
}

static void notes_written_after_the_last_are_played(void **state) {
    (void)state;
    live *game = live_start(ARGS(chart("1,"), "--dev", "--auto"));
    assert_text(run_to(game, 3100), "state", "FINISHED");
    chart("11,\n11,");
    assert_text(live_state(game), "state", "PLAYING");
    json_t *now = run_to(game, 11000);
    assert_text(now, "state", "FINISHED");
    assert_text(now, "seats.0.good", "2");
    chart("1,\n1,\n1,\n1,\n1,\n111,");
    live_state(game);
    live_send(game, TO_THE_END);
    assert_text(live_state(game), "seats.0.good", "3");
    live_send(game, "press restart\n" TO_THE_END);
    assert_text(live_state(game), "seats.0.good", "8");
}

static void a_dan_chart_starts_again_unless_it_is_broken(void **state) {
    (void)state;
    live *game = live_start(ARGS(chart_with("COURSE:Dan", THREE_BARS), "--dev", "--auto"));
    run_to(game, 3000);
    scratch_write("song.tja", "");
    assert_contains(text_at(live_state(game), "chart_error"), "empty");
    chart_with("COURSE:Dan", "11,");
    live_send(game, "wait 500");
    assert_shows(game, 2);
    assert_true(number_at(live_state(game), "song_ms") < 0);
}

/* Each save takes megabytes, so keeping them would pass the gigabyte that a visit may have. */
static void old_saves_are_freed(void **state) {
    (void)state;
    enum { SAVES = 150, COMMENT_BYTES = 8 << 20 };
    char *comment = scratch_keep(g_strnfill(COMMENT_BYTES, '/'), g_free);
    const char *path = scratch_write("song.tja", scratch_text("%s%s", text_with(4), comment));
    live *game = live_start(ARGS(path, "--dev"));
    live_state(game);
    const int descriptors = live_descriptor_count(game);
    for (int i = 0; i < SAVES; i++) {
        FILE *file = fopen(path, "a");
        assert_non_null(file);
        finish_writing(file, "/");
        assert_shows(game, 4);
    }
    assert_int_equal(number_at(live_state(game), "chart_reloads"), SAVES);
    assert_int_equal(live_descriptor_count(game), descriptors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_way_of_saving_shows_in_the_next_frame),
        scratch_test(without_dev_nothing_is_followed),
        scratch_test(warnings_show_and_a_bad_save_keeps_the_old_chart),
        scratch_test(the_mix_is_that_of_the_saved_chart_to_the_sample),
        scratch_test(a_nudge_moves_the_notes_and_more_moves_the_music),
        scratch_test(two_seats_miss_nothing_and_store_nothing),
        scratch_test(notes_written_after_the_last_are_played),
        scratch_test(an_edit_outlasts_a_new_build_of_the_screen),
        scratch_test(a_save_on_the_result_plays_the_chart_again),
        scratch_test(a_dan_chart_starts_again_unless_it_is_broken),
        scratch_test(old_saves_are_freed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
