/* osu!taiko charts. taiko_song_read gives a song of one body for an .osu file, and that body's
 * `osu` holds what is needed to put the files of a set together. */
#ifndef BACHI_TAIKO_OSU_H
#define BACHI_TAIKO_OSU_H

#include <bachi/taiko/chart.h>

enum { TAIKO_OSU_MAX_HOURS = 24 }; /* from the start of the audio to any note */

typedef struct taiko_osu {
    /* Stands for the title, artist, creator and audio; never 0. Stored favourites rely on it never
     * changing. */
    uint64_t set_key;
    uint32_t set_id;        /* BeatmapSetID; 0 for a set that was never submitted */
    bool is_named;          /* the body's difficulty comes from the file's name for it */
    float density;          /* notes a second, leaving out the breaks */
    uint32_t lost_count;    /* of notes and timing points that are unreadable, and so left out */
    const char *first_lost; /* its place in the body's `text` */
} taiko_osu;

/* The set_key of an .osu of any mode, though taiko_song_read refuses all but one; 0 for any other
 * file. `is_taiko` tells which it is. */
uint64_t taiko_osu_peek(taiko_arena arena, const void *bytes, size_t size, bool *is_taiko);

/* An estimate, from 1 to the most that such a course usually has. `difficulty` is up to Ura. */
int32_t taiko_osu_stars(float density, taiko_difficulty difficulty);

#endif
