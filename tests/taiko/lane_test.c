/* Where notes are, and which of them are on the lane. */
#include "rig.h"

#include <bachi/taiko/lane.h>
#include <math.h>

enum { LEFT = -100, RIGHT = 960 };

static const taiko_lane *lane_of(const taiko_play *play) {
    return taiko_lane_create(rig_arena(), play, LEFT, RIGHT);
}

static void each_note_moves_at_its_own_speed(G_GNUC_UNUSED void **state) {
    const taiko_lane *lane = lane_of(rig_play("#START|01|#SCROLL -2|1|#SCROLL 1|#BPMCHANGE 240|1,",
                                              &(taiko_options){.speed = 2}));
    assert_float_equal(taiko_lane_note_offset(lane, 0, 0), 480, 1e-3);
    assert_float_equal(taiko_lane_note_offset(lane, 0, 750000), -240, 1e-3);
    assert_float_equal(taiko_lane_note_offset(lane, 1, 0), -1920, 1e-3);
    assert_float_equal(taiko_lane_note_offset(lane, 2, 0), 2880, 1e-3);
}

static void a_balloon_waits_on_the_circle_until_it_ends_or_pops(G_GNUC_UNUSED void **state) {
    taiko_play *play = rig_play("BALLOON:1|#START|7008,", NULL);
    const taiko_lane *lane = lane_of(play);
    assert_float_equal(taiko_lane_note_offset(lane, 0, -500000), 240, 1e-3);
    assert_float_equal(taiko_lane_note_offset(lane, 0, 1000000), 0, 1e-3);
    assert_float_equal(taiko_lane_note_offset(lane, 0, 1625000), -60, 1e-3);
    assert_int_equal(taiko_lane_note_before(lane, 1000000, INT32_MAX), 0);
    rig_hit(play, "D1000", NULL);
    assert_int_equal(taiko_lane_note_before(lane, 1000000, INT32_MAX), -1);
}

static void the_clock_starts_early_enough_for_the_first_note(G_GNUC_UNUSED void **state) {
    assert_int_equal(taiko_lane_start_us(lane_of(rig_play("#START|01,", NULL))), -1000000);
    assert_int_equal(taiko_lane_start_us(lane_of(rig_play("#HBSCROLL|#START|01,", NULL))),
                     -1000000);
    assert_int_equal(taiko_lane_start_us(lane_of(rig_play("#START|,,1,", NULL))), 0);
    assert_int_equal(taiko_lane_start_us(lane_of(rig_play("#START|#SCROLL 0|1,", NULL))),
                     -10000000);
}

static void assert_point(taiko_point point, double x, double y, const char *chart) {
    if (!(fabs(point.x - x) < 0.01 && fabs(point.y - y) < 0.01))
        fail_msg("%s: (%g, %g), not (%g, %g)", chart, point.x, point.y, x, y);
}

typedef struct sighting {
    const char *body;
    int64_t ms;
    double x, y;
} sighting;

static const taiko_lane *lane_of_body(const char *body, const taiko_course **course) {
    g_autofree char *chart = g_strconcat("#START|", body, NULL);
    taiko_play *play = rig_play(chart, NULL);
    *course = taiko_play_course(play);
    return lane_of(play);
}

