/* Replays in the rules library: what they give back, and which files they refuse. */
#include "taiko/rig.h"

#include "replay_coding.h"

#include <bachi/taiko/duet.h>
#include <string.h>

enum { ROUNDS = 1000, MOST_HITS = 1000 };

static taiko_replay_seat seat_of(const taiko_play *play) {
    const taiko_course *course = taiko_play_course(play);
    return (taiko_replay_seat){taiko_course_hash(course), course->body->difficulty,
                               course->body->headers.level, course->body->headers.offset_us,
                               taiko_play_options(play)};
}

static taiko_replay replay_of(const taiko_play *play, taiko_replay_hits hits) {
    return (taiko_replay){.seat = seat_of(play),
                          .hits = hits,
                          .result = taiko_play_result(play),
                          .rules = TAIKO_RULES_VERSION,
                          .time = 1798000000,
                          .title = "夜祭",
                          .player = "ゆき",
                          .chart_name = "song.tja"};
}

static const taiko_replay *through_file(const taiko_replay *replay) {
    size_t size = 0;
    const void *bytes = taiko_replay_encode(rig_arena(), replay, &size);
    const taiko_replay *read = taiko_replay_decode(rig_arena(), bytes, size, NULL);
    assert_non_null(read);
    return read;
}

/* Mashes the drums. Now and then a hit comes late, as in a count-in. */
static uint32_t mash(const taiko_duet *duet, GRand *random, taiko_replay_hit *hits) {
    uint32_t count = 0;
    for (int64_t now_us = -1000000; now_us < 10000000 && count < MOST_HITS; count++) {
        now_us += g_rand_int_range(random, 0, 4) ? g_rand_int_range(random, 0, 120000) : 0;
        const uint32_t late_us =
            g_rand_int_range(random, 0, 10) ? 0 : g_rand_int_range(random, 1, 125125);
        hits[count] = (taiko_replay_hit){now_us - late_us, late_us,
                                         g_rand_int_range(random, 0, TAIKO_PAD_COUNT),
                                         duet->plays[1] && g_rand_boolean(random)};
        taiko_duet_advance(duet, now_us);
        taiko_duet_hit(duet, hits[count].by_partner, hits[count].time_us, hits[count].pad);
    }
    taiko_duet_advance(duet, INT64_MAX);
    return count;
}

/* Every third is a duet and every fifth a Tower. Returns whether it left the Normal route. */
static bool replay_random_play(GRand *random, int round) {
    static const int64_t frames_us[] = {41667, 16667, 4167};
    g_autoptr(GString) chart = rig_random_chart(random);
    g_string_prepend(chart, round % 5 ? "COURSE:Hard\nLEVEL:6\n" : "COURSE:Tower\nLIFE:20\n");
    const taiko_options options[] = {rig_random_options(random), rig_random_options(random)};
    g_autoptr(GString) live = g_string_new("");
    const taiko_duet duet = {
        {rig_play(chart->str, &options[0]), round % 3 ? NULL : rig_play(chart->str, &options[1])},
        {rig_logger(live)}};
    taiko_replay_hit hits[MOST_HITS];
    const uint32_t count = mash(&duet, random, hits);
    taiko_replay replay = replay_of(duet.plays[0], (taiko_replay_hits){hits, count});
    if (duet.plays[1]) {
        replay.company = TAIKO_WITH_PARTNER;
        replay.partner = seat_of(duet.plays[1]);
    }

    const taiko_song *song = rig_song(chart->str);
    taiko_rerun *rerun = taiko_rerun_open(rig_arena(), through_file(&replay), song, NULL);
    assert_non_null(rerun);
    for (size_t i = 0; i < G_N_ELEMENTS(frames_us); i++) {
        g_autoptr(GString) log = g_string_new("");
        const taiko_listener logger = rig_logger(log);
        taiko_rerun_rewind(rerun);
        for (int64_t time_us = -1500000; time_us < 10500000; time_us += frames_us[i])
            taiko_rerun_advance(rerun, time_us, &logger);
        taiko_rerun_finish(rerun, &logger);
        assert_string_equal(log->str, live->str);
        assert_int_equal(taiko_play_result(rerun->play).score, replay.result.score);
    }
    assert_true(taiko_rerun_verify(rerun, NULL));
    return taiko_play_status(rerun->play).route != TAIKO_ROUTE_NORMAL;
}

static void random_plays_replay_alike_at_three_frame_rates(void **unused) {
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int branched = 0;
    for (int round = 0; round < ROUNDS; round++) {
        branched += replay_random_play(random, round);
        rig_tear_down(unused);
    }
    assert_in_range(branched, ROUNDS / 10, ROUNDS);
}

/* A GOOD on each of "1111," at 120 BPM, but for the first `skipped`. */
static taiko_replay four_dons(const char *chart, uint32_t skipped, taiko_options options) {
    static const taiko_replay_hit hits[] = {
        {.time_us = 0}, {.time_us = 500000}, {.time_us = 1000000}, {.time_us = 1500000}};
    taiko_play *play = rig_play(chart, &options);
    for (uint32_t i = skipped; i < G_N_ELEMENTS(hits); i++)
        taiko_play_hit(play, hits[i].time_us, hits[i].pad, NULL);
    taiko_play_finish(play, NULL);
    return replay_of(play, (taiko_replay_hits){hits + skipped, G_N_ELEMENTS(hits) - skipped});
}

