#include "record.h"

record_outcome record_outcome_of(const bachi_finish *finish) {
    const uint32_t flags = finish->play->flags;
    if (flags & BACHI_PLAY_AUTO) {
        return flags & BACHI_PLAY_REPLAY ? RECORD_REPLAY : RECORD_AUTO;
    }
    if (record_is_practice(finish)) {
        return RECORD_PRACTICE;
    }
    if (finish->status == BACHI_SAVE_FAILED) {
        return RECORD_UNSAVED;
    }
    if (flags & (BACHI_PLAY_RELOADED | BACHI_PLAY_EDITED)) {
        return RECORD_RELOADED;
    }
    if (!finish->before.plays) {
        return RECORD_FIRST;
    }
    const int64_t margin = record_margin(finish);
    return margin > 0 ? RECORD_NEW : margin < 0 ? RECORD_SHORT : RECORD_TIED;
}

const char *record_word(record_outcome outcome) {
    static const char *const words[RECORD_OUTCOMES] = {
        [RECORD_NEW] = "new",           [RECORD_SHORT] = "short",
        [RECORD_TIED] = "tied",         [RECORD_FIRST] = "first",
        [RECORD_AUTO] = "auto",         [RECORD_PRACTICE] = "practice",
        [RECORD_RELOADED] = "reloaded", [RECORD_UNSAVED] = "unsaved",
        [RECORD_REPLAY] = "replay",
    };
    return words[outcome];
}
