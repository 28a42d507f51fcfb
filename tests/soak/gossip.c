/* A screen that tells its scene a new long text on every frame. */
#include <bachi/ui/services.h>
#include <inttypes.h>
#include <stdio.h>

typedef struct gossip {
    bachi_scene listener;
    uint64_t tales;
} gossip;

static bool enter(bachi_ctx *ctx, void *state) {
    ((gossip *)state)->listener =
        bachi.scenes->open(ctx, "listener", NULL, BACHI_VALUES(BACHI_STRING("short")));
    return true;
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    (void)frame;
    gossip *self = state;
    char tale[2001];
    (void)snprintf(tale, sizeof tale, "%2000" PRIu64, self->tales++);
    bachi.scenes->tell(ctx, self->listener, "hear", 0,
                       BACHI_VALUES(BACHI_STRING(tale), BACHI_STRING("word")));
}

static void draw(bachi_ctx *ctx, const void *state) {
    (void)ctx;
    (void)state;
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen), .id = "gossip", .state_size = sizeof(gossip), .enter = enter,
    .update = update,          .draw = draw};

BACHI_ONE_SCREEN_PLUGIN("gossip", "1", screen);
