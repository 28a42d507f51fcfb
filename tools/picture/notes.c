/* The notes of a lane. Each kind's head is painted once and then stamped. */
#include "page.h"

#include <math.h>

enum { STAMP_SIZE = 36, SMALL_RADIUS = 11, BIG_RADIUS = 16, LEAST_STEP = 5 };

static const struct {
    const char *name;
    uint32_t colour;
    double radius;
} looks[TAIKO_NOTE_KIND_COUNT] = {
    [TAIKO_NOTE_DON] = {"Don", RED, SMALL_RADIUS},
    [TAIKO_NOTE_KA] = {"Ka", BLUE, SMALL_RADIUS},
    [TAIKO_NOTE_BIG_DON] = {"Big don", RED, BIG_RADIUS},
    [TAIKO_NOTE_BIG_KA] = {"Big ka", BLUE, BIG_RADIUS},
    [TAIKO_NOTE_PURPLE] = {"Purple", 0xa55be0, BIG_RADIUS},
    [TAIKO_NOTE_BOMB] = {"Bomb", INK, SMALL_RADIUS},
    [TAIKO_NOTE_ADLIB] = {"Ad-lib", CREAM, SMALL_RADIUS},
    [TAIKO_NOTE_ROLL] = {"Roll", GOLD, SMALL_RADIUS},
    [TAIKO_NOTE_BIG_ROLL] = {"Big roll", GOLD, BIG_RADIUS},
    [TAIKO_NOTE_BALLOON] = {"Balloon", 0xff8a2b, SMALL_RADIUS + 2},
    [TAIKO_NOTE_KUSUDAMA] = {"Kusudama", 0xff9db8, BIG_RADIUS},
    [TAIKO_NOTE_FUSE] = {"Fuse", 0x8d82a8, SMALL_RADIUS + 2},
};

/* Centred on the origin. */
static void paint_head(pen *pen, taiko_note_kind kind) {
    const double radius = looks[kind].radius;
    cairo_set_line_width(pen->cairo, 2);
    if (kind == TAIKO_NOTE_ADLIB) {
        cairo_set_dash(pen->cairo, &(double){M_PI * (radius - 2) / 8}, 1, 0);
        cairo_arc(pen->cairo, 0, 0, radius - 2, 0, 2 * M_PI);
        pen_colour(pen, looks[kind].colour, 1);
        cairo_stroke(pen->cairo);
        return;
    }
    pen_disc(pen, 0, 0, radius, INK);
    pen_disc(pen, 0, 0, radius - 1.5, CREAM);
    pen_disc(pen, 0, 0, radius * 0.84 - 1.5, looks[kind].colour);
    if (kind == TAIKO_NOTE_BOMB) {
        for (int side = -4; side <= 4; side += 8) {
            cairo_move_to(pen->cairo, side, -4);
            cairo_line_to(pen->cairo, -side, 4);
        }
        pen_colour(pen, RED, 1);
        cairo_stroke(pen->cairo);
    }
}

note_stamps notes_create_stamps(void) {
    note_stamps stamps;
    for (taiko_note_kind kind = 0; kind < TAIKO_NOTE_KIND_COUNT; kind++) {
        stamps.of[kind] = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, STAMP_SIZE, STAMP_SIZE);
        pen pen = {.cairo = cairo_create(stamps.of[kind])};
        cairo_translate(pen.cairo, STAMP_SIZE / 2.0, STAMP_SIZE / 2.0);
        paint_head(&pen, kind);
        cairo_destroy(pen.cairo);
    }
    return stamps;
}

void notes_free_stamps(note_stamps *stamps) {
    for (taiko_note_kind kind = 0; kind < TAIKO_NOTE_KIND_COUNT; kind++)
        cairo_surface_destroy(stamps->of[kind]);
}

static void stamp(pen *pen, const note_stamps *stamps, taiko_note_kind kind, double x, double y) {
    cairo_set_source_surface(pen->cairo, stamps->of[kind], x - STAMP_SIZE / 2.0,
                             y - STAMP_SIZE / 2.0);
    cairo_paint(pen->cairo);
}

