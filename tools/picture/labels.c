/* Bar numbers and signs above a lane. Each takes the lowest tier with room, so none overlap. */
#include "page.h"

#include <math.h>

enum {
    MOST_TIERS = 4,
    TEXT_SIZE = 12,
    PADDING = 4,
    GAP = 2,
    NUMBER_SPACING = 40,               /* shorter bars are counted, but not all numbered */
    LABELS_RIGHT = PICTURE_WIDTH - 44, /* leaves room for the count of those left out */
};

typedef struct label {
    char text[96];
    taiko_sign_kind kind;
    double anchor_x, x, width;
    int tier;
} label;

static const struct {
    uint32_t colour; /* 0 for a sign that has no label */
    const char *meaning;
} looks[TAIKO_SIGN_KIND_COUNT] = {
    [TAIKO_SIGN_BAR] = {MIST, NULL},
    [TAIKO_SIGN_BRANCH] = {GOLD, "Branch"},
    [TAIKO_SIGN_TEMPO] = {0x8fe0f0, "Tempo"},
    [TAIKO_SIGN_METRE] = {CREAM, "Measure"},
    [TAIKO_SIGN_SCROLL] = {0xff9db8, "Scroll"},
    [TAIKO_SIGN_DELAY] = {0xa9dc70, "Delay"},
};

static void word_condition(label *label, const taiko_section *section) {
    static const char *const measures[] = {[TAIKO_BRANCH_ACCURACY] = "Accuracy",
                                           [TAIKO_BRANCH_ROLLS] = "Roll hits",
                                           [TAIKO_BRANCH_SCORE] = "Score"};
    const char *unit = section->kind == TAIKO_BRANCH_ACCURACY ? "%" : "";
    if (section->kind == TAIKO_BRANCH_KEEP)
        g_strlcpy(label->text, "Same route", sizeof label->text);
    else
        g_snprintf(label->text, sizeof label->text, "%s: Expert from %.8g%s, Master from %.8g%s",
                   measures[section->kind], section->expert_from, unit, section->master_from, unit);
}

/* Drops the noise of a scroll given as an angle. Adding zero turns -0 into 0. */
static double tidy(double scroll) {
    return round(scroll * 1e9) / 1e9 + 0.0;
}

static void word_sign(label *label, const page *page, const taiko_sign *sign, uint32_t bar) {
    char *text = label->text;
    const size_t size = sizeof label->text;
    if (sign->kind == TAIKO_SIGN_BAR)
        g_snprintf(text, size, "%u", bar);
    else if (sign->kind == TAIKO_SIGN_BRANCH)
        word_condition(label, &page->sheet->course->sections[(uint32_t)sign->value]);
    else if (sign->kind == TAIKO_SIGN_TEMPO)
        g_snprintf(text, size, "%.7g BPM", sign->value);
    else if (sign->kind == TAIKO_SIGN_METRE)
        g_snprintf(text, size, "%g/%g", sign->value * sign->lower / 4, sign->lower);
    else if (sign->kind == TAIKO_SIGN_DELAY)
        g_snprintf(text, size, "%+.4g s", sign->value);
    else if (tidy(sign->value_y) == 0)
        g_snprintf(text, size, "×%.4g", sign->value);
    else
        g_snprintf(text, size, "×%.3g%+.3gi", tidy(sign->value), sign->value_y);
}

/* The last label in a tier. */
typedef struct tier_end {
    double anchor_x, free_x;
} tier_end;

/* Labels of one place stand side by side, the first on the place itself. */
static bool may_start(tier_end end, double anchor_x) {
    return end.anchor_x == anchor_x ? end.free_x < LABELS_RIGHT : end.free_x <= anchor_x;
}

static bool find_room(pen *pen, const page *page, const taiko_sign *sign, uint32_t bar,
                      tier_end *ends, label *label) {
    for (; label->tier < MOST_TIERS; label->tier++) {
        tier_end *end = &ends[label->tier];
        if (!may_start(*end, label->anchor_x))
            continue;
        /* Only now, since a gimmick chart has far more signs than can be shown. */
        if (!*label->text) {
            word_sign(label, page, sign, bar);
            label->width =
                pen_measure(pen, (text_style){.size = TEXT_SIZE}, label->text) + 2 * PADDING;
        }
        label->x = fmin(fmax(label->anchor_x, end->free_x), LABELS_RIGHT - label->width);
        if (label->x >= end->free_x) {
            *end = (tier_end){label->anchor_x, label->x + label->width + GAP};
            return true;
        }
    }
    return false;
}

