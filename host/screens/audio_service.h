#ifndef HOST_AUDIO_SERVICE_H
#define HOST_AUDIO_SERVICE_H

#include <bachi/audio.h>

extern const bachi_audio audio_service;

/* Once a frame: plays the chime that was asked for through this visit, or drops it for NULL. */
void audio_service_chime(bachi_ctx *ctx);

#endif
