/* What the play screen saves, and which record each play is held against. */
#include "scores/store.h"

#define ONI "COURSE:Oni\nLEVEL:8\nSCOREINIT:500\nSCOREDIFF:100\n#START\n0,\n11,\n#END\n"
#define URA "COURSE:Edit\nLEVEL:8\n#START\n0,\n11,\n#END\n"
#define HIT_BOTH TO_FIRST_NOTE DON "wait 1000\n" DON
#define HIT_ONE TO_FIRST_NOTE DON

static json_t *result_of(const char *hits, const char *const *args) {
    return state_at(play(scratch_text("%suntil screen result\n" STATE, hits), args), 0);
}

static bool met_a_record(json_t *result) {
    return json_find(result, "records.0.margin") != NULL;
}

static void a_record_follows_the_notes(void **unused) {
    (void)unused;
    const char *first = scratch_write("a/song.tja", "TITLE:Frist\nBPM:120\n" ONI);
    json_t *both = result_of(HIT_BOTH, ARGS(first, QUICKLY));
    assert_false(met_a_record(both));

    const char *moved = scratch_write("b/other.tja", "TITLE:First\r\n// mended\r\nBPM:120\n" ONI);
    json_t *one = result_of(HIT_ONE, ARGS(moved, QUICKLY));
    assert_int_equal((int64_t)number_at(one, "records.0.margin"),
                     (int64_t)(number_at(one, "seats.0.score") - number_at(both, "seats.0.score")));

    scratch_write("a/song.tja", "TITLE:Frist\nBPM:121\n" ONI);
    assert_false(met_a_record(result_of(HIT_BOTH, ARGS(first, QUICKLY))));
}

static void oni_ura_and_the_two_methods_are_apart(void **unused) {
    (void)unused;
    const char *path = scratch_write("song.tja", "TITLE:Twins\nBPM:120\n" ONI URA);
    assert_false(met_a_record(result_of(HIT_BOTH, ARGS(path, QUICKLY))));
    assert_false(met_a_record(result_of(HIT_BOTH, ARGS(path, QUICKLY, "--course", "ura"))));
    json_t *combo = result_of(HIT_BOTH, ARGS(path, QUICKLY, "--arg", "scoring=combo"));
    assert_false(met_a_record(combo));
    assert_text(combo, "seats.0.score", "1000");

    scratch_write("data/settings.ini", "[game]\nscoring = combo\n");
    assert_text(result_of(HIT_ONE, ARGS(path, QUICKLY)), "records.0.margin", "-500");
}

static void auto_practice_and_unfinished_plays_are_not_stored(void **unused) {
    (void)unused;
    const char *path = chart("11,");
    play(TO_THE_END, ARGS(path, QUICKLY, "--auto"));
    play(HIT_BOTH TO_THE_END, ARGS(path, QUICKLY, "--arg", "mode=practice"));
    play(HIT_ONE AGAIN HIT_ONE STATE, ARGS(path, QUICKLY));
    assert_int_equal(listed_plays(), 0);
}

static void the_save_waits_for_the_last_roll(void **unused) {
    (void)unused;
    live *game = live_start(ARGS(chart("1508,"), QUICKLY));
    live_send(game, TO_FIRST_NOTE DON "wait 1490\npress p1.left_don");
    live_state(game);
    assert_int_equal(listed_plays(), 0);
    live_send(game, "wait 20");
    assert_text(live_state(game), "state", "FINISHED");
    assert_string_equal(query("SELECT roll_hits FROM plays"), "1");
}

static void the_listing_keeps_text_as_text(void **unused) {
    (void)unused;
    const char *title = "'); DROP TABLE plays; -- \"%s%n\" <b>太鼓\\";
    const char *path = scratch_write("\xff'.tja", scratch_text("TITLE:%s\nBPM:120\n" URA, title));
    json_t *result = result_of(HIT_BOTH, ARGS(path, QUICKLY));
    const run *listing = run_command("scores");
    assert_int_equal(json_array_size(listing->states), 1);
    json_t *line = state_at(listing, 0);
    assert_text(line, "title", title);
    assert_text(line, "course", "ura");
    assert_text(line, "player", "Player 1");
    assert_text(line, "score", text_at(result, "seats.0.score"));
    assert_text(line, "crown", "rainbow");
    assert_string_equal(query("SELECT path FROM plays"), path);
}

/* Reads the stored hits as docs/formats.md says to, into a file for `bachi-chart simulate`. */
static const char *write_hits_file(void) {
    static const char *const zones[] = {"left_ka", "left_don", "right_don", "right_ka"};
    const char *lines = "";
    int64_t time_us = 0, value = 0;
    int shift = 0;
    for (const char *hex = query("SELECT hex(data) FROM hits"); *hex; hex += 2) {
        const int64_t byte = g_ascii_xdigit_value(hex[0]) * 16 + g_ascii_xdigit_value(hex[1]);
        value |= (byte & 0x7f) << shift;
        shift += 7;
        if (byte < 0x80) {
            time_us += value & 4 ? -(value >> 3) - 1 : value >> 3;
            lines = scratch_text("%s%.3f %s\n", lines, (double)time_us / 1000, zones[value & 3]);
            value = shift = 0;
        }
    }
    assert_true(g_str_has_prefix(lines, "-500.000 left_ka\n2003.000 left_don\n"));
    return scratch_write("hits", lines);
}

static void the_stored_hits_replay_to_the_same_result(void **unused) {
    (void)unused;
    const char *path = chart("1212,\n5008,");
    json_t *result = result_of("wait 400\n" DON AGAIN "wait 500\npress p1.left_ka\nwait 2503\n" DON
                               "wait 540\n" KA "wait 1500\npress p2.right_don\nwait 30\n" DON,
                               ARGS(path, QUICKLY));
    assert_text(result, "seats.0.ok", "1");
    assert_text(result, "seats.0.roll_hits", "2");
    const run *replay = run_program(ARGS(build_path("bin/bachi-chart"), "simulate", path,
                                         "--course", "oni", "--hits", write_hits_file()),
                                    NULL);
    assert_true(json_equal(state_at(replay, 0), json_at(result, "seats.0")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_record_follows_the_notes),
        scratch_test(oni_ura_and_the_two_methods_are_apart),
        scratch_test(auto_practice_and_unfinished_plays_are_not_stored),
        scratch_test(the_save_waits_for_the_last_roll),
        scratch_test(the_listing_keeps_text_as_text),
        scratch_test(the_stored_hits_replay_to_the_same_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
