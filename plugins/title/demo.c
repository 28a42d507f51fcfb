#include "demo.h"

#include <bachi/taiko/chart.h>
#include <bachi/ui/arguments.h>
#include <bachi/ui/services.h>

/* A prime above any library's size: steps of it meet every song once, and seldom a neighbour. */
enum { STRIDE = 1000003 };

typedef struct song_search {
    uint64_t wanted, seen;
    const bachi_item *song;
} song_search;

/* The hardest up to Oni. */
static taiko_difficulty course_to_show(const bachi_item *song) {
    taiko_difficulty course = TAIKO_ONI;
    while (course > TAIKO_EASY && !song->courses[course].present) {
        course--;
    }
    return course;
}

static void search_list(bachi_ctx *ctx, song_search *search, uint32_t course, uint32_t stars) {
    const bachi_list_query query = {BACHI_SIZED(bachi_list_query), .kind = BACHI_LIST_STARS,
                                    .course = course, .stars = stars};
    const bachi_list list = bachi.library->open(ctx, &query);
    const uint32_t count = bachi.library->count(ctx, list);
    for (uint32_t i = 0; i < count; i++) {
        const bachi_item *song = bachi.library->at(ctx, list, i);
        /* A song is in a list for each of its courses, and must count once. */
        if (song->audio && course_to_show(song) == course && search->seen++ == search->wanted) {
            search->song = song;
        }
    }
    bachi.library->close(ctx, list);
}

static song_search search_library(bachi_ctx *ctx, uint64_t wanted) {
    song_search search = {.wanted = wanted};
    for (uint32_t course = TAIKO_EASY; course <= TAIKO_ONI; course++) {
        for (uint32_t stars = 1; stars <= BACHI_LIBRARY_MAX_STARS; stars++) {
            search_list(ctx, &search, course, stars);
        }
    }
    return search;
}

void demo_start(bachi_ctx *ctx) {
    const uint64_t songs = search_library(ctx, 0).seen;
    if (songs == 0 || !bachi.visit->has_screen(ctx, "game")) {
        return;
    }
    const uint64_t demos = ui_number_argument(ctx, "demos");
    ui_set_number_argument(ctx, "demos", demos + 1);

    const bachi_item *song = search_library(ctx, demos * STRIDE % songs).song;
    const taiko_word course = taiko_difficulty_name(course_to_show(song));
    const bachi_arg args[] = {
        {"chart", song->path}, {"course", course.text}, {"auto", "1"}, {"mode", "demo"}, {0},
    };
    bachi.visit->go(ctx, "game", args);
}
