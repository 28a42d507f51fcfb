/* The choice of background, and what it is told. */
#include "charts.h"

#include <string.h>

static void add_background(const char *name, const char *source) {
    scratch_write(scratch_text("skin/backgrounds/%s.lua", name), source);
}

static const run *play_skinned(const char *script, const char *path) {
    return play(script, ARGS(path, "--skin", scratch_path("skin")));
}

/* Prints each call as <name arguments>. */
static void add_spy(void) {
    add_background("spy", "local spy = {}\n"
                          "local function say(...)\n"
                          "  local words = { ... }\n"
                          "  for i, word in ipairs(words) do words[i] = tostring(word) end\n"
                          "  print('<' .. table.concat(words, ' ') .. '>')\n"
                          "end\n"
                          "function spy.new(...)\n"
                          "  say('new', ...)\n"
                          "  return setmetatable({ mine = true }, { __index = spy })\n"
                          "end\n"
                          "for _, name in ipairs { 'good', 'ok', 'bad', 'drumroll', 'balloon',\n"
                          "    'gauge', 'gogo', 'combo', 'branch', 'beat' } do\n"
                          "  spy['handle_' .. name] = function(self, ...)\n"
                          "    assert(self.mine)\n"
                          "    say(name, ...)\n"
                          "  end\n"
                          "end\n"
                          "function spy:update(ms, bpm)\n"
                          "  if ms == 2000 then say('update', ms, bpm) end\n"
                          "end\n"
                          "return spy\n");
}

static void assert_in_order(const char *log, const char *const *parts) {
    for (; *parts; parts++) {
        assert_contains(log, *parts);
        log = strstr(log, *parts) + strlen(*parts);
    }
}

static int count_of(const char *log, const char *part) {
    int count = 0;
    for (; (log = strstr(log, part)); log++) {
        count++;
    }
    return count;
}

static void every_callback_comes_with_its_arguments(void **unused) {
    (void)unused;
    add_spy();
    const char *path = chart_with("SCENEPRESET:spy\nBALLOON:2",
                                  "1111,\n#GOGOSTART\n5878,\n#GOGOEND\n0,\n#BRANCHSTART p,0,101\n"
                                  "#N\n0,\n#E\n0,\n#M\n0,\n#BRANCHEND\n5008,");
    const run *result = play_skinned(TO_FIRST_NOTE DON STATE               /* GOOD */
                                     "wait 550\n" DON "wait 450\n" DON     /* OK, GOOD */
                                     "wait 500\n" DON                      /* a full gauge */
                                     "wait 600\n" KA "wait 1000\n" DON DON /* roll, balloon */
                                         TO_THE_END "press restart\nwait 3200\n", /* a miss */
                                     path);
    assert_text(state_at(result, 0), "background", "spy");
    assert_in_order(result->err,
                    ARGS("<new 1 120>", "<beat 1 -2>", "<beat 1 0>", "<good 1>", "<combo 1 1>",
                         "<gauge 1 0.3572 false false>", "<update 2000 120>", "<ok 1>",
                         "<gauge 1 0.893 true false>", "<gauge 1 1 true true>", "<gogo 1 true>",
                         "<drumroll 1>", "<balloon 1>", "<gogo 1 false>", "<branch 1 expert>",
                         "<new 1 120>", "<beat 1 -2>", "<bad 1>", "<combo 1 0>"));
    assert_int_equal(count_of(result->err, "<gauge "), 4);
    assert_int_equal(count_of(result->err, "<drumroll "), 1);
    assert_int_equal(count_of(result->err, "<balloon "), 1);
    assert_int_equal(count_of(result->err, "<beat 1 9>"), 1);
}

static void two_players_share_one_instance(void **unused) {
    (void)unused;
    add_spy();
    const char *path = chart_with("SCENEPRESET:spy", "1,");
    const char *skin = scratch_path("skin");
    const run *result = play(TO_FIRST_NOTE "press p2.left_don\n" TO_THE_END,
                             ARGS(path, "--skin", skin, "--arg", "seats=2"));
    assert_in_order(result->err,
                    ARGS("<new 0 120>", "<good 2>", "<gauge 2 1 true true>", "<bad 1>"));
    assert_int_equal(count_of(result->err, "<new "), 1);

    result = play("overlay\npress dev.9\npress dev.4\n" STATE, ARGS(path, "--skin", skin, "--dev"));
    assert_in_order(result->err, ARGS("<new 1 120>", "<new 0 120>", "<good 1>", "<good 2>"));
}

static void the_lane_lies_between_the_two_layers(void **unused) {
    (void)unused;
    add_background("layers",
                   "return {\n"
                   "  draw_back = function() bachi.rect(0, 0, 1280, 720, 0x00ff00) end,\n"
                   "  draw_fore = function() bachi.rect(400, 250, 20, 20, 0x0000ff) end,\n"
                   "}\n");
    play_skinned(TO_FIRST_NOTE "screenshot shot.png\n", chart_with("SCENEPRESET:layers", "1,"));
    const char *shot = scratch_path("shot.png");
    assert_int_equal(pixel_at(shot, 900, 600), 0x00ff00);
    assert_int_not_equal(pixel_at(shot, 900, 257), 0x00ff00);
    assert_int_equal(pixel_at(shot, 414, 257), 0x0000ff); /* over the note */
}

static const char *background_of(const char *headers) {
    return text_at(state_at(play_skinned(STATE, chart_with(headers, "1,")), 0), "background");
}

static void without_a_known_preset_the_song_decides(void **unused) {
    (void)unused;
    add_background("plain", "return {}");
    scratch_write("skin/outside.lua", "return {}");
    /* The hash of one of these titles is odd and the other's even. */
    const char *first = background_of("TITLE:Song 1");
    assert_string_not_equal(first, background_of("TITLE:Song 2"));
    assert_string_equal(first, background_of("TITLE:Song 1\nSCENEPRESET:unknown"));
    assert_string_equal(first, background_of("TITLE:Song 1\nSCENEPRESET:../outside"));
    assert_string_equal(background_of("TITLE:Song 1\nSCENEPRESET:plain"), "plain");
    assert_string_equal(background_of("TITLE:Song 2\nSCENEPRESET:plain"), "plain");
}

static void an_error_hands_over_to_the_default_and_the_song_goes_on(void **unused) {
    (void)unused;
    add_background("frail", "return {\n  handle_good = function() error('snapped') end,\n}\n");
    const run *result = play_skinned(STATE TO_FIRST_NOTE DON "wait 500\n" DON STATE,
                                     chart_with("SCENEPRESET:frail", "1111,"));
    assert_text(state_at(result, 0), "background", "frail");
    json_t *after = state_at(result, 1);
    assert_text(after, "background", "matsuri");
    assert_contains(text_at(after, "error"), "frail.lua:2");
    assert_text(after, "seats.0.good", "2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_callback_comes_with_its_arguments),
        scratch_test(two_players_share_one_instance),
        scratch_test(the_lane_lies_between_the_two_layers),
        scratch_test(without_a_known_preset_the_song_decides),
        scratch_test(an_error_hands_over_to_the_default_and_the_song_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
