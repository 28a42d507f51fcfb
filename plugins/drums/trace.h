/* The latest hits on a pad, and what its filter makes of them. */
#ifndef DRUMS_TRACE_H
#define DRUMS_TRACE_H

#include <bachi/pads.h>

enum { TRACE_HITS = 256, TRACE_VERDICTS = BACHI_PAD_CROSSTALK + 1 };

typedef struct trace_hit {
    int64_t time_us;
    int64_t place_us; /* on the trace's own clock, which stands still during a rest */
    int64_t gap_us;   /* as in bachi_pad_hit */
    uint32_t input, zone, verdict;
} trace_hit;

/* Zeroed, it is empty. */
typedef struct trace {
    trace_hit hits[TRACE_HITS]; /* oldest first */
    uint32_t count;
} trace;

typedef struct filter_times {
    uint32_t double_ms, crosstalk_ms;
} filter_times;

void trace_add(trace *trace, const bachi_pad_hit *hit, int64_t time_us);

/* The trace's own clock at that moment. */
int64_t trace_place(const trace *trace, int64_t time_us);

/* Drops the hits from that moment on. */
void trace_cut(trace *trace, int64_t from_us);

/* Gives each hit the zone of its input, and drops the hits that have none. */
void trace_assign(trace *trace, const bachi_pad_setup *setup);

/* Gives each hit the verdict that these times would have. */
void trace_refilter(trace *trace, const bachi_pad_setup *setup);

uint32_t trace_tally(const trace *trace, uint32_t verdict);

/* Times that leave one hit of each strike, with a margin. The strikes must be single ones. */
filter_times trace_suggest(const trace *trace);

#endif
