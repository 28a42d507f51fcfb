/* What must hold for any chart, tried on seeded random ones. */
#include "rig.h"

#include <bachi/taiko/lane.h>
#include <math.h>

/* Mashes the drum. With `frame_us` 0, time passes only through the hits. */
static char *log_of_mashing(taiko_play *play, guint32 seed, int64_t frame_us) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *log = g_string_new("");
    taiko_listener logger = rig_logger(log);
    taiko_play_reset(play);
    int64_t frame = -1000000;
    for (int64_t time_us = frame; time_us < 10000000;) {
        time_us += 1000 * g_rand_int_range(random, 0, 120);
        for (; frame_us && frame <= time_us; frame += frame_us)
            taiko_play_advance(play, frame, &logger);
        taiko_play_hit(play, time_us, g_rand_int_range(random, 0, TAIKO_PAD_COUNT), &logger);
    }
    taiko_play_finish(play, &logger);
    assert_true(g_str_has_suffix(log->str, "finished note -1 count 0\n"));
    g_string_append_printf(log, "%" G_GINT64_FORMAT, taiko_play_result(play).score);
    return g_string_free(log, false);
}

static void the_frame_rate_changes_no_event(G_GNUC_UNUSED void **state) {
    static const int64_t frames_us[] = {66667, 16667, 1000};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint32 round = 0; round < 200; round++) {
        g_autoptr(GString) chart = rig_random_chart(random);
        taiko_options options = rig_random_options(random);
        taiko_play *play = rig_play(chart->str, &options);
        g_autofree char *without_frames = log_of_mashing(play, round, 0);
        for (size_t i = 0; i < G_N_ELEMENTS(frames_us); i++) {
            g_autofree char *with_frames = log_of_mashing(play, round, frames_us[i]);
            assert_string_equal(with_frames, without_frames);
        }
    }
}

static void mutate(GString *chart, GRand *random) {
    static const char *const pieces[] = {"1e308",
                                         "e-320",
                                         "-",
                                         "99999999999999999999",
                                         "e99999999999999999999",
                                         ",",
                                         "/",
                                         "\r",
                                         "\n#END\n",
                                         "\n#START\n",
                                         "\nOFFSET:1e99\n",
                                         "\n#BPMCHANGE -1e30\n",
                                         "\xEF\xBC",
                                         "１",
                                         "　",
                                         "\x83",
                                         ":",
                                         "#",
                                         "\t"};
    for (int left = g_rand_int_range(random, 1, 8); left > 0; left--) {
        gssize at = g_rand_int_range(random, 0, (gint32)chart->len);
        if (g_rand_int_range(random, 0, 8))
            g_string_insert(chart, at, PICK(random, pieces));
        else
            chart->str[at] = (char)g_rand_int(random);
    }
}

/* Goes as far as the input and the arena allow, and says whether that was all the way. */
static bool read_and_play(taiko_arena arena, const GString *chart, bool with_auto) {
    taiko_error error = {""};
    const taiko_song *song = taiko_song_read(arena, chart->str, chart->len, &error);
    const taiko_course *course = song ? taiko_course_build(arena, song->bodies, &error) : NULL;
    if (!course) {
        assert_string_not_equal(error.text, "");
        return false;
    }
    taiko_hits hits = {0};
    taiko_play *play = taiko_play_create(arena, course, NULL);
    const taiko_lane *lane = play ? taiko_lane_create(arena, play, -100, 900) : NULL;
    if (!lane || (with_auto && !taiko_auto_hits(arena, course, NULL, &hits)))
        return false;
    for (uint32_t i = 0; i < course->note_count; i++) {
        int64_t time_us = course->notes[i].head.time_us;
        assert_true(i == 0 || course->notes[i - 1].head.time_us <= time_us);
        assert_true(taiko_play_note(play, i).end.time_us >= time_us);
        assert_true(isfinite(taiko_lane_note_offset(lane, i, 0)));
        assert_true(isfinite(taiko_course_pulse(course, time_us).beat));
        taiko_play_hit(play, time_us, TAIKO_LEFT_DON, NULL);
    }
    taiko_play_finish(play, NULL);
    assert_true(taiko_play_status(play).finished);
    return true;
}

static void a_damaged_chart_is_refused_or_plays_to_its_end(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int played = 0;
    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) chart = rig_random_chart(random);
        mutate(chart, random);
        played += read_and_play(rig_arena(), chart, round % 30 == 0);
        rig_tear_down(NULL);
    }
    assert_in_range(played, 2000, 2999);
}

static void *allocate_but_once(void *countdown, size_t bytes) {
    taiko_arena arena = rig_arena();
    return (*(int *)countdown)-- == 0 ? NULL : arena.allocate(arena.owner, bytes);
}

static void running_out_of_memory_anywhere_is_reported(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(GString) chart = rig_random_chart(random);
    for (int failing = 0, countdown = -1; countdown < 0; failing++) {
        countdown = failing;
        bool done = read_and_play((taiko_arena){allocate_but_once, &countdown}, chart, true);
        assert_int_equal(done, countdown >= 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_frame_rate_changes_no_event),
        RIG_TEST(a_damaged_chart_is_refused_or_plays_to_its_end),
        RIG_TEST(running_out_of_memory_anywhere_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
