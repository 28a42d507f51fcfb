#include "exit_code.h"

#include "learner.h"

enum { REST_US = 800000, PATIENCE_US = 2000000 };

void exit_code_hit(exit_code *code, uint32_t zone, int64_t time_us) {
    const int64_t gap_us = time_us - code->hit_us;
    code->hit_us = time_us;
    if (gap_us < LEARNER_STRIKE_US) {
        return; /* a filter that is set too low must not shut the player in */
    }
    if (code->matched > 0 && code->matched < EXIT_CODE_HITS &&
        zone == exit_code_zone(code->matched)) {
        code->matched++;
    } else {
        code->began_us = time_us;
        code->matched = gap_us >= REST_US && zone == exit_code_zone(0);
    }
}

bool exit_code_advance(exit_code *code, int64_t now_us) {
    const int64_t rest_us = now_us - code->hit_us;
    if (code->matched == EXIT_CODE_HITS) {
        return rest_us >= REST_US;
    }
    code->matched = rest_us < PATIENCE_US ? code->matched : 0;
    return false;
}