static void each_command_places_the_last_note(G_GNUC_UNUSED void **state) {
    static const sighting rows[] = {
        {"#SCROLL 1-2i|01,", 500, 240, -480},
        {"#SCROLL 2,4,1|01,", 500, 0, -480},
        {"#SCROLL 0|01,", 500, 0, 0},
        {"#DIRECTION 2|01,", 500, 0, 240},
        {"#SCROLL 2|#DIRECTION 6|01,", 500, -480, -480},
        {"#BPMCHANGE -120|#MEASURE -4/4|01,", 500, -240, 0},
        {"#HBSCROLL|#SCROLL 2|00|#BPMCHANGE 240|01,", 500, 960, 0},
        {"#HBSCROLL|#SCROLL 2|00|#BPMCHANGE 240|01,", 1125, 240, 0},
        {"#BMSCROLL|#SCROLL 2|00|#BPMCHANGE 240|01,", 500, 480, 0},
        {"#HBSCROLL|#NMSCROLL|00|#BPMCHANGE 240|01,", 500, 720, 0},
        {"#HBSCROLL|0|#DELAY 3|0100|,", 400, 192, 0},
        {"#HBSCROLL|0|#DELAY 3|0100|,", 3399, 192, 0},
        {"#HBSCROLL|0|#DELAY 3|0100|,", 3800, 0, 0},
        {"#HBSCROLL|1,|#DELAY -1|#BPMCHANGE 240|01,", 1500, 0, 0},
        {"#HBSCROLL|00|#BPMCHANGE -120|#MEASURE -4/4|01,", 0, 240, 0},
        {"#HBSCROLL|00|#BPMCHANGE -120|#MEASURE -4/4|01,", 1250, -120, 0},
        {"#HBSCROLL|#BRANCHSTART p,101,102|#M|#BPMCHANGE 480|0,|#N|01,", 500, 240, 0},
        {"#SUDDEN 2 0.5|01,", 0, 240, 0},
        {"#SUDDEN 2 0.5|01,", 750, 120, 0},
        {"#HBSCROLL|#SUDDEN 2 0.5|00|#BPMCHANGE 240|01,", 0, 360, 0},
    };
    for (const sighting *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        const taiko_course *course;
        const taiko_lane *lane = lane_of_body(row->body, &course);
        assert_point(taiko_lane_note_place(lane, course->note_count - 1, row->ms * 1000), row->x,
                     row->y, row->body);
    }
}

static void the_target_slides(G_GNUC_UNUSED void **state) {
    static const sighting rows[] = {
        {"0,|#JPOSSCROLL 1 100 1|1,", 1999, 0, 0},
        {"0,|#JPOSSCROLL 1 100 1|1,", 2250, 25, 0},
        {"#JPOSSCROLL 1 100 0|1,", 5000, -100, 0},
        {"#JPOSSCROLL 0 3i 1|#JPOSSCROLL 0 -10-i 0|1,", 0, 10, 4},
        {"#JPOSSCROLL 0.5 -1/4+1/2i 1|1,", 500, -237, 474},
        {"#JPOSSCROLL 4 400 1|1,|#JPOSSCROLL 1 50i 1|1,", 9000, 200, 50},
        {"#JPOSSCROLL 1 1/0 1|#JPOSSCROLL 1 far|1,", 9000, 0, 0},
        {"#JPOSSCROLL 0 1e20 1|1,", 0, TAIKO_MAX_TARGET_SHIFT, 0},
        {"#BRANCHSTART p,101,102|#N|#JPOSSCROLL 0 1 1|1,|#M|#JPOSSCROLL 0 9 1|1,", 0, 1, 0},
    };
    for (const sighting *row = rows; row < rows + G_N_ELEMENTS(rows); row++) {
        const taiko_course *course;
        assert_point(taiko_lane_target(lane_of_body(row->body, &course), row->ms * 1000), row->x,
                     row->y, row->body);
    }
}

static void a_sudden_note_appears_on_time(G_GNUC_UNUSED void **state) {
    const taiko_lane *lane = lane_of(rig_play("#START|#SUDDEN 0.5 0|01,", NULL));
    assert_int_equal(taiko_lane_note_before(lane, 499999, INT32_MAX), -1);
    assert_int_equal(taiko_lane_note_before(lane, 500000, INT32_MAX), 0);
}

static void the_pulse_meets_the_bars_after_a_delay(G_GNUC_UNUSED void **state) {
    const taiko_course *course =
        rig_course("#START|#DELAY 0.7|0,|0,|#DELAY -0.1|#BPMCHANGE 150|0,|0,|#DELAY 0.3|0,|0,");
    for (uint32_t i = 1; i < course->bar_count; i += 2) {
        const double beat = taiko_course_pulse(course, course->bars[i].mark.time_us).beat;
        assert_true(fabs(remainder(beat, 1)) < 1e-4);
    }
    for (int64_t now_us = -1000000; now_us < course->end_us; now_us += 10000) {
        const double step = taiko_course_pulse(course, now_us + 10000).beat -
                            taiko_course_pulse(course, now_us).beat;
        assert_true(step > 0 && step < 0.04);
    }
}

