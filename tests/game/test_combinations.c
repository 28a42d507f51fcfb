/* Each mode of the play screen through a pause, a restart and a hot reload; and modes together. */
#include "charts.h"
#include "plugins/specimens.h"

#define QUICK "--fps", "10", "--size", "320x180"
#define BEAT DON "wait 500\n"
#define TWO_BARS BEAT BEAT BEAT BEAT BEAT BEAT BEAT BEAT
#define WATCHING "--arg", "mode=replay", "--arg", "play=1"

static const char *song(void) {
    return scratch_write("song.tja",
                         "TITLE:Test\nBPM:120\nLIFE:2\n"
                         "COURSE:Oni\n#START\n0,\n1111,\n1111,\n#END\n"
                         "COURSE:Hard\n#START P1\n0,\n1,\n#END\n#START P2\n0,\n111,\n#END\n"
                         "COURSE:Tower\n#START\n0,\n1111,\n1111,\n#END\n"
                         "COURSE:Dan\nEXAM1:jb,99,99,l\n#START\n"
                         "#NEXTSONG One\n0,\n1111,\n#NEXTSONG Two\n1111,\n#END\n");
}

static void check_same(json_t *one, json_t *other, const char *path) {
    assert_string_equal(text_at(one, path), text_at(other, path));
}

/* It is paused with a note hit and one missed, reloaded, restarted, and let run to its end. */
static void check_interruptions(const char *program, const char *one, const char *other,
                                int lead_in_ms) {
    const char *plugin = "tree/lib/bachi/plugins/game.so";
    scratch_copy(plugin, build_path("lib/bachi/plugins/game.so"));
    live *game = live_start_program(ARGS(program, song(), "--data-dir", "data", "--script", "-",
                                         "--dev", QUICK, "--arg", one, "--arg", other));
    json_t *fresh = live_state(game);
    const bool watched = json_find(fresh, "replay");
    live_send(game, "wait %d\n%swait 800\npress pause\nwait 300", lead_in_ms, watched ? "" : DON);
    json_t *paused = live_state(game);
    assert_text(paused, "state", "PAUSED");
    assert_int_not_equal(number_at(paused, "seats.0.good") + number_at(paused, "seats.0.bad"), 0);

    scratch_copy(plugin, build_path("tests/plugins/game_reshaped.so"));
    json_t *reloaded = live_state(game);
    assert_contains(text_at(reloaded, "notice"), "layout");
    check_same(reloaded, paused, "state");
    check_same(reloaded, paused, "song_ms");
    check_same(reloaded, paused, "seats");

    live_send(game, "press restart\n%s", watched ? "press pause" : "");
    json_t *restarted = live_state(game);
    assert_text(restarted, "state", "PLAYING");
    check_same(restarted, fresh, "seats");
    live_send(game, TO_THE_END);
    assert_text(live_state(game), "error", "null");
    assert_int_equal(live_finish(game)->status, 0);
}

static void every_mode_outlasts_a_pause_a_reload_and_a_restart(void **unused) {
    (void)unused;
    play(TO_FIRST_NOTE TWO_BARS TO_THE_END, ARGS(song(), QUICK));
    const char *program = copy_installation();
    check_interruptions(program, "mode=practice", "seats=2", 3000);
    check_interruptions(program, "ghost=1", "random=50", 3000);
    check_interruptions(program, "mode=replay", "play=1", 3000);
    check_interruptions(program, "course=tower", "seats=2", 3000);
    check_interruptions(program, "mode=dan", "random=50", 6000);
}

static void a_ghost_keeps_its_own_colours_when_the_player_is_dealt_new_ones(void **unused) {
    (void)unused;
    json_t *played = state_at(play(TO_FIRST_NOTE TWO_BARS TO_THE_END STATE,
                                   ARGS(song(), QUICK, "--arg", "random=50", "--arg", "seed=7")),
                              0);
    assert_in_range(number_at(played, "seats.0.good"), 1, 7);
    json_t *raced = state_at(play("wait 4000\npress restart\n" TO_THE_END STATE,
                                  ARGS(song(), QUICK, "--arg", "ghost=1", "--arg", "random=50")),
                             0);
    assert_true(json_equal(json_at(raced, "ghost.play"), json_at(played, "seats.0")));
}

static void a_replay_falls_from_a_tower_again_after_a_seek(void **unused) {
    (void)unused;
    json_t *played = state_at(
        play(TO_FIRST_NOTE DON TO_THE_END STATE, ARGS(song(), QUICK, "--course", "tower")), 0);
    assert_text(played, "seats.0.lives", "0");
    const run *watched = play(TO_THE_END STATE "press page_up\n" STATE TO_THE_END STATE,
                              ARGS(song(), QUICK, WATCHING));
    check_same(state_at(watched, 0), played, "seats");
    assert_text(state_at(watched, 1), "seats.0.lives", "2");
    check_same(state_at(watched, 2), played, "seats");
}

static void practice_from_a_duets_result_has_that_players_notes(void **unused) {
    (void)unused;
    const char *script =
        TO_FIRST_NOTE DON "until screen result\npress favourite\nuntil screen game\n" STATE;
    json_t *state =
        state_at(play(script, ARGS(song(), QUICK, "--course", "hard", "--arg", "seats=2")), 0);
    assert_text(state, "notes", "3");
    assert_contains(run_bachi(STATE, ARGS(song(), "--arg", "part=3"))->err, "use solo, p1 or p2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_mode_outlasts_a_pause_a_reload_and_a_restart),
        scratch_test(a_ghost_keeps_its_own_colours_when_the_player_is_dealt_new_ones),
        scratch_test(a_replay_falls_from_a_tower_again_after_a_seek),
        scratch_test(practice_from_a_duets_result_has_that_players_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
