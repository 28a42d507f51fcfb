/* The riverside, lit in the highlighted genre's colour, and the course emblems. */
#include "../wheel.h"
#include "parts.h"

static bachi_colour sky_colour(const select_state *select) {
    const select_view *view = &select->view;
    return colour_mix(view->sky_from, view->sky_to,
                      ui_ease_in_out(view_since(select, view->sky_at, 250)));
}

void background_update(bachi_ctx *ctx, select_state *select) {
    const bachi_item *box = wheel_box(ctx, &select->wheel, 0);
    if (!box && select->wheel.place.folder) {
        box = bachi.library->item(ctx, select->wheel.place.folder);
    }
    const bachi_colour wanted =
        box && box->background_colour ? box->background_colour : box_colour(ctx, box);
    select_view *view = &select->view;
    if (wanted != view->sky_to) {
        view->sky_from = view->sky_to ? sky_colour(select) : wanted;
        view->sky_to = wanted;
        view->sky_at = select->now_at;
    }
}

static void draw_layer(bachi_ctx *ctx, const select_state *select, const char *element,
                       bachi_colour tint) {
    const bachi_element *layer = view_element(ctx, element);
    const float period = fmaxf(layer->step_x, 64);
    const double drift = layer->x * (double)select->view.ambient_us / 1e6;
    const float left = (float)(drift - period * ceil(drift / period));
    for (int copy = 0; left + period * copy < BACHI_WIDTH; copy++) {
        ui_picture(ctx, element, UI_POSE(.x = left + period * copy - layer->x, .tint = tint));
    }
}

static void draw_emblem(bachi_ctx *ctx, const select_state *select, uint32_t index, float shown) {
    const select_seat *seat = &select->seats[index];
    const bool was_on_course =
        select->song.columns[seat->previous_position] >= SELECT_COLUMN_COURSE;
    const bool is_on_course = select->song.columns[seat->position] >= SELECT_COLUMN_COURSE;
    const float t = ui_ease_out(view_since(select, seat->moved_at, VIEW_MOTION_MS));
    const float strength = is_on_course ? t : was_on_course * (1 - t);
    /* A lone player's emblem stands on both sides. */
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        if (select->rules.seats == 1 || side == view_side(ctx, index)) {
            ui_push(
                ctx, "emblem",
                UI_POSE(.step = side, .grow = 0.2F * (strength - 1), .fade = 1 - shown * strength));
            ui_picture(ctx, "rosette",
                       UI_POSE(.grow = 0.06F * view_pulse(select),
                               .tint = course_colour(ctx, seat->course)));
            ui_picture(ctx, "emblem_icon", UI_POSE(.picture = view_course(seat->course).text));
            ui_pop(ctx);
        }
    }
}

/* What the board of plays, the selector, or the open box at rest, covers. */
static bachi_extent hidden_part(bachi_ctx *ctx, const select_state *select, float selected) {
    if (plays_presence(select) >= 1 && bachi.library->item(ctx, select->song.id)) {
        const bachi_element *board = view_element(ctx, "plays_panel");
        return open_box_solid_part(ctx, (bachi_extent){board->width, board->height});
    }
    const select_wheel *wheel = &select->wheel;
    const int64_t stirred_at =
        wheel->moved_at > wheel->entered_at ? wheel->moved_at : wheel->entered_at;
    const bool covered = selected > 0 ? selected > 0.5F && bachi.library->item(ctx, select->song.id)
                                      : view_since(select, stirred_at, 250) >= 1;
    return covered ? open_box_solid_part(ctx, selector_size(ctx, select)) : (bachi_extent){0};
}

void background_draw(bachi_ctx *ctx, const select_state *select) {
    const float shown = view_presence(select, SELECT_SONG_SELECTED);
    const bachi_element *centre = view_element(ctx, "wheel");
    const bachi_extent hole = hidden_part(ctx, select, shown);
    const bachi_colour light = sky_colour(select);
    for (int band = 0; band < VIEW_BANDS; band++) {
        push_band(ctx, band, centre->x, centre->y, hole);
        draw_layer(ctx, select, "sky", 0);
        draw_layer(ctx, select, "dusk", light);
        ui_picture(ctx, "town_left", NULL);
        ui_picture(ctx, "town_right", NULL);
        draw_layer(ctx, select, "waves", light);
        ui_pop(ctx);
    }
    for (uint32_t seat = 0; shown > 0 && seat < select->rules.seats; seat++) {
        draw_emblem(ctx, select, seat, shown);
    }
}
