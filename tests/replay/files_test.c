/* Plays made in the game, exported, and verified by bachi-chart. */
#include "scores/store.h"

#define SMALL "--size", "160x90"
#define TWO_SEATS "--arg", "seats=2"
#define PARTNER "press p2.left_don\n"
#define AS_VERSION_1 "ALTER TABLE hits DROP COLUMN replay; PRAGMA user_version = 1"

static const char *export_play(int id) {
    const run *done = run_command("export-replay", scratch_text("%d", id));
    assert_int_equal(done->status, 0);
    return g_strchomp((char *)scratch_text("%s", done->out));
}

#define simulate(...)                                                                              \
    run_program(ARGS(build_path("bin/bachi-chart"), "simulate", __VA_ARGS__), NULL)

static void assert_verifies(const char *replay, json_t *seat) {
    const run *check = simulate(replay);
    assert_string_equal(check->err, "");
    assert_int_equal(check->status, 0);
    assert_true(number_at(seat, "score") > 0);
    assert_true(number_at(state_at(check, 0), "score") == number_at(seat, "score"));
}

static void assert_fails(const run *done, const char *cause) {
    assert_int_equal(done->status, 1);
    assert_contains(done->err, cause);
}

static json_t *seats_after(const char *script, const char *const *args) {
    return json_at(state_at(play(scratch_text("%s" TO_THE_END STATE, script), args), 0), "seats");
}

static void plays_at_any_frame_rate_verify(void **unused) {
    (void)unused;
    const char *song = chart_with("SCOREINIT:300\nSCOREDIFF:70\nBALLOON:3",
                                  "#BPMCHANGE 480\n1234,\n5008,\n7008,\n#BRANCHSTART r,1,2\n"
                                  "#N\n1,\n#E\n11,\n#M\n2121,");
    const char *script = "wait 2990\n";
    for (int i = 0; i < 30; i++)
        script = scratch_text("%s%swait %d\n", script, i % 3 ? DON : KA, 41 + i * 7 % 33);
    const char *const *rates = ARGS("24", "60", "240");
    json_t *first = NULL;
    for (int i = 0; rates[i]; i++) {
        json_t *seats =
            seats_after(script, ARGS(song, SMALL, "--fps", rates[i], "--arg", "random=50", "--arg",
                                     "seed=9", "--arg", "inverse=1", "--arg", "scoring=combo"));
        first = first ? first : seats;
        assert_true(json_equal(seats, first));
        assert_verifies(export_play(i + 1), json_at(seats, "0"));
    }
    assert_text(state_at(run_command("scores"), 2), "id", "3");
}

/* The roll is over by the pause, though the hit's own time is within it. */
static void a_hit_in_a_count_in_replays_as_it_was_judged(void **unused) {
    (void)unused;
    json_t *seats = seats_after(TO_FIRST_NOTE DON "wait 510\npress pause\npress confirm\n"
                                                  "wait 1450\n" DON,
                                ARGS(chart("5801,"), QUICKLY));
    assert_text(seats, "0.roll_hits", "1");
    assert_verifies(export_play(1), json_at(seats, "0"));
    query(AS_VERSION_1);
    assert_fails(simulate(export_play(1)), "left out a count-in");
}

static const char *duet_chart(void) {
    return scratch_write("song.tja", "TITLE:Test\nSCOREINIT:300\nBALLOON:3\n"
                                     "#START P1\n0,\n19081000,\n#END\nBALLOON:2\n"
                                     "#START P2\n0,\n29080100,\n#END\n");
}

static void a_shared_kusudama_replays_from_either_version(void **unused) {
    (void)unused;
    json_t *seats =
        seats_after(TO_FIRST_NOTE DON "wait 300\n" DON "wait 20\n" DON "wait 20\n" DON
                                      "wait 20\n" DON "wait 20\n" PARTNER DON "wait 870\n" PARTNER,
                    ARGS(duet_chart(), QUICKLY, TWO_SEATS, "--arg", "scoring=combo"));
    assert_text(seats, "0.roll_hits", "4");
    assert_text(seats, "1.roll_hits", "1");
    for (int version = 2; version > 0; version--) {
        if (version == 1)
            query(AS_VERSION_1);
        assert_verifies(export_play(1), json_at(seats, "0"));
        assert_verifies(export_play(2), json_at(seats, "1"));
    }
    assert_string_equal(query("PRAGMA user_version"), "1");
}

static void a_kusudama_shared_with_auto_replays_from_either_version(void **unused) {
    (void)unused;
    json_t *seats = seats_after(
        TO_FIRST_NOTE DON "wait 240\n" DON "wait 1\n" DON "wait 1\n" DON DON "wait 400\n" DON,
        ARGS(duet_chart(), QUICKLY, TWO_SEATS, "--arg", "auto2=1", "--arg", "scoring=combo"));
    assert_text(seats, "0.roll_hits", "4");
    assert_verifies(export_play(1), json_at(seats, "0"));
    query(AS_VERSION_1);
    assert_verifies(export_play(1), json_at(seats, "0"));
}

