/* Finds the music that screens ask for in the skin, and ends it when none does. Frame thread only.
 */
#ifndef HOST_SKIN_MUSIC_H
#define HOST_SKIN_MUSIC_H

#include <bachi/base.h>

/* The `music` of <bachi/audio.h>. */
void skin_music_play(bachi_ctx *ctx, const char *name, float volume, int64_t fade_us);
/* Fades out music that was asked for by another visit than this. */
void skin_music_drop_unclaimed(const bachi_ctx *ctx);
/* Looks for the music's file again, and changes over if it has been saved or replaced. */
void skin_music_follow_disk(void);

#endif
