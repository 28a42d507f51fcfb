/* An osu! set, whose courses each have a file of their own. */
#ifndef GAME_SET_H
#define GAME_SET_H

#include <bachi/base.h>
#include <bachi/taiko/chart.h>

/* The whole set of `chart`, which was read from `path`, on the courses that the song list shows.
 * The chart's own body comes first. Any chart that is not of a set comes back as it is. */
const taiko_song *set_gather(bachi_ctx *ctx, const char *path, const taiko_song *chart);

#endif