static taiko_play *random_play(GRand *random) {
    static const char *const commands[] = {
        "#SCROLL 1",           "#SCROLL -1.5",        "#SCROLL 0",
        "#SCROLL 0.3+1i",      "#SCROLL 9,8,3",       "#SCROLL 0.01",
        "#HBSCROLL",           "#BMSCROLL",           "#NMSCROLL",
        "#DIRECTION 0",        "#DIRECTION 7",        "#SUDDEN 0 0",
        "#SUDDEN 1 0.5",       "#SUDDEN 0 1",         "#SUDDEN 3 0",
        "#DELAY 0.7",          "#DELAY -1.1",         "#BPMCHANGE 200",
        "#BPMCHANGE 90",       "#BPMCHANGE -150",     "#BPMCHANGE 1e9",
        "#MEASURE 4/4",        "#MEASURE -1/4",       "#BARLINEOFF",
        "#BARLINEON",          "#JPOSSCROLL 1 700 1", "#JPOSSCROLL 3 600+300i 0",
        "#JPOSSCROLL 0 250i 1"};
    static const char *const branching[] = {"#BRANCHSTART p,0,101|#N", "#E", "#M", "#BRANCHEND"};
    g_autoptr(GString) chart = g_string_new("#START|");
    for (int measure = 0; measure < 100; measure++) {
        if (measure % 5 == 0)
            g_string_append_printf(chart, "%s|", branching[measure / 5 % 4]);
        for (int slot = 0; slot < 6; slot++) {
            if (g_rand_int_range(random, 0, 4) == 0)
                g_string_append_printf(
                    chart, "%s|", commands[g_rand_int_range(random, 0, G_N_ELEMENTS(commands))]);
            g_string_append_printf(chart, "%c|", "0011122357888C"[g_rand_int_range(random, 0, 14)]);
        }
        g_string_append(chart, ",|");
    }
    return rig_play(chart->str, NULL);
}

static bool note_is_due(const taiko_lane *lane, const taiko_play *play, int32_t index,
                        int64_t now_us) {
    const taiko_note_view note = taiko_play_note(play, index);
    const int64_t appear_us = note.head.motion->appear_us;
    if (note.state == TAIKO_STATE_HIT || (appear_us && now_us < note.head.time_us - appear_us) ||
        !taiko_play_shows(play, taiko_play_course(play)->notes[index].path))
        return false;
    return taiko_lane_shows(lane, note.head, now_us) || taiko_lane_shows(lane, note.end, now_us) ||
           (note.kind >= TAIKO_NOTE_ROLL && now_us >= note.head.time_us &&
            now_us <= note.end.time_us);
}

static bool bar_is_due(const taiko_lane *lane, const taiko_play *play, int32_t index,
                       int64_t now_us) {
    const taiko_bar *bar = &taiko_play_course(play)->bars[index];
    return !bar->hidden && taiko_play_shows(play, bar->path) &&
           taiko_lane_shows(lane, bar->mark, now_us);
}

/* Returns how many items are due. Each is found by the walk, and is gathered or under one that is.
 */
