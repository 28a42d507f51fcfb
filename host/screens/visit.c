#include "screens/visit.h"

#include "core/clock.h"
#include "core/jobs.h"
#include "faults/guard.h"
#include "screens/curtain.h"
#include "screens/shapes.h"
#include "screens/visit_service.h"
#include "services/cabinet.h"
#include "services/gfx/canvas.h"
#include "services/input/pads/pads.h"
#include "services/input/presses.h"
#include "services/input/service.h"
#include "services/report.h"
#include "services/settings/settings.h"
#include "services/skin/folder.h"
#include "services/skin/music.h"
#include "services/skin/service.h"
#include "services/text/labels.h"

#include <bachi/visit.h>
#include <string.h>

static int64_t begun_us, load_us;
static bool is_kept_lively;

void visit_keep_lively(bool lively) {
    is_kept_lively = lively;
}

int64_t visit_latest_load_us(void) {
    return load_us;
}

static void guard_call(const visit *current, const plugin_build *build, const char *callback,
                       guard_patience patience) {
    guard_enter_plugin(current->owner->path, build->loaded_path, current->screen.id, callback,
                       patience);
}

static void start_screen(visit *current, const bachi_screen *screen, GHashTable *args) {
    current->screen = *screen;
    current->phase = VISIT_LOADING_SKIN;
    current->ctx = context_new(current->owner->build->desc.id, args);
    current->state = context_alloc(current->ctx, screen->state_size);
    skin_begin_visit(current->ctx, current->owner->skin, screen->assets);
}

static void stop_screen(visit *current, const plugin_build *build) {
    if (current->phase != VISIT_LOADING_SKIN && !current->ctx->failure && current->screen.leave) {
        guard_call(current, build, "leave", GUARD_LOADING_SECONDS);
        current->screen.leave(current->ctx, current->state);
        guard_leave_plugin();
    }
    labels_end_visit();
    presses_set_text_input(false);
    presses_set_capture(false);
    pads_end_visit();
    context_free(current->ctx);
}

visit *visit_begin(plugin *owner, const bachi_screen *screen, GHashTable *args) {
    visit *current = g_new0(visit, 1);
    current->owner = owner;
    begun_us = g_get_monotonic_time();
    start_screen(current, screen, args);
    return current;
}

void visit_end(visit *current) {
    stop_screen(current, current->owner->build);
    input_end_visit();
    audio_song_close();
    g_free(current);
}

/* What is nearly done is waited for, which saves a whole frame. Text need not be, as it comes while
 * the last screen fades; but the first screen follows none. */
static bool has_loaded(void) {
    enum { PATIENCE_US = 4000, STEP_US = 100 };
    for (int64_t end_us = g_get_monotonic_time() + PATIENCE_US;; g_usleep(STEP_US)) {
        jobs_collect();
        if (!jobs_pending(JOB_LOADING) && !audio_song_loading() &&
            (load_us > 0 || !jobs_pending(JOB_PROMPT)))
            return true;
        if (g_get_monotonic_time() > end_us)
            return false;
    }
}

static void enter(visit *current) {
    guard_call(current, current->owner->build, "enter", GUARD_LOADING_SECONDS);
    if (current->screen.enter && !current->screen.enter(current->ctx, current->state))
        context_blame(current->ctx, "could not start its screen \"%s\"", current->screen.id);
    guard_leave_plugin();
}

static void stir_scenery(visit *current, int64_t time_us) {
    const layout_entry *tempo = skin_view_element(current->ctx->skin, "tempo");
    ambient_stir(&current->ambient, time_us, tempo ? tempo->element.x : 0);
}

/* While the song runs, this also evens out the steps by which notes move. */
static int64_t visual_offset_us(visit *current, const press_batch *batch) {
    int64_t evening_us = pacing_correction(&current->steady, batch->now_us);
    bool is_evened = batch->song_us != current->song_us && !clock_is_virtual();
    current->song_us = batch->song_us;
    return settings_number("timing.visual_offset") * INT64_C(1000) + (is_evened ? evening_us : 0);
}

/* A don with both sticks can span two frames. When the first has left a screen, the second would
 * choose whatever the next one opens on. */
static void drop_second_stick(press_batch *batch, bool is_new_visit) {
    static bachi_event last_don, leaving_don;
    if (is_new_visit)
        leaving_don = last_don;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        bachi_event event = batch->events[i];
        if (bachi_is_don(&event))
            last_don = event;
        if (!bachi_is_second_don(&leaving_don, &event))
            batch->events[kept++] = event;
    }
    batch->count = kept;
}

