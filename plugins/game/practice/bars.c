/* The places that a practice steps and jumps to. */
#include "parts.h"

enum {
    /* A bar can be an instant or a long silence, and neither leads anybody in. */
    SHORTEST_LEAD_IN_US = 500000,
    LONGEST_LEAD_IN_US = 8000000,
    /* So that a chart with no marks can still be crossed quickly. */
    LONGEST_JUMP = 16,
};

/* Bars are counted along the Master route, as tempos are. */
bool bars_read(bachi_ctx *ctx, practice_bars *bars, const taiko_course *course,
               const game_timeline *timeline) {
    int64_t *starts_us = bachi.visit->alloc(ctx, (course->bar_count + 2) * sizeof *starts_us);
    if (!starts_us) {
        return false;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < course->bar_count; i++) {
        const taiko_bar *bar = &course->bars[i];
        if (taiko_path_has(bar->path, TAIKO_ROUTE_MASTER) && bar->mark.time_us < timeline->to_us &&
            (!count || bar->mark.time_us > starts_us[count - 1])) {
            starts_us[count++] = bar->mark.time_us;
        }
    }
    count += !count;
    starts_us[0] = timeline->from_us;
    starts_us[count] = timeline->to_us;
    *bars = (practice_bars){starts_us, count};
    return true;
}

uint32_t bars_at(practice_bars bars, int64_t song_us) {
    uint32_t low = 0;
    for (uint32_t high = bars.count - 1; low < high;) {
        const uint32_t middle = high - (high - low) / 2;
        if (bars.starts_us[middle] <= song_us) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

int64_t bars_lead_in_us(practice_bars bars, int64_t from_us) {
    const int64_t *starts_us = bars.starts_us;
    const int64_t latest_us = starts_us[bars_at(bars, from_us)] - SHORTEST_LEAD_IN_US;
    int64_t lead_us = starts_us[bars_at(bars, latest_us)];
    if (lead_us > latest_us) {
        const int64_t bar_before_us = starts_us[0] - (starts_us[1] - starts_us[0]);
        lead_us = bar_before_us < latest_us ? bar_before_us : latest_us;
    }
    return lead_us > from_us - LONGEST_LEAD_IN_US ? lead_us : from_us - LONGEST_LEAD_IN_US;
}

typedef struct mark_search {
    practice_bars bars;
    int64_t from_bar, way, distance;
} mark_search;

static void consider(mark_search *search, int64_t mark_us) {
    const int64_t distance = (bars_at(search->bars, mark_us) - search->from_bar) * search->way;
    if (distance > 0 && distance < search->distance) {
        search->distance = distance;
    }
}

uint32_t bars_next_mark(const game_state *game, uint32_t bar, int way) {
    const game_practice *practice = &game->practice;
    const taiko_course *course = game->song.course;
    const uint32_t room = way < 0 ? bar : practice->bars.count - 1 - bar;
    mark_search search = {practice->bars, bar, way, room < LONGEST_JUMP ? room : LONGEST_JUMP};
    for (const taiko_cue *cue = course->cues; cue < course->cues + course->cue_count; cue++) {
        if ((cue->kind == TAIKO_CUE_GOGO_START || cue->kind == TAIKO_CUE_GOGO_END ||
             cue->kind == TAIKO_CUE_SECTION) &&
            taiko_play_shows(game->seats[0].play, cue->path)) {
            consider(&search, cue->time_us);
        }
    }
    for (uint32_t i = 0; i < course->section_count; i++) {
        consider(&search, course->sections[i].start_us);
    }
    if (practice->settings.looping) {
        consider(&search, practice->settings.loop_from_us);
        consider(&search, practice->settings.loop_to_us - 1);
    }
    return (uint32_t)(bar + search.distance * way);
}
