/* The hits file of bachi-chart simulate. */
#include "fuzz.h"

#include "hits_file.h"

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    taiko_error error = {""};
    taiko_hits hits;
    if (!hits_file_read(arena, bytes, size, &hits, &error))
        return fuzz_refused(&error);
    for (const taiko_hit *hit = hits.items; hit < hits.items + hits.count; hit++) {
        g_assert_true(hit == hits.items || hit[-1].time_us <= hit->time_us);
        g_assert_cmpint(ABS(hit->time_us), <=, TAIKO_MAX_TIME_US);
        g_assert_cmpuint(hit->pad, <, TAIKO_PAD_COUNT);
    }
    return true;
}
