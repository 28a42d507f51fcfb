#include <bachi/ui/tower.h>

#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <math.h>

/* With more lives than this, each heart stands for several. */
enum { MOST_HEARTS = 10 };

void ui_prepare_tower(bachi_ctx *ctx) {
    ui_prepare_labels(ctx, UI_NAMES("tower_floor_caption", "tower_slash"));
    ui_prepare_counters(ctx, UI_NAMES("tower_floor", "tower_floors", "tower_lives"));
}

static void draw_floors(bachi_ctx *ctx, taiko_tower tower) {
    const bachi_element *track = bachi.skin->element(ctx, "tower_track");
    const float climbed = (float)tower.floor / (float)tower.floors;
    ui_label(ctx, "tower_floor_caption", NULL);
    ui_counter(ctx, "tower_floor", tower.floor, NULL);
    ui_label(ctx, "tower_slash", NULL);
    ui_counter(ctx, "tower_floors", tower.floors, NULL);
    ui_fill(ctx, "tower_track", NULL);
    ui_fill(ctx, "tower_climbed", UI_POSE(.width = track->width * climbed));
}

static uint32_t hearts_for(uint64_t lives, uint32_t full_lives) {
    return full_lives <= MOST_HEARTS ? lives : (lives * MOST_HEARTS + full_lives - 1) / full_lives;
}

static void draw_lives(bachi_ctx *ctx, taiko_tower tower, float hurt) {
    const uint32_t left = hearts_for(tower.lives, tower.full_lives);
    for (uint32_t i = 0; i < hearts_for(tower.full_lives, tower.full_lives); i++) {
        ui_picture(ctx, "tower_heart",
                   UI_POSE(.step = i, .picture = i < left ? NULL : "heart_lost"));
    }
    if (hurt > 0 && hearts_for(tower.lives + 1, tower.full_lives) > left) {
        ui_picture(
            ctx, "tower_heart",
            UI_POSE(.step = left, .y = -30 * (1 - hurt), .grow = 1 - hurt, .fade = 1 - hurt));
    }
    ui_push(ctx, "tower_emblem", UI_POSE(.rotation = 0.25F * hurt * sinf(20 * hurt)));
    ui_picture(ctx, "tower_big_heart", UI_POSE(.picture = tower.lives ? NULL : "heart_lost"));
    ui_counter(ctx, "tower_lives", tower.lives, UI_POSE(.grow = 0.4F * hurt));
    ui_pop(ctx);
}

void ui_tower_draw(bachi_ctx *ctx, const char *element, taiko_tower tower, float hurt) {
    ui_push(ctx, element, NULL);
    ui_picture(ctx, "tower_plate", NULL);
    draw_floors(ctx, tower);
    draw_lives(ctx, tower, hurt);
    ui_pop(ctx);
}

void ui_report_tower(bachi_ctx *ctx, taiko_tower tower) {
    if (tower.full_lives) {
        bachi.report->number(ctx, "lives", tower.lives);
        bachi.report->number(ctx, "floor", tower.floor);
        bachi.report->number(ctx, "floors", tower.floors);
    }
}
