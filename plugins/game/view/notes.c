/* What travels along the lane: bar lines, notes and their syllables. */
#include "parts.h"

enum {
    MAX_NOTES = 400, /* past these, the lane thins them evenly */
    MAX_BARS = 2048,
    FAR_OFF = TAIKO_MAX_TARGET_SHIFT + 2 * BACHI_WIDTH, /* off the screen from any target */
};

static const struct {
    char picture[16];
    bool sings;    /* has a second picture, "..._open", for the beat */
    char body[16]; /* the element that joins a roll's ends, or trails behind a balloon */
} looks[TAIKO_NOTE_KIND_COUNT] = {
    [TAIKO_NOTE_DON] = {"note_don", true, ""},
    [TAIKO_NOTE_KA] = {"note_ka", true, ""},
    [TAIKO_NOTE_BIG_DON] = {"note_big_don", true, ""},
    [TAIKO_NOTE_BIG_KA] = {"note_big_ka", true, ""},
    [TAIKO_NOTE_PURPLE] = {"note_purple", false, ""},
    [TAIKO_NOTE_BOMB] = {"note_bomb", false, ""},
    [TAIKO_NOTE_ROLL] = {"note_roll", true, "roll_body"},
    [TAIKO_NOTE_BIG_ROLL] = {"note_big_roll", true, "big_roll_body"},
    [TAIKO_NOTE_BALLOON] = {"note_balloon", false, "balloon_tail"},
    [TAIKO_NOTE_KUSUDAMA] = {"note_kusudama", false, ""},
    [TAIKO_NOTE_FUSE] = {"note_fuse", false, "fuse_tail"},
};

static const char syllables[TAIKO_SYLLABLE_COUNT][20] = {
    [TAIKO_SYLLABLE_DON] = "syllable_don",         [TAIKO_SYLLABLE_DO] = "syllable_do",
    [TAIKO_SYLLABLE_KO] = "syllable_ko",           [TAIKO_SYLLABLE_KATSU] = "syllable_katsu",
    [TAIKO_SYLLABLE_KA] = "syllable_ka",           [TAIKO_SYLLABLE_BIG_DON] = "syllable_big_don",
    [TAIKO_SYLLABLE_BIG_KA] = "syllable_big_ka",   [TAIKO_SYLLABLE_ROLL] = "syllable_roll",
    [TAIKO_SYLLABLE_BALLOON] = "syllable_balloon", [TAIKO_SYLLABLE_KUSUDAMA] = "syllable_kusudama",
};

const char *notes_picture(taiko_note_kind kind) {
    return looks[kind].picture;
}

void notes_prepare(bachi_ctx *ctx) {
    ui_prepare_text(ctx, "syllable_fuse", NULL);
    for (int syllable = TAIKO_SYLLABLE_DON; syllable < TAIKO_SYLLABLE_COUNT; syllable++) {
        ui_prepare_text(ctx, syllables[syllable], NULL);
    }
}

static float near_screen(double offset) {
    return (float)fmin(fmax(offset, -FAR_OFF), FAR_OFF);
}

/* Opens a group at the target. What keeps to the lane's own line is clipped to the lane. */
static void push_carriage(const seat_view *view, bool level) {
    if (level && fabs(view->target.y) < 1) {
        ui_push_clip(view->ctx, "note_clip");
    } else {
        bachi.gfx->push(view->ctx, NULL);
    }
    view_push_target(view);
}

static void pop_carriage(const seat_view *view) {
    ui_pop(view->ctx);
    ui_pop(view->ctx);
}

static bool is_level(taiko_mark mark) {
    const taiko_point scroll = taiko_motion_scroll(mark.motion);
    return fabs(scroll.y) <= 1e-6 * fabs(scroll.x);
}

static const char *bar_element(const taiko_bar *bar) {
    return bar->starts_branch ? "branch_bar_line" : "bar_line";
}

/* It lies across the way that it travels. */
static void draw_turned_bar(const seat_view *view, const taiko_bar *bar) {
    const taiko_point place = taiko_lane_place(view->seat->lane, bar->mark, view->now.song_us);
    const taiko_point scroll = taiko_motion_scroll(bar->mark.motion);
    const bachi_element *rest = bachi.skin->element(view->ctx, bar_element(bar));
    ui_push(view->ctx, bar_element(bar),
            UI_POSE(.x = (float)place.x, .y = (float)place.y,
                    .rotation = (float)atan(scroll.y / scroll.x)));
    ui_fill(view->ctx, bar_element(bar), UI_POSE(.x = -rest->x, .y = -rest->y));
    ui_pop(view->ctx);
}

/* Draws the first of these level bars, as one block with those that touch it. Returns how many. */
static uint32_t draw_level_bars(const seat_view *view, const int32_t *indices, uint32_t count) {
    const taiko_bar *first = &view->course->bars[indices[0]];
    const float width = bachi.skin->element(view->ctx, bar_element(first))->width;
    double left = taiko_lane_offset(view->seat->lane, first->mark, view->now.song_us);
    double right = left;
    uint32_t taken = 1;
    for (; taken < count; taken++) {
        const taiko_bar *bar = &view->course->bars[indices[taken]];
        const double x = taiko_lane_offset(view->seat->lane, bar->mark, view->now.song_us);
        if (x < left - width || x > right + width || bar->starts_branch != first->starts_branch ||
            !is_level(bar->mark)) {
            break;
        }
        left = fmin(left, x);
        right = fmax(right, x);
    }
    ui_fill(view->ctx, bar_element(first),
            UI_POSE(.x = (float)(left + right) / 2, .width = (float)(right - left) + width));
    return taken;
}

