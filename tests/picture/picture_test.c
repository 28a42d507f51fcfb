/* bachi-chart picture, and the sheet that it draws from. */
#include "support/run.h"

#include <bachi/taiko/sheet.h>
#include <string.h>
#include <unistd.h>

enum { DON = 0xf2482b, KA = 0x39b8cf, ROLL = 0xffc61a, GOGO = 0x7a3030, LANE = 0x362a3c };

/* Where an unbranched chart's lanes lie while each row has one tier of labels. */
enum { FIRST_BEAT_X = 112, BEAT_WIDTH = 80, FIRST_LANE_Y = 295, ROW_HEIGHT = 71 };

static const run *draw_to(const char *chart_path, const char *course, const char *output) {
    return run_program(ARGS(build_path("bin/bachi-chart"), "picture", chart_path, "--course",
                            course, "-o", output),
                       NULL);
}

static const char *picture_of(const char *chart, const char *course) {
    const char *output = scratch_path("out.png");
    const run *result = draw_to(scratch_write("chart.tja", chart), course, output);
    assert_string_equal(result->err, "");
    assert_int_equal(result->status, 0);
    return output;
}

static uint32_t colour_at(const char *png, int row, double beat) {
    return pixel_at(png, FIRST_BEAT_X + (int)(beat * BEAT_WIDTH), FIRST_LANE_Y + row * ROW_HEIGHT);
}

static void notes_rolls_and_gogo_stand_on_their_beats(void **state) {
    (void)state;
    const char *png = picture_of("TITLE:<b>R&D %s 한국어 简体\nBPM:120\n#START\n1020,\n#GOGOSTART\n"
                                 "0,\n#GOGOEND\n0,\n0050,\n0800,\n#END\n",
                                 "oni");
    assert_int_equal(colour_at(png, 0, 0), DON);
    assert_int_equal(colour_at(png, 0, 2), KA);
    assert_int_equal(colour_at(png, 0, 4.5), GOGO);
    assert_int_equal(colour_at(png, 0, 8.5), LANE);
    assert_int_equal(colour_at(png, 0, 15.5), ROLL);
    assert_int_equal(colour_at(png, 1, 0.5), ROLL);
    assert_int_equal(colour_at(png, 1, 1.5), LANE);
}

/* The colours of the notes down the picture at one beat, as "d" and "k". */
static const char *notes_down(const char *png, int beat) {
    const screenshot image = screenshot_load(png);
    GString *found = g_string_new(NULL);
    uint32_t above = 0;
    for (int y = FIRST_LANE_Y - 20; y < image.height - 100; y++) {
        const uint32_t colour = screenshot_pixel(image, FIRST_BEAT_X + beat * BEAT_WIDTH, y);
        if (colour != above && (colour == DON || colour == KA))
            g_string_append_c(found, colour == DON ? 'd' : 'k');
        above = colour;
    }
    return scratch_keep(g_string_free(found, FALSE), g_free);
}

static void routes_are_stacked_and_dan_songs_start_rows(void **state) {
    (void)state;
    const char *png = picture_of("#START\n#BRANCHSTART p,50,80\n#N\n1,\n#E\n1,\n#M\n2,\n"
                                 "#BRANCHEND\n2,\n#END\n",
                                 "oni");
    assert_string_equal(notes_down(png, 0), "ddk");
    assert_string_equal(notes_down(png, 4), "kkk");
    png = picture_of("COURSE:Dan\n#START\n#NEXTSONG A,,,a.ogg\n#BRANCHSTART "
                     "p,1,2\n#N\n1,\n#M\n1,\n#NEXTSONG B,,,b.ogg\n2,\n#END\n",
                     "dan");
    assert_string_equal(notes_down(png, 0), "dddk");
    assert_int_equal(strlen(notes_down(picture_of("#START\n#END\n", "oni"), 0)), 0);
}

static void each_player_of_a_duet_is_drawn(void **state) {
    (void)state;
    const char *chart = scratch_write("duet.tja", "#START\n12,\n#END\n#START P2\n21,\n#END\n");
    const char *png = scratch_path("out.png");
    const char *const notes[] = {NULL, "d", "k", NULL}; /* player 1 has no body of their own */
    for (int player = 0; player < (int)G_N_ELEMENTS(notes); player++) {
        const run *result =
            run_program(ARGS(build_path("bin/bachi-chart"), "picture", chart, "--course", "oni",
                             "--player", scratch_text("%d", player), "-o", png),
                        NULL);
        assert_int_equal(result->status, notes[player] ? 0 : 2);
        if (notes[player])
            assert_string_equal(notes_down(png, 0), notes[player]);
    }
}

static void odd_measures_keep_the_written_order(void **state) {
    (void)state;
    const char *chart = "BPM:120\n#START\n#MEASURE -3/4\n1,\n#MEASURE 0/4\n1,\n#DELAY 0.5\n"
                        "#MEASURE 99999999/4\n1,\n#MEASURE 7/8\n#DELAY -1\n"
                        "#BRANCHSTART r,1,2\n#N\n0,0,\n#M\n0,\n#BRANCHEND\n1,\n#END\n";
    taiko_heap heap = {0};
    const taiko_arena arena = taiko_heap_arena(&heap);
    const taiko_song *song = taiko_song_read(arena, chart, strlen(chart), NULL);
    const taiko_sheet *sheet = taiko_sheet_build(arena, song->bodies, NULL);
    GString *bars = g_string_new(NULL);
    for (const taiko_sign *sign = sheet->signs; sign < sheet->signs + sheet->sign_count; sign++)
        if (sign->kind == TAIKO_SIGN_BAR)
            g_string_append_printf(bars, "%g ", sign->place);
        else if (sign->kind == TAIKO_SIGN_DELAY)
            g_string_append_printf(bars, "(%g s) ", sign->value);
    taiko_heap_free(&heap);
    assert_string_equal(scratch_keep(g_string_free(bars, FALSE), g_free),
                        "0 3 (0.5 s) 4 (-1 s) 20 23.5 20 27 ");
}

static void a_refusal_leaves_every_file_as_it_was(void **state) {
    (void)state;
    const char *text = "#START\n1,\n#END\n";
    const char *chart = scratch_write("chart.tja", text);
    assert_int_equal(symlink(chart, scratch_path("link.png")), 0);
    const run *result = draw_to(chart, "oni", "link.png");
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "the chart itself");
    assert_string_equal(read_text(chart), text);

    const char *old = scratch_write("old.png", "old");
    const char *bars = scratch_keep(g_strnfill(4001, ','), g_free);
    result =
        draw_to(scratch_write("long.tja", scratch_text("#START\n%s\n#END\n", bars)), "oni", old);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "1000 rows");

    /* A limit on file size stands in for a full disk. */
    result = run_program(ARGS("sh", "-c", "trap '' XFSZ; ulimit -f 4; exec \"$@\"", "sh",
                              build_path("bin/bachi-chart"), "picture", chart, "--course", "oni",
                              "-o", old),
                         NULL);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "cannot write the picture");
    assert_string_equal(read_text(old), "old");
    assert_int_equal(draw_to(chart, "oni", "")->status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(notes_rolls_and_gogo_stand_on_their_beats),
        scratch_test(routes_are_stacked_and_dan_songs_start_rows),
        scratch_test(each_player_of_a_duet_is_drawn),
        scratch_test(odd_measures_keep_the_written_order),
        scratch_test(a_refusal_leaves_every_file_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
