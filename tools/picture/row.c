/* One row: a Dan song's banner, and one lane or three with their grid and go-go bands. */
#include "page.h"

#include <math.h>

enum {
    ROW_GAP = 12,
    LANE_GAP = 3,
    BANNER_HEIGHT = 56,
    EDGE = 2,
    ROUTE_PLATE = 62,
    COMMON_LANE = 0x362a3c
};

static const struct {
    const char *name;
    uint32_t lane, plate;
} routes[TAIKO_ROUTE_COUNT] = {
    {"Normal", 0x403c48, 0x6f6a80},
    {"Expert", 0x24485c, 0x1f8fb0},
    {"Master", 0x4d2866, 0x9a30c0},
};

static int lane_room(const page_lane *lane) {
    return lane->tiers * TIER_HEIGHT + LANE_HEIGHT + LANE_GAP;
}

int row_height(const page_row *row) {
    int height = ROW_GAP + (row->song ? BANNER_HEIGHT : 0);
    for (taiko_route route = row->top_route; route < TAIKO_ROUTE_COUNT; route++)
        height += lane_room(&row->lanes[route]);
    return height;
}

void row_draw_route_name(pen *pen, taiko_route route, double x, double middle_y) {
    pen_plate(pen, x, middle_y - 11, ROUTE_PLATE, 22, 11, routes[route].plate);
    pen_text(pen, x + ROUTE_PLATE / 2.0, middle_y,
             (text_style){.size = 12, .colour = CREAM, .align = 0.5}, routes[route].name);
}

static void draw_banner(pen *pen, const page *page, const taiko_dan_song *song) {
    const taiko_body *body = song->course->body;
    const double y = ROW_GAP + 24;
    const double right = PICTURE_WIDTH - PICTURE_MARGIN;
    pen_plate(pen, PICTURE_MARGIN, y - 22, right - PICTURE_MARGIN, 44, 10, INK);
    pen_plate(pen, PICTURE_MARGIN + 3, y - 19, right - PICTURE_MARGIN - 6, 38, 8, 0xf3dcb0);
    pen_disc(pen, PICTURE_MARGIN + 26, y, 15, 0xc22c22);
    g_autofree char *number = g_strdup_printf("%td", song - page->dan->songs + 1);
    pen_text(pen, PICTURE_MARGIN + 26, y, (text_style){.size = 20, .colour = CREAM, .align = 0.5},
             number);
    pen_text(pen, PICTURE_MARGIN + 52, y, (text_style){.size = 20, .colour = INK, .room = 1000},
             body->headers.title[TAIKO_LANGUAGE_PLAIN]);
    g_autofree char *facts =
        g_strdup_printf("%s ★%d, %u notes", heading_course_name(body->difficulty),
                        body->headers.level, song->course->totals[TAIKO_ROUTE_MASTER].hit_notes);
    pen_text(pen, right - 18, y, (text_style){.size = 16, .colour = INK, .align = 1}, facts);
}

/* A band that touches either end of the row takes in the overhang. */
static void draw_band(pen *pen, const page_row *row, double from, double to, double y,
                      double height, uint32_t colour) {
    const double left = page_x(row, from) - (from < row->start + SAME_PLACE ? LANE_OVERHANG : 0);
    const double right = page_x(row, to) + (to > row->end - SAME_PLACE ? LANE_OVERHANG : 0);
    if (to > from + SAME_PLACE)
        pen_box(pen, left, y, right - left, height, colour);
}

/* What a lane shows from `place` until its next sign. */
typedef struct stretch {
    double place;
    bool gogo, in_section;
} stretch;

static void draw_stretch(pen *pen, const page_row *row, taiko_route route, stretch from, double to,
                         double y) {
    if (from.gogo)
        draw_band(pen, row, from.place, to, y, LANE_HEIGHT, AMBER);
    if (from.gogo || from.in_section)
        draw_band(pen, row, from.place, to, y + EDGE, LANE_HEIGHT - 2 * EDGE,
                  from.gogo ? GOGO : routes[route].lane);
}

