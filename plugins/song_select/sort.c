#include "sort.h"

#include "machine.h"
#include "wheel.h"
#include <bachi/ui/sound.h>
#include <stdlib.h>

void sort_prepare(bachi_ctx *ctx, select_sort *sort) {
    sort->statistics = bachi.library->request_statistics(ctx, 0);
}

static int32_t recall(bachi_ctx *ctx, const select_state *select, const char *key, int32_t first,
                      int32_t last) {
    const char *kept = bachi.players->preference(ctx, select->seats[0].profile, key);
    const long number = kept ? strtol(kept, NULL, 10) : first;
    return number >= first && number <= last ? (int32_t)number : first;
}

static void remember(bachi_ctx *ctx, const select_state *select, const char *key, int32_t number) {
    bachi.players->set_preference(ctx, select->seats[0].profile, key, ui_format("%d", number).text);
}

static void begin_step(bachi_ctx *ctx, select_state *select, select_sort_step step) {
    select->sort.step = step;
    select->sort.step_at = select->now_at;
    select->sort.stars = recall(ctx, select, "sort_stars", 1, BACHI_LIBRARY_MAX_STARS);
}

void sort_open(bachi_ctx *ctx, select_state *select) {
    select->sort.course = recall(ctx, select, "sort_course", 0, SELECT_COURSES - 1);
    begin_step(ctx, select, SELECT_SORT_COURSE);
    machine_set_phase(ctx, select, SELECT_DIFF_SORTING);
    ui_sound(ctx, "confirm");
}

static void apply(bachi_ctx *ctx, select_state *select) {
    const select_sort *sort = &select->sort;
    select_wheel *wheel = &select->wheel;
    remember(ctx, select, "sort_course", sort->course);
    remember(ctx, select, "sort_stars", sort->stars);
    const select_place results = {.kind = BACHI_LIST_STARS,
                                  .folder = wheel->highlighted,
                                  .outer = wheel->place.folder,
                                  .outer_box = wheel->highlighted,
                                  .course = (uint32_t)sort->course,
                                  .stars = (uint32_t)sort->stars};
    wheel_enter(ctx, wheel, &results, select->now_at);
    machine_set_phase(ctx, select, SELECT_BROWSING);
    ui_sound(ctx, "open_folder");
}

static void step_back(bachi_ctx *ctx, select_state *select) {
    if (select->sort.step == SELECT_SORT_STARS) {
        begin_step(ctx, select, SELECT_SORT_COURSE);
    } else {
        machine_set_phase(ctx, select, SELECT_BROWSING);
    }
    ui_sound(ctx, "cancel");
}

void sort_press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    select_sort *sort = &select->sort;
    const bool on_stars = sort->step == SELECT_SORT_STARS;
    int32_t *place = on_stars ? &sort->stars : &sort->course;
    const int32_t back = on_stars ? 0 : -1;
    const int32_t last = on_stars ? BACHI_LIBRARY_MAX_STARS : SELECT_COURSES - 1;
    const ui_move move = ui_menu_move(event);

    if (move == UI_BACK || (move == UI_CONFIRM && *place == back)) {
        step_back(ctx, select);
    } else if (move == UI_CONFIRM && on_stars) {
        apply(ctx, select);
    } else if (move == UI_CONFIRM) {
        begin_step(ctx, select, SELECT_SORT_STARS);
        ui_sound(ctx, "confirm");
    } else if (machine_slide(ctx, place, ui_menu_step(event), back, last)) {
        sort->moved_at = select->now_at;
        sort->moved_by = ui_menu_step(event);
    }
}
