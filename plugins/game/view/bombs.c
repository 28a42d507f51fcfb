/* A fuse burning down, and the blast of a fuse or a bomb. */
#include "parts.h"

void bombs_prepare(bachi_ctx *ctx) {
    ui_prepare_counters(ctx, UI_NAMES("fuse_count"));
}

/* The cord shows the time that is left, and the bomb shakes harder as that runs out. */
void bombs_draw_fuse(const seat_view *view, const taiko_note_view *note) {
    bachi_ctx *ctx = view->ctx;
    const float length_ms = fmaxf((float)(note->end.time_us - note->head.time_us) / 1000, 1);
    const float burnt = ui_progress(view->now.song_us - note->head.time_us, length_ms);
    const float flicker = sinf((float)(view->now.at % 100000) / 100000 * UI_TURN);
    const float kick = view_long_hit_kick(view);
    const bachi_element *cord = bachi.skin->element(ctx, "fuse_cord");
    const float left = cord->width * (1 - burnt);

    view_push_mirror(view, "judge_circle");
    ui_push(ctx, "fuse_counter", NULL);
    bachi.gfx->push(ctx, NULL);
    bachi.gfx->clip(ctx, cord->x, cord->y - cord->height / 2, left, cord->height);
    ui_picture(ctx, "fuse_cord", NULL);
    ui_pop(ctx);
    ui_picture(ctx, "fuse_spark",
               UI_POSE(.x = left, .grow = 0.2F * flicker, .rotation = 30 * burnt));
    ui_picture(ctx, "fuse_bomb",
               UI_POSE(.grow = 0.1F * ui_ease_in(burnt) - 0.06F * kick,
                       .rotation = 0.08F * ui_ease_in(burnt) * flicker));
    ui_picture(ctx, "fuse_heat", UI_POSE(.fade = 1 - burnt * burnt, .flags = BACHI_ADDITIVE));
    view_counter(view, "fuse_count", note->hits_needed - note->hits,
                 UI_POSE(.grow_y = 0.2F * kick));
    ui_pop(ctx);
    ui_pop(ctx);
}

void bombs_draw_blast(const seat_view *view) {
    enum { PUFFS = 7 };
    const game_flash blast = view->effects->blast;
    const float t = view_since(view, blast.at, 520);
    if (t >= 1) {
        return;
    }
    const float size = blast.value == TAIKO_NOTE_FUSE ? 1 : 0.7F;
    const float out = ui_ease_out(t);
    const float reach = size * out * bachi.skin->element(view->ctx, "blast_smoke")->step_x;
    for (int i = 0; i < PUFFS; i++) {
        const float angle = UI_TURN * (float)i / PUFFS + 0.4F;
        ui_picture(view->ctx, "blast_smoke",
                   UI_POSE(.x = reach * cosf(angle), .y = reach * sinf(angle) - 20 * t * t,
                           .grow = size * (1.1F - ui_ease_in(t)) - 1, .rotation = angle + t,
                           .fade = ui_part(t, 0.4F, 1)));
    }
    ui_picture(view->ctx, "blast",
               UI_POSE(.grow = size * ui_mix(0.6F, 1.15F, ui_ease_out(ui_part(t, 0, 0.4F))) - 1,
                       .fade = ui_part(t, 0.25F, 0.55F)));
}
