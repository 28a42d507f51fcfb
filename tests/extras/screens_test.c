/* A chart's lyrics, pictures, volumes and lives, in the real program. */
#include "audio/rig.h"
#include "song_select/walk.h"

#include <cairo.h>
#include <math.h>

#define NOTES "#START\n1,\n1,\n1,\n1,\n#END\n"
#define RECORDED "--audio-out", "mix.wav", "--skin", "skin"

enum { RED = 0xff0000, GREEN = 0x00ff00 };

/* Green, but for a red tenth at the top. */
static void write_picture(const char *name, int width, int height) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int i = 0; i < width * height; i++)
        pixels[i] = i / width < height / 10 ? RED : GREEN;
    cairo_surface_mark_dirty(surface);
    assert_int_equal(cairo_surface_write_to_png(surface, scratch_write(name, "")), 0);
    cairo_surface_destroy(surface);
}

static uint32_t shown(const char *screenshot, int x, int y) {
    return pixel_at(scratch_path(screenshot), x, y);
}

static void a_lyrics_file_overrides_the_chart_and_rewinds(void **state G_GNUC_UNUSED) {
    scratch_write("Words.LRC", "[00:00.00]first\n[00:02.00]second\n");
    const char *chart =
        scratch_write("a.tja", "LYRICS:words.lrc\n#START\n#LYRIC own\n1,\n1,\n1,\n#END\n");
    walk_with(IS("lyric", "null") UNTIL("lyric", "first") WAIT(1900) IS("lyric", "first") WAIT(100)
                  IS("lyric", "second") PRESS("restart") IS("lyric", "null")
                      UNTIL("lyric", "first"),
              ARGS(chart));
}

static void a_lyric_on_another_route_does_not_disturb_the_mascot(void **state G_GNUC_UNUSED) {
    for (const char *const *name = ARGS("alone", "other"); *name; name++) {
        const char *chart = scratch_write(
            "a.tja", scratch_text("#START\n#LYRIC {say}Hello\n1,\n1,\n#BRANCHSTART p,101,102\n"
                                  "#N\n1,\n#E\n1,\n#M\n%s1,\n#BRANCHEND\n1,\n#END\n",
                                  g_str_equal(*name, "other") ? "#LYRIC {say}Well done\n" : ""));
        play(scratch_text(UNTIL("lyric", "Hello") WAIT(4050) "screenshot %s.png\n", *name),
             ARGS(chart));
    }
    assert_true(screenshots_match("alone.png", "other.png"));
}

static void missing_files_are_named_and_the_song_plays(void **state G_GNUC_UNUSED) {
    const char *chart =
        scratch_write("a.tja", "LYRICS:gone.vtt\nBGIMAGE:gone.png\n#START\n#LYRIC own\n1,\n#END\n");
    json_t *first = state_at(play("state\nuntil lyric own\n", ARGS(chart)), 0);
    assert_contains(text_at(first, "error"), "\"gone.vtt\" is missing");
    assert_contains(text_at(first, "error"), "\"gone.png\" is missing");
}

static void a_backdrop_covers_the_background_from_its_offset(void **state G_GNUC_UNUSED) {
    write_picture("sky.png", 100, 100);
    const char *chart = scratch_write("a.tja", "BGIMAGE:sky.png\nBGOFFSET:1.5\n" NOTES);
    const run *result = play(
        "screenshot before.png\nuntil backdrop true\nstate\nscreenshot after.png\n", ARGS(chart));
    assert_float_equal(number_at(state_at(result, 0), "song_ms"), 1525, 25);
    assert_int_not_equal(shown("before.png", 0, 719), GREEN);
    assert_int_equal(shown("after.png", 0, 719), GREEN);
    assert_int_equal(shown("after.png", 1279, 0), GREEN); /* cropped, and not squashed */
}

