/* The difficulty selector: the open box grown tall, its row of columns, and each seat's cursor. */
#include "../options.h"
#include "parts.h"

/* Where a column stands, from the selector's centre. */
typedef struct slot {
    float x, y;
    bachi_extent size;
} slot;

/* The buttons are always the row's first columns. */
static slot slot_at(bachi_ctx *ctx, const select_song *song, uint32_t position) {
    if (position < SELECT_COLUMN_COURSE) {
        const bachi_element *row = view_element(ctx, "selector_buttons");
        const bachi_element *button = view_element(ctx, "button");
        return (slot){row->x + row->step_x * position, row->y, {button->width, button->height}};
    }
    const bachi_element *row = view_element(ctx, "selector_courses");
    const float count = song->column_count - SELECT_COLUMN_COURSE;
    const float step = fminf(row->step_x, row->width / count);
    return (slot){
        row->x + step * (position - SELECT_COLUMN_COURSE - (count - 1) / 2),
        row->y,
        {step - view_element(ctx, "column_gap")->width, view_element(ctx, "column")->height}};
}

static void push_at(bachi_ctx *ctx, float x, float y) {
    bachi.gfx->push(ctx, &(bachi_transform){BACHI_SIZED(bachi_transform), .x = x, .y = y});
}

static bool has_modifiers(const select_state *select) {
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        for (select_option option = 0; option < SELECT_OPTION_DRUM_SOUND; option++) {
            if (!option_is_default(&select->seats[seat], option)) {
                return true;
            }
        }
    }
    return false;
}

static ui_name button_icon(bachi_ctx *ctx, const select_state *select, const bachi_item *song,
                           uint32_t column) {
    const uint32_t drum_sound = select->seats[0].options[SELECT_OPTION_DRUM_SOUND];
    switch (column) {
    case SELECT_COLUMN_FAVOURITE:
        return ui_format("icon_%s",
                         view_is_favourite(ctx, select, song) ? "favourites" : "not_favourite");
    case SELECT_COLUMN_MODIFIERS:
        return ui_format("icon_modifiers");
    case SELECT_COLUMN_DRUM_SOUND:
        return ui_format("icon_drum_%s", option_word(SELECT_OPTION_DRUM_SOUND, drum_sound));
    default:
        return box_icon(NULL);
    }
}

static void draw_button(bachi_ctx *ctx, const select_state *select, const bachi_item *song,
                        uint32_t column) {
    static const char names[SELECT_COLUMN_COURSE][20] = {"button_back", "button_favourite",
                                                         "button_modifiers", "button_drum_sound"};
    ui_picture(ctx, "button", NULL);
    ui_picture(ctx, "button_icon", UI_POSE(.picture = button_icon(ctx, select, song, column).text));
    ui_label(ctx, "button_name", UI_POSE(.text = ui_words(ctx, names[column])));
    if (column == SELECT_COLUMN_MODIFIERS && has_modifiers(select)) {
        ui_picture(ctx, "button_lamp", NULL);
    }
}

static void draw_course(bachi_ctx *ctx, const select_state *select, const bachi_item *song,
                        uint32_t course, float width) {
    const ui_name name = view_course(course);
    const int32_t level = song->courses[course].level;
    const float squeeze = fminf(width / (view_element(ctx, "column_name")->width + 4) - 1, 0);
    const float lit =
        select->phase == SELECT_SONG_SELECTED ? view_since(select, select->phase_at, 250) : 1;
    ui_picture(ctx, "column", UI_POSE(.width = width, .tint = course_colour(ctx, course)));
    view_crown(ctx, "column_crown", &select->seats[0], song, course);
    ui_picture(ctx, "column_icon", UI_POSE(.picture = name.text, .grow = squeeze));
    if (song->courses[course].branched) {
        ui_picture(ctx, "column_branch", NULL);
    }
    ui_label(ctx, "column_name", UI_POSE(.text = ui_words(ctx, name.text), .grow = squeeze));
    ui_picture(ctx, "column_well", NULL);
    for (int32_t star = 0; star < BACHI_LIBRARY_MAX_STARS; star++) {
        const bool shines = star < level && star < lit * BACHI_LIBRARY_MAX_STARS;
        ui_picture(ctx, shines ? "column_star" : "column_star_slot", UI_POSE(.step = star));
    }
    ui_counter(ctx, "column_level", level, NULL);
}

static slot cursor_slot(bachi_ctx *ctx, const select_state *select, uint32_t index) {
    const select_seat *seat = &select->seats[index];
    const slot from = slot_at(ctx, &select->song, seat->previous_position);
    const slot to = slot_at(ctx, &select->song, seat->position);
    const float t = ui_ease_out(view_since(select, seat->moved_at, 140));
    return (slot){
        ui_mix(from.x, to.x, t),
        ui_mix(from.y, to.y, t),
        {ui_mix(from.size.width, to.size.width, t), ui_mix(from.size.height, to.size.height, t)}};
}

