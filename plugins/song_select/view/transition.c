/* The way out: curtains close, and the song's title shows with its Loading.png or its jacket. */
#include "parts.h"

static void draw_curtains(bachi_ctx *ctx, const bachi_item *song, float openness) {
    const float mirrored = -2 * view_element(ctx, "curtain")->step_x * openness;
    const bachi_colour dye = box_colour(ctx, song);
    ui_picture(ctx, "curtain", UI_POSE(.tint = dye, .step = openness));
    ui_picture(ctx, "curtain", UI_POSE(.tint = dye, .step = openness, .x = mirrored, .grow_x = -2));
}

static float progress(const select_state *select) {
    return select->transition_at ? view_since(select, select->transition_at, SELECT_TRANSITION_MS)
                                 : 0;
}

static float curtain_openness(const select_state *select) {
    return 1 - ui_ease_out(ui_part(progress(select), 0, 0.45F));
}

static const bachi_item *open_song(bachi_ctx *ctx, const select_state *select) {
    return select->phase == SELECT_SONG_SELECTED ? bachi.library->item(ctx, select->song.id) : NULL;
}

bool transition_hides_all(bachi_ctx *ctx, const select_state *select) {
    return curtain_openness(select) <= 0 && open_song(ctx, select);
}

void transition_draw(bachi_ctx *ctx, const select_state *select) {
    const bachi_item *song = open_song(ctx, select);
    if (!song) {
        return;
    }
    const float t = progress(select);
    const float shown = ui_part(t, 0.22F, 0.48F);
    if (t > 0) {
        draw_curtains(ctx, song, curtain_openness(select));
    }
    /* Until the transition this is drawn invisibly, so that its picture and text are ready. */
    bachi.gfx->push(ctx, &(bachi_transform){BACHI_SIZED(bachi_transform), .fade = 1 - shown});
    const bool pictured = view_file_picture(ctx, "loading_picture", song->loading_picture);
    if (!pictured) {
        jacket_draw(ctx, select, "loading_jacket", song);
    }
    ui_push(ctx, "loading", UI_POSE(.step = pictured, .grow = 0.2F * (ui_ease_back(shown) - 1)));
    ui_picture(ctx, "loading_plate", NULL);
    view_title(ctx, "loading", (ui_pose){.text = song->title, .step = song->subtitle[0] != 0});
    ui_label(ctx, "loading_subtitle", UI_POSE(.text = song->subtitle));
    ui_pop(ctx);
    ui_pop(ctx);
}
