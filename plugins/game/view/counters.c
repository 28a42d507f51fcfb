/* What counts beside the lane: a roll's fan, a balloon or kusudama, and the combo's lantern. */
#include "parts.h"

void counters_prepare(bachi_ctx *ctx) {
    ui_prepare_counters(ctx, UI_NAMES("roll_count", "balloon_count", "milestone_count"));
    ui_prepare_labels(ctx,
                      UI_NAMES("roll_caption", "milestone_caption", "shared_caption", "pop_word"));
}

static void draw_roll(const seat_view *view, int64_t hits, float fade) {
    if (hits == 0 || fade >= 1) {
        return;
    }
    const float kick = view_long_hit_kick(view);
    ui_push(view->ctx, "roll_counter",
            UI_POSE(.grow_x = 0.07F * kick, .grow_y = -0.04F * kick, .fade = fade));
    ui_picture(view->ctx, "roll_fan", NULL);
    view_counter(view, "roll_count", hits, UI_POSE(.grow_y = 0.2F * kick));
    view_label(view, "roll_caption", NULL);
    ui_pop(view->ctx);
}

static void draw_balloon(const seat_view *view, const taiko_note_view *note) {
    const float full = (float)note->hits / fmaxf((float)note->hits_needed, 1);
    const float kick = view_long_hit_kick(view);
    view_push_mirror(view, "judge_circle");
    ui_push(view->ctx, "balloon_counter",
            UI_POSE(.grow = 0.25F * (full - 1), .grow_x = 0.08F * kick, .grow_y = -0.05F * kick,
                    .x = 2 * view_sway(view->pulse, 2)));
    ui_picture(view->ctx, note->kind == TAIKO_NOTE_KUSUDAMA ? "kusudama" : "balloon", NULL);
    view_counter(view, "balloon_count", note->hits_needed - note->hits, NULL);
    if (note->shared) {
        view_label(view, "shared_caption", NULL);
    }
    ui_pop(view->ctx);
    ui_pop(view->ctx);
}

static void draw_pop(const seat_view *view) {
    const game_flash pop = view->effects->pop;
    const float t = view_since(view, pop.at, 900);
    const float bang = ui_part(t, 0, 0.55F);
    const ui_pose pose = {.grow = 0.5F * ui_ease_back(ui_part(bang, 0, 0.4F)) - 0.4F,
                          .fade = ui_part(bang, 0.7F, 1)};
    cheers_draw_ring(view, "pop_ring", bang);
    ui_picture(view->ctx, "pop_burst", &pose);
    view_label(view, "pop_word", &pose);
    view_confetti(view->ctx, "pop_confetti", pop.value == TAIKO_NOTE_KUSUDAMA ? 48 : 24, t);
}

/* The lantern unfolds, bobs, and folds flat again. */
static void draw_milestone(const seat_view *view) {
    const game_flash milestone = view->effects->milestone;
    const float t = view_since(view, milestone.at, 1900);
    if (t >= 1) {
        return;
    }
    const float open = ui_ease_back(ui_part(t, 0, 0.14F)) - ui_ease_in(ui_part(t, 0.88F, 1));
    view_push(view, "milestone",
              UI_POSE(.step = ui_kick(t) * sinf(2.5F * UI_TURN * t), .grow_x = 0.3F * (open - 1),
                      .grow_y = open - 1));
    cheers_draw_ring(view, "milestone_ring", ui_part(t, 0, 0.25F));
    ui_picture(view->ctx, "milestone_lantern", NULL);
    ui_counter(view->ctx, "milestone_count", milestone.value,
               UI_POSE(.grow_x = milestone.value >= 1000 ? -0.2F : 0));
    ui_label(view->ctx, "milestone_caption", NULL);
    ui_pop(view->ctx);
}

void counters_draw(const seat_view *view) {
    const int32_t live = view->status.live_note;
    const taiko_note_view note =
        live < 0 ? (taiko_note_view){0} : taiko_play_note(view->seat->play, live);
    view_push_mirror(view, "lane_middle");
    draw_milestone(view);
    ui_pop(view->ctx);
    view_push_target(view);
    view_push_mirror(view, "lane_middle");
    if (live < 0) {
        const game_flash ended = view->effects->roll_end;
        const bool popped_since = view->effects->pop.at > ended.at;
        draw_roll(view, ended.value,
                  popped_since ? 1 : ui_part(view_since(view, ended.at, 900), 0.75F, 1));
    } else if (taiko_is_roll(note.kind)) {
        draw_roll(view, note.hits, 0);
    }
    draw_pop(view);
    ui_pop(view->ctx);
    if (note.kind == TAIKO_NOTE_FUSE) {
        bombs_draw_fuse(view, &note);
    } else if (taiko_is_balloon(note.kind)) {
        draw_balloon(view, &note);
    }
    ui_pop(view->ctx);
}