static void assert_verdict(const taiko_replay *replay, const char *chart, const char *part) {
    taiko_error error = {"verified"};
    taiko_rerun *rerun =
        taiko_rerun_open(rig_arena(), through_file(replay), rig_song(chart), &error);
    const bool verified = rerun && taiko_rerun_verify(rerun, &error);
    if (!strstr(error.text, part) || verified != g_str_equal(part, "verified"))
        fail_msg("%s: \"%s\" lacks \"%s\"", chart, error.text, part);
}

static void only_a_change_that_matters_is_refused(G_GNUC_UNUSED void **state) {
    const taiko_replay replay = four_dons("COURSE:Oni|LEVEL:9|SCOREINIT:300|#START|1111,", 1,
                                          (taiko_options){.scoring = TAIKO_SCORING_COMBO});
    assert_verdict(&replay, "OFFSET:-1.234|SCOREINIT:300|#START|1111,", "verified");
    assert_verdict(&replay, "COURSE:Easy|LEVEL:1|SCOREINIT:300|#START|1111,", "verified");
    assert_verdict(&replay, "SCOREINIT:9|#START P1|1111,|#END|SCOREINIT:300|#START P2|1111,",
                   "verified");
    assert_verdict(&replay, "SCOREINIT:300|#START|1112,", "the chart has changed");
    assert_verdict(&replay, "SCOREINIT:400|#START|1111,",
                   "scores 1200, not the recorded 900: the chart's scores");
}

static void other_rules_are_named_if_the_result_differs(G_GNUC_UNUSED void **state) {
    const char *tower = "COURSE:Tower|LIFE:1|#START|1111,";
    taiko_replay replay = four_dons(tower, 1, (taiko_options){.without_lives = true});
    replay.rules = 1;
    assert_verdict(&replay, tower, "verified");
    replay.rules = TAIKO_RULES_VERSION + 1;
    assert_verdict(&replay, tower, "the rules of a newer Bachi");

    const char *held = "#START|#LEVELHOLD|1111,|#BRANCHSTART p,0,0|#N|1,|#E|11,|#M|1111,";
    replay = four_dons(held, 0, (taiko_options){0});
    replay.rules = 1;
    assert_verdict(&replay, held, "verified");
    replay.result.bad++;
    assert_verdict(&replay, held, "older rules");
}

static void assert_refused(const void *bytes, size_t size, const char *part) {
    taiko_error error = {""};
    assert_null(taiko_replay_decode(rig_arena(), bytes, size, &error));
    if (!strstr(error.text, part))
        fail_msg("\"%s\" lacks \"%s\"", error.text, part);
}

static void a_spoilt_file_is_refused_with_its_cause(G_GNUC_UNUSED void **state) {
    const taiko_replay replay = four_dons("#START|1111,", 0, (taiko_options){0});
    size_t size = 0;
    uint8_t *file = (uint8_t *)taiko_replay_encode(rig_arena(), &replay, &size);
    assert_refused(file, 0, "empty");
    for (size_t at = 0; at < size; at++) {
        if (at)
            assert_refused(file, at, "cut short");
        file[at] ^= 0x40;
        assert_refused(file, size, at < 8 ? "not a Bachi" : at / 4 == 3 ? "replay" : "edited");
        file[at] ^= 0x40;
    }
    file[8] = TAIKO_REPLAY_VERSION + 1;
    coding_seal(file, size);
    assert_refused(file, size, "newer Bachi");

    g_autofree uint8_t *huge = g_malloc0(TAIKO_MAX_REPLAY_BYTES + 1);
    memcpy(huge, file, size);
    assert_refused(huge, TAIKO_MAX_REPLAY_BYTES + 1, "larger than the limit");
    /* Each zero is a hit. */
    taiko_replay_hits hits;
    assert_true(taiko_replay_unpack_hits(rig_arena(), huge + size, TAIKO_MAX_REPLAY_HITS, &hits));
    assert_false(
        taiko_replay_unpack_hits(rig_arena(), huge + size, TAIKO_MAX_REPLAY_HITS + 1, &hits));
}

static void names_are_kept_on_one_line_and_cut_between_letters(G_GNUC_UNUSED void **state) {
    g_autoptr(GString) title = g_string_new("");
    while (title->len <= TAIKO_MAX_REPLAY_TEXT)
        g_string_append(title, "祭");
    taiko_replay replay = four_dons("#START|1111,", 0, (taiko_options){0});
    replay.title = title->str;
    replay.player = "a\nb";
    replay.chart_name = "";
    const taiko_replay *read = through_file(&replay);
    assert_string_equal(read->title, title->str + strlen("祭"));
    assert_string_equal(read->player, "a b");
    assert_string_equal(read->chart_name, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(random_plays_replay_alike_at_three_frame_rates),
        RIG_TEST(only_a_change_that_matters_is_refused),
        RIG_TEST(other_rules_are_named_if_the_result_differs),
        RIG_TEST(a_spoilt_file_is_refused_with_its_cause),
        RIG_TEST(names_are_kept_on_one_line_and_cut_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
