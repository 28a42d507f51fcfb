/* The table under the title: a line of figures for each route. */
#include "page.h"

#include <math.h>

enum { HEAD_HEIGHT = 38, LINE_HEIGHT = 30, FOOT_HEIGHT = 10, MOST_BALLOONS_LISTED = 40 };

typedef enum column {
    NOTES,
    COLOURS,
    TEMPO,
    LENGTH,
    DENSITY,
    ROLLS,
    BALLOONS,
    COLUMN_COUNT
} column;

static const struct {
    const char *name;
    int width;
} columns[COLUMN_COUNT] = {
    {"Notes", 110},   {"Don / Ka", 160}, {"BPM", 200},      {"First to last note", 140},
    {"Density", 160}, {"Rolls", 170},    {"Balloons", 350},
};

typedef struct tally {
    uint32_t dons, kas, balloons;
    uint64_t balloon_hits;
    int64_t first_us, last_us, roll_us;
    double least_bpm, most_bpm;
} tally;

static tally count_route(const page *page, taiko_route route, GString *balloon_list) {
    const GPtrArray *notes = page->notes[route];
    if (!notes->len) {
        const double bpm = page->sheet->course->body->headers.bpm;
        return (tally){.least_bpm = bpm, .most_bpm = bpm};
    }
    tally sum = {
        .first_us = INT64_MAX, .last_us = INT64_MIN, .least_bpm = INFINITY, .most_bpm = -INFINITY};
    for (uint32_t i = 0; i < notes->len; i++) {
        const taiko_note *note = notes->pdata[i];
        const int64_t end_us = note->spans ? note->spans[route].end.time_us : note->head.time_us;
        sum.dons += note->kind == TAIKO_NOTE_DON || note->kind == TAIKO_NOTE_BIG_DON;
        sum.kas += note->kind == TAIKO_NOTE_KA || note->kind == TAIKO_NOTE_BIG_KA;
        sum.first_us = MIN(sum.first_us, note->head.time_us);
        sum.last_us = MAX(sum.last_us, end_us);
        sum.least_bpm = fmin(sum.least_bpm, note->head.motion->bpm);
        sum.most_bpm = fmax(sum.most_bpm, note->head.motion->bpm);
        if (taiko_is_roll(note->kind))
            sum.roll_us += end_us - note->head.time_us;
        if (note->spans && taiko_is_balloon(note->kind)) {
            const uint32_t hits = note->spans[route].hits_needed;
            sum.balloon_hits += hits;
            if (sum.balloons++ < MOST_BALLOONS_LISTED)
                g_string_append_printf(balloon_list, sum.balloons > 1 ? ", %u" : ": %u", hits);
        }
    }
    return sum;
}

static void draw_line(pen *pen, const page *page, taiko_route route, double x, double y) {
    g_autoptr(GString) list = g_string_new(NULL);
    const tally sum = count_route(page, route, list);
    const taiko_route_totals totals = page->sheet->course->totals[route];
    const double seconds = (double)(sum.last_us - sum.first_us) / 1e6;
    char *cells[COLUMN_COUNT] = {
        [NOTES] = g_strdup_printf("%u", totals.hit_notes),
        [COLOURS] = g_strdup_printf("%u / %u", sum.dons, sum.kas),
        [TEMPO] = sum.least_bpm == sum.most_bpm
                      ? g_strdup_printf("%.7g", sum.most_bpm)
                      : g_strdup_printf("%.7g to %.7g", sum.least_bpm, sum.most_bpm),
        [LENGTH] = page_time_text(seconds),
        [DENSITY] = seconds > 0 ? g_strdup_printf("%.2f notes/s", totals.hit_notes / seconds)
                                : g_strdup("–"),
        [ROLLS] = totals.rolls
                      ? g_strdup_printf("%u (%.2f s)", totals.rolls, (double)sum.roll_us / 1e6)
                      : g_strdup("0"),
        [BALLOONS] = sum.balloons
                         ? g_strdup_printf("%u (%" G_GUINT64_FORMAT " hits%s)", sum.balloons,
                                           sum.balloon_hits, sum.balloons > 1 ? list->str : "")
                         : g_strdup("0"),
    };
    for (column i = 0; i < COLUMN_COUNT; x += columns[i++].width) {
        pen_text(pen, x, y,
                 (text_style){.size = i == NOTES ? 20 : 16,
                              .colour = i == NOTES ? GOLD : CREAM,
                              .room = columns[i].width - 10},
                 cells[i]);
        g_free(cells[i]);
    }
}

static taiko_route top_route(const page *page) {
    return page->sheet->course->section_count ? TAIKO_ROUTE_NORMAL : TAIKO_ROUTE_MASTER;
}

int totals_height(const page *page) {
    return HEAD_HEIGHT + (TAIKO_ROUTE_COUNT - top_route(page)) * LINE_HEIGHT + FOOT_HEIGHT + 4;
}

void totals_draw(pen *pen, const page *page) {
    const taiko_route top = top_route(page);
    const bool branched = top != TAIKO_ROUTE_MASTER;
    const int width = PICTURE_WIDTH - 2 * PICTURE_MARGIN;
    const int height = totals_height(page) - 8;
    const double left = branched ? ROW_LEFT + 8 : PICTURE_MARGIN + 24;
    pen_plate(pen, PICTURE_MARGIN, 4, width, height, 14, 0xb9823a);
    pen_plate(pen, PICTURE_MARGIN + 2, 6, width - 4, height - 4, 12, DEEP);
    double x = left;
    for (column i = 0; i < COLUMN_COUNT; x += columns[i++].width)
        pen_text(pen, x, 25, (text_style){.size = 12, .colour = MIST}, columns[i].name);
    for (taiko_route route = top; route < TAIKO_ROUTE_COUNT; route++) {
        const double y = HEAD_HEIGHT + (route - top + 0.5) * LINE_HEIGHT - 2;
        if (branched)
            row_draw_route_name(pen, route, PICTURE_MARGIN + 16, y);
        draw_line(pen, page, route, left, y);
    }
}