static void update(visit *current) {
    press_batch batch = presses_collect();
    drop_second_stick(&batch, !current->clock_runs);
    bool is_first = current->phase != VISIT_RUNNING;
    if (!current->clock_runs) {
        current->started_us = current->updated_us = batch.now_us;
        load_us = g_get_monotonic_time() - begun_us;
    }
    current->clock_runs = true;
    current->phase = VISIT_RUNNING;
    for (uint32_t i = 0; i < batch.count; i++) {
        batch.events[i].time_us = MAX(batch.events[i].time_us - current->started_us, 0);
        if (batch.events[i].action == BACHI_COIN)
            cabinet_take_coin();
        stir_scenery(current, batch.events[i].time_us);
    }
    int64_t time_us = batch.now_us - current->started_us;
    /* A cabinet's timers move things on with no press. */
    if (is_kept_lively || settings_number("game.arcade"))
        stir_scenery(current, time_us);
    bachi_frame frame = {BACHI_SIZED(bachi_frame),
                         .event_count = batch.count,
                         .time_us = time_us,
                         .delta_us = batch.now_us - current->updated_us,
                         .song_us = batch.song_us,
                         .events = batch.events,
                         .event_stride = sizeof(bachi_event),
                         .visual_offset_us = visual_offset_us(current, &batch),
                         .ambient_us = ambient_time(&current->ambient, time_us)};
    current->updated_us = batch.now_us;
    guard_call(current, current->owner->build, "update", GUARD_FRAME_SECONDS);
    current->screen.update(current->ctx, current->state, &frame);
    guard_leave_plugin();
    skin_music_drop_unclaimed(current->ctx);
    if (!current->ctx->wants_only_own && is_first) {
        visit_service.expect_back(current->ctx);
    } else if (current->ctx->wants_only_own && !jobs_pending(JOB_PROMPT)) {
        current->ctx->wants_only_own = false;
        curtain_let_go_of_skin(current);
        skin_keep_only(current->ctx);
    }
}

void visit_update(visit *current) {
    if (current->phase == VISIT_LOADING_SKIN && has_loaded()) {
        current->phase = VISIT_LOADING_REST;
        enter(current);
    }
    if (current->phase == VISIT_LOADING_SKIN || current->ctx->failure)
        return;
    if (current->phase == VISIT_RUNNING || has_loaded())
        update(current);
}

static bool is_running(const visit *current) {
    return current->phase == VISIT_RUNNING && !current->ctx->failure;
}

void visit_draw(visit *current) {
    if (!is_running(current))
        return;
    canvas_push(&(bachi_transform){0});
    current->ctx->drawing = true;
    guard_call(current, current->owner->build, "draw", GUARD_FRAME_SECONDS);
    current->screen.draw(current->ctx, current->state);
    guard_leave_plugin();
    current->ctx->drawing = false;
    canvas_unwind(0);
}

void visit_report(visit *current, json_t *object) {
    if (!is_running(current) || !current->screen.report)
        return;
    report_begin(object);
    guard_call(current, current->owner->build, "report", GUARD_FRAME_SECONDS);
    current->screen.report(current->ctx, current->state);
    guard_leave_plugin();
    report_end();
}

/* Such a pointer would go on running old code, or showing old text. */
static char *find_pointer_into(const plugin_build *build, const visit *current) {
    for (guint i = 0; i < current->ctx->blocks->len; i++) {
        gsize size;
        const uintptr_t *words = g_bytes_get_data(current->ctx->blocks->pdata[i], &size);
        for (size_t at = 0; at < size / sizeof *words; at++)
            if (words[at] - build->base < build->span)
                return g_strdup_printf("byte %zu of its %s points into the old code; keep no "
                                       "literal or function there",
                                       at * sizeof *words,
                                       words == current->state ? "state" : "allocated memory");
    }
    return NULL;
}

static char *reason_to_restart(const visit *current, const plugin_build *before,
                               const bachi_screen *screen) {
    GHashTable *shapes = current->owner->build->shapes;
    const char *changed =
        shapes && before->shapes ? shapes_difference(before->shapes, shapes) : NULL;
    if (changed)
        return g_strdup_printf("the layout of %s changed", changed);
    if (screen->state_size != current->screen.state_size)
        return g_strdup("the size of its state's layout changed");
    if (!shapes || !before->shapes)
        return g_strdup("its layout cannot be compared; build it with -g");
    if (screen->state_version != current->screen.state_version)
        return g_strdup("its state_version changed");
    if (strcmp(screen->assets, current->screen.assets) != 0 ||
        !skin_visit_uses(current->ctx, current->owner->skin))
        return g_strdup("its assets moved");
    return find_pointer_into(before, current);
}

char *visit_reload(visit *current, const plugin_build *before, const bachi_screen *screen) {
    char *reason = reason_to_restart(current, before, screen);
    if (!reason) {
        current->screen = *screen;
        if (current->ctx->continuity == BACHI_FRESH)
            current->ctx->continuity = BACHI_RELOADED;
        return NULL;
    }
    g_autoptr(GHashTable) args = g_hash_table_ref(current->ctx->args);
    stop_screen(current, before);
    start_screen(current, screen, args);
    current->ctx->continuity = current->clock_runs ? BACHI_RESTARTED : BACHI_FRESH;
    return reason;
}
