/* Scripts for the song select that say what they expect as they go. */
#ifndef TESTS_WALK_H
#define TESTS_WALK_H

#include "support/run.h"

/* Too slow for two of them to jump. */
#define NEXT "press p1.right_ka\nwait 100\n"
#define PREVIOUS "press p1.left_ka\nwait 100\n"
#define DON "press p1.left_don\nwait 100\n"
#define BOTH_DONS "press p1.right_don\nwait 10\n" DON
#define PRESS(action) "press " action "\n"
#define WAIT(ms) "wait " #ms "\n"
#define TYPE(text) "type " text "\n"
#define UNTIL(key, value) "until " key " " value "\n"

/* The state has this value at this path just now. */
#define IS(path, value) "? " path " " value "\n"
#define ON(label) IS("selection", label)
#define IN(state) IS("state", state)
#define SEAT(key, value) IS("seats.0." key, value)

/* Leaves the game for the song select without finishing the song. */
#define QUIT_GAME                                                                                  \
    UNTIL("screen", "game") WAIT(100) PRESS("pause") PRESS("back") UNTIL("screen", "song_select")

/* Writes songs/PATH.tja, titled by its stem. `courses` is like "easy 2 oni 8". */
const char *write_song(const char *path, const char *courses);

/* Writes these, which stand in this order before the six generated folders:
 *   Anthems/   Inner/ (Deep One, Deep Two), Ōkami, さくら
 *   Ballad     easy 2, normal 4, oni 8, ura 9, tower 5; it has audio
 *   Chant      hard 6, oni 8 */
void write_library(void);
void turn_arcade_on(void);

/* The arguments that start the song select on the songs written here. */
const char *const *select_args(void);

/* Runs a script and checks each IS in it. */
const run *walk_with(const char *script, const char *const *args);
const run *walk(const char *script);

#endif