static void draw_bars(const seat_view *view) {
    int32_t indices[MAX_BARS];
    const uint32_t count = taiko_lane_bars(view->seat->lane, view->now.song_us, indices, MAX_BARS);
    for (uint32_t i = 0; i < count;) {
        const taiko_bar *bar = &view->course->bars[indices[i]];
        const bool level = is_level(bar->mark);
        push_carriage(view, level);
        if (level) {
            i += draw_level_bars(view, indices + i, count - i);
        } else {
            draw_turned_bar(view, bar);
            i++;
        }
        pop_carriage(view);
    }
}

/* The ends can be any distance away, so only the stretch near the target is drawn. */
static void draw_roll_body(bachi_ctx *ctx, const char *element, taiko_point head, taiko_point end) {
    const double angle =
        head.x == end.x ? M_PI_2 * (head.y != end.y) : atan((end.y - head.y) / (end.x - head.x));
    const taiko_point way = {cos(angle), sin(angle)};
    const double aside = near_screen(head.y * way.x - head.x * way.y);
    const float from = near_screen(head.x * way.x + head.y * way.y);
    const float to = near_screen(end.x * way.x + end.y * way.y);
    const double middle = (from + to) / 2;
    ui_picture(ctx, element,
               UI_POSE(.x = (float)(middle * way.x - aside * way.y),
                       .y = (float)(middle * way.y + aside * way.x), .rotation = (float)angle,
                       .width = fabsf(to - from) + bachi.skin->element(ctx, element)->width));
}

static void draw_syllable(bachi_ctx *ctx, const char *element, float x, float end_x) {
    const float half = ui_label(ctx, element, UI_POSE(.x = x)).width / 2;
    if (end_x > x + half) {
        ui_fill(ctx, "syllable_line", UI_POSE(.x = x + half, .width = end_x - x - half));
        ui_fill(ctx, "syllable_line_end", UI_POSE(.x = end_x));
    }
}

/* Faces sing on each beat, and twice a beat in go-go or on a long combo. */
static bool faces_are_open(const seat_view *view) {
    const bool excited = view->status.gogo || view->status.combo >= 50;
    return view_flicker(view, excited ? 4 : 2, 2) == 0;
}

/* Each lane shows its own half of the picture, so two such notes clasp where the lanes meet. */
static void draw_hands(const seat_view *view, taiko_note_kind kind, float x) {
    ui_picture(view->ctx, view->lower ? "joined_hands_lower" : "joined_hands",
               UI_POSE(.picture = kind == TAIKO_NOTE_BIG_KA ? "hands_ka" : "hands_don", .x = x));
}

static void draw_head(const seat_view *view, const taiko_note_view *note, float x, float y) {
    const bool live = note->state == TAIKO_STATE_LIVE;
    const char *trail = looks[note->kind].body;
    if (taiko_is_balloon(note->kind) && trail[0] && !live) {
        ui_picture(view->ctx, trail, UI_POSE(.x = x, .y = y));
    }
    const bool open = looks[note->kind].sings && faces_are_open(view);
    const float kick = live ? ui_kick(view_since(view, view->effects->long_hit_at, 100)) : 0;
    ui_picture(
        view->ctx, "note",
        UI_POSE(.picture = ui_format("%s%s", notes_picture(note->kind), open ? "_open" : "").text,
                .x = x, .y = y, .grow = 0.12F * kick,
                .fade = note->state == TAIKO_STATE_MISSED ? 0.4F : 0));
}

static void draw_note(const seat_view *view, int32_t index) {
    const taiko_lane *lane = view->seat->lane;
    const taiko_note_view note = taiko_play_note(view->seat->play, index);
    if (note.kind == TAIKO_NOTE_FUSE && note.state == TAIKO_STATE_PASSED) {
        return; /* it has gone off */
    }
    const bool is_roll = taiko_is_roll(note.kind);
    const taiko_point head = taiko_lane_note_place(lane, index, view->now.song_us);
    const taiko_point end = is_roll ? taiko_lane_place(lane, note.end, view->now.song_us) : head;
    const bool level = is_level(note.head) && is_level(note.end);
    const float x = near_screen(head.x);
    const float y = near_screen(head.y);
    const char symbol = view->course->notes[index].symbol;

    push_carriage(view, level);
    if ((symbol == 'A' || symbol == 'B') && (view->upper || view->lower) && level &&
        !note.body_hidden) {
        draw_hands(view, note.kind, x);
    }
    if (note.syllable != TAIKO_SYLLABLE_NONE && level) { /* any other would cover notes */
        const bool is_fuse = note.kind == TAIKO_NOTE_FUSE;
        draw_syllable(view->ctx, is_fuse ? "syllable_fuse" : syllables[note.syllable], x,
                      near_screen(end.x));
    }
    if (!note.body_hidden) {
        if (is_roll) {
            draw_roll_body(view->ctx, looks[note.kind].body, head, end);
        }
        draw_head(view, &note, x, y);
    }
    pop_carriage(view);
}

void notes_draw(const seat_view *view) {
    draw_bars(view);
    int32_t indices[MAX_NOTES];
    const uint32_t count =
        taiko_lane_notes(view->seat->lane, view->now.song_us, indices, MAX_NOTES);
    for (uint32_t i = 0; i < count; i++) {
        draw_note(view, indices[i]);
    }
}
