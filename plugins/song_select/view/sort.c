/* Difficulty sort: a row of courses, a row of stars, and the tally of what they pick out. */
#include "parts.h"

static void draw_frame(bachi_ctx *ctx, const select_state *select, const char *row, int32_t place) {
    const select_sort *sort = &select->sort;
    const float behind =
        sort->moved_by * (1 - ui_ease_out(view_since(select, sort->moved_at, 140)));
    const float arrived = ui_kick(view_since(select, sort->step_at, VIEW_MOTION_MS));
    ui_push(ctx, row,
            UI_POSE(.step = place - behind, .grow = 0.2F * arrived + 0.02F * view_pulse(select)));
    ui_picture(ctx, ui_format("%s_frame", row).text, NULL);
    ui_pop(ctx);
}

static void draw_courses(bachi_ctx *ctx, const select_sort *sort) {
    for (int32_t course = -1; course < SELECT_COURSES; course++) {
        const bool back = course < 0;
        const bool dimmed = sort->step == SELECT_SORT_STARS && course != sort->course;
        const ui_name name = back ? box_icon(NULL) : view_course(course);
        const bachi_colour colour = back ? box_colour(ctx, NULL) : course_colour(ctx, course);
        ui_push(ctx, "sort_course", UI_POSE(.step = course + 1, .grow = dimmed ? -0.12F : 0));
        ui_picture(ctx, "sort_course_card",
                   UI_POSE(.tint = dimmed ? view_element(ctx, "sort_idle")->colour : colour));
        ui_picture(ctx, "sort_course_icon", UI_POSE(.picture = name.text));
        ui_label(ctx, "sort_course_name",
                 UI_POSE(.text = ui_words(ctx, back ? "label_back" : name.text)));
        ui_pop(ctx);
    }
}

/* `tallies` are those of the course by stars, or NULL while they are not known. */
static void draw_stars(bachi_ctx *ctx, const select_sort *sort, const bachi_star_tally *tallies) {
    const bool active = sort->step == SELECT_SORT_STARS;
    for (int32_t stars = 0; stars <= BACHI_LIBRARY_MAX_STARS; stars++) {
        bachi_colour colour = view_element(ctx, "sort_idle")->colour;
        if (active && stars == 0) {
            colour = box_colour(ctx, NULL);
        } else if (active && tallies && tallies[stars].total > 0) {
            colour = course_colour(ctx, sort->course);
        }
        ui_push(ctx, "sort_stars", UI_POSE(.step = stars, .grow = active ? 0 : -0.12F));
        ui_picture(ctx, "sort_stars_card", UI_POSE(.tint = colour));
        if (stars == 0) {
            ui_picture(ctx, "sort_stars_back", NULL);
        } else {
            ui_picture(ctx, "sort_stars_star", NULL);
            ui_counter(ctx, "sort_stars_level", stars, NULL);
        }
        if (stars > 0 && tallies) {
            ui_picture(ctx, "sort_stars_count_plate", NULL);
            ui_counter(ctx, "sort_stars_count", tallies[stars].total, NULL);
        }
        ui_pop(ctx);
    }
}

static void draw_tally(bachi_ctx *ctx, const select_state *select, const bachi_star_tally *tally,
                       uint32_t course_total) {
    static const char names[][20] = {"tally_total", "tally_cleared", "tally_full_combo"};
    const bachi_star_tally known = tally ? *tally : (bachi_star_tally){0};
    const uint32_t counts[] = {known.total, known.cleared, known.full_combo};
    for (uint32_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        const uint32_t whole = i == 0 ? course_total : known.total;
        const int64_t count = view_rolled(select, counts[i], select->sort.moved_at);
        ui_push(ctx, "sort_tally", UI_POSE(.step = i));
        ui_picture(ctx, "tally_plate", NULL);
        ui_picture(ctx, names[i], NULL);
        ui_label(ctx, "tally_name", UI_POSE(.text = ui_words(ctx, names[i])));
        if (tally) {
            ui_counter(ctx, "tally_number", count, NULL);
        } else {
            ui_label(ctx, "tally_number", NULL);
        }
        view_bar(ctx, "tally", whole > 0 ? (float)count / (float)whole : 0);
        ui_pop(ctx);
    }
}

void sort_draw(bachi_ctx *ctx, const select_state *select) {
    const float shown = view_presence(select, SELECT_DIFF_SORTING);
    if (shown <= 0) {
        return;
    }
    const select_sort *sort = &select->sort;
    const bachi_library_statistics *statistics = bachi.library->statistics(ctx, sort->statistics);
    const bachi_star_tally *tallies =
        statistics && sort->course >= 0 ? statistics->tally[sort->course] : NULL;
    const bool by_stars = sort->step == SELECT_SORT_STARS;

    ui_fill(ctx, "veil", UI_POSE(.fade = 1 - shown));
    ui_push(ctx, "sort", UI_POSE(.grow = 0.1F * (shown - 1), .fade = 1 - ui_part(shown, 0, 0.7F)));
    ui_picture(ctx, "sort_panel", NULL);
    ui_picture(ctx, "sort_ribbon", NULL);
    ui_label(ctx, "sort_title", NULL);
    draw_courses(ctx, sort);
    draw_stars(ctx, sort, tallies);
    draw_frame(ctx, select, by_stars ? "sort_stars" : "sort_course",
               by_stars ? sort->stars : sort->course + 1);
    draw_tally(ctx, select, tallies ? &tallies[by_stars ? sort->stars : 0] : NULL,
               tallies ? tallies[0].total : 0);
    ui_pop(ctx);
}
