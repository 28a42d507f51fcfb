#include "dev/overlay.h"

#include "core/clock.h"
#include "dev/reload.h"
#include "dev/stats.h"
#include "screens/stage.h"
#include "services/gfx/canvas.h"
#include "services/input/service.h"
#include "services/text/labels.h"
#include "views/palette.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

/* Above the lane, which leaves the background's stage and the messages below it in view. */
enum { HEIGHT = 166, PADDING = 12, LINE = 17, FIRST_LINE = 14, GRAPH_HEIGHT = 72 };
enum {
    STATE_COLUMNS = 3,
    STATE_WIDTH = 180,
    GRAPH_WIDTH = 230,
    FIGURES_WIDTH = 240,
    KEYS_WIDTH = 258
};
enum { TEXT_SIZE = 13, FEWEST_CHARACTERS = 6 };
#define NARROWEST_SQUEEZE 0.8F
#define BUDGET_MS (1000.0F / 60)

typedef struct pen {
    float x, y, width;
    int columns_left;
    uint32_t flags; /* of its labels */
} pen;

static bool is_allowed;
static atomic_uint toggles;

void overlay_allow(void) {
    is_allowed = true;
}

void overlay_toggle(void) {
    toggles++;
}

bool overlay_is_open(void) {
    return is_allowed && toggles % 2;
}

static void write_line(pen *at, bachi_colour colour, const char *text) {
    if (at->y > HEIGHT - PADDING) {
        if (at->columns_left == 0)
            return;
        at->columns_left--;
        at->x += at->width;
        at->y = FIRST_LINE + LINE;
    }
    labels_draw(&(bachi_label){.flags = at->flags,
                               .text = text,
                               .x = at->x,
                               .y = at->y,
                               .anchor = {-1, 0},
                               .text_size = TEXT_SIZE,
                               .tint = colour,
                               .width = at->width - PADDING});
    at->y += LINE;
}

static void write_lines(pen *at, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        write_line(at, PALETTE_PAPER, *line);
}

static pen begin_column(float x, float width, const char *heading) {
    pen at = {x, FIRST_LINE, width, 0, 0};
    write_line(&at, PALETTE_LANTERN, heading);
    at.flags = BACHI_TEXT_COUNTER;
    return at;
}

/* A character past ASCII counts as an em, as measuring it would mean painting it. */
static float width_of(const char *character) {
    const bachi_label glyph = {
        .flags = BACHI_TEXT_COUNTER, .text = (char[]){*character, '\0'}, .text_size = TEXT_SIZE};
    return g_str_is_ascii(glyph.text) ? labels_measure(&glyph).width : TEXT_SIZE;
}

/* Ends the line with an ellipsis where more would squeeze it past reading. Its value starts at byte
 * `value_start`, and always keeps a few characters. */
static void shorten(GString *line, size_t value_start, float room) {
    const float ellipsis = 3 * width_of(".");
    const char *cut = NULL;
    int kept = 0;
    room /= NARROWEST_SQUEEZE;
    for (const char *at = line->str; *at && (room >= 0 || !cut); at = g_utf8_next_char(at)) {
        room -= width_of(at);
        kept += at >= line->str + value_start;
        if (!cut && room < ellipsis && kept > FEWEST_CHARACTERS)
            cut = at;
    }
    if (cut && room < 0)
        g_string_append(g_string_truncate(line, (gsize)(cut - line->str)), "...");
}

static void write_value(pen *at, const char *path, json_t *value) {
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach(value, key, child) {
        g_autofree char *child_path = g_strconcat(path, *path ? "." : "", key, NULL);
        write_value(at, child_path, child);
    }
    json_array_foreach(value, index, child) {
        g_autofree char *child_path = g_strdup_printf("%s.%zu", path, index);
        write_value(at, child_path, child);
    }
    if (json_is_object(value) || json_is_array(value) || json_is_null(value))
        return;
    g_autofree char *dumped = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
    g_autoptr(GString) line = g_string_new(NULL);
    g_string_printf(line, "%s  %s", path, dumped);
    if (json_is_string(value))
        shorten(line, line->len - strlen(dumped), at->width - PADDING);
    write_line(at, PALETTE_PAPER, line->str);
}

static void draw_graph(pen *at) {
    float width = (at->width - 2 * PADDING) / STATS_FRAMES, bottom = at->y + GRAPH_HEIGHT;
    canvas_rect(at->x, at->y, width * STATS_FRAMES, GRAPH_HEIGHT, PALETTE_NIGHT);
    for (int age = 0; age < STATS_FRAMES; age++) {
        float ms = stats_frame_ms(age), height = fminf(ms / (2 * BUDGET_MS), 1) * GRAPH_HEIGHT;
        canvas_rect(at->x + width * (float)(STATS_FRAMES - 1 - age), bottom - height, width, height,
                    ms > BUDGET_MS * 1.1F ? PALETTE_RED : PALETTE_GREEN);
    }
    canvas_rect(at->x, bottom - GRAPH_HEIGHT / 2.0F, width * STATS_FRAMES, 1, PALETTE_PAPER);
    at->y = bottom + LINE;
}

#define FIGURE(key) json_number_value(json_object_get(stats, key))

static void draw_figures(float x) {
    json_auto_t *stats = stats_report();
    pen at = begin_column(x, GRAPH_WIDTH, "Frames (the line is 60 a second)");
    draw_graph(&at);
    g_autofree char *times = g_strdup_printf("Median  %.1f ms\nWorst  %.1f ms",
                                             FIGURE("median_frame_ms"), FIGURE("worst_frame_ms"));
    write_lines(&at, times);

    at = begin_column(x + GRAPH_WIDTH, FIGURES_WIDTH, "Resources");
    const reload_record *reload = reload_latest();
    g_autofree char *name = reload->path ? g_path_get_basename(reload->path) : NULL;
    g_autofree char *last = name ? g_strdup_printf("%s\n%.0f s ago, in %.1f ms", name,
                                                   (double)(clock_now() - reload->at_us) / 1e6,
                                                   (double)reload->took_us / 1e3)
                                 : g_strdup("none yet");
    g_autofree char *text =
        g_strdup_printf("Draw calls  %.0f\nTextures  %.0f\nPictures  %.0f\nSounds  %.0f\nLua "
                        "memory  %.0f KB\nLast reload  %s",
                        FIGURE("draw_calls"), FIGURE("textures"), FIGURE("pictures"),
                        FIGURE("sounds"), FIGURE("lua_kb"), last);
    write_lines(&at, text);
}

void overlay_draw(void) {
    if (!overlay_is_open() || !canvas_is_seen())
        return;
    canvas_rect(0, 0, BACHI_WIDTH, HEIGHT, PALETTE_VEIL);

    json_auto_t *state = stage_report();
    json_object_del(state, "error");
    json_object_del(state, "notice");
    pen at = begin_column(PADDING, STATE_WIDTH, "State");
    at.columns_left = STATE_COLUMNS - 1;
    write_value(&at, "", state);

    draw_figures(PADDING + STATE_COLUMNS * STATE_WIDTH);

    at = begin_column(BACHI_WIDTH - KEYS_WIDTH, KEYS_WIDTH, "Keys");
    at.flags = 0;
    write_lines(&at, "F3  this overlay     F5  restart");
    write_lines(&at, input_developer_keys());
}
