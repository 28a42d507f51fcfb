/* What counts beside the lane: a roll's fan, a balloon or kusudama, and the combo's lantern. */
#include "parts.h"

void counters_prepare(bachi_ctx *ctx) {
    ui_prepare_counters(ctx, UI_NAMES("roll_count", "balloon_count", "milestone_count"));
    ui_prepare_labels(ctx, UI_NAMES("roll_caption", "milestone_caption", "shared_caption"));
}

static float hit_kick(const seat_view *view) {
    return ui_kick(view_since(view, view->effects->long_hit_at, 110));
}

static void draw_roll(const seat_view *view, int64_t hits, float fade) {
    if (hits == 0 || fade >= 1) {
        return;
    }
    const float kick = hit_kick(view);
    ui_push(view->ctx, "roll_counter",
            UI_POSE(.rotation = (hits % 2 ? 0.04F : -0.04F) * kick, .fade = fade));
    ui_picture(view->ctx, "roll_fan", NULL);
    view_counter(view, "roll_count", hits, UI_POSE(.grow_y = 0.2F * kick));
    view_label(view, "roll_caption", NULL);
    ui_pop(view->ctx);
}

static void draw_balloon(const seat_view *view, const taiko_note_view *note) {
    const float full = (float)note->hits / fmaxf((float)note->hits_needed, 1);
    const float kick = hit_kick(view);
    view_push_mirror(view, "judge_circle");
    ui_push(view->ctx, "balloon_counter",
            UI_POSE(.grow = 0.25F * (full - 1), .grow_x = 0.08F * kick, .grow_y = -0.05F * kick,
                    .rotation = 0.04F * view_sway(view->pulse, 2)));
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
    const float bang = ui_part(t, 0, 0.35F);
    ui_picture(view->ctx, "pop_burst",
               UI_POSE(.grow = 0.45F * ui_ease_out(bang) - 0.1F, .fade = ui_part(bang, 0.5F, 1)));
    view_confetti(view->ctx, "pop_confetti", pop.value == TAIKO_NOTE_KUSUDAMA ? 48 : 24, t);
}

/* The lantern drops on its cord, swings to rest, and is pulled back up. */
static void draw_milestone(const seat_view *view) {
    const game_flash milestone = view->effects->milestone;
    const float t = view_since(view, milestone.at, 1900);
    if (t >= 1) {
        return;
    }
    const float down = ui_ease_back(ui_part(t, 0, 0.16F)) - ui_ease_in(ui_part(t, 0.85F, 1));
    ui_push(view->ctx, "milestone",
            UI_POSE(.step = 1 - down, .rotation = 0.16F * ui_kick(t) * sinf(2.5F * UI_TURN * t)));
    ui_picture(view->ctx, "milestone_lantern", NULL);
    view_counter(view, "milestone_count", milestone.value,
                 UI_POSE(.grow_x = milestone.value >= 1000 ? -0.2F : 0));
    view_label(view, "milestone_caption", NULL);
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
