/* The statistics of a play's errors. */
#include <bachi/taiko/timing.h>

#include "rules.h"
#include <math.h>

enum {
    STEADY_HITS = 20,
    STEADY_PERCENT_HIT = 70,
    STEADY_STANDARD_ERRORS = 3,
    LEAST_BIAS_US = 5000,
    /* Hits at random within the narrowest windows spread by 43 ms or more. */
    STEADY_SPREAD_US = 30000,
    /* A BAD loses twice the score that an OK does, and the combo too. */
    OK_COST = 1,
    BAD_COST = 4,
};

typedef struct verdict {
    int32_t error_us;
    uint8_t judgement; /* taiko_judgement */
    bool judged, hit, by_right_hand;
} verdict;

struct taiko_timing_log {
    const taiko_play *play;
    verdict *verdicts; /* one for each note */
    uint32_t hits;
};

int64_t taiko_play_window_us(const taiko_play *play, taiko_judgement judgement) {
    return play->window_us[judgement];
}

taiko_timing_log *taiko_timing_log_create(taiko_arena arena, const taiko_play *play) {
    taiko_timing_log *log = taiko_allocate(arena, 1, sizeof *log);
    if (!log)
        return NULL;
    log->play = play;
    log->verdicts = taiko_allocate(arena, play->course->note_count, sizeof *log->verdicts);
    return log->verdicts ? log : NULL;
}

static void hear(void *owner, const taiko_event *event) {
    taiko_timing_log *log = owner;
    if (event->kind != TAIKO_EVENT_JUDGEMENT)
        return;
    log->hits += !event->missed;
    log->verdicts[event->note] = (verdict){
        .error_us = (int32_t)event->error_us,
        .judgement = (uint8_t)event->judgement,
        .judged = true,
        .hit = !event->missed,
        .by_right_hand = event->pad == TAIKO_RIGHT_DON || event->pad == TAIKO_RIGHT_KA,
    };
}

taiko_listener taiko_timing_listener(taiko_timing_log *log) {
    return (taiko_listener){hear, log};
}

/* Welford's method, with the sum of squares taken back out of the spread. */
static void add_error(taiko_errors *errors, double error_us) {
    double squares = errors->hits ? errors->spread_us * errors->spread_us * (errors->hits - 1) : 0;
    double from_old_mean_us = error_us - errors->mean_us;
    errors->mean_us += from_old_mean_us / ++errors->hits;
    squares += from_old_mean_us * (error_us - errors->mean_us);
    errors->spread_us = errors->hits > 1 ? sqrt(squares / (errors->hits - 1)) : 0;
}

static void add_hit(taiko_timing *timing, verdict hit, uint32_t hits) {
    add_error(&timing->halves[timing->all.hits >= hits / 2], hit.error_us);
    add_error(&timing->hands[hit.by_right_hand], hit.error_us);
    add_error(&timing->all, hit.error_us);
    int64_t bin = TAIKO_TIMING_BINS / 2 + lround((double)hit.error_us / TAIKO_TIMING_BIN_US);
    timing->bins[taiko_max(0, taiko_min(bin, TAIKO_TIMING_BINS - 1))]++;
}

static void add_notes(taiko_timing *timing, const taiko_timing_log *log) {
    const taiko_note *notes = log->play->course->notes;
    uint32_t first = 0, end = log->play->course->note_count;
    while (end > 0 && !log->verdicts[end - 1].judged)
        end--;
    while (first < end && !log->verdicts[first].judged)
        first++;
    if (first == end)
        return;
    timing->from_us = notes[first].head.time_us;
    timing->to_us = notes[end - 1].head.time_us;
    for (uint32_t i = first; i < end; i++) {
        verdict note = log->verdicts[i];
        if (!note.judged)
            continue;
        taiko_slice *slice =
            &timing->slices[(notes[i].head.time_us - timing->from_us) * TAIKO_TIMING_SLICES /
                            (timing->to_us - timing->from_us + 1)];
        slice->notes++;
        slice->ok += note.judgement == TAIKO_OK;
        slice->bad += note.judgement == TAIKO_BAD;
        if (note.hit)
            add_hit(timing, note, log->hits);
        else
            timing->missed++;
    }
}

/* A walk along the bars of the route that was played. */
typedef struct walk {
    const taiko_timing_log *log;
    uint32_t next_bar, next_note;
} walk;

typedef struct costed_bar {
    taiko_passage passage;
    uint32_t cost;
} costed_bar;

