/* Calls the two services in the test's own process, as a screen would. */
#ifndef TESTS_SCORES_CALLER_H
#define TESTS_SCORES_CALLER_H

#include "core/clock.h"
#include "core/context.h"
#include "core/paths.h"
#include "scores/store.h"
#include "screens/scores_service.h"
#include "services/players/players.h"
#include "services/scores/scores.h"

#include <bachi/taiko/play.h>

static const bachi_players *const players = &players_service;
static const bachi_scores *const scores = &scores_service;

static inline bachi_ctx *new_visit(void) {
    g_autoptr(GHashTable) args = context_args_new();
    return scratch_keep(context_new("test", args), (GDestroyNotify)context_free);
}

/* Once in a program. */
static inline void start_scores(void) {
    paths.data = scratch_path("data");
    clock_make_virtual();
    scores_start();
}

/* Takes an array of song keys, and gives them as "3 2 1 ". */
static inline const char *keys_text(GArray *songs) {
    const char *text = "";
    for (guint i = 0; i < songs->len; i++)
        text = scratch_text("%s%" G_GUINT64_FORMAT " ", text, g_array_index(songs, guint64, i));
    g_array_unref(songs);
    return text;
}

#endif
