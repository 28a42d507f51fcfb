/* The mascot on each screen: what he wears, and what his script is told. */
#include "support/run.h"

#include <string.h>

enum { CHESTNUT = 0xc9874a, SILVER = 0xa9aec4, LEAF = 0x7fb547, OUTFITS = 7 };

typedef struct area {
    int left, top, right, bottom;
} area;

static const area in_select = {0, 420, 200, 640}, in_first_lane = {0, 0, 200, 180},
                  in_second_lane = {0, 545, 200, 700}, in_result = {1000, 365, 1260, 600};

static int count_pixels(const char *shot, area box, uint32_t colour) {
    const screenshot picture = screenshot_load(scratch_path(shot));
    int count = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            count += screenshot_pixel(picture, x, y) == colour;
        }
    }
    return count;
}

#define assert_shows(shot, box, colour) assert_true(count_pixels(shot, box, colour) > 80)
#define assert_lacks(shot, box, colour) assert_true(count_pixels(shot, box, colour) < 10)

static const char *write_song(const char *notes) {
    return scratch_write("songs/song.tja",
                         scratch_text("BPM:480\nCOURSE:Oni\nBALLOON:4\n#START\n%s\n#END\n", notes));
}

static const run *in_wardrobe(const char *script) {
    scratch_write("skin/README", "");
    return play(script, ARGS("--plugins", build_path("tests/mascot/plugins"), "--screen",
                             "wardrobe", "--skin", "skin", "--fps", "20"));
}

static void shoot_each_screen(void) {
    play("screenshot play.png\nuntil screen result\nwait 300\nscreenshot result.png\n",
         ARGS(write_song("1,"), "--auto", "--fps", "10"));
    play("wait 300\nscreenshot select.png\n", ARGS("songs", "--fps", "10"));
}

static void each_screen_shows_him_as_the_profile_dresses_him(void **state) {
    (void)state;
    const char *const shots[] = {"select.png", "play.png", "result.png"};
    const area places[] = {in_select, in_first_lane, in_result};
    shoot_each_screen();
    for (size_t i = 0; i < G_N_ELEMENTS(shots); i++) {
        assert_shows(shots[i], places[i], CHESTNUT);
        assert_lacks(shots[i], places[i], LEAF);
    }
    in_wardrobe("press right\npress right\npress down\npress confirm\nstate\n");
    shoot_each_screen();
    for (size_t i = 0; i < G_N_ELEMENTS(shots); i++) {
        assert_shows(shots[i], places[i], SILVER);
        assert_shows(shots[i], places[i], LEAF);
        assert_lacks(shots[i], places[i], CHESTNUT);
    }
}

static void the_second_drum_has_a_look_and_a_place_of_its_own(void **state) {
    (void)state;
    play("screenshot play.png\n", ARGS(write_song("1,"), "--arg", "seats=2"));
    assert_shows("play.png", in_first_lane, CHESTNUT);
    assert_shows("play.png", in_second_lane, SILVER);
}

static void a_preview_is_stored_only_when_kept(void **state) {
    (void)state;
    const run *first = in_wardrobe("press left\nstate\npress back\nstate\n"
                                   "press right\npress confirm\npress right\nstate\n");
    assert_string_equal(text_at(state_at(first, 0), "outfit"), "Samurai helmet");
    assert_string_equal(text_at(state_at(first, 1), "outfit"), "Happi coat");
    assert_string_equal(text_at(state_at(first, 2), "outfit"), "Leaf");
    assert_string_equal(text_at(state_at(in_wardrobe("state\n"), 0), "outfit"), "Headband");
}

