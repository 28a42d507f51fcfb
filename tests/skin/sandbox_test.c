/* A skin is untrusted: whatever it does, the song plays on and the message names its file. */
#include "skin/studio.h"

#include <cairo.h>
#include <unistd.h>

typedef struct mischief {
    const char *code, *cause;
} mischief;

/* A restart opens the background afresh. */
static json_t *restart(live *game) {
    live_send(game, "press restart\nwait 100");
    return live_state(game);
}

/* Each piece of code is one line of draw_back. A script paints only the frames that are `seen`. */
static void check_stopped(bool seen, const mischief *cases) {
    write_background("");
    live *game = start_song(NULL);
    int escaped = 0;
    for (; cases->code; cases++) {
        write_background(cases->code);
        restart(game);
        if (seen)
            shown(game);
        json_t *after = live_state(game);
        const char *error = text_at(after, "error");
        if (!strstr(error, "backgrounds/test.lua:2: ") || !strstr(error, cases->cause) ||
            strcmp(text_at(after, "background"), "matsuri") != 0) {
            print_error("%s\n  gave %s\n", cases->code, error);
            escaped++;
        }
        assert_true(number_at(settle(game), "song_ms") > number_at(after, "song_ms"));
    }
    assert_int_equal(escaped, 0);
    assert_int_equal(live_finish(game)->status, 0);
}

#define CASES(...) ((const mischief[]){__VA_ARGS__, {0}})
#define STOPPED(...) check_stopped(false, CASES(__VA_ARGS__))
#define SPIN "function() while true do end end"
/* 61 keys that make #t 2^60. */
#define VAST "local t = {} for i = 60, 0, -1 do t[1 << i] = 1 end "

static void endless_code_is_stopped(void **state) {
    (void)state;
    STOPPED({"while true do end", "time budget"},
            {"while true do pcall(" SPIN ") end", "time budget"},
            {"local function f() return f() end f()", "time budget"},
            {"local function f() pcall(f) pcall(f) end f()", "time budget"},
            {"local function f() return 1 + f() end f()", ""},
            {"local x <close> = setmetatable({}, { __close = " SPIN " })", "time budget"},
            {"local x <close> = setmetatable({}, { __close = " SPIN " }) while true do end",
             "time budget"},
            {"pcall(function() local x <close> = setmetatable({}, { __close = " SPIN
             " }) while true do end end)",
             "time budget"},
            {"error(setmetatable({}, { __tostring = " SPIN " }))", "not a string"},
            {"setmetatable({}, { __gc = " SPIN " })", "__gc"},
            {"local m = { __gc = false } setmetatable({}, m) m.__gc = " SPIN, "__gc"},
            {"local s = ('a'):rep(30000) while true do local _ = s .. s end", "time budget"});
}

/* The sandbox sees this one so seldom that, on a busy machine, the watchdog may come first. */
static void a_table_that_calls_itself_is_stopped(void **state) {
    (void)state;
    write_background("local t = {} setmetatable(t, { __call = t }) t()");
    const run *result = play("wait 100\nstate\n", ARGS(write_chart(), "--skin", "skin", "--auto"));
    assert_contains(text_at(state_at(result, 0), "error"), "backgrounds/test.lua");
    assert_string_not_equal(text_at(state_at(result, 0), "background"), "test");
}