static void an_osu_play_verifies(void **unused) {
    (void)unused;
    const char *song =
        scratch_copy("set/oni.osu", source_path("tests/fuzz/seeds/osu/every-kind.osu"));
    const char *script = "";
    for (int i = 0; i < 60; i++)
        script = scratch_text("%swait 90\n" DON, script);
    json_t *seats = seats_after(script, ARGS(song, QUICKLY));
    assert_verifies(export_play(1), json_at(seats, "0"));
}

/* Never change version_1.replay: every later release must read it. */
static void released_files_still_verify(void **unused) {
    (void)unused;
    g_autofree char *sql = NULL;
    assert_true(g_file_get_contents(source_path("tests/scores/version_1.sql"), &sql, NULL, NULL));
    query(sql);
    const char *const *files = ARGS(export_play(1), source_path("tests/replay/version_1.replay"));
    for (int i = 0; files[i]; i++) {
        const run *check = simulate(chart("1,"), "--replay", files[i]);
        assert_int_equal(check->status, 0);
        assert_text(state_at(check, 0), "score", "500000");
        assert_text(state_at(check, 0), "player", "ゆき");
    }
    query("UPDATE plays SET score = 999999");
    assert_fails(simulate(chart("1,"), "--replay", export_play(1)), "not the recorded 999999");
    query("UPDATE hits SET data = x'80'");
    assert_fails(run_command("export-replay", "1"), "damaged");
    assert_fails(run_command("export-replay", "4"), "no stored play has the id 4");
}

static void assert_finds(const char *replay, const char *name) {
    assert_string_equal(run_command("find-chart", replay)->out,
                        scratch_text("%s\n", scratch_path(name)));
}

static void the_chart_is_found_by_its_notes(void **unused) {
    (void)unused;
    const char *replay =
        scratch_copy("sent/play.replay", source_path("tests/replay/version_1.replay"));
    assert_fails(run_command("find-chart", replay), "\"Test\" (song.tja, oni) is missing");
    scratch_copy("data/songs/a/renamed.tja", chart("2,"));
    assert_fails(run_command("find-chart", replay), "renamed.tja has changed");
    scratch_copy("data/songs/b/moved.tja", chart_with("OFFSET:-0.5", "1,"));
    assert_finds(replay, "data/songs/b/moved.tja");
    assert_int_equal(simulate(replay, "--data-dir", scratch_path("data"))->status, 0);
    scratch_copy("sent/other.tja", chart("1,"));
    assert_finds(replay, "sent/other.tja");
    assert_fails(simulate(chart("2,"), "--replay", replay), "the chart has changed");
    assert_fails(simulate(scratch_write("empty.replay", "")), "empty");
    assert_fails(simulate(scratch_write("cut", "BachiRpl\1")), "cut short");
}

static void export_replaces_nothing_but_a_replay(void **unused) {
    (void)unused;
    const char *song = chart("1,");
    json_t *seats = seats_after(TO_FIRST_NOTE DON, ARGS(song, QUICKLY));
    assert_fails(run_command("export-replay", "1", "-o", song), "is not a replay");
    const char *foreign = scratch_write("other.replay", "of another game");
    assert_fails(run_command("export-replay", "1", "-o", foreign), "is not a replay");
    assert_string_not_equal(export_play(1), export_play(1));
    assert_fails(run_command("export-replay", "1", "-o", "no/such.replay"), "no/such.replay");
    for (int i = 0; i < 2; i++)
        assert_int_equal(run_command("export-replay", "1", "-o", "mine")->status, 0);
    assert_verifies("mine", json_at(seats, "0"));
}

static void a_replay_opens_by_name_and_by_a_drop(void **unused) {
    (void)unused;
    const char *replay =
        scratch_copy("sent/play.replay", source_path("tests/replay/version_1.replay"));
    const char *watch = "wait 4000\n" STATE;
    assert_text(state_at(play(watch, ARGS(replay, "--chart", chart("1,"), QUICKLY)), 0),
                "seats.0.score", "500000");
    assert_contains(run_bachi(STATE, ARGS(replay, QUICKLY))->err, "is missing");
    const run *refused = play(scratch_text("drop %s\nwait 100\n" STATE, replay),
                              ARGS("--screen", "settings", QUICKLY));
    assert_reports(refused, 0, "screen", "settings");
    assert_contains(text_at(state_at(refused, 0), "error"), "(song.tja, oni) is missing");
    scratch_copy("data/songs/moved.tja", chart("1,"));
    const run *game = play(scratch_text("drop %s\nuntil screen game\n%s", replay, watch),
                           ARGS("--screen", "settings", QUICKLY));
    assert_text(state_at(game, 0), "seats.0.score", "500000");
    assert_int_equal(listed_plays(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(plays_at_any_frame_rate_verify),
        scratch_test(a_hit_in_a_count_in_replays_as_it_was_judged),
        scratch_test(a_shared_kusudama_replays_from_either_version),
        scratch_test(a_kusudama_shared_with_auto_replays_from_either_version),
        scratch_test(an_osu_play_verifies),
        scratch_test(released_files_still_verify),
        scratch_test(the_chart_is_found_by_its_notes),
        scratch_test(export_replaces_nothing_but_a_replay),
        scratch_test(a_replay_opens_by_name_and_by_a_drop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
