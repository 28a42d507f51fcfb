#include "backdrop.h"

#include <bachi/ui/services.h>

static bachi_picture picture_of(bachi_ctx *ctx, const game_song *song) {
    const bachi_element *area = bachi.skin->element(ctx, "backdrop");
    return bachi.files->backdrop(ctx, song->backdrop_path, area->width, area->height);
}

void backdrop_load(bachi_ctx *ctx, game_song *song) {
    const char *name = song->course->body->headers.background_image;
    song->backdrop_path = name[0] ? bachi.files->find_beside(ctx, song->path, name) : NULL;
    if (name[0] && !song->backdrop_path) {
        bachi.visit->warn(ctx, "%s: its background picture \"%s\" is missing", song->path, name);
    }
    picture_of(ctx, song);
}

bool backdrop_shows(bachi_ctx *ctx, const game_state *game) {
    /* One that is due as the audio starts is there for the lead-in too. */
    const int64_t from_us = game->song.course->body->headers.background_image_us;
    return game->song.backdrop_path && (from_us <= 0 || game->now.song_us >= from_us) &&
           bachi.gfx->extent(ctx, picture_of(ctx, &game->song)).width > 0;
}

void backdrop_draw(bachi_ctx *ctx, const game_song *song) {
    const bachi_element *area = bachi.skin->element(ctx, "backdrop");
    bachi.gfx->sprite(
        ctx, &(bachi_sprite){BACHI_SIZED(bachi_sprite), .picture = picture_of(ctx, song),
                             .x = area->x, .y = area->y, .anchor = area->anchor,
                             .width = area->width, .height = area->height, .tint = area->colour});
}
