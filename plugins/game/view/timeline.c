#include "timeline.h"

#include "view.h"

/* From 0 at its left end to 1 at its right. */
static float share_of(const game_timeline *timeline, int64_t song_us) {
    const double from_us = (double)timeline->from_us;
    return ui_clamp((float)(((double)song_us - from_us) / ((double)timeline->to_us - from_us)), 0,
                    1);
}

static int cell_of(const game_timeline *timeline, int64_t song_us) {
    return (int)fminf(share_of(timeline, song_us) * TIMELINE_CELLS, TIMELINE_CELLS - 1);
}

static void find_ends(game_timeline *timeline, const taiko_course *course) {
    int64_t from_us = course->bar_count ? course->bars[0].mark.time_us : course->start_us;
    int64_t to_us = course->end_us;
    if (course->note_count) {
        const int64_t first_us = course->notes[0].head.time_us;
        const int64_t last_us = course->notes[course->note_count - 1].head.time_us;
        from_us = first_us < from_us ? first_us : from_us;
        to_us = last_us >= to_us ? last_us + 1 : to_us;
    }
    timeline->from_us = from_us;
    timeline->to_us = to_us > from_us ? to_us : from_us + 1;
}

/* A note counts in the cells within half a second of it, so that a short song is no comb. */
static void measure_density(game_timeline *timeline, const taiko_play *play) {
    enum { REACH_US = 500000 };
    const taiko_course *course = taiko_play_course(play);
    int32_t rises[TIMELINE_CELLS + 1] = {0};
    for (uint32_t i = 0; i < course->note_count; i++) {
        if (taiko_play_shows(play, course->notes[i].path)) {
            const taiko_note_view note = taiko_play_note(play, i);
            rises[cell_of(timeline, note.head.time_us - REACH_US)]++;
            rises[cell_of(timeline, note.end.time_us + REACH_US) + 1]--;
        }
    }
    float notes = 0, most = 1;
    for (int i = 0; i < TIMELINE_CELLS; i++) {
        notes += (float)rises[i];
        timeline->cells[i].density = notes;
        most = fmaxf(most, notes);
    }
    for (int i = 0; i < TIMELINE_CELLS; i++) {
        timeline->cells[i].density /= most;
    }
}

static void measure_gogo(game_timeline *timeline, const taiko_play *play) {
    const taiko_course *course = taiko_play_course(play);
    int next = 0;
    bool gogo = false;
    for (const taiko_cue *cue = course->cues; cue < course->cues + course->cue_count; cue++) {
        if ((cue->kind == TAIKO_CUE_GOGO_START || cue->kind == TAIKO_CUE_GOGO_END) &&
            taiko_play_shows(play, cue->path)) {
            const int cell = (int)roundf(share_of(timeline, cue->time_us) * TIMELINE_CELLS);
            for (; next < cell; next++) {
                timeline->cells[next].gogo = gogo;
            }
            gogo = cue->kind == TAIKO_CUE_GOGO_START;
        }
    }
    for (; next < TIMELINE_CELLS; next++) {
        timeline->cells[next].gogo = gogo;
    }
}

void timeline_measure(game_timeline *timeline, const taiko_play *play) {
    find_ends(timeline, taiko_play_course(play));
    measure_density(timeline, play);
    measure_gogo(timeline, play);
}

void timeline_add_miss(game_timeline *timeline, int64_t song_us) {
    timeline->cells[cell_of(timeline, song_us)].missed = true;
}

void timeline_age_misses(game_timeline *timeline) {
    for (int i = 0; i < TIMELINE_CELLS; i++) {
        timeline->cells[i].missed_before |= timeline->cells[i].missed;
        timeline->cells[i].missed = false;
    }
}

void timeline_forgive(game_timeline *timeline, int64_t from_us, int64_t to_us) {
    for (int i = cell_of(timeline, from_us); i <= cell_of(timeline, to_us); i++) {
        timeline->cells[i].missed_before = false;
    }
}

void timeline_prepare(bachi_ctx *ctx) {
    ui_prepare_labels(ctx, UI_NAMES("timeline_a", "timeline_b"));
}

/* A rectangle in the element's colour, which stands on the strip's floor. */
static void draw_column(bachi_ctx *ctx, const char *element, bachi_extent strip, float from,
                        float to, float height) {
    if (to > from && height > 0) {
        bachi.gfx->rect(ctx, from * strip.width, (1 - height) * strip.height,
                        (to - from) * strip.width, height * strip.height,
                        bachi.skin->element(ctx, element)->colour);
    }
}

static void draw_cells(bachi_ctx *ctx, const game_timeline *timeline, bachi_extent strip) {
    const float cell_share = 1.0F / TIMELINE_CELLS;
    for (int i = 0; i < TIMELINE_CELLS; i++) {
        const timeline_cell *cell = &timeline->cells[i];
        const float left = (float)i * cell_share;
        draw_column(ctx, "timeline_gogo", strip, left, left + cell_share, cell->gogo);
        draw_column(ctx, cell->gogo ? "timeline_gogo_notes" : "timeline_notes", strip,
                    left + cell_share / 8, left + cell_share * 7 / 8, 0.9F * cell->density);
    }
}

static void draw_flag(bachi_ctx *ctx, const char *letter, float x, float height) {
    ui_picture(ctx, "timeline_post", UI_POSE(.x = x, .height = height));
    ui_picture(ctx, ui_format("%s_flag", letter).text, UI_POSE(.x = x));
    ui_label(ctx, letter, UI_POSE(.x = x));
}

void timeline_draw(bachi_ctx *ctx, const char *element, const game_timeline *timeline,
                   timeline_marks marks) {
    const bachi_element *place = bachi.skin->element(ctx, element);
    const bachi_extent strip = {place->width, place->height};
    ui_push(ctx, element, NULL);
    draw_column(ctx, "timeline_track", strip, 0, 1, 1);
    draw_cells(ctx, timeline, strip);
    if (marks.has_loop) {
        const float from = share_of(timeline, marks.loop_from_us);
        const float to = share_of(timeline, marks.loop_to_us);
        draw_column(ctx, "timeline_outside", strip, 0, from, 1);
        draw_column(ctx, "timeline_outside", strip, to, 1, 1);
        draw_flag(ctx, "timeline_a", from * strip.width, strip.height);
        draw_flag(ctx, "timeline_b", to * strip.width, strip.height);
    }
    for (int i = 0; i < TIMELINE_CELLS; i++) {
        const timeline_cell *cell = &timeline->cells[i];
        if (cell->missed || cell->missed_before) {
            ui_picture(ctx, "timeline_miss",
                       UI_POSE(.x = ((float)i + 0.5F) * strip.width / TIMELINE_CELLS,
                               .y = strip.height, .fade = cell->missed ? 0 : 0.45F));
        }
    }
    const float x = share_of(timeline, marks.position_us) * strip.width;
    ui_picture(ctx, "timeline_needle", UI_POSE(.x = x, .height = strip.height));
    ui_picture(ctx, "timeline_head", UI_POSE(.x = x));
    ui_pop(ctx);
}
