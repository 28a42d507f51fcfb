/* Points, combo, the soul gauge, crowns and ranks. */
#include "rules.h"

enum { BOMB_GAUGE = -400 };

/* A row applies from its level up. `fill` is the thousandths of the notes that fill the gauge, and
 * `loss` is what a BAD costs as a percentage of a GOOD. */
typedef struct gauge_row {
    int32_t from_level;
    int32_t fill;
    int32_t loss;
} gauge_row;

static const struct gauge_rule {
    int32_t clear_line;
    int32_t ok_percent;
    gauge_row rows[4]; /* highest level first */
} gauge_rules[] = {
    [TAIKO_EASY] = {6000, 75, {{4, 733, 50}, {2, 633, 50}, {1, 600, 50}}},
    [TAIKO_NORMAL] = {7000, 75, {{5, 750, 100}, {4, 703, 75}, {3, 695, 50}, {1, 657, 50}}},
    [TAIKO_HARD] = {7000, 75, {{5, 675, 125}, {4, 691, 117}, {3, 725, 100}, {1, 775, 75}}},
    [TAIKO_ONI] = {8000, 50, {{9, 750, 200}, {8, 700, 200}, {1, 707, 160}}},
};

static int64_t divide_up(int64_t dividend, int64_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

void rules_prepare_gauge(taiko_play *play, taiko_difficulty difficulty,
                         const taiko_route_totals totals[TAIKO_ROUTE_COUNT]) {
    const taiko_body *body = play->course->body;
    const struct gauge_rule *rule = &gauge_rules[taiko_min(difficulty, TAIKO_ONI)];
    const gauge_row *row = rule->rows;
    if (difficulty != TAIKO_DAN && body->headers.level > 0)
        while (body->headers.level < row->from_level)
            row++;
    play->clear_line = rule->clear_line;
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        int64_t notes = taiko_max(totals[route].hit_notes, 1);
        int32_t good = (int32_t)divide_up(10000000, notes * row->fill);
        play->gauge_step[route][TAIKO_GOOD] = good;
        play->gauge_step[route][TAIKO_OK] = good * rule->ok_percent / 100;
        play->gauge_step[route][TAIKO_BAD] = -(good * row->loss / 100);
    }
}

/* What a GOOD must be worth for a perfect play, rolling 16.6 times a second, to reach a million. */
static int64_t shinuchi_base(const taiko_course *course) {
    int64_t notes = course->totals[TAIKO_ROUTE_MASTER].hit_notes;
    if (!notes)
        return 0;
    int64_t left = INT64_C(100000000000); /* in hundred-thousandths of a point */
    for (uint32_t i = 0; i < course->note_count && left > 0; i++) {
        const taiko_note *note = &course->notes[i];
        if (!note->spans || !taiko_path_has(note->path, TAIKO_ROUTE_MASTER))
            continue;
        const taiko_span *span = &note->spans[TAIKO_ROUTE_MASTER];
        int64_t worth = 166 * (span->end.time_us - note->head.time_us);
        const int64_t one_hit = 10000000;
        left -= taiko_is_roll(note->kind) ? worth
                                          : one_hit * taiko_min(span->hits_needed, worth / one_hit);
    }
    return 10 * taiko_max(divide_up(left, 1000000 * notes), 1);
}

void rules_prepare_scoring(taiko_play *play) {
    const taiko_headers *headers = &play->course->body->headers;
    bool has_combo_scores = headers->score_init > 0 && headers->score_mode != 3;
    play->scoring = has_combo_scores ? play->options.scoring : TAIKO_SCORING_SHINUCHI;
    play->base_points = shinuchi_base(play->course);
    rules_prepare_gauge(play, play->course->body->difficulty, play->course->totals);
}

static int32_t score_mode(const taiko_play *play) {
    const taiko_headers *headers = &play->course->body->headers;
    return headers->score_diff_by_mode_0 ? 0 : headers->score_mode;
}

static int64_t combo_value(const taiko_play *play) {
    const taiko_headers *headers = &play->course->body->headers;
    int64_t combo = play->now.status.combo;
    int64_t step = taiko_min(combo / 10, 10);
    if (score_mode(play) == 2)
        step = combo >= 100 ? 8 : combo >= 50 ? 4 : combo >= 30 ? 2 : combo >= 10;
    else if (headers->score_diff_by_mode_0)
        step = combo >= 200;
    else if (score_mode(play) == 0)
        return combo >= 200 ? 2000 : 1000;
    return headers->score_init + step * headers->score_diff;
}

static int64_t with_gogo(const taiko_play *play, int32_t note, int64_t points) {
    return play->course->notes[note].gogo ? points * 6 / 5 : points;
}

/* For a GOOD or an OK, once the combo includes it. */
static int64_t note_points(taiko_play *play, const taiko_event *event) {
    bool good = event->judgement == TAIKO_GOOD;
    if (play->scoring == TAIKO_SCORING_SHINUCHI)
        return good ? play->base_points : play->base_points / 20 * 10;

    int64_t points = with_gogo(play, event->note, combo_value(play) / (good ? 1 : 2)) / 10 * 10;
    if (taiko_is_big_note(play->records[event->note].kind)) {
        if (play->options.strict_big_notes)
            play->now.big.owed_points = points;
        else
            points *= 2;
    }
    bool bonus = score_mode(play) == 2 && play->now.status.combo % 100 == 0;
    return points + (bonus ? 10000 : 0);
}

static int64_t long_hit_points(const taiko_play *play, int32_t note, bool pops) {
    if (play->scoring == TAIKO_SCORING_SHINUCHI)
        return SHINUCHI_LONG_HIT_POINTS;
    int64_t points = pops ? 5000 : 300;
    if (play->records[note].kind == TAIKO_NOTE_ROLL)
        points = score_mode(play) == 2 ? 100 : 300;
    else if (play->records[note].kind == TAIKO_NOTE_BIG_ROLL)
        points = score_mode(play) == 2 ? 200 : 360;
    return with_gogo(play, note, points);
}

