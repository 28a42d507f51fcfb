/* The wheel. Each box opens as it nears the middle, and closes as it leaves. */
#include "../wheel.h"
#include "parts.h"

#include <stdlib.h>

/* In boxes from the middle. Those out of sight are drawn invisibly, which readies their text. */
enum { SEEN_REACH = 4, READIED_REACH = 9, OPEN_READIED_REACH = 3 };

ui_name box_icon(const bachi_item *box) {
    return ui_format("icon_%s", box_word(box));
}

/* The crown of the hardest course that has one. */
static void draw_best_crown(bachi_ctx *ctx, const select_seat *seat, const bachi_item *song) {
    uint32_t courses[SELECT_COURSES];
    for (uint32_t i = view_courses(song, courses); i-- > 0;) {
        const taiko_crown crown =
            bachi.scores->record(ctx, seat_record_key(ctx, seat, song, courses[i])).crown;
        if (crown != TAIKO_CROWN_NONE) {
            ui_crown(ctx, "box_crown", crown, NULL);
            ui_picture(ctx, "box_crown_course", UI_POSE(.picture = view_course(courses[i]).text));
            return;
        }
    }
}

static void draw_closed_frame(bachi_ctx *ctx, const bachi_item *box) {
    const ui_pose dyed = {.tint = box_colour(ctx, box)};
    if (box && (box->kind == BACHI_ITEM_FOLDER || box->kind == BACHI_ITEM_DAN_FOLDER ||
                box->kind == BACHI_ITEM_GENERATED)) {
        ui_picture(ctx, "box_tab", &dyed);
    }
    ui_picture(ctx, "box", &dyed);
    ui_picture(ctx, "box_shine", NULL);
    ui_picture(ctx, "box_trim", NULL);
    ui_picture(ctx, "box_trim", UI_POSE(.x = -2 * view_element(ctx, "box_trim")->x, .grow_x = -2));
}

static void draw_closed_contents(bachi_ctx *ctx, const select_state *select,
                                 const bachi_item *box) {
    ui_label(ctx, "box_title", UI_POSE(.text = wheel_label(ctx, box), .tint = box_lettering(box)));
    if (box && box->kind == BACHI_ITEM_SONG) {
        draw_best_crown(ctx, &select->seats[0], box);
        if (view_is_favourite(ctx, select, box)) {
            ui_picture(ctx, "box_favourite", NULL);
        }
        return;
    }
    ui_picture(ctx, "box_icon", UI_POSE(.picture = box_icon(box).text));
    if (box && box->song_count > 0) {
        ui_picture(ctx, "box_count_plate", NULL);
        ui_counter(ctx, "box_count", box->song_count, NULL);
    }
}

static void push_faded(bachi_ctx *ctx, float fade) {
    bachi.gfx->push(ctx, &(bachi_transform){BACHI_SIZED(bachi_transform), .fade = fade});
}

static void draw_position(bachi_ctx *ctx, const select_wheel *wheel) {
    if (wheel->cursor > 0) {
        const ui_name position = ui_format("%u / %u", wheel->cursor, wheel->box_count - 1);
        ui_picture(ctx, "open_position_plate", NULL);
        view_text(ctx, "open_position", position.text, BACHI_TEXT_COUNTER);
    }
}

static void draw_box(bachi_ctx *ctx, const select_state *select, int32_t offset, float openness) {
    const bachi_item *box = wheel_box(ctx, &select->wheel, offset);
    const bachi_element *closed = view_element(ctx, "box"), *open = view_element(ctx, "open_box");
    const bachi_extent size = {ui_mix(closed->width, open->width, openness),
                               ui_mix(closed->height, open->height, openness)};
    if (openness > 0.05F) {
        open_box_draw_frame(ctx, select, box, size, ui_part(openness, 0.8F, 1));
    } else {
        draw_closed_frame(ctx, box);
    }
    const bool shows_open = openness > 0.55F;
    push_faded(ctx, shows_open);
    draw_closed_contents(ctx, select, box);
    ui_pop(ctx);
    if (shows_open) {
        bachi.gfx->push(ctx, &(bachi_transform){BACHI_SIZED(bachi_transform),
                                                .grow_x = size.width / open->width - 1,
                                                .grow_y = size.height / open->height - 1});
        open_box_draw_contents(ctx, select, box);
        if (offset == 0) {
            draw_position(ctx, &select->wheel);
        }
        ui_pop(ctx);
    }
}