static const taiko_bar *next_bar(walk *self) {
    const taiko_course *course = self->log->play->course;
    while (self->next_bar < course->bar_count) {
        const taiko_bar *bar = &course->bars[self->next_bar++];
        if (taiko_play_shows(self->log->play, bar->path))
            return bar;
    }
    return NULL;
}

static uint32_t cost_until(walk *self, int64_t end_us) {
    static const uint32_t costs[] = {[TAIKO_OK] = OK_COST, [TAIKO_BAD] = BAD_COST};
    const taiko_course *course = self->log->play->course;
    uint32_t cost = 0;
    while (self->next_note < course->note_count &&
           course->notes[self->next_note].head.time_us < end_us)
        cost += costs[self->log->verdicts[self->next_note++].judgement];
    return cost;
}

/* The run that ends with the last of these bars, without the clean ones at its start. */
static costed_bar join_bars(const costed_bar bars[TAIKO_TIMING_WORST_BARS], uint32_t last) {
    costed_bar run = bars[last % TAIKO_TIMING_WORST_BARS];
    for (uint32_t back = 1; back < TAIKO_TIMING_WORST_BARS; back++) {
        const costed_bar *earlier =
            &bars[(last + TAIKO_TIMING_WORST_BARS - back) % TAIKO_TIMING_WORST_BARS];
        if (earlier->cost) {
            run.cost += earlier->cost;
            run.passage.first_bar = earlier->passage.first_bar;
            run.passage.from_us = earlier->passage.from_us;
        }
    }
    return run;
}

static taiko_passage worst_passage(const taiko_timing_log *log, int64_t last_note_us) {
    walk along = {.log = log};
    costed_bar recent[TAIKO_TIMING_WORST_BARS] = {0}, worst = {0};
    taiko_route route = TAIKO_ROUTE_NORMAL;
    const taiko_bar *bar = next_bar(&along);
    for (uint32_t number = 1; bar; number++) {
        const taiko_bar *next = next_bar(&along);
        int64_t to_us =
            next ? next->mark.time_us : taiko_max(log->play->course->end_us, last_note_us + 1);
        if (bar->path.section >= 0)
            route = taiko_play_shown_route(log->play, bar->path);
        uint32_t cost = cost_until(&along, to_us);
        recent[number % TAIKO_TIMING_WORST_BARS] =
            (costed_bar){{number, number, bar->mark.time_us, to_us, route}, cost};
        costed_bar run = join_bars(recent, number);
        if (cost && run.cost > worst.cost)
            worst = run;
        bar = next;
    }
    return worst.passage;
}

taiko_timing taiko_timing_of(const taiko_timing_log *log) {
    taiko_timing timing = {0};
    for (taiko_judgement each = TAIKO_GOOD; each <= TAIKO_BAD; each++)
        timing.window_us[each] = taiko_play_window_us(log->play, each);
    add_notes(&timing, log);
    timing.worst = worst_passage(log, timing.to_us);
    return timing;
}

bool taiko_biases_agree(double first_us, double second_us) {
    return fabs(first_us - second_us) <= fmax(LEAST_BIAS_US, fabs(first_us + second_us) / 4);
}

bool taiko_timing_is_steady(const taiko_timing *timing) {
    const taiko_errors all = timing->all;
    return all.hits >= STEADY_HITS &&
           all.hits * 100 >= (all.hits + timing->missed) * STEADY_PERCENT_HIT &&
           all.spread_us <= STEADY_SPREAD_US && fabs(all.mean_us) >= LEAST_BIAS_US &&
           fabs(all.mean_us) >= STEADY_STANDARD_ERRORS * all.spread_us / sqrt(all.hits) &&
           taiko_biases_agree(timing->halves[0].mean_us, timing->halves[1].mean_us);
}

static uint64_t mix_text(uint64_t key, const char *text) {
    for (; *text; text++)
        key = taiko_mix(key ^ (unsigned char)*text);
    return taiko_mix(key);
}

uint64_t taiko_sync_key(const taiko_body *body) {
    const taiko_headers *headers = &body->headers;
    /* A beatmap's notes have times of their own; its offset is only its first timing point. */
    uint64_t key = body->osu ? 0 : (uint64_t)headers->offset_us;
    key = mix_text(taiko_mix(key), headers->title[TAIKO_LANGUAGE_PLAIN]);
    return mix_text(mix_text(key, headers->subtitle[TAIKO_LANGUAGE_PLAIN]), headers->wave);
}
