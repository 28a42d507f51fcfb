/* An attempt at a Dan. An exam is marked by the least and the most that its value can still come
 * to. Those only ever close in, so a standing does not depend on when it is asked for. */
#include <bachi/taiko/dan.h>

#include "rules.h"

#include <math.h>

typedef struct stage {
    taiko_play *play;
    uint32_t most_notes;                          /* taking the longest path of each section */
    uint32_t (*section_notes)[TAIKO_ROUTE_COUNT]; /* hit notes */
} stage;

struct taiko_attempt {
    const taiko_dan *dan;
    stage *stages;
    uint32_t song;
};

static uint32_t longest_path(const uint32_t notes[TAIKO_ROUTE_COUNT]) {
    return taiko_max(notes[0], taiko_max(notes[1], notes[2]));
}

static bool prepare_stage(stage *self, taiko_arena arena, const taiko_course *course,
                          const taiko_options *options) {
    self->play = taiko_play_create(arena, course, options);
    self->section_notes = taiko_allocate(arena, course->section_count, sizeof *self->section_notes);
    if (!self->play || !self->section_notes)
        return false;
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_path path = course->notes[i].path;
        if (!taiko_is_hit_note(course->notes[i].kind))
            continue;
        self->most_notes += path.section < 0;
        for (taiko_route route = 0; path.section >= 0 && route < TAIKO_ROUTE_COUNT; route++)
            self->section_notes[path.section][route] += taiko_path_has(path, route);
    }
    for (uint32_t i = 0; i < course->section_count; i++)
        self->most_notes += longest_path(self->section_notes[i]);
    return true;
}

taiko_attempt *taiko_attempt_create(taiko_arena arena, const taiko_dan *dan,
                                    const taiko_options *options) {
    taiko_attempt *attempt = taiko_allocate(arena, 1, sizeof *attempt);
    stage *stages = taiko_allocate(arena, dan->song_count, sizeof *stages);
    if (!attempt || !stages)
        return NULL;
    taiko_options rules = options ? *options : (taiko_options){0};
    rules.scoring = TAIKO_SCORING_SHINUCHI;
    rules.without_lives = true;
    taiko_route_totals totals[TAIKO_ROUTE_COUNT] = {0};
    for (uint32_t i = 0; i < dan->song_count; i++) {
        if (!prepare_stage(&stages[i], arena, dan->songs[i].course, &rules))
            return NULL;
        for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
            totals[route].hit_notes += dan->songs[i].course->totals[route].hit_notes;
    }
    for (uint32_t i = 0; i < dan->song_count; i++)
        rules_prepare_gauge(stages[i].play, TAIKO_DAN, totals);
    *attempt = (taiko_attempt){dan, stages, 0};
    taiko_attempt_reset(attempt);
    return attempt;
}

void taiko_attempt_reset(taiko_attempt *attempt) {
    attempt->song = 0;
    for (uint32_t i = 0; i < attempt->dan->song_count; i++)
        taiko_play_reset(attempt->stages[i].play);
}

uint32_t taiko_attempt_song(const taiko_attempt *attempt) {
    return attempt->song;
}

taiko_play *taiko_attempt_play(const taiko_attempt *attempt, uint32_t song) {
    return attempt->stages[song].play;
}

static const play_progress *current(const taiko_attempt *attempt) {
    return &attempt->stages[attempt->song].play->now;
}

bool taiko_attempt_next(taiko_attempt *attempt) {
    const play_progress *before = current(attempt);
    if (!before->status.finished || taiko_attempt_grade(attempt) != TAIKO_STANDING_OPEN)
        return false;
    play_progress *now = &attempt->stages[++attempt->song].play->now;
    now->status.gauge = before->status.gauge;
    now->status.combo = before->status.combo;
    now->result.max_combo = before->result.max_combo;
    now->result.score = now->carried_score = before->result.score;
    return true;
}

taiko_result taiko_attempt_result(const taiko_attempt *attempt, int32_t song) {
    const bool is_whole = song == TAIKO_WHOLE_COURSE;
    const uint32_t last = is_whole ? attempt->song : (uint32_t)song;
    const play_progress *now = &attempt->stages[last].play->now;
    taiko_result result = now->result;
    result.gauge = now->status.gauge;
    if (!is_whole) {
        result.score -= now->carried_score;
        result.max_combo = now->own_max_combo;
    }
    for (uint32_t i = 0; is_whole && i < last; i++) {
        const taiko_result *earlier = &attempt->stages[i].play->now.result;
        result.good += earlier->good;
        result.ok += earlier->ok;
        result.bad += earlier->bad;
        result.roll_hits += earlier->roll_hits;
        result.bombs += earlier->bombs;
        result.adlibs += earlier->adlibs;
    }
    return result;
}

static double notes_left(const stage *self) {
    const taiko_play *play = self->play;
    const taiko_result *so_far = &play->now.result;
    int64_t left = (int64_t)self->most_notes - so_far->good - so_far->ok - so_far->bad;
    for (uint32_t i = 0; i < play->now.decided_sections; i++)
        left -=
            longest_path(self->section_notes[i]) - self->section_notes[i][play->section_routes[i]];
    return (double)taiko_max(left, 0);
}

/* A roll takes any number of hits. */
static double long_hits_left(const taiko_play *play) {
    double left = 0;
    for (uint32_t i = play->now.queue[QUEUE_LONG]; i < play->course->note_count; i++) {
        if (!rules_in_queue(play, i, QUEUE_LONG))
            continue;
        const taiko_note *note = &play->course->notes[i];
        if (taiko_is_roll(note->kind))
            return INFINITY;
        uint32_t needed[TAIKO_ROUTE_COUNT];
        for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
            needed[route] = note->spans[route].hits_needed;
        left += longest_path(needed) - play->records[i].hits;
    }
    return left;
}

