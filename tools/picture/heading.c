/* The title band at the top of the picture, and the key at its foot. */
#include "page.h"

#include <math.h>

enum {
    TITLE_BAND = 136,
    CHEQUER = 17,
    SCALLOP = 48,
    PLATE_WIDTH = 270,
    PLATE_LEFT = PICTURE_WIDTH - PICTURE_MARGIN - PLATE_WIDTH,
    TEXT_LEFT = PICTURE_MARGIN + 8,
    TEXT_ROOM = PLATE_LEFT - TEXT_LEFT - 24,
    STAR_SLOTS = 10,
};

static const struct {
    const char *name;
    uint32_t colour;
} courses[TAIKO_DIFFICULTY_COUNT] = {
    {"Easy", 0xf58a3c}, {"Normal", 0x7fb547}, {"Hard", 0x3a9bc4}, {"Oni", RED},
    {"Ura", 0x7a4fd0},  {"Tower", 0xb9823a},  {"Dan", 0x3c55b8},
};

const char *heading_course_name(taiko_difficulty difficulty) {
    return courses[difficulty].name;
}

static void draw_chequers(pen *pen, double y, int height) {
    for (int row = 0; row * CHEQUER < height; row++)
        for (int x = row % 2 * CHEQUER; x < PICTURE_WIDTH; x += 2 * CHEQUER)
            cairo_rectangle(pen->cairo, x, y + row * CHEQUER, CHEQUER, CHEQUER);
    pen_fill(pen, NAVY);
}

static void draw_rail(pen *pen, double y) {
    pen_box(pen, 0, y, PICTURE_WIDTH, 7, INK);
    pen_box(pen, 0, y + 2, PICTURE_WIDTH, 3, AMBER);
}

static void draw_awning(pen *pen, double y) {
    for (int i = 0; i * SCALLOP < PICTURE_WIDTH; i++) {
        cairo_move_to(pen->cairo, i * SCALLOP, y);
        cairo_rel_curve_to(pen->cairo, 4, 22, SCALLOP - 4, 22, SCALLOP, 0);
        pen_colour(pen, i % 2 ? CREAM : 0xdc3e26, 1);
        cairo_fill_preserve(pen->cairo);
        pen_colour(pen, INK, 1);
        cairo_stroke(pen->cairo);
    }
}

static void draw_star(pen *pen, double x, double y, uint32_t colour) {
    for (int corner = 0; corner < 10; corner++) {
        const double reach = corner % 2 ? 5 : 10.5;
        const double angle = corner * M_PI / 5;
        cairo_line_to(pen->cairo, x + reach * sin(angle), y - reach * cos(angle));
    }
    pen_fill(pen, colour);
}

static void draw_course(pen *pen, const taiko_body *body) {
    const double middle = PLATE_LEFT + PLATE_WIDTH / 2.0;
    const uint32_t layers[] = {INK, CREAM, courses[body->difficulty].colour};
    for (int i = 0; i < (int)G_N_ELEMENTS(layers); i++)
        pen_plate(pen, PLATE_LEFT + 3 * i, 16 + 3 * i, PLATE_WIDTH - 6 * i, 104 - 6 * i, 18 - 3 * i,
                  layers[i]);
    const int level = body->headers.level;
    const bool has_stars = level > 0 && body->difficulty != TAIKO_DAN;
    static const char *const sides[TAIKO_SIDE_COUNT] = {"", " P1", " P2"};
    g_autofree char *name = g_strconcat(courses[body->difficulty].name, sides[body->side], NULL);
    g_autofree char *words = has_stars ? g_strdup_printf("%s ★%d", name, level) : g_strdup(name);
    pen_text(pen, middle, has_stars ? 50 : 68,
             (text_style){.size = body->side == TAIKO_SOLO ? 32 : 26,
                          .colour = CREAM,
                          .outline = 4,
                          .align = 0.5,
                          .room = PLATE_WIDTH - 24},
             words);
    if (!has_stars)
        return;
    pen_plate(pen, PLATE_LEFT + 14, 78, PLATE_WIDTH - 28, 28, 14, INK);
    for (int i = 0; i < STAR_SLOTS; i++)
        draw_star(pen, middle + (i - (STAR_SLOTS - 1) / 2.0) * 23, 93, i < level ? GOLD : 0x4a4058);
}

static const char *first_of(const char *const texts[TAIKO_LANGUAGE_COUNT], const char *otherwise) {
    for (taiko_language language = 0; language < TAIKO_LANGUAGE_COUNT; language++)
        if (*texts[language])
            return texts[language];
    return otherwise;
}

void heading_draw(pen *pen, const taiko_song *song, const taiko_body *body, const char *file_name) {
    draw_chequers(pen, 0, TITLE_BAND);
    draw_awning(pen, TITLE_BAND + 6);
    draw_rail(pen, TITLE_BAND);
    draw_course(pen, body);

    const taiko_headers *headers = &body->headers;
    const char *title = first_of(song->headers.title, file_name);
    const char *subtitle = first_of(song->headers.subtitle, "");
    const char *maker = body->difficulty <= TAIKO_URA && *headers->notes_designer[body->difficulty]
                            ? headers->notes_designer[body->difficulty]
                            : headers->maker;
    double y = 68 - (*subtitle ? 15 : 0) - (*maker ? 12 : 0);
    text_style style = {.size = 44, .colour = CREAM, .outline = 5};
    style.size = fmax(24, fmin(44, floor(43.0 * TEXT_ROOM / (pen_measure(pen, style, title) + 1))));
    style.room = TEXT_ROOM;
    pen_text(pen, TEXT_LEFT, y, style, title);
    y += 16;
    if (*subtitle) {
        y += 28;
        pen_text(pen, TEXT_LEFT, y,
                 (text_style){.size = 20, .colour = AMBER, .outline = 3, .room = TEXT_ROOM},
                 subtitle);
    }
    g_autofree char *credit = g_strconcat("Chart by ", maker, NULL);
    if (*maker)
        pen_text(pen, TEXT_LEFT, y + 28,
                 (text_style){.size = 16, .colour = MIST, .room = TEXT_ROOM}, credit);
}

void footing_draw(pen *pen, const note_stamps *stamps, const taiko_course *course) {
    draw_chequers(pen, 27, FOOTING_HEIGHT);
    draw_rail(pen, 20);
    notes_draw_key(pen, stamps, course, TEXT_LEFT, 52);
    pen_box(pen, TEXT_LEFT, 78, 56, 18, AMBER);
    pen_box(pen, TEXT_LEFT, 80, 56, 14, GOGO);
    pen_text(pen, TEXT_LEFT + 28, 87, (text_style){.size = 12, .colour = CREAM, .align = 0.5},
             "Go-go");
    labels_draw_key(pen, TEXT_LEFT + 64, 87);
    pen_text(pen, PICTURE_WIDTH - TEXT_LEFT, 68,
             (text_style){.size = 32, .colour = CREAM, .outline = 4, .align = 1}, "Bachi");
}