static void ready_text(bachi_ctx *ctx, const select_state *select) {
    push_faded(ctx, 1);
    for (int32_t offset = -READIED_REACH; offset <= READIED_REACH; offset++) {
        const bachi_item *box = wheel_box(ctx, &select->wheel, offset);
        ui_label(ctx, "box_title", UI_POSE(.text = wheel_label(ctx, box)));
        if (abs(offset) <= OPEN_READIED_REACH) {
            open_box_draw_titles(ctx, box);
        }
    }
    ui_pop(ctx);
}

/* The places, in boxes from the middle, between which boxes show. */
typedef struct span {
    float first, last;
} span;

/* A short ring shows each box once, and a banner takes the room of the boxes beneath it. */
static span shown_span(bachi_ctx *ctx, const select_state *select) {
    const uint32_t others = select->wheel.box_count - 1, before = others / 2;
    float room = ui_mix(SEEN_REACH, 1, view_presence(select, SELECT_SEARCHING));
    if (welcome_is_shown(ctx, select)) {
        room = 0;
    }
    const float above = fminf((float)before, room);
    return (span){-above, fminf((float)others - above, SEEN_REACH)};
}

static void draw_in_place(bachi_ctx *ctx, const select_state *select, int32_t offset, float place,
                          float fade) {
    const select_wheel *wheel = &select->wheel;
    const float selected = view_presence(select, SELECT_SONG_SELECTED);
    const float side = ui_clamp(place, -1, 1), distance = fabsf(place);
    const float bulge =
        (view_element(ctx, "open_box")->height - view_element(ctx, "box")->height) / 2 + 6;
    const float lag = 0.06F * fminf(distance, SEEN_REACH);
    const float arrival = select->phase == SELECT_SEARCHING
                              ? 1
                              : ui_part(view_since(select, wheel->entered_at, 250), lag, 1);
    const float away = (wheel->went_inwards ? 1.0F : -1.0F) * (1 - ui_ease_out(arrival));
    fade = fmaxf(fmaxf(fade, selected), 1 - ui_part(arrival, 0, 0.4F));
    if (fade >= 1) {
        return;
    }
    const float sway =
        view_element(ctx, "wheel_sway")->y * wheel_sway(wheel, distance, select->now_at);
    ui_push(ctx, "wheel",
            UI_POSE(.step = place, .x = away * view_element(ctx, "wheel_entry")->x,
                    .y = side * bulge * (1 + 2 * selected) + sway, .fade = fade));
    draw_box(ctx, select, offset, 1 - fabsf(side));
    ui_pop(ctx);
}

static void draw_message(bachi_ctx *ctx, const select_state *select) {
    const select_wheel *wheel = &select->wheel;
    const bool searched = wheel->place.kind == BACHI_LIST_SEARCH;
    if (wheel->box_count == 1 && !wheel_is_at_top(wheel) && (!searched || wheel->place.text[0])) {
        ui_label(ctx, "wheel_message",
                 UI_POSE(.text = ui_words(ctx, searched ? "message_no_match" : "message_empty")));
    }
}

void boxes_draw(bachi_ctx *ctx, const select_state *select) {
    const float slide = wheel_slide(&select->wheel, select->now_at);
    const span shown = shown_span(ctx, select);
    const int32_t middle = (int32_t)lroundf(-slide);
    /* From the outside in, so that the open box lies on top. */
    for (int32_t turn = 2 * (SEEN_REACH + 1); turn >= 0; turn--) {
        const int32_t offset = middle + (turn % 2 ? -(turn + 1) / 2 : turn / 2);
        const float place = (float)offset + slide;
        draw_in_place(ctx, select, offset, place,
                      fmaxf(fmaxf(shown.first - place, place - shown.last), 0));
    }
    draw_message(ctx, select);
    ready_text(ctx, select);
}