static void a_picture_past_a_limit_is_refused_by_name(void **state G_GNUC_UNUSED) {
    write_picture("wide.png", 8193, 1);
    const char *chart = scratch_write("a.tja", "BGIMAGE:wide.png\n" NOTES);
    json_t *first = state_at(play("state\n", ARGS(chart)), 0);
    assert_contains(text_at(first, "error"), "the limit is 8192 x 8192");
    assert_string_equal(text_at(first, "backdrop"), "false");

    assert_int_equal(run_program(ARGS("truncate", "-s", "33M", "wide.png"), NULL)->status, 0);
    scratch_write("a.tja", "PREIMAGE:wide.png\n" NOTES);
    first = state_at(play("wait 1000\nstate\n", ARGS(scratch_path(""))), 0);
    assert_contains(text_at(first, "error"), "the limit of 32");
}

static void a_song_without_a_jacket_takes_its_folders(void **state G_GNUC_UNUSED) {
    write_picture("songs/Box/art/default.png", 20, 20);
    scratch_write("songs/Box/box.def", "#DEFAULTPREIMAGE:Art\\default.png\n");
    scratch_write("songs/Box/A/a.tja", NOTES);
    write_picture("songs/Box/B/own.png", 40, 4);
    scratch_write("songs/Box/B/b.tja", "PREIMAGE:own.png\n" NOTES);
    walk(WAIT(500) DON WAIT(1000) ON("a") "screenshot a.png\n" NEXT WAIT(1000)
             ON("b") "screenshot b.png\n");
    assert_int_equal(shown("a.png", 392, 420), GREEN);
    assert_int_equal(shown("b.png", 392, 364), GREEN);
    assert_int_not_equal(shown("b.png", 392, 420), GREEN);
}

/* The song is a steady 0.2 and a don a steady 0.1, and nothing else makes a sound in time. */
static const char *write_levels(const char *rest) {
    scratch_copy("songs/a.wav", rig_level_file("song.wav", 0.2, 8));
    scratch_copy("skin/common/drums/taiko/don.wav", rig_level_file("don.wav", 0.1, 0.2));
    return scratch_write("songs/a.tja",
                         scratch_text("WAVE:a.wav\nSONGVOL:150\nSEVOL:50\n%s", rest));
}

static wave recording(void) {
    wave mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix.frames, g_free);
    return mix;
}

/* How far into the recording the song starts, from a state that was taken at its time zero. */
static int lead_in_ms(const run *result) {
    return -(int)lround(number_at(state_at(result, 0), "song_ms"));
}

static void songvol_and_sevol_scale_a_players_mix(void **state G_GNUC_UNUSED) {
    play("wait 3000\npress p1.left_don\nwait 500\n", ARGS(write_levels(NOTES), RECORDED));
    const wave mix = recording();
    assert_heard(mix, 2900, 0.3);
    assert_heard(mix, 3100, 0.35);
}

static void assert_auto_is_scaled(const char *rest) {
    const int start_ms =
        lead_in_ms(play("state\nwait 8000\n", ARGS(write_levels(rest), "--auto", RECORDED)));
    const wave mix = recording();
    assert_heard(mix, start_ms + 1900, 0.3);
    assert_heard(mix, start_ms + 2100, 0.35);
}

static void songvol_and_sevol_scale_auto_and_a_dan(void **state G_GNUC_UNUSED) {
    assert_auto_is_scaled(NOTES);
    assert_auto_is_scaled("COURSE:Dan\n#START\n#NEXTSONG A,,,a.wav\n1,\n1,\n1,\n1,\n#END\n");
}

static void each_song_of_a_dan_json_has_its_own_songvol(void **state G_GNUC_UNUSED) {
    scratch_copy("data/songs/a.wav", rig_level_file("song.wav", 0.2, 8));
    scratch_write("data/songs/one.tja",
                  "TITLE:One\nWAVE:a.wav\nSONGVOL:150\n#START\n0,\n1,\n#END\n");
    scratch_write("data/songs/two.tja",
                  "TITLE:Two\nWAVE:a.wav\nSONGVOL:50\n#START\n0,\n1,\n#END\n");
    const char *course = scratch_write(
        "data/songs/Dojo/dan.json",
        "{\"title\": \"Dan\", \"exams\": [], \"charts\": ["
        "{\"title\": \"One\", \"difficulty\": 3}, {\"title\": \"Two\", \"difficulty\": 3}]}");
    play("wait 14500\n", ARGS(course, "--audio-out", "mix.wav", "--fps", "10"));
    const wave mix = recording();
    assert_heard(mix, 5500, 0.3);
    assert_heard(mix, 14000, 0.1);
}