static void every_outfit_looks_different(void **state) {
    (void)state;
    GString *script = g_string_new(NULL);
    for (int outfit = 0; outfit < OUTFITS; outfit++) {
        g_string_append_printf(script, "press right\nwait 1650\nscreenshot %d.png\n", outfit);
    }
    g_string_append(script, "state\n");
    json_t *last = state_at(in_wardrobe(scratch_keep(g_string_free(script, FALSE), g_free)), 0);
    assert_string_equal(text_at(last, "error"), "null");
    assert_int_equal(number_at(last, "outfits"), OUTFITS);
    int bare_fur[OUTFITS];
    for (int outfit = 0; outfit < OUTFITS; outfit++) {
        bare_fur[outfit] = count_pixels(scratch_text("%d.png", outfit), in_select, CHESTNUT);
        for (int other = 0; other < outfit; other++) {
            assert_true(abs(bare_fur[outfit] - bare_fur[other]) > 10);
        }
    }
}

static void a_skins_own_outfit_outlasts_another_skin(void **state) {
    (void)state;
    const char *layout = "return { mascot_outfit_8 = { text = 'Raincoat' } }";
    scratch_write("skin/common/layout.lua", layout);
    in_wardrobe("press left\npress confirm\nstate\n");
    scratch_write("skin/common/layout.lua", "return {}");
    const run *without = in_wardrobe("press up\npress confirm\nstate\n");
    assert_string_equal(text_at(state_at(without, 0), "outfit"), "Happi coat");
    scratch_write("skin/common/layout.lua", layout);
    assert_string_equal(text_at(state_at(in_wardrobe("state\n"), 0), "outfit"), "Raincoat");
}

static void a_broken_script_gives_way_to_the_default(void **state) {
    (void)state;
    scratch_write("skin/common/mascot.lua", "return {\n draw = function() error('oops') end }");
    const run *result = in_wardrobe("press down\nwait 50\nscreenshot shot.png\nstate\n");
    assert_contains(text_at(state_at(result, 0), "error"), "common/mascot.lua:2:");
    assert_shows("shot.png", in_select, SILVER);
}

/* What a script hears through a play and its result, in order, each between angle brackets. */
static void assert_hears(const char *notes, const char *mode, const char *const *expected) {
    scratch_write("skin/common/mascot.lua",
                  "local spy = {}\n"
                  "for _, name in ipairs{ 'set_mood', 'set_balloon', 'perform', 'strike' } do\n"
                  "  local last\n"
                  "  spy[name] = function(_, a, b)\n"
                  "    local news = tostring(a) .. (b and ' ' .. b or '')\n"
                  "    if news ~= last then print('<' .. news .. '>') end\n"
                  "    last = news\n"
                  "  end\n"
                  "end\n"
                  "return spy");
    const char *heard =
        play("press p1.right_ka\nuntil state FINISHED\npress confirm\nuntil screen result\n"
             "press confirm\nwait 100\n",
             ARGS(write_song(notes), "--skin", "skin", "--fps", "20", "--size", "320x180", mode))
            ->err;
    for (; *expected; expected++) {
        assert_contains(heard, *expected);
        heard = strstr(heard, *expected) + 1;
    }
}

static void he_follows_a_good_play(void **state) {
    (void)state;
    assert_hears("10,\n#GOGOSTART\n20,\n#GOGOEND\n7,\n08,\n11111111,\n0,", "--auto",
                 ARGS("<idle>", " don>", "<dancing>", " ka>", "<0.5>", "<pop>", "<jump>", "<happy>",
                      "<cheering>", "<cheering>"));
}

static void he_follows_a_bad_play(void **state) {
    (void)state;
    assert_hears("1111,\n1111,", NULL, ARGS("<right ka>", "<flinch>", "<slumped>", "<slumped>"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_screen_shows_him_as_the_profile_dresses_him),
        scratch_test(the_second_drum_has_a_look_and_a_place_of_its_own),
        scratch_test(a_preview_is_stored_only_when_kept),
        scratch_test(every_outfit_looks_different),
        scratch_test(a_skins_own_outfit_outlasts_another_skin),
        scratch_test(a_broken_script_gives_way_to_the_default),
        scratch_test(he_follows_a_good_play),
        scratch_test(he_follows_a_bad_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