static void library_loops_are_bounded(void **state) {
    (void)state;
    STOPPED({"string = nil; ('a'):rep(40):find(('a*'):rep(40) .. 'b')", "time budget"},
            {"('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))", "time budget"},
            {"('^'):rep(40):match('.' .. ('^*'):rep(40) .. 'b')", "time budget"},
            {"('a'):rep(40):gsub(('[]a]-'):rep(40) .. 'b', '')", "time budget"},
            {"('a'):rep(40):gmatch(('(.-)'):rep(30) .. 'b')()", "time budget"},
            {"('('):rep(60000):find('%b()')", "time budget"},
            {"('a'):rep(60000):find(('a'):rep(30000) .. 'b', 1, true)", "time budget"},
            {"('a'):rep(60000):gsub('(b?)', ('%1'):rep(30000))", "time budget"},
            {"string.rep('', 1 << 60)", "limit"}, {"table.move({}, 1, 1 << 60, 2)", "at most"},
            {VAST "table.insert(t, 1, 0)", "at most"}, {VAST "table.remove(t, 1)", "at most"},
            {VAST "table.sort(t)", "at most"}, {VAST "table.concat(t)", "at most"},
            {"table.unpack({}, 1, 1 << 60)", "at most"},
            {"table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)",
             "__len"});
}

static void memory_is_bounded(void **state) {
    (void)state;
    STOPPED({"local t, s = {}, ('a'):rep(60000) for i = 1, 1e9 do t[i] = s .. i end", "memory"},
            {"local t, s = {}, ('a'):rep(60000) "
             "while true do pcall(function() t[#t + 1] = s .. #t end) end",
             "memory"},
            {"local s = 'a' while true do s = s .. s end", "64 KB"},
            {"local t = {} for i = 1, 2000 do t[i] = ('a'):rep(60000) end", "memory"},
            {"local t, s = {}, ('a'):rep(60000) for i = 1, 2000 do t[i] = s end table.concat(t)",
             "memory"});
}

static void there_is_no_way_out(void **state) {
    (void)state;
    STOPPED({"io.open('x')", "'io'"}, {"os.exit()", "'os'"}, {"debug.sethook()", "'debug'"},
            {"package.loadlib()", "'package'"}, {"coroutine.wrap(print)", "'coroutine'"},
            {"load('')", "'load'"}, {"require('x')", "top of the file"},
            {"dofile('x')", "'dofile'"}, {"loadfile('x')", "'loadfile'"},
            {"collectgarbage('stop')", "'collectgarbage'"},
            {"xpcall(" SPIN ", " SPIN ")", "'xpcall'"}, {"string.dump(print)", "'dump'"},
            {"getmetatable('').__gc = print", "boolean"},
            {"bachi.sprite('../matsuri/moon', 0, 0)", "no picture"});
}

static void drawing_is_bounded(void **state) {
    (void)state;
    check_stopped(
        true,
        CASES({"for _ = 1, 4001 do bachi.rect(0, 0, 1, 1, 0) end", "4000 calls"},
              {"for _ = 1, 21 do bachi.rect(0, 0, 1280, 720, 0) end", "area"},
              {"for _ = 1, 99 do pcall(bachi.rect, 0, 0, 1280, 720, 0) end " PAINT("0"), "area"},
              {"for i = 1, 65 do bachi.text('a' .. i, 0, 0) end", "new texts"},
              {"for _ = 1, 33 do bachi.push(0, 0) end", "pushes"},
              {"bachi.pop()", "without a push"}));
}

