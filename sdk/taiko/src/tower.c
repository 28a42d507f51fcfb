#include <bachi/taiko/tower.h>

#include "rules.h"

enum { USUAL_LIVES = 5 };

bool rules_prepare_tower(taiko_play *play, taiko_arena arena) {
    const taiko_course *course = play->course;
    if (course->body->difficulty != TAIKO_TOWER || play->options.without_lives)
        return true;
    play->full_lives = course->body->headers.life ? course->body->headers.life : USUAL_LIVES;
    play->floor_us = taiko_allocate(arena, course->bar_count, sizeof *play->floor_us);
    if (!play->floor_us)
        return false;
    const int64_t top_us =
        course->note_count ? course->notes[course->note_count - 1].head.time_us : course->end_us;
    for (uint32_t i = 0; i < course->bar_count; i++) {
        const taiko_bar *bar = &course->bars[i];
        if (taiko_path_has(bar->path, TAIKO_ROUTE_MASTER) && bar->mark.time_us <= top_us)
            play->floor_us[play->floor_count++] = bar->mark.time_us;
    }
    return true;
}

taiko_tower taiko_play_tower(const taiko_play *play) {
    if (!play->full_lives)
        return (taiko_tower){0};
    taiko_tower tower = {.lives = play->full_lives - play->now.result.bad,
                         .full_lives = play->full_lives,
                         .floors = taiko_max(play->floor_count, 1)};
    const int64_t time_us = !tower.lives                ? play->now.fell_us
                            : play->now.status.finished ? NEVER
                                                        : play->now.clock_us;
    tower.floor = taiko_max(
        taiko_count_until(play->floor_us, play->floor_count, sizeof *play->floor_us, time_us), 1);
    return tower;
}