/* One that goes on in another row runs off the end of the lane. */
static void draw_tail(pen *pen, const page_row *row, const taiko_note *note, taiko_route route,
                      double y) {
    const double end = note->spans[route].end.beat;
    const double beyond = LANE_OVERHANG + BIG_RADIUS;
    const double left =
        page_x(row, note->head.beat) - (note == row->lanes[route].carried ? beyond : 0);
    const double right = page_x(row, end) + (end > row->end + SAME_PLACE ? beyond : 0);
    const double radius = taiko_is_roll(note->kind) ? looks[note->kind].radius : 7;
    const uint32_t layers[] = {INK, CREAM, looks[note->kind].colour};
    for (size_t i = 0; i < G_N_ELEMENTS(layers) && right > left; i++) {
        const double size = radius - 1.5 * (double)i;
        pen_plate(pen, left - size, y - size, right - left + 2 * size, 2 * size, size, layers[i]);
    }
}

static void draw_hits_needed(pen *pen, uint32_t hits, double x, double y) {
    g_autofree char *count = g_strdup_printf("%u", hits);
    pen_text(pen, x, y, (text_style){.size = 12, .colour = CREAM, .outline = 2, .align = 0.5},
             count);
}

/* Leaves out the notes that would show as no more than a rim, and blacken a dense bar. */
static GPtrArray *distinct_notes(const page_row *row, page_run notes) {
    GPtrArray *distinct = g_ptr_array_new();
    double last_x = 0;
    double last_radius = 0;
    for (uint32_t i = 0; i < notes.count; i++) {
        const taiko_note *note = notes.items[i];
        const double x = page_x(row, note->head.beat);
        if (x < last_x + LEAST_STEP && looks[note->kind].radius <= last_radius)
            continue;
        g_ptr_array_add(distinct, (void *)note);
        last_x = x;
        last_radius = looks[note->kind].radius;
    }
    return distinct;
}

void notes_draw(pen *pen, const note_stamps *stamps, const page_row *row, taiko_route route,
                double middle_y) {
    const page_lane *lane = &row->lanes[route];
    if (lane->carried)
        draw_tail(pen, row, lane->carried, route, middle_y);
    for (uint32_t i = 0; i < lane->notes.count; i++) {
        const taiko_note *note = lane->notes.items[i];
        if (note->spans)
            draw_tail(pen, row, note, route, middle_y);
    }
    g_autoptr(GPtrArray) shown = distinct_notes(row, lane->notes);
    /* Backwards, so that the earlier of two notes is on top, as in the game. */
    for (uint32_t i = shown->len; i--;) {
        const taiko_note *note = shown->pdata[i];
        stamp(pen, stamps, note->kind, page_x(row, note->head.beat), middle_y);
    }
    double counted_x = 0;
    for (uint32_t i = 0; i < lane->notes.count; i++) {
        const taiko_note *note = lane->notes.items[i];
        const double x = page_x(row, note->head.beat);
        if (note->spans && taiko_is_balloon(note->kind) && x >= counted_x + BIG_RADIUS) {
            draw_hits_needed(pen, note->spans[route].hits_needed, x, middle_y);
            counted_x = x;
        }
    }
}

void notes_draw_key(pen *pen, const note_stamps *stamps, const taiko_course *course, double x,
                    double middle_y) {
    bool used[TAIKO_NOTE_KIND_COUNT] = {false};
    for (uint32_t i = 0; i < course->note_count; i++)
        used[course->notes[i].kind] = true;
    for (taiko_note_kind kind = 0; kind < TAIKO_NOTE_KIND_COUNT; kind++) {
        if (!used[kind])
            continue;
        stamp(pen, stamps, kind, x + looks[kind].radius, middle_y);
        x += 2 * looks[kind].radius + 6;
        x += pen_text(pen, x, middle_y, (text_style){.size = 12, .colour = MIST}, looks[kind].name);
        x += 18;
    }
}