static void award(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    play->now.result.score += event.points;
    rules_report(listener, event);
}

/* Reports something that follows from an event already reported. */
static void follow_up(const taiko_event *cause, taiko_event_kind kind, int32_t count,
                      int32_t previous, const taiko_listener *listener) {
    rules_report(listener, (taiko_event){.kind = kind,
                                         .time_us = cause->time_us,
                                         .note = cause->note,
                                         .pad = cause->pad,
                                         .count = count,
                                         .previous = previous});
}

static void move_gauge(taiko_play *play, int32_t change, const taiko_event *cause,
                       const taiko_listener *listener) {
    int32_t *gauge = &play->now.status.gauge;
    int32_t previous = *gauge;
    *gauge = (int32_t)taiko_max(0, taiko_min(previous + change, TAIKO_GAUGE_FULL));
    if (*gauge != previous)
        follow_up(cause, TAIKO_EVENT_GAUGE, *gauge, previous, listener);
}

void rules_score_judgement(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    play_progress *now = &play->now;
    if (now->status.finished) /* the same hit passed over a note that cost the last life */
        return;
    bool bad = event.judgement == TAIKO_BAD;
    play->records[event.note].state = bad ? TAIKO_STATE_MISSED : TAIKO_STATE_HIT;
    now->result.good += event.judgement == TAIKO_GOOD;
    now->result.ok += event.judgement == TAIKO_OK;
    now->result.bad += bad;
    now->since_section.judged++;
    now->since_section.half_points += TAIKO_BAD - event.judgement;
    now->status.combo = bad ? 0 : now->status.combo + 1;
    now->result.max_combo = taiko_max(now->result.max_combo, now->status.combo);
    now->own_max_combo = taiko_max(now->own_max_combo,
                                   taiko_min(now->status.combo, now->result.good + now->result.ok));

    event.kind = TAIKO_EVENT_JUDGEMENT;
    event.count = (int32_t)now->status.combo;
    event.points = bad ? 0 : note_points(play, &event);
    award(play, event, listener);
    if (!bad && (event.count == 50 || event.count % 100 == 0))
        follow_up(&event, TAIKO_EVENT_COMBO, event.count, 0, listener);
    move_gauge(play, play->gauge_step[now->status.route][event.judgement], &event, listener);
    if (bad && now->result.bad == play->full_lives) {
        now->fell_us = event.time_us;
        rules_finish(play, listener);
    }
}

void rules_score_second_hand(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    big_hit *big = &play->now.big;
    if (big->doubled || play->records[big->note].state != TAIKO_STATE_HIT)
        return;
    event.kind = TAIKO_EVENT_SECOND_HAND;
    event.note = big->note;
    event.points = big->owed_points;
    big->doubled = true;
    big->owed_points = 0;
    award(play, event, listener);
}

static void burst(taiko_play *play, int32_t note) {
    play->records[note].state = TAIKO_STATE_HIT;
    play->now.status.live_note = -1;
}

/* The partner gets what the popping hit earns over any other. */
void rules_score_partner_pop(taiko_play *play, int32_t note, const taiko_listener *listener) {
    burst(play, note);
    taiko_event event = {
        .kind = TAIKO_EVENT_BALLOON_POP,
        .time_us = play->now.clock_us,
        .note = note,
        .by_partner = true,
        .count = (int32_t)play->records[note].hits,
        .points = long_hit_points(play, note, true) - long_hit_points(play, note, false),
    };
    award(play, event, listener);
}

void rules_score_long_hit(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    note_record *record = &play->records[event.note];
    bool is_roll = taiko_is_roll(record->kind);
    record->hits++;
    play->now.result.roll_hits++;
    play->now.since_section.roll_hits += is_roll;
    const taiko_note_view note = taiko_play_note(play, event.note);
    bool pops = !is_roll && note.hits >= note.hits_needed;
    if (pops)
        burst(play, event.note);
    event.kind = is_roll ? TAIKO_EVENT_ROLL_HIT : TAIKO_EVENT_BALLOON_HIT;
    event.count = (int32_t)record->hits;
    event.points = long_hit_points(play, event.note, pops);
    award(play, event, listener);
    if (pops)
        follow_up(&event, TAIKO_EVENT_BALLOON_POP, event.count, 0, listener);
}

void rules_score_bomb(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    play->records[event.note].state = TAIKO_STATE_HIT;
    play->now.result.bombs++;
    play->now.status.combo = 0;
    follow_up(&event, TAIKO_EVENT_BOMB, 0, 0, listener);
    move_gauge(play, BOMB_GAUGE, &event, listener);
}

taiko_result taiko_play_result(const taiko_play *play) {
    static const int64_t next_rank_from[TAIKO_RANK_RAINBOW] = {500000, 600000, 700000, 800000,
                                                               900000, 950000, 1000000};
    taiko_result result = play->now.result;
    result.gauge = play->now.status.gauge;
    const bool has_lives_left = result.bad < play->full_lives;
    if (play->full_lives ? has_lives_left && result.good + result.ok + result.bad > 0
                         : result.gauge >= play->clear_line)
        result.crown = result.bad || result.bombs ? TAIKO_CROWN_SILVER
                       : result.ok                ? TAIKO_CROWN_GOLD
                                                  : TAIKO_CROWN_RAINBOW;
    if (result.scoring == TAIKO_SCORING_SHINUCHI)
        while (result.rank < TAIKO_RANK_RAINBOW && result.score >= next_rank_from[result.rank])
            result.rank++;
    return result;
}