static int compare_with_everything(const taiko_lane *lane, const taiko_play *play, bool of_bars,
                                   int64_t now_us) {
    enum { ROOM = 1024 };
    const taiko_course *course = taiko_play_course(play);
    int32_t gathered[ROOM];
    const uint32_t count =
        (of_bars ? taiko_lane_bars : taiko_lane_notes)(lane, now_us, gathered, ROOM);
    int due = 0;
    uint32_t next = 0;
    int32_t walked = INT32_MAX;
    for (int32_t i = (int32_t)(of_bars ? course->bar_count : course->note_count); i-- > -1;) {
        if (i >= 0 && !(of_bars ? bar_is_due : note_is_due)(lane, play, i, now_us))
            continue;
        walked = (of_bars ? taiko_lane_bar_before : taiko_lane_note_before)(lane, now_us, walked);
        assert_int_equal(walked, i);
        if (i < 0)
            break;
        due++;
        if (next < count && gathered[next] == i) {
            next++;
            continue;
        }
        const taiko_point place =
            taiko_lane_place(lane, of_bars ? course->bars[i].mark : course->notes[i].head, now_us);
        bool covered = false;
        for (const int32_t *top = gathered + next; top < gathered + count; top++) {
            const taiko_point over = taiko_lane_place(
                lane, of_bars ? course->bars[*top].mark : course->notes[*top].head, now_us);
            covered |= fmax(fabs(over.x - place.x), fabs(over.y - place.y)) <= (of_bars ? 3 : 49);
        }
        assert_true(covered);
    }
    assert_int_equal(next, count);
    return due;
}

static void the_index_finds_just_what_a_search_of_everything_finds(G_GNUC_UNUSED void **state) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int notes = 0;
    int bars = 0;
    for (int round = 0; round < 40; round++) {
        taiko_play *play = random_play(random);
        const taiko_course *course = taiko_play_course(play);
        const taiko_lane *lane = lane_of(play);
        for (int look = 0; look < 100; look++) { /* time jumps both ways */
            const int32_t near = g_rand_int_range(random, 0, (int32_t)course->note_count);
            const int64_t due_us = course->notes[near].head.time_us;
            if (look % 10 == 0) {
                taiko_play_reset(play);
                taiko_play_hit(play, due_us, TAIKO_LEFT_DON, NULL);
            }
            const int64_t now_us = due_us + g_rand_int_range(random, -2000000, 500000);
            notes += compare_with_everything(lane, play, false, now_us);
            bars += compare_with_everything(lane, play, true, now_us);
        }
    }
    assert_true(notes > 10000 && bars > 1000);
}

static const taiko_lane *lane_of_many(const char *commands, const char *notes, int count) {
    g_autoptr(GString) chart = g_string_new("#START|");
    g_string_append(chart, commands);
    for (int i = 0; i < count; i++)
        g_string_append(chart, notes);
    return lane_of(rig_play(chart->str, NULL));
}

static void a_heap_is_reduced_to_its_top(G_GNUC_UNUSED void **state) {
    enum { ROOM = 1024 };
    int32_t found[ROOM];
    const taiko_lane *lane = lane_of_many("#SCROLL 0|", "1213,", 5000);
    assert_int_equal(taiko_lane_notes(lane, 0, found, ROOM), 2);
    assert_true(found[0] == 3 && found[1] == 0); /* the big note shows round the small one */
    assert_int_equal(taiko_lane_bars(lane, 0, found, ROOM), 1);

    lane = lane_of_many("", "12", 10000);
    const uint32_t count = taiko_lane_notes(lane, 0, found, ROOM);
    assert_in_range(count, 20, 45);
    assert_true(taiko_lane_note_offset(lane, found[0], 0) > RIGHT - 49 && found[count - 1] == 0);

    lane = lane_of_many("", "1", 200);
    assert_int_equal(taiko_lane_notes(lane, 0, found, ROOM), 200);
    assert_in_range(taiko_lane_notes(lane, 0, found, 100), 50, 100);
    assert_true(taiko_lane_note_offset(lane, found[0], 0) > 0.8 * RIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_note_moves_at_its_own_speed),
        RIG_TEST(a_balloon_waits_on_the_circle_until_it_ends_or_pops),
        RIG_TEST(the_clock_starts_early_enough_for_the_first_note),
        RIG_TEST(each_command_places_the_last_note),
        RIG_TEST(the_target_slides),
        RIG_TEST(a_sudden_note_appears_on_time),
        RIG_TEST(the_pulse_meets_the_bars_after_a_delay),
        RIG_TEST(the_index_finds_just_what_a_search_of_everything_finds),
        RIG_TEST(a_heap_is_reduced_to_its_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