static double count_left(const taiko_play *play, note_queue queue, taiko_note_kind kind) {
    double left = 0;
    for (uint32_t i = play->now.queue[queue]; i < play->course->note_count; i++)
        left += play->records[i].kind == kind && rules_in_queue(play, i, queue);
    return left;
}

/* The most that the rest of a song can add; for combo and accuracy, its notes. */
static double most_to_come(const stage *self, taiko_exam_type type) {
    const taiko_play *play = self->play;
    if (play->now.status.finished)
        return 0;
    switch (type) {
    case TAIKO_EXAM_SCORE:
        return notes_left(self) * (double)play->base_points +
               long_hits_left(play) * SHINUCHI_LONG_HIT_POINTS;
    case TAIKO_EXAM_ROLLS:
        return long_hits_left(play);
    case TAIKO_EXAM_HITS:
        return notes_left(self) + long_hits_left(play);
    case TAIKO_EXAM_BOMBS:
        return count_left(play, QUEUE_EXTRA, TAIKO_NOTE_BOMB) +
               count_left(play, QUEUE_LONG, TAIKO_NOTE_FUSE);
    case TAIKO_EXAM_ADLIBS:
        return count_left(play, QUEUE_EXTRA, TAIKO_NOTE_ADLIB);
    default:
        return notes_left(self);
    }
}

static double accuracy(const taiko_result *result, double more_good, double more_bad) {
    const double judged = result->good + result->ok + result->bad + more_good + more_bad;
    return 50 * (2 * (result->good + more_good) + result->ok) / fmax(judged, 1);
}

static double value_of(const taiko_result *result, taiko_exam_type type) {
    const double values[TAIKO_EXAM_TYPE_COUNT] = {
        [TAIKO_EXAM_GAUGE] = 100.0 * result->gauge / TAIKO_GAUGE_FULL,
        [TAIKO_EXAM_GOOD] = result->good,
        [TAIKO_EXAM_OK] = result->ok,
        [TAIKO_EXAM_BAD] = result->bad,
        [TAIKO_EXAM_SCORE] = (double)result->score,
        [TAIKO_EXAM_ROLLS] = result->roll_hits,
        [TAIKO_EXAM_HITS] = result->good + result->ok + result->roll_hits,
        [TAIKO_EXAM_COMBO] = result->max_combo,
        [TAIKO_EXAM_ACCURACY] = accuracy(result, 0, 0),
        [TAIKO_EXAM_BOMBS] = result->bombs,
        [TAIKO_EXAM_ADLIBS] = result->adlibs,
    };
    return values[type];
}

static bool meets(const taiko_exam *exam, double value, double limit) {
    return exam->less ? value < limit : value >= limit;
}

static taiko_standing standing_between(const taiko_exam *exam, double least, double most) {
    const double best = exam->less ? least : most, worst = exam->less ? most : least;
    if (!meets(exam, best, exam->pass))
        return TAIKO_STANDING_FAILED;
    if (!meets(exam, worst, exam->pass))
        return TAIKO_STANDING_OPEN;
    return meets(exam, worst, exam->gold) ? TAIKO_STANDING_GOLD : TAIKO_STANDING_PASSED;
}

taiko_exam_status taiko_attempt_exam(const taiko_attempt *attempt, uint32_t index) {
    const taiko_exam *exam = &attempt->dan->exams[index];
    if (exam->song > (int32_t)attempt->song)
        return (taiko_exam_status){0};
    const bool is_whole = exam->song == TAIKO_WHOLE_COURSE;
    const uint32_t last = is_whole ? attempt->dan->song_count - 1 : (uint32_t)exam->song;
    const taiko_result result = taiko_attempt_result(attempt, exam->song);
    const double value = value_of(&result, exam->type);
    if (attempt->stages[last].play->now.status.finished)
        return (taiko_exam_status){value, standing_between(exam, value, value)};
    if (exam->type == TAIKO_EXAM_GAUGE)
        return (taiko_exam_status){value, TAIKO_STANDING_OPEN};

    double more = 0;
    for (uint32_t song = attempt->song; song <= last; song++)
        more += most_to_come(&attempt->stages[song], exam->type);
    double least = value, most = value + more;
    if (exam->type == TAIKO_EXAM_ACCURACY) {
        least = accuracy(&result, 0, more);
        most = accuracy(&result, more, 0);
    } else if (exam->type == TAIKO_EXAM_COMBO) {
        const uint32_t combo = current(attempt)->status.combo;
        most = fmax(value, fmin(combo, result.good + result.ok) + more);
    }
    return (taiko_exam_status){value, standing_between(exam, least, most)};
}

taiko_standing taiko_attempt_grade(const taiko_attempt *attempt) {
    if (!current(attempt)->status.finished)
        return TAIKO_STANDING_OPEN;
    taiko_standing grade =
        attempt->song + 1 == attempt->dan->song_count ? TAIKO_STANDING_GOLD : TAIKO_STANDING_OPEN;
    for (uint32_t i = 0; i < attempt->dan->exam_count; i++) {
        const taiko_standing standing = taiko_attempt_exam(attempt, i).standing;
        if (standing == TAIKO_STANDING_FAILED)
            return standing;
        grade = standing < grade ? standing : grade;
    }
    return grade;
}
