#include "services/chime.h"

#include "services/audio/service.h"
#include "services/skin/service.h"

#include <stdatomic.h>

static const char *_Atomic asked;

void chime_ask(const char *sound) {
    atomic_store(&asked, sound);
}

void chime_play(bachi_ctx *ctx) {
    const char *sound = atomic_exchange(&asked, NULL);
    if (sound && ctx)
        audio_service.play(ctx, skin_service.sound(ctx, sound), 1);
}
