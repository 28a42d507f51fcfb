#include "trace.h"

#include "learner.h"
#include <string.h>

enum { LONGEST_REST_US = 150000, MARGIN_MS = 5 };

int64_t trace_place(const trace *trace, int64_t time_us) {
    if (trace->count == 0) {
        return 0;
    }
    const trace_hit *last = &trace->hits[trace->count - 1];
    const int64_t rest_us = time_us - last->time_us;
    return last->place_us + (rest_us < LONGEST_REST_US ? rest_us : LONGEST_REST_US);
}

void trace_add(trace *trace, const bachi_pad_hit *hit, int64_t time_us) {
    const int64_t place_us = trace_place(trace, time_us);
    if (trace->count == TRACE_HITS) {
        memmove(trace->hits, trace->hits + 1, --trace->count * sizeof *trace->hits);
    }
    trace->hits[trace->count++] =
        (trace_hit){time_us, place_us, hit->gap_us, hit->input, hit->role, hit->verdict};
}

void trace_cut(trace *trace, int64_t from_us) {
    while (trace->count > 0 && trace->hits[trace->count - 1].time_us >= from_us) {
        trace->count--;
    }
}

void trace_assign(trace *trace, const bachi_pad_setup *setup) {
    const uint32_t count = trace->count;
    trace->count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const trace_hit old = trace->hits[i];
        const bachi_pad_hit hit = {.input = old.input, .role = setup->roles[old.input]};
        if (hit.role < BACHI_ZONES) {
            trace_add(trace, &hit, old.time_us);
        }
    }
}

void trace_refilter(trace *trace, const bachi_pad_setup *setup) {
    int64_t counted_us[BACHI_ZONES] = {0};
    for (trace_hit *hit = trace->hits; hit < trace->hits + trace->count; hit++) {
        bachi_pad_hit judged = {.role = hit->zone};
        bachi_pad_filter(setup, counted_us, &judged, hit->time_us);
        hit->verdict = judged.verdict;
        hit->gap_us = judged.gap_us;
    }
}

uint32_t trace_tally(const trace *trace, uint32_t verdict) {
    uint32_t tally = 0;
    for (uint32_t i = 0; i < trace->count; i++) {
        tally += trace->hits[i].verdict == verdict;
    }
    return tally;
}

filter_times trace_suggest(const trace *trace) {
    filter_times times = {MARGIN_MS, 0}; /* a needless crosstalk time would spoil purple notes */
    const trace_hit *first = trace->hits;
    for (uint32_t i = 1; i < trace->count; i++) {
        const trace_hit *hit = &trace->hits[i];
        const int64_t gap_us = hit->time_us - first->time_us;
        if (gap_us >= LEARNER_STRIKE_US) {
            first = hit;
        } else if (hit->zone == first->zone ||
                   bachi_zone_is_ka(hit->zone) != bachi_zone_is_ka(first->zone)) {
            uint32_t *time_ms = hit->zone == first->zone ? &times.double_ms : &times.crosstalk_ms;
            const uint32_t needed_ms = (uint32_t)((gap_us + 500) / 1000) + MARGIN_MS;
            *time_ms = needed_ms > *time_ms ? needed_ms : *time_ms;
        }
    }
    return times;
}