/* The opening tempo, say, when the chart changes it before its first note. */
static bool is_overruled(page_run signs, uint32_t index) {
    const taiko_sign *sign = signs.items[index];
    const taiko_sign *next = index + 1 < signs.count ? signs.items[index + 1] : NULL;
    return next && next->kind == sign->kind && next->place == sign->place &&
           sign->kind != TAIKO_SIGN_DELAY;
}

void labels_place(pen *pen, const page *page, page_row *row, taiko_route route) {
    page_lane *lane = &row->lanes[route];
    const bool is_top = route == row->top_route;
    lane->labels = g_array_new(FALSE, FALSE, sizeof(label));
    lane->tiers = is_top;
    tier_end ends[MOST_TIERS] = {0};
    uint32_t bar = lane->bars_before;
    double number_x = 0;
    for (uint32_t i = 0; i < lane->signs.count; i++) {
        const taiko_sign *sign = lane->signs.items[i];
        const bool is_bar = sign->kind == TAIKO_SIGN_BAR;
        bar += is_bar;
        label label = {.kind = sign->kind, .anchor_x = page_x(row, sign->place)};
        if (!looks[sign->kind].colour || is_overruled(lane->signs, i) ||
            (!is_top && (is_bar || sign->path.section < 0)) ||
            (is_bar && label.anchor_x < number_x + NUMBER_SPACING))
            continue;
        if (is_bar)
            number_x = label.anchor_x;
        if (find_room(pen, page, sign, bar, ends, &label)) {
            g_array_append_val(lane->labels, label);
            lane->tiers = MAX(lane->tiers, label.tier + 1);
        } else {
            lane->labels_left_out += !is_bar;
        }
    }
}

static void draw_label(pen *pen, const label *label, double top) {
    const bool is_number = label->kind == TAIKO_SIGN_BAR;
    const uint32_t colour = looks[label->kind].colour;
    const double height = TIER_HEIGHT - GAP;
    pen_plate(pen, label->x + is_number, top, label->width - is_number, height, 3,
              is_number ? NIGHT : colour);
    pen_text(pen, label->x + PADDING, top + height / 2,
             (text_style){.size = TEXT_SIZE, .colour = is_number ? colour : INK}, label->text);
}

void labels_draw(pen *pen, const page_lane *lane, double y) {
    const label *labels = (const void *)lane->labels->data;
    for (uint32_t i = lane->labels->len; i--;) {
        const double height = (labels[i].tier + 1) * TIER_HEIGHT - 3;
        pen_box(pen, labels[i].anchor_x, y - height, 1, height, looks[labels[i].kind].colour);
    }
    for (uint32_t i = 0; i < lane->labels->len; i++)
        draw_label(pen, &labels[i], y - (labels[i].tier + 1) * TIER_HEIGHT);
    if (lane->labels_left_out) {
        g_autofree char *count = g_strdup_printf("+%u", lane->labels_left_out);
        pen_text(pen, LABELS_RIGHT + GAP, y - TIER_HEIGHT / 2.0 - 1,
                 (text_style){.size = TEXT_SIZE, .colour = MIST, .room = 40}, count);
    }
}

void labels_draw_key(pen *pen, double x, double middle_y) {
    for (taiko_sign_kind kind = 0; kind < TAIKO_SIGN_KIND_COUNT; kind++) {
        if (!looks[kind].meaning)
            continue;
        label label = {.kind = kind, .x = x};
        g_strlcpy(label.text, looks[kind].meaning, sizeof label.text);
        label.width = pen_measure(pen, (text_style){.size = TEXT_SIZE}, label.text) + 2 * PADDING;
        draw_label(pen, &label, middle_y - (TIER_HEIGHT - GAP) / 2.0);
        x += label.width + 8;
    }
}
