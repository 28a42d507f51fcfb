/* Short songs for the tour, each with a title, jacket, backdrop, lyrics, audio and notes of its
 * own. They are numbered from 0, and a song's place in its lap says how it is played. */
#ifndef TESTS_SOAK_SONGS_H
#define TESTS_SOAK_SONGS_H

typedef enum song_use {
    SONG_ALONE,
    SONG_REPLAY,
    SONG_GHOST,
    SONG_AUTO,
    SONG_TOWER,
    SONG_OSU,
    SONG_DAN,
    SONG_IMPORTED,
    SONG_DUET,
    SONG_PRACTICE,
    SONGS_A_LAP,
} song_use;

/* Into the data folder "data", but for those that wait in a pack. */
void songs_write(int laps);
/* Text that no other song's title holds. */
const char *song_title(int song);
const char *song_pack(int song);

#endif