static void wild_numbers_and_texts_do_no_harm(void **state) {
    (void)state;
    scratch_write("skin/backgrounds/test/mark.svg", svg_square("#ff0000"));
    write_background("for _, n in ipairs { 0 / 0, 1 / 0, -1 / 0, 0, 1e-30, 9000 } do\n"
                     "pcall(bachi.text, 'wild', 0, 0, { text_size = n, outline = n, width = n })\n"
                     "pcall(bachi.sprite, 'mark', n, n, { width = n, border = n, rotation = n })\n"
                     "bachi.push(n, n, { scale = n }) bachi.clip(n, n, n, n) bachi.pop() end\n"
                     "bachi.text(('long '):rep(13000), 0, 0, { text_size = 500 })");
    live *game = start_song(NULL);
    shown(game);
    write_background(PAINT("0x00ff00"));
    restart(game);
    assert_int_equal(shown(game), 0x00ff00);
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_file_that_cannot_start_is_named(void **state) {
    (void)state;
    static const mischief files[] = {
        {"\x1bLuaT", "test.lua: attempt to load a binary chunk"},
        {"\nwhile true do end", "test.lua:2: the script ran past its time budget"},
        {"\nreturn { new = " SPIN " }", "test.lua:2: the script ran past its time budget"},
        {"\nreturn {", "test.lua:2: "},
        {"", "must return a table"},
        {"return { new = function() end }", "new must return a table"},
        {"return { draw_back = 1 }", "draw_back must be a function"},
        {"\nreturn { update = function() " PAINT("0") " end }", "test.lua:2: a script can draw"}};
    write_background("");
    live *game = start_song(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        scratch_write(SCRIPT, files[i].code);
        json_t *after = restart(game);
        assert_contains(text_at(after, "error"), files[i].cause);
        assert_string_equal(text_at(after, "background"), "matsuri");
    }
}

static void ordinary_scripts_pass(void **state) {
    (void)state;
    static const char *const scripts[] = {
        "assert(#(' ' .. ('word '):rep(200)):match('^%s*(.-)%s*$') == 999)\n"
        "assert(('x=1280,720,1920,1080 and some more words'):match('(%d+),(%d+),(%d+),(%d+)'))\n"
        "assert(('fox,left,1280,a longer field at the end'):match('(.-),(.-),(.-),(.*)'))\n"
        "local words = {}\n"
        "for word in ('don ka '):rep(1000):gmatch('%S+') do table.insert(words, word) end\n"
        "table.sort(words)\n"
        "assert(table.remove(words) == 'ka' and #table.concat(words) == 4998)\n"
        "assert(('key = 1\\n'):rep(300):gsub('([%w_]+)%s*=%s*([^\\n]+)', '%2'))\n"
        "assert(('f(a(b))'):match('%f[%a]%a%b()') and ('%5.1f'):format(1) == '  1.0')\n"
        "assert(select('#', table.unpack({ 1, 2 })) == 2 and utf8.len('太鼓') == 2)\n"
        "assert(not pcall(error, 'caught'))\n"
        "return { draw_back = function()\n"
        "for i = 1, 2000 do local _ = { i, i } end " PAINT("0x00ff00") " end }",
        "local M = {} M.__index = M\n"
        "function M.new(player) return setmetatable({ colour = 0xff00 * player }, M) end\n"
        "function M:draw_back() " PAINT("self.colour") " end return M",
        "\xef\xbb\xbflocal M = {}\r\nM.__index = M\r\n"
        "function M:new(player) return setmetatable({ colour = 0xff00 * player }, self) end\r\n"
        "function M:draw_back() " PAINT("self.colour") " end\r\nreturn M\r\n"};
    write_background("");
    live *game = start_song(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        scratch_write(SCRIPT, scripts[i]);
        restart(game);
        assert_no_error(game);
        assert_int_equal(shown(game), 0x00ff00);
    }
}

static void link_to(const char *target, const char *name) {
    assert_int_equal(symlink(target, scratch_path(name)), 0);
}

static void write_png(const char *name, int width, int height) {
    cairo_surface_t *black = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    assert_int_equal(cairo_surface_write_to_png(black, scratch_path(name)), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(black);
}

static void nothing_is_read_outside_the_skin(void **state) {
    (void)state;
    const char *outside = scratch_write("skin-private/red.svg", svg_square("#ff0000"));
    write_png("skin-private/black.png", 40, 40);
    link_to(scratch_write("skin/backgrounds/test/green.svg", svg_square("#00ff00")),
            "skin/backgrounds/test/inside.svg");
    link_to(outside, "skin/backgrounds/test/file.svg");
    link_to("../../../skin-private", "skin/backgrounds/test/folder");
    scratch_write("skin/backgrounds/test/refers.svg",
                  scratch_text("<svg xmlns='http://www.w3.org/2000/svg' width='40' height='40'>"
                               "<image width='40' height='40' href='file://%s'/>"
                               "<image width='40' height='40' href='skin-private/black.png'/>"
                               "</svg>",
                               outside));
    write_background("assert(not pcall(bachi.sprite, 'file', 0, 0))\n"
                     "assert(not pcall(bachi.sprite, 'folder/red', 0, 0))\n"
                     "bachi.sprite('inside', 640, 420) bachi.sprite('refers', 640, 420)");
    live *game = start_song(NULL);
    assert_no_error(game);
    assert_int_equal(shown(game), 0x00ff00);

    assert_int_equal(unlink(scratch_path(SCRIPT)), 0);
    link_to(scratch_write("skin-private/test.lua", "return {}"), SCRIPT);
    assert_string_not_equal(text_at(restart(game), "background"), "test");
}

static void oversized_pictures_and_looping_shaders_are_refused(void **state) {
    (void)state;
    scratch_write("skin/game/lane.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='90000' height='90000'/>");
    write_png("skin/game/drum.png", 20000, 2);
    scratch_write("skin/game/for.frag", "// for now\nvoid f() { for (;;) {} }");
    scratch_write("skin/game/while.frag", "/* do */\n\nvoid f() { while (true) {} }");
    scratch_write("skin/game/macro.frag", "#define LOOP(a, b) a##b");
    scratch_write("skin/game/split.frag", "void f() { fo\\\nr (;;) {} }");
    scratch_write("skin/game/layout.lua", "\nwhile true do end");
    write_background("");
    json_t *after = settle(start_song(NULL));
    const char *error = text_at(after, "error");
    assert_contains(error, "lane.svg: the picture is 90000 x 90000, and the limit");
    assert_contains(error, "drum.png: the picture is 20000 x 2, and the limit");
    assert_contains(error, "for.frag:2: a skin's shader may have no loop");
    assert_contains(error, "while.frag:3: a skin's shader may have no loop");
    assert_contains(error, "macro.frag:1: a skin's shader may have no loop");
    assert_contains(error, "split.frag:1: a skin's shader may have no loop");
    assert_contains(error, "layout.lua:2: the script ran past its time budget");
    assert_true(number_at(after, "seats.0.good") > 0);
}

/* The collector takes a pass over a weak table for each link of this chain, with hooks off. */
static void the_watchdog_catches_what_the_sandbox_cannot(void **state) {
    (void)state;
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    skip();
#endif
    scratch_write(SCRIPT, "local chain, keys = {}, {}\n"
                          "for i = 1, 100000 do\n"
                          "local j = math.random(i) keys[i] = keys[j] keys[j] = {} end\n"
                          "for i = 2, #keys do chain[keys[i - 1]] = keys[i] end\n"
                          "first, keys = keys[1], nil\n"
                          "setmetatable(chain, { __mode = 'k' })\n"
                          "while true do local _ = ('a'):rep(60000) end");
    const run *result = play("wait 100\nstate\nwait 4000\nstate\n",
                             ARGS(write_chart(), "--skin", "skin", "--auto"));
    assert_contains(text_at(state_at(result, 0), "error"), "backgrounds/test.lua");
    assert_contains(text_at(state_at(result, 0), "error"), "default skin");
    assert_string_not_equal(text_at(state_at(result, 1), "background"), "test");
    assert_true(number_at(state_at(result, 1), "seats.0.good") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(endless_code_is_stopped),
        scratch_test(a_table_that_calls_itself_is_stopped),
        scratch_test(library_loops_are_bounded),
        scratch_test(memory_is_bounded),
        scratch_test(there_is_no_way_out),
        scratch_test(drawing_is_bounded),
        scratch_test(wild_numbers_and_texts_do_no_harm),
        scratch_test(a_file_that_cannot_start_is_named),
        scratch_test(ordinary_scripts_pass),
        scratch_test(nothing_is_read_outside_the_skin),
        scratch_test(oversized_pictures_and_looping_shaders_are_refused),
        scratch_test(the_watchdog_catches_what_the_sandbox_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
