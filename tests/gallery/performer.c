#include "performer.h"

#include <bachi/taiko/auto.h>
#include <string.h>

enum { DRUMS = 2, LATEST_HIT_US = 100000 };

typedef struct stroke {
    double ms;
    int drum;
    taiko_pad pad;
} stroke;

static performer seats[DRUMS];

void performers_seat(int drum, performer who) {
    assert_in_range(drum, 1, DRUMS);
    seats[drum - 1] = who;
}

void performers_dismiss(void) {
    memset(seats, 0, sizeof seats);
}

static const taiko_course *course_of(taiko_arena arena, int seat) {
    g_autofree char *bytes = NULL;
    gsize size;
    taiko_error error;
    taiko_difficulty difficulty;
    assert_true(g_file_get_contents(seats[seat].chart, &bytes, &size, NULL));
    assert_true(taiko_difficulty_parse(seats[seat].course, &difficulty));
    const taiko_song *song = taiko_song_read(arena, bytes, size, &error);
    assert_non_null(song);
    taiko_side side = !seats[1].chart ? TAIKO_SOLO : seat ? TAIKO_P2 : TAIKO_P1;
    const taiko_body *body = taiko_song_body(song, difficulty, side);
    assert_non_null(body);
    return taiko_course_build(arena, body, &error);
}

static void add_strokes(GArray *strokes, taiko_arena arena, const taiko_course *course, int seat) {
    const performer *who = &seats[seat];
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seat + 1);
    taiko_hits hits;
    assert_true(taiko_auto_hits(arena, course, &(taiko_options){0}, &hits));
    for (uint32_t i = 0; i < hits.count; i++) {
        double sway = g_rand_double(dice) + g_rand_double(dice) - 1;
        double ms = (double)hits.items[i].time_us / 1000 + who->late_ms + sway * who->scatter_ms;
        if (g_rand_int_range(dice, 0, 100) >= who->miss_percent && !hits.items[i].second_hand)
            g_array_append_vals(strokes, &(stroke){ms, seat + 1, hits.items[i].pad}, 1);
    }
}

static int by_time(const void *left, const void *right) {
    double gap = ((const stroke *)left)->ms - ((const stroke *)right)->ms;
    return (gap > 0) - (gap < 0);
}

static bool is_note(const taiko_note *note, const char *landmark) {
    return g_str_equal(landmark, "roll")       ? taiko_is_roll(note->kind)
           : g_str_equal(landmark, "balloon")  ? note->kind == TAIKO_NOTE_BALLOON
           : g_str_equal(landmark, "kusudama") ? note->kind == TAIKO_NOTE_KUSUDAMA
           : g_str_equal(landmark, "big")      ? taiko_is_big_note(note->kind)
           : g_str_equal(landmark, "branch")   ? note->path.section >= 0
                                               : g_str_equal(landmark, "note");
}

static int64_t next_landmark_us(const taiko_course *course, const char *landmark, int64_t now_us) {
    if (!*landmark)
        return now_us;
    const taiko_note *last = &course->notes[course->note_count - 1];
    if (g_str_equal(landmark, "end"))
        return (last->spans ? last->spans->end : last->head).time_us + LATEST_HIT_US;
    for (uint32_t i = 0; g_str_equal(landmark, "gogo") && i < course->cue_count; i++)
        if (course->cues[i].kind == TAIKO_CUE_GOGO_START && course->cues[i].time_us > now_us)
            return course->cues[i].time_us;
    for (uint32_t i = 0; i < course->note_count; i++)
        if (course->notes[i].head.time_us > now_us && is_note(&course->notes[i], landmark))
            return course->notes[i].head.time_us;
    fail_msg("no \"%s\" is left in %s", landmark, seats[0].chart);
    return now_us;
}

static void play_from(live *game, json_t *state, const char *place) {
    assert_non_null(seats[0].chart);
    taiko_heap heap = {0};
    taiko_arena arena = taiko_heap_arena(&heap);
    g_autoptr(GArray) strokes = g_array_new(FALSE, FALSE, sizeof(stroke));
    for (int seat = 0; seat < DRUMS && seats[seat].chart; seat++)
        add_strokes(strokes, arena, course_of(arena, seat), seat);
    g_array_sort(strokes, by_time);

    double now_ms = number_at(state, "song_ms");
    size_t word = strcspn(place, "+-");
    int64_t landmark_us = next_landmark_us(
        course_of(arena, 0), scratch_text("%.*s", (int)word, place), (int64_t)(now_ms * 1000));
    double end_ms = (double)landmark_us / 1000 + g_ascii_strtod(place + word, NULL);
    taiko_heap_free(&heap);

    double from_ms = now_ms;
    for (guint i = 0; i < strokes->len; i++) {
        const stroke *next = &g_array_index(strokes, stroke, i);
        if (next->ms <= from_ms || next->ms > end_ms)
            continue;
        live_send(game, "wait %.3f\npress p%d.%s", next->ms - now_ms, next->drum,
                  taiko_pad_name(next->pad).text);
        now_ms = next->ms;
    }
    live_send(game, "wait %.3f", MAX(end_ms - now_ms, 0));
}

void performers_play(live *game, const char *place) {
    play_from(game, live_state(game), place);
}

void performers_pass(live *game, double ms) {
    json_t *state = seats[0].chart ? live_state(game) : NULL;
    if (json_find(state, "song_ms") && g_str_equal(text_at(state, "state"), "PLAYING"))
        play_from(game, state, scratch_text("+%.3f", ms));
    else
        live_send(game, "wait %.3f", ms);
}
