#include "screens/stage.h"

#include "core/language.h"
#include "core/messages.h"
#include "screens/audio_service.h"
#include "screens/curtain.h"
#include "screens/history.h"
#include "screens/visit.h"
#include "services/input/presses.h"
#include "services/report.h"
#include "views/failure_view.h"

#include <stdlib.h>

static visit *current; /* NULL while a failure is on show */
static char *failure;
static bool is_developing, has_opened;
static stage_move wanted_move;
static place *wanted_place;

static void forget_move(void) {
    wanted_move = STAGE_STAY;
    g_clear_pointer(&wanted_place, place_free);
}

static void clear_stage(void) {
    g_clear_pointer(&current, visit_end);
    g_clear_pointer(&failure, g_free);
    /* Whatever the old screen asked for as it left comes too late. */
    forget_move();
}

static void show_failure(const char *cause) {
    char *text = g_utf8_make_valid(cause, -1);
    clear_stage();
    failure = text;
}

static bool is_served(void) {
    plugin *owner;
    return registry_find(history_present()->id, &owner) != NULL;
}

void stage_restart(void) {
    const place *present = history_present();
    clear_stage();
    plugin *owner;
    const bachi_screen *screen = registry_find(present->id, &owner);
    if (screen) {
        current = visit_begin(owner, screen, present->args);
    } else {
        g_autofree char *cause = g_strdup_printf("no plugin has a screen \"%s\"", present->id);
        show_failure(cause);
        messages_log("%s", failure);
        has_opened |= registry_has_refused();
    }
}

void stage_start(bool developing) {
    has_opened = is_developing = developing;
}

void stage_resume(const char *cause) {
    has_opened = true;
    if (is_served())
        stage_restart();
    else
        show_failure(cause);
}

void stage_resume_failed(const char *cause) {
    has_opened = true;
    show_failure(cause);
    messages_log("%s", failure);
}

void stage_stop(void) {
    clear_stage();
}

void stage_ask(stage_move move, const char *id, GHashTable *args) {
    forget_move();
    wanted_move = move;
    wanted_place = id ? place_new(id, args) : NULL;
}

static void make_move(void) {
    stage_move move = wanted_move;
    place *destination = g_steal_pointer(&wanted_place);
    if (current && (destination || history_length() > 1))
        curtain_close(current, move == STAGE_BACK || move == STAGE_RETURN);
    clear_stage();
    if (move != STAGE_GO)
        history_pop();
    if (destination)
        history_push(destination);
    if (history_present())
        stage_restart();
}

void stage_take_build(plugin *owner, const plugin_build *before) {
    plugin *server = NULL;
    const bachi_screen *screen =
        history_present() ? registry_find(history_present()->id, &server) : NULL;
    if (current && current->owner == owner && screen && server == owner) {
        g_autofree char *reason = visit_reload(current, before, screen);
        if (reason)
            messages_flash(MESSAGE_NOTICE, "the screen \"%s\" restarted: %s", screen->id, reason);
    } else if ((current && current->owner == owner) || (screen && server == owner)) {
        stage_restart();
    }
}

void stage_follow_switches(void) {
    bool is_evicted = current && registry_is_switched_off(current->owner);
    if (is_evicted)
        clear_stage();
    registry_follow_switches();
    if (is_evicted && history_length() > 1 && !is_served())
        history_pop();
    if (is_evicted)
        stage_restart();
}

static void update_failure_view(void) {
    press_batch batch = presses_collect();
    for (uint32_t i = 0; i < batch.count && !current; i++) {
        uint32_t action = batch.events[i].action;
        if (action == BACHI_RESTART)
            stage_restart();
        else if (action == BACHI_BACK || action == BACHI_CONFIRM || bachi_is_don(&batch.events[i]))
            wanted_move = STAGE_BACK;
    }
}

static void notice_failure(void) {
    if (!current || !current->ctx->failure)
        return;
    plugin *owner = current->owner;
    bool blamed = current->ctx->blamed;
    has_opened |= blamed || current->phase == VISIT_RUNNING;
    show_failure(current->ctx->failure);
    bool withdrawn = blamed && !is_developing && owner->origin != ORIGIN_BUILT_IN;
    if (withdrawn)
        registry_withdraw(owner);
    if (withdrawn && is_served()) {
        messages_flash(
            MESSAGE_ERROR,
            worded("%s. The built-in screen has taken over.", "%s。内蔵の画面に切り替えました。"),
            failure);
        stage_restart();
    } else {
        messages_log("%s", failure);
    }
}

static void update_present(void) {
    if (current)
        visit_update(current);
    else if (failure)
        update_failure_view();
    notice_failure();
}

bool stage_update(int *exit_status) {
    update_present();
    *exit_status = failure ? EXIT_FAILURE : EXIT_SUCCESS;
    if (wanted_move != STAGE_STAY) {
        make_move();
        update_present();
    }
    if (!stage_is_loading())
        audio_service_chime(current ? current->ctx : NULL);
    has_opened |= current && current->phase == VISIT_RUNNING;
    return history_present() && (has_opened || !failure);
}

void stage_draw(void) {
    if (current)
        visit_draw(current);
    notice_failure();
    if (failure)
        failure_view_draw(failure, history_length() > 1, is_developing);
    else
        curtain_draw(stage_is_loading() && !current->clock_runs);
}

bool stage_has_opened(void) {
    return has_opened;
}

bool stage_is_loading(void) {
    return current && current->phase != VISIT_RUNNING;
}

static void add_message(message_kind kind, const char *text, G_GNUC_UNUSED float progress,
                        void *lines_by_kind) {
    GString *lines = ((GString **)lines_by_kind)[kind];
    g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", text);
}

json_t *stage_report(void) {
    const char *id = current             ? current->screen.id
                     : history_present() ? history_present()->id
                                         : NULL;
    json_t *state = json_pack("{s:o}", "screen", report_string(id));
    if (current)
        visit_report(current, state);
    notice_failure();

    g_autoptr(GString) errors = g_string_new(failure);
    g_autoptr(GString) notices = g_string_new(NULL);
    messages_each(add_message, (GString *[]){[MESSAGE_ERROR] = errors, [MESSAGE_NOTICE] = notices});
    json_object_set_new(state, "error", report_string(errors->len ? errors->str : NULL));
    json_object_set_new(state, "notice", report_string(notices->len ? notices->str : NULL));
    return state;
}
