/* The files of a set as one song: in the library, the song select and the game. */
#include "library/rig.h"
#include "song_select/walk.h"

#include <unistd.h>

/* Three seconds of notes, so their count tells which file is played. */
static const char *write_osu(const char *file, const char *keys, const char *version, int notes) {
    const char *text = scratch_text("osu file format v14\n[General]\nMode: 1\n[Metadata]\n"
                                    "Title:Road\nTitleUnicode:みち\nArtist:Pon\nVersion:%s\n%s\n"
                                    "[TimingPoints]\n0,500\n[HitObjects]\n",
                                    version, keys);
    for (int i = 0; i < notes; i++)
        text = scratch_text("%s0,0,%d,1,0\n", text, i * 3000 / notes);
    return scratch_write(scratch_text("songs/%s.osu", file), text);
}

static void assert_scanned(const char *counts) {
    json_t *line = state_at(run_command("scan", "songs"), 0);
    assert_string_equal(scratch_text("%s songs, %s parsed, %s failed", text_at(line, "songs"),
                                     text_at(line, "parsed"), text_at(line, "failed")),
                        counts);
}

static void sets_are_counted_and_found(void **state) {
    (void)state;
    write_osu("a", "BeatmapSetID:1", "Kantan", 3);
    write_osu("b", "BeatmapSetID:1", "Oni", 9);
    write_osu("mania", "Mode: 3", "4K", 9);
    assert_scanned("1 songs, 2 parsed, 0 failed");
    write_osu("c", "BeatmapSetID:-1", "Futsuu", 5);
    assert_scanned("1 songs, 1 parsed, 0 failed");
    assert_string_equal(titles_of(run_command("search", "ミチ pon")->states), "Road");

    write_osu("other-id", "BeatmapSetID:2", "Oni", 10);
    write_osu("other-title", "Title:River", "Oni", 11);
    write_osu("elsewhere/a", "BeatmapSetID:1", "Muzukashii", 7);
    write_osu("standard/a", "Mode: 0", "Easy", 3);
    write_osu("standard/b", "Mode: 0", "Hard", 7);
    write_osu("empty", "BeatmapSetID:1", "Ura", 0);
    assert_scanned("4 songs, 3 parsed, 2 failed");
}

static void a_song_outlasts_its_files(void **state) {
    (void)state;
    const char *first = write_osu("set/a", "AudioFilename: S.ogg", "Kantan", 3);
    write_osu("set/b", "AudioFilename: S.ogg", "Oni", 9);
    write_osu("set/mania", "AudioFilename: S.ogg\nMode: 3", "4K", 9);
    scratch_write("songs/set/s.ogg", "");
    live *game = browse(ARGS("songs"));
    json_t *before = order(game, "favourite Road");
    assert_listed(before, "Road|" GENERATED);
    assert_contains(text_at(before, "marked.audio"), "/set/s.ogg");

    assert_int_equal(unlink(first), 0);
    write_osu("set/b", "AudioFilename: S.ogg", "Oni", 10);
    write_osu("set/c", "AudioFilename: S.ogg", "Moonlight", 12);
    json_t *after = live_state(game);
    assert_string_not_equal(text_at(after, "marked.hash"), text_at(before, "marked.hash"));
    assert_int_equal(number_at(after, "marked.has_ura"), 1);
    assert_listed(order(game, "collection 1"), "Road");

    order(game, "top");
    for (int i = 0; i < 4; i++)
        write_osu(scratch_text("set/more%d", i), "AudioFilename: S.ogg", "Oni", 13 + i);
    assert_listed(order(game, "open 0"), "Road|Road (2)");
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_crown_follows_its_chart(void **state) {
    (void)state;
    const char *chart = write_osu("a", "", "Inner Oni", 3);
    live *game = live_start(ARGS(chart));
    live_send(game, "wait %d", -(int)number_at(live_state(game), "song_ms"));
    for (int note = 0; note < 3; note++)
        live_send(game, "press p1.left_don\nwait 1000");
    live_send(game, "until screen result");
    assert_int_equal(live_finish(game)->status, 0);
    write_osu("b", "", "Hell Oni", 9);
    game = browse(ARGS("songs"));
    order(game, "count");
    live_await(game, "oni.0", "1 1 1"); /* one Oni course, cleared with a full combo */
    assert_int_equal(live_finish(game)->status, 0);
}

#define TO_THE_END UNTIL("screen", "result")

static void assert_played(const char *chart, const char *course, const char *expected) {
    const run *result =
        play(TO_THE_END "state\n", course ? ARGS(chart, "--course", course) : ARGS(chart));
    json_t *stored = state_at(run_command("scores"), -1);
    assert_string_equal(scratch_text("%s %s", text_at(stored, "course"),
                                     text_at(state_at(result, 0), "seats.0.bad")),
                        expected);
    assert_int_equal(number_at(state_at(result, 0), "timing.0.missed"),
                     number_at(state_at(result, 0), "seats.0.bad"));
}

static void a_file_opens_on_the_course_that_the_list_shows(void **state) {
    (void)state;
    write_osu("a", "", "Oni", 9);
    write_osu("b", "", "Pon's Oni", 12);
    write_osu("c", "", "Dawn", 2);
    assert_played("songs/b.osu", NULL, "ura 12");
    assert_played("songs/b.osu", "easy", "easy 2");
    assert_contains(run_bachi("", ARGS("songs/a.osu", "--course", "hard"))->err,
                    "no hard course; it has easy, oni, ura");
    assert_contains(run_bachi("", ARGS(write_osu("d", "Mode: 2", "Cup", 2)))->err, "osu!catch");
}

static void two_players_play_two_files(void **state) {
    (void)state;
    write_osu("a", "", "Kantan", 3);
    write_osu("b", "", "Oni", 9);
    // clang-format off
    walk_with(DON WAIT(300) NEXT DON PRESS("p2.left_don") UNTIL("screen", "game") TO_THE_END
              IS("seats.0.bad", "9") IS("seats.1.bad", "3"),
              ARGS("--screen", "song_select_2p", "songs"));
    // clang-format on
}

static void a_dropped_file_plays(void **state) {
    (void)state;
    const char *chart = write_osu("a", "", "Oni", 9);
    walk(scratch_text("drop %s\n" UNTIL("screen", "game") TO_THE_END SEAT("bad", "9"), chart));
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(sets_are_counted_and_found),
                                       scratch_test(a_song_outlasts_its_files),
                                       scratch_test(a_crown_follows_its_chart),
                                       scratch_test(a_file_opens_on_the_course_that_the_list_shows),
                                       scratch_test(two_players_play_two_files),
                                       scratch_test(a_dropped_file_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
