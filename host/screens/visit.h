/* One visit to a screen, from loading its skin to freeing all that it acquired. Every call into a
 * screen is made here. Once `ctx->failure` is set, none is made any more. Frame thread only. */
#ifndef HOST_VISIT_H
#define HOST_VISIT_H

#include "core/context.h"
#include "core/pacing.h"
#include "screens/ambient.h"
#include "screens/registry.h"

#include <jansson.h>

typedef enum visit_phase { VISIT_LOADING_SKIN, VISIT_LOADING_REST, VISIT_RUNNING } visit_phase;

typedef struct visit {
    plugin *owner;
    bachi_screen screen;
    bachi_ctx *ctx;
    void *state;
    visit_phase phase;
    bool clock_runs;
    int64_t started_us, updated_us, song_us;
    ambient_clock ambient;
    steady_clock steady;
} visit;

/* Shares `args` with the caller. */
visit *visit_begin(plugin *owner, const bachi_screen *screen, GHashTable *args);
void visit_end(visit *current);

/* Moves loading on, and once that is done hands the screen its presses. */
void visit_update(visit *current);
void visit_draw(visit *current);
void visit_report(visit *current, json_t *object);

/* With `lively`, scenery never comes to rest: for someone who is editing it. */
void visit_keep_lively(bool lively);

/* How long the latest screen took, from being asked for to its first frame. */
int64_t visit_latest_load_us(void);

/* Hands the visit to `screen`, from its plugin's new build. If the state cannot be kept, the screen
 * starts again while the song, the drum sounds, the frames' clock and the log of presses go on;
 * the result then says why, and the caller frees it. */
char *visit_reload(visit *current, const plugin_build *before, const bachi_screen *screen);

#endif
