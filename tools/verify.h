/* bachi-chart simulate, for a replay. */
#ifndef BACHI_VERIFY_H
#define BACHI_VERIFY_H

#include "tool.h"

#include <bachi/taiko/replay.h>

/* Reads the replay and its chart. With no `chart_path`, the game finds the chart, among the songs
 * of `data_dir` if that is not NULL. On failure it says why and returns NULL. */
taiko_rerun *verify_open(taiko_arena arena, const char *replay_path, const char *chart_path,
                         const char *data_dir);

#endif
