/* What must hold for any song that a reader accepts. */
#include "fuzz.h"

#include <bachi/taiko/auto.h>
#include <bachi/taiko/dan.h>
#include <bachi/taiko/lane.h>
#include <bachi/taiko/tower.h>
#include <math.h>

enum { LANE_LEFT = -140, LANE_RIGHT = 920, LANE_LOOKS = 8 };

static void check_headers(const taiko_headers *headers) {
    for (int language = 0; language < TAIKO_LANGUAGE_COUNT; language++) {
        fuzz_assert_text(headers->title[language]);
        fuzz_assert_text(headers->subtitle[language]);
    }
    fuzz_assert_text(headers->genre);
    fuzz_assert_text(headers->maker);
    fuzz_assert_text(headers->wave);
    g_assert_true(isfinite(headers->bpm) && headers->bpm != 0);
    g_assert_true(isfinite(headers->song_gain) && headers->song_gain >= 0);
    g_assert_cmpint(headers->level, >=, 0);
}

static void check_route(const taiko_course *course, taiko_route route) {
    uint32_t hit_notes = 0;
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_note *note = &course->notes[i];
        if (!taiko_path_has(note->path, route))
            continue;
        hit_notes += taiko_is_hit_note(note->kind);
        if (taiko_is_long_note(note->kind))
            g_assert_cmpint(note->spans[route].end.time_us, >=, note->head.time_us);
        if (taiko_is_balloon(note->kind))
            g_assert_cmpuint(note->spans[route].hits_needed - 1, <, TAIKO_MAX_BALLOON_HITS);
    }
    g_assert_cmpuint(hit_notes, ==, course->totals[route].hit_notes);
}

static void check_course(const taiko_course *course) {
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_note *note = &course->notes[i];
        g_assert_true(i == 0 || note[-1].head.time_us <= note->head.time_us);
        g_assert_cmpint(ABS(note->head.time_us), <=, TAIKO_MAX_TIME_US);
        g_assert_cmpint(note->path.section, <, course->section_count);
        g_assert_true(isfinite(taiko_course_pulse(course, note->head.time_us).beat));
    }
    for (uint32_t i = 1; i < course->bar_count; i++)
        g_assert_cmpint(course->bars[i - 1].mark.time_us, <=, course->bars[i].mark.time_us);
    for (uint32_t i = 0; i < course->section_count; i++)
        g_assert_cmpint(course->sections[i].decide_us, <=, course->sections[i].start_us);
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        check_route(course, route);
}

static void look_at_lane(const taiko_lane *lane, const taiko_play *play, int64_t now_us) {
    const taiko_course *course = taiko_play_course(play);
    for (int32_t last = INT32_MAX, i; (i = taiko_lane_note_before(lane, now_us, last)) >= 0;
         last = i) {
        g_assert_cmpint(i, <, MIN((uint32_t)last, course->note_count));
        g_assert_true(taiko_play_shows(play, course->notes[i].path));
        g_assert_true(isfinite(taiko_lane_note_offset(lane, i, now_us)));
    }
    for (int32_t last = INT32_MAX, i; (i = taiko_lane_bar_before(lane, now_us, last)) >= 0;
         last = i) {
        g_assert_cmpint(i, <, MIN((uint32_t)last, course->bar_count));
        g_assert_true(isfinite(taiko_lane_offset(lane, course->bars[i].mark, now_us)));
    }
}

/* No note is left waiting or judged twice, and the figures stay in their ranges. A path's note can
 * fall before its branch is decided, so only the common ones are sure to be judged. */
static void finish(taiko_play *play) {
    taiko_play_finish(play, NULL);
    g_assert_true(taiko_play_status(play).finished);
    const taiko_course *course = taiko_play_course(play);
    const bool cut_short = taiko_tower_is_lost(taiko_play_tower(play));
    uint32_t common = 0, all = 0;
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_note_view note = taiko_play_note(play, i);
        g_assert_true(cut_short || note.state > TAIKO_STATE_LIVE);
        all += taiko_is_hit_note(note.kind);
        common += taiko_is_hit_note(note.kind) && course->notes[i].path.section < 0;
    }
    const taiko_result result = taiko_play_result(play);
    const uint32_t judged = result.good + result.ok + result.bad;
    g_assert_true((cut_short || judged >= common) && judged <= all);
    g_assert_cmpuint(result.max_combo, <=, result.good + result.ok);
    g_assert_cmpuint((uint32_t)result.gauge, <=, TAIKO_GAUGE_FULL);
    g_assert_cmpint(result.score, >=, 0);
}

static void play_course(taiko_arena arena, const taiko_course *course) {
    check_course(course);
    const uint64_t hash = taiko_course_hash(course);
    const taiko_options options = {.scoring = hash % 2, .random = hash / 2 % 3, .seed = hash};
    taiko_play *play = taiko_play_create(arena, course, &options);
    const taiko_lane *lane = play ? taiko_lane_create(arena, play, LANE_LEFT, LANE_RIGHT) : NULL;
    taiko_hits hits;
    if (!lane || !taiko_auto_hits(arena, course, &options, &hits))
        return;
    g_assert_cmpint(taiko_lane_start_us(lane), <=, 0);
    for (uint32_t i = 0; i < hits.count; i++) {
        const taiko_hit *hit = &hits.items[i];
        g_assert_true(i == 0 || hit[-1].time_us <= hit->time_us);
        if (i % (hits.count / LANE_LOOKS + 1) == 0)
            look_at_lane(lane, play, hit->time_us);
        taiko_play_hit(play, hit->time_us, hit->pad, NULL);
    }
    finish(play);
    taiko_play_reset(play);
    finish(play);
}

static void play_dan(taiko_arena arena, const taiko_body *body) {
    taiko_error error = {""};
    const taiko_dan *dan = taiko_dan_build(arena, body, &error);
    if (!dan) {
        fuzz_refused(&error);
        return;
    }
    for (uint32_t i = 0; i < dan->song_count; i++) {
        check_headers(&dan->songs[i].course->body->headers);
        play_course(arena, dan->songs[i].course);
    }
    taiko_attempt *attempt = taiko_attempt_create(arena, dan, NULL);
    if (!attempt)
        return;
    do
        taiko_play_finish(taiko_attempt_play(attempt, taiko_attempt_song(attempt)), NULL);
    while (taiko_attempt_next(attempt));
    g_assert_cmpint(taiko_attempt_grade(attempt), !=, TAIKO_STANDING_OPEN);
}

void fuzz_play_song(taiko_arena arena, const taiko_song *song) {
    g_assert_cmpuint(song->body_count, >=, 1);
    check_headers(&song->headers);
    for (const taiko_body *body = song->bodies; body < song->bodies + song->body_count; body++) {
        taiko_error error = {""};
        const taiko_course *course = taiko_course_build(arena, body, &error);
        if (course)
            play_course(arena, course);
        else
            fuzz_refused(&error);
        if (body->difficulty == TAIKO_DAN)
            play_dan(arena, body);
    }
}