static void draw_ground(pen *pen, const page_row *row, taiko_route route, double y) {
    const page_lane *lane = &row->lanes[route];
    pen_box(pen, 0, y, PICTURE_WIDTH, LANE_HEIGHT, INK);
    pen_box(pen, 0, y + EDGE, PICTURE_WIDTH, LANE_HEIGHT - 2 * EDGE, COMMON_LANE);
    stretch now = {row->start, lane->gogo, false};
    for (uint32_t i = 0; i < lane->signs.count; i++) {
        const taiko_sign *sign = lane->signs.items[i];
        stretch next = {sign->place, sign->kind == TAIKO_SIGN_GOGO ? sign->value != 0 : now.gogo,
                        sign->kind == TAIKO_SIGN_BAR ? sign->path.section >= 0 : now.in_section};
        if (next.gogo != now.gogo || next.in_section != now.in_section) {
            draw_stretch(pen, row, route, now, sign->place, y);
            now = next;
        }
    }
    draw_stretch(pen, row, route, now, row->end, y);
}

static void draw_rule(pen *pen, double x, double y, double width, uint32_t colour, double opacity) {
    cairo_rectangle(pen->cairo, x - floor(width / 2), y + EDGE, width, LANE_HEIGHT - 2 * EDGE);
    pen_colour(pen, colour, opacity);
    cairo_fill(pen->cairo);
}

static void draw_beats(pen *pen, const page_row *row, double from, double to, double y) {
    for (int beat = 1; from + beat < to - SAME_PLACE; beat++)
        draw_rule(pen, page_x(row, from + beat), y, 1, CREAM, 0.16);
}

static void draw_grid(pen *pen, const page_row *row, const page_lane *lane, double y) {
    double bar_place = row->start;
    double drawn_x = 0;
    for (uint32_t i = 0; i < lane->signs.count; i++) {
        const taiko_sign *sign = lane->signs.items[i];
        const double x = page_x(row, sign->place);
        if (sign->kind == TAIKO_SIGN_BRANCH)
            draw_rule(pen, x, y, 4, GOLD, 1);
        if (sign->kind != TAIKO_SIGN_BAR)
            continue;
        draw_beats(pen, row, bar_place, sign->place, y);
        bar_place = sign->place;
        if (x > drawn_x + 2) {
            draw_rule(pen, x, y, sign->hidden ? 1 : 2, CREAM, sign->hidden ? 0.3 : 0.8);
            drawn_x = x;
        }
    }
    draw_beats(pen, row, bar_place, row->end, y);
    draw_rule(pen, page_x(row, row->end), y, 1, CREAM, 0.4);
}

/* Where in the music the row is, if it begins on a bar line. */
static void draw_time(pen *pen, const page_row *row, double middle_y) {
    const page_run signs = row->lanes[TAIKO_ROUTE_MASTER].signs;
    for (uint32_t i = 0; i < signs.count; i++) {
        const taiko_sign *sign = signs.items[i];
        if (sign->kind == TAIKO_SIGN_BAR && sign->place < row->start + SAME_PLACE) {
            g_autofree char *time = page_time_text(sign->value);
            pen_text(pen, PICTURE_MARGIN + ROUTE_PLATE / 2.0, middle_y,
                     (text_style){.size = 12, .colour = MIST, .align = 0.5}, time);
            return;
        }
    }
}

void row_draw(pen *pen, const note_stamps *stamps, const page *page, const page_row *row) {
    if (row->song)
        draw_banner(pen, page, row->song);
    double bottom = ROW_GAP + (row->song ? BANNER_HEIGHT : 0);
    for (taiko_route route = row->top_route; route < TAIKO_ROUTE_COUNT; route++) {
        const page_lane *lane = &row->lanes[route];
        bottom += lane_room(lane);
        const double y = bottom - LANE_GAP - LANE_HEIGHT;
        const double middle_y = y + LANE_HEIGHT / 2.0;
        const bool branched = row->top_route != TAIKO_ROUTE_MASTER;
        if (route == row->top_route)
            draw_time(pen, row, branched ? y - TIER_HEIGHT / 2.0 : middle_y);
        if (branched)
            row_draw_route_name(pen, route, PICTURE_MARGIN, middle_y);
        labels_draw(pen, lane, y);
        cairo_save(pen->cairo);
        cairo_rectangle(pen->cairo, ROW_LEFT - LANE_OVERHANG, y,
                        page_x(row, row->end) - ROW_LEFT + 2 * LANE_OVERHANG, LANE_HEIGHT);
        cairo_clip(pen->cairo);
        draw_ground(pen, row, route, y);
        draw_grid(pen, row, lane, y);
        notes_draw(pen, stamps, row, route, middle_y);
        cairo_restore(pen->cairo);
    }
}
