/* `require` in a skin's scripts and layouts. */
#include "skin/studio.h"

#include <unistd.h>

#define DYE "skin/modules/dye.lua"
#define PAINTS_WITH_DYE                                                                            \
    "local dye = require('dye')\nreturn { draw_back = function() " PAINT("dye.colour") " end }"

static void saving_a_module_reloads_its_users(void **state) {
    (void)state;
    scratch_write(SCRIPT, PAINTS_WITH_DYE);
    scratch_write(DYE, "\xef\xbb\xbfreturn require('pigment')");
    scratch_write("skin/modules/pigment.lua", "return { colour = 0xff0000 }");
    scratch_write("skin/game/white.svg", svg_square("#ffffff"));
    scratch_write("skin/game/layout.lua", "return { lane = { picture = 'white', x = 620, y = 500, "
                                          "colour = require('dye').colour } }");
    live *game = start_song("--dev");
    assert_no_error(game);
    assert_int_equal(shown(game), 0xff0000);
    scratch_write("skin/modules/pigment.lua", "return { colour = 0x00ff00 }");
    assert_int_equal(shown(game), 0x00ff00);
    assert_int_equal(shown_at(game, 640, 520), 0x00ff00);

    scratch_write(DYE, "return {\n\nend");
    assert_error(game, "skin/modules/dye.lua:3: ");
    assert_int_equal(shown(game), 0x00ff00);
    scratch_write(DYE, "return { colour = 0x0000ff }");
    assert_no_error(game);
    assert_int_equal(shown(game), 0x0000ff);
    assert_int_equal(shown_at(game, 640, 520), 0x0000ff);
}

static void a_module_runs_once_and_others_leave_a_script_running(void **state) {
    (void)state;
    scratch_write(DYE, "print('dyeing') return {}");
    scratch_write(SCRIPT, "assert(require('dye') == require('dye')) return {}");
    live *game = start_song("--dev");
    scratch_write("skin/modules/other.lua", "return {}");
    assert_no_error(game);
    const char *first = strstr(live_finish(game)->err, "dyeing");
    assert_non_null(first);
    assert_null(strstr(first + 1, "dyeing"));
}

static void a_failure_names_its_file_and_line(void **state) {
    (void)state;
    static const struct {
        const char *dye, *message;
    } cases[] = {
        {"\nrequire('absent')", "dye.lua:2: the skin has no modules/absent.lua"},
        {"require('ring')", "modules/ring.lua:2: \"dye\" has not finished loading"},
        {"require('../backgrounds/test')", "dye.lua:1: require takes a name"},
        {"require('paint.lua')", "dye.lua:1: require takes a name"},
        {"require('link')", "dye.lua:1: the skin has no modules/link.lua"},
        {"\033Lua", "binary chunk"},
        {"\n\nwhile true do end", "skin/modules/dye.lua:3: the script ran past its time budget"},
        {"local t = {} for i = 1, 1e8 do t[i] = i end",
         "dye.lua:1: the script ran past its memory"},
        {"for i = 1, 200 do pcall(require, 'm' .. i) end require('ring')", "at most 100 modules"},
        {"\nerror('spilt')", "modules/dye.lua:2: in the file's body\n  backgrounds/test.lua:1: in"},
    };
    scratch_write(SCRIPT, PAINTS_WITH_DYE);
    scratch_write("skin/modules/ring.lua", "\nrequire('dye')");
    assert_int_equal(
        symlink(scratch_write("outside.lua", "return {}"), scratch_path("skin/modules/link.lua")),
        0);
    live *game = start_song(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        scratch_write(DYE, cases[i].dye);
        live_send(game, "press restart\nwait 100");
        assert_error(game, cases[i].message);
        assert_string_equal(text_at(live_state(game), "background"), "matsuri");
    }
}

static void the_fallback_ignores_a_broken_module_above_it(void **state) {
    (void)state;
    scratch_write("skin/modules/mood.lua", "return nothing.x");
    scratch_write(SCRIPT, "return require('mood').background()");
    live *game = start_song(NULL);
    assert_error(game, "skin/modules/mood.lua:1: ");
    assert_string_equal(text_at(live_state(game), "background"), "matsuri");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(saving_a_module_reloads_its_users),
        scratch_test(a_module_runs_once_and_others_leave_a_script_running),
        scratch_test(a_failure_names_its_file_and_line),
        scratch_test(the_fallback_ignores_a_broken_module_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
