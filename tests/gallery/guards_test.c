/* The wording's glyphs, and that each of the gallery's checks can fail. */
#include "services/text/lettering.h"
#include "stills.h"
#include "support/run.h"

#include <lauxlib.h>
#include <lualib.h>

static int missing_from(const char *text) {
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    lettering_style style = {.flags = LETTERING_WRAP, .size = 2, .width = BACHI_WIDTH};
    g_byte_array_append(bytes, (const guint8 *)&style, sizeof style);
    g_byte_array_append(bytes, (const guint8 *)text, strlen(text));
    g_autoptr(GBytes) recipe = g_bytes_new(bytes->data, bytes->len);
    int before = lettering_missing_glyphs();
    painting result;
    assert_true(lettering_paint(recipe, 1, &result, NULL));
    cairo_surface_destroy(result.surface);
    return lettering_missing_glyphs() - before;
}

static char **lines_of(const run *listing) {
    assert_int_equal(listing->status, 0);
    return scratch_keep(g_strsplit(g_strchomp((char *)listing->out), "\n", -1),
                        (GDestroyNotify)g_strfreev);
}

static void every_character_of_the_wording_and_the_songs_has_a_glyph(void **unused) {
    (void)unused;
    const run *sources =
        run_program(ARGS("grep", "-rIh", "--exclude=*.svg", "--exclude=*.abc", "[^ -~]",
                         source_path("skins"), source_path("songs"), source_path("host"),
                         source_path("plugins"), source_path("sdk/ui")),
                    NULL);
    assert_contains(sources->out, "ソーラン節");
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (const char *at = sources->out; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_iscntrl(character) && g_hash_table_add(seen, GUINT_TO_POINTER(character)) &&
            missing_from(scratch_text("%.*s", (int)(g_utf8_next_char(at) - at), at)))
            fail_msg("no font has U+%04X", character);
    }
}

static void chinese_and_korean_titles_have_their_glyphs(void **unused) {
    (void)unused;
    assert_int_equal(missing_from("茉莉花 将军令 赛龙夺锦 將軍令 賽龍奪錦 아리랑 쾌지나 칭칭 나네"),
                     0);
}

static const char layout_checker[] =
    "local path, default = ...\n"
    "local skin, screen = path:match('(.*)/(.*)/')\n"
    "package.path = default .. '/modules/?.lua'\n"
    "local function has(picture)\n"
    "    for _, folder in ipairs { skin .. '/' .. screen, default .. '/' .. screen,\n"
    "                              skin .. '/common', default .. '/common' } do\n"
    "        if package.searchpath(picture, folder .. '/?.svg;' .. folder .. '/?.png') then\n"
    "            return true\n"
    "        end\n"
    "    end\n"
    "end\n"
    "for name, element in pairs(dofile(path)) do\n"
    "    local text = element.text\n"
    "    assert(type(text) ~= 'table' or text.en and text.ja, name .. ' lacks a language')\n"
    "    local picture = element.picture or ''\n"
    "    assert(picture == '' or has(picture), name .. ' lacks its picture ' .. picture)\n"
    "end";

static void every_element_has_its_picture_and_both_languages(void **unused) {
    (void)unused;
    const run *layouts =
        run_program(ARGS("find", source_path("skins"), "-name", "layout.lua"), NULL);
    assert_contains(layouts->out, "default/title/layout.lua");
    lua_State *lua = scratch_keep(luaL_newstate(), (GDestroyNotify)lua_close);
    luaL_openlibs(lua);
    for (char **path = lines_of(layouts); *path; path++) {
        luaL_loadstring(lua, layout_checker);
        lua_pushstring(lua, *path);
        lua_pushstring(lua, source_path("skins/default"));
        if (lua_pcall(lua, 2, 0, 0) != LUA_OK)
            fail_msg("%s: %s", *path, lua_tostring(lua, -1));
    }
}

static const run *play_in_skin(const char *title, const char *layout) {
    scratch_write("skin/game/layout.lua", layout);
    const char *chart = scratch_write(
        "song.tja", scratch_text("TITLE:%s\nBPM:120\nCOURSE:Oni\n#START\n1212,\n#END\n", title));
    return play("wait 500\nscreenshot shot.png\nstats\nstate\n",
                ARGS(chart, "--skin", scratch_path("skin"), "--size", STILL_SCREENSHOT_SIZE));
}

static void a_missing_glyph_and_a_missing_picture_are_reported(void **unused) {
    (void)unused;
    const run *result =
        play_in_skin("\U0010FFFD", "return { judge_circle = { picture = 'gone' } }");
    assert_int_equal(number_at(state_at(result, 0), "missing_glyphs"), 1);
    assert_true(number_at(state_at(result, 0), "blank_sprites") > 0);
    assert_contains(result->err, "the skin has no picture \"gone\"");
}

static void a_blank_or_shifted_picture_is_past_the_tolerance(void **unused) {
    (void)unused;
    const char *shot = scratch_path("shot.png"), *still = scratch_path("still.png");
    play_in_skin("Song", "return { note = { x = 0 } }");
    still_store(shot, still);
    assert_true(still_compare(shot, still).level < STILL_TOLERANCE);
    play_in_skin("Song", "return { note = { x = 12 } }");
    assert_true(still_compare(shot, still).level > STILL_TOLERANCE);
    scratch_write("skin/common/course_oni.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");
    play_in_skin("Song", "return { note = { x = 0 } }");
    assert_true(still_compare(shot, still).level > STILL_TOLERANCE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_character_of_the_wording_and_the_songs_has_a_glyph),
        scratch_test(chinese_and_korean_titles_have_their_glyphs),
        scratch_test(every_element_has_its_picture_and_both_languages),
        scratch_test(a_missing_glyph_and_a_missing_picture_are_reported),
        scratch_test(a_blank_or_shifted_picture_is_past_the_tolerance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