static void songvol_scales_the_preview(void **state G_GNUC_UNUSED) {
    write_levels(NOTES);
    play("wait 5000\n", ARGS(scratch_path("songs"), RECORDED));
    assert_heard(recording(), 4500, 0.3);
}

static void losing_the_last_life_ends_a_tower(void **state G_GNUC_UNUSED) {
    scratch_copy("skin/game/fail.wav", rig_level_file("silence.wav", 0, 0.1));
    const char *chart = write_levels("COURSE:Tower\nLIFE:2\n" NOTES);
    const run *result =
        play("state\nuntil state FINISHED\nstate\nuntil screen result\n", ARGS(chart, RECORDED));
    json_t *seat = json_at(state_at(result, 1), "seats.0");
    assert_string_equal(text_at(seat, "lives"), "0");
    assert_string_equal(text_at(seat, "floor"), "2");
    assert_string_equal(text_at(seat, "crown"), "none");
    const wave mix = recording();
    assert_heard(mix, lead_in_ms(result) + 2000, 0.3);
    assert_heard(mix, lead_in_ms(result) + 3000, 0);
    assert_contains(
        run_program(ARGS(build_path("bin/bachi"), "scores", "--data-dir", "data"), NULL)->out,
        "tower");

    const run *simulated =
        run_program(ARGS(build_path("bin/bachi-chart"), "simulate", chart, "--course", "tower",
                         "--hits", scratch_write("hits", "")),
                    NULL);
    assert_true(json_equal(state_at(simulated, 0), seat));
}

static void a_practice_has_no_lives(void **state G_GNUC_UNUSED) {
    const char *chart = scratch_write("a.tja", "COURSE:Tower\nLIFE:1\n" NOTES);
    walk_with(UNTIL("state", "FINISHED") SEAT("bad", "4"), ARGS(chart, "--practice"));
}

static void a_tower_starts_from_the_song_list(void **state G_GNUC_UNUSED) {
    scratch_write("songs/a.tja", "COURSE:Tower\nLIFE:3\n" NOTES);
    walk(WAIT(500) DON WAIT(1000) DON UNTIL("screen", "game") SEAT("lives", "3"));
}

static void a_hidden_branch_shows_once_it_is_reached(void **state G_GNUC_UNUSED) {
    static const char body[] = "#START\n,\n#BRANCHSTART p,0,0\n#N\n1,\n#M\n0001,\n#END\n";
    int differences[2] = {0};
    for (int hidden = 0; hidden < 2; hidden++)
        play(scratch_text("screenshot %d0.png\nwait 4500\nscreenshot %d1.png\n", hidden, hidden),
             ARGS(scratch_write("a.tja", scratch_text("HIDDENBRANCH:%d\n%s", hidden, body))));
    for (int late = 0; late < 2; late++)
        for (int x = 1200; x < 1240; x += 8)
            differences[late] += !colours_match(shown(scratch_text("0%d.png", late), x, 257),
                                                shown(scratch_text("1%d.png", late), x, 257));
    assert_int_not_equal(differences[0], 0);
    assert_int_equal(differences[1], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_lyrics_file_overrides_the_chart_and_rewinds),
        scratch_test(a_lyric_on_another_route_does_not_disturb_the_mascot),
        scratch_test(missing_files_are_named_and_the_song_plays),
        scratch_test(a_backdrop_covers_the_background_from_its_offset),
        scratch_test(a_picture_past_a_limit_is_refused_by_name),
        scratch_test(a_song_without_a_jacket_takes_its_folders),
        scratch_test(songvol_and_sevol_scale_a_players_mix),
        scratch_test(songvol_and_sevol_scale_auto_and_a_dan),
        scratch_test(each_song_of_a_dan_json_has_its_own_songvol),
        scratch_test(songvol_scales_the_preview),
        scratch_test(losing_the_last_life_ends_a_tower),
        scratch_test(a_practice_has_no_lives),
        scratch_test(a_tower_starts_from_the_song_list),
        scratch_test(a_hidden_branch_shows_once_it_is_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
