/* The way out of a test from the drum under test: three set hits with a rest before and after,
 * which trying each zone, rolling or playing a rhythm does not make. */
#ifndef DRUMS_EXIT_CODE_H
#define DRUMS_EXIT_CODE_H

#include <bachi/input.h>

enum { EXIT_CODE_HITS = 3 };

/* Zeroed, it is ready for its first hit. */
typedef struct exit_code {
    int64_t began_us, hit_us; /* its first hit, and the latest of any kind */
    uint32_t matched;
} exit_code;

static inline uint32_t exit_code_zone(uint32_t step) {
    return step == 1 ? BACHI_LEFT_DON : BACHI_RIGHT_KA;
}

void exit_code_hit(exit_code *code, uint32_t zone, int64_t time_us);

/* Call each frame. True once the last rest is over. */
bool exit_code_advance(exit_code *code, int64_t now_us);

#endif