static void draw_surround(bachi_ctx *ctx, const char *element, bachi_extent inside,
                          bachi_colour tint) {
    const float reach = 2 * view_element(ctx, element)->x;
    view_stretch(ctx, element, (bachi_extent){inside.width + reach, inside.height + reach}, tint);
}

/* Two seats on one column take half of it each. */
static void draw_cursor(bachi_ctx *ctx, const select_state *select, uint32_t index) {
    const select_seat *seat = &select->seats[index];
    const bachi_element *style = view_side_style(ctx, index);
    const slot at = cursor_slot(ctx, select, index);

    const bool shared =
        select->rules.seats > 1 && select->seats[0].position == select->seats[1].position;
    const float side = shared ? (view_side(ctx, index) ? 1.0F : -1.0F) : 0;

    push_at(ctx, at.x, at.y);
    if (shared) {
        bachi.gfx->clip(ctx, side < 0 ? -at.size.width : 0, -at.size.height, at.size.width,
                        2 * at.size.height);
    }
    draw_surround(ctx, "cursor_halo", at.size, 0);
    draw_surround(ctx, "cursor_frame", at.size, style->colour);
    ui_pop(ctx);

    const float bob = seat->confirmed_at ? 0 : -5 * view_pulse(select);
    const float half = shared ? -0.2F : 0;
    push_at(ctx, at.x + side * view_element(ctx, "cursor_tag")->width * 0.4F,
            at.y - at.size.height / 2);
    ui_picture(ctx, "cursor_tag", UI_POSE(.y = bob, .grow_x = half, .tint = style->colour));
    ui_label(ctx, "cursor_name", UI_POSE(.y = bob, .grow_x = half, .text = style->text));
    if (seat->confirmed_at) {
        const float t = view_since(select, seat->confirmed_at, 180);
        ui_pose stamp = {
            .step = side, .grow = 1.2F * (1 - ui_ease_back(t)), .rotation = -0.15F, .fade = 1 - t};
        stamp.tint = style->colour;
        ui_picture(ctx, "ready_stamp", &stamp);
        stamp.tint = 0;
        ui_label(ctx, "ready_name", &stamp);
    }
    ui_pop(ctx);
}

static void draw_contents(bachi_ctx *ctx, const select_state *select, const bachi_item *song) {
    view_title(
        ctx, "selector",
        (ui_pose){.text = song->title, .tint = box_lettering(song), .step = !song->subtitle[0]});
    ui_label(ctx, "selector_subtitle", UI_POSE(.text = song->subtitle));
    ui_picture(ctx, "selector_floor", NULL);
    jacket_draw(ctx, select, "selector_jacket", song);
    for (uint32_t position = 0; position < select->song.column_count; position++) {
        const uint32_t column = select->song.columns[position];
        const slot at = slot_at(ctx, &select->song, position);
        push_at(ctx, at.x, at.y);
        if (column < SELECT_COLUMN_COURSE) {
            draw_button(ctx, select, song, column);
        } else {
            draw_course(ctx, select, song, column - SELECT_COLUMN_COURSE, at.size.width);
        }
        ui_pop(ctx);
    }
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        draw_cursor(ctx, select, seat);
    }
}

bachi_extent selector_size(bachi_ctx *ctx, const select_state *select) {
    const float shown = view_presence(select, SELECT_SONG_SELECTED);
    const bachi_element *small = view_element(ctx, "open_box");
    const bachi_element *large = view_element(ctx, "selector_box");
    return (bachi_extent){ui_mix(small->width, large->width, shown),
                          ui_mix(small->height, large->height, shown)};
}

void selector_draw(bachi_ctx *ctx, const select_state *select) {
    const float shown = view_presence(select, SELECT_SONG_SELECTED);
    const bachi_item *song = shown > 0 ? bachi.library->item(ctx, select->song.id) : NULL;
    if (!song) {
        return;
    }
    const bachi_element *large = view_element(ctx, "selector_box");
    const bachi_extent size = selector_size(ctx, select);
    ui_push(ctx, "wheel", UI_POSE(.fade = 1 - ui_part(shown, 0, 0.2F)));
    open_box_draw_frame(ctx, select, song, size, 0);
    ui_push(ctx, "selector_box",
            UI_POSE(.grow_x = size.width / large->width - 1,
                    .grow_y = size.height / large->height - 1,
                    .fade = 1 - ui_part(shown, 0.4F, 0.9F)));
    draw_contents(ctx, select, song);
    ui_pop(ctx);
    ui_pop(ctx);
    for (uint32_t seat = 0; select->phase == SELECT_SONG_SELECTED && seat < select->rules.seats;
         seat++) {
        panels_draw(ctx, select, seat);
    }
}
