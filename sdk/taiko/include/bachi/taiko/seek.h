/* Joins a play in the middle of its song. Times are microseconds in the audio file. Nothing here
 * allocates or reports events, and each call takes time in proportion to the course. */
#ifndef BACHI_TAIKO_SEEK_H
#define BACHI_TAIKO_SEEK_H

#include <bachi/taiko/auto.h>

/* Puts the play at `time_us`, earlier or later than it was, with every counter zeroed and go-go and
 * the route as they are there. Notes that begin before then leave the lane unjudged, except that a
 * roll which is under way goes on. With no note left, the play is finished.
 *
 * Branches that are decided by then go as they went in `guide`, and past the last that it reached
 * they keep the route, as far as their conditions allow: one that forces a route gives it. `guide`
 * may be the play itself, or a play of another draft of the chart. */
void taiko_play_seek(taiko_play *play, int64_t time_us, const taiko_play *guide);

/* The same for a play that `hits` from taiko_auto_hits drive. Every branch, later ones too, goes as
 * those hits expect. Returns the index of the hit to give next. */
uint32_t taiko_auto_seek(taiko_play *play, int64_t time_us, taiko_hits hits);

#define TAIKO_NO_END INT64_MAX

/* Follows a seek or a reset. Winds the play back to `now_us` for a lead-in, with the same notes
 * gone and the same branches decided. Unless `to_us` is TAIKO_NO_END, notes that begin then or
 * later leave the lane too, and the play does not finish before it. */
void taiko_play_confine(taiko_play *play, int64_t now_us, int64_t to_us);

/* When `to` is as far through the same bar, by number, as `from` is at `time_us`. Gives `time_us`
 * itself if that is in no bar of `from`, or if `to` has too few. */
int64_t taiko_same_bar_us(const taiko_course *from, const taiko_course *to, int64_t time_us);

#endif
