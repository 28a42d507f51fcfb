/* `bachi check-plugin`: reads a plugin's symbols, then visits each of its screens with no window.
 * A crash or hang replaces the process, as in the game, and the new one reports it. */
#include "commands/commands.h"

#include "core/clock.h"
#include "core/jobs.h"
#include "core/messages.h"
#include "core/paths.h"
#include "faults/guard.h"
#include "recovery/account.h"
#include "screens/binary.h"
#include "screens/visit.h"
#include "services/files.h"
#include "services/gfx/canvas.h"
#include "services/input/presses.h"
#include "services/layers.h"
#include "services/library/library.h"
#include "services/scenes/scenes.h"
#include "services/settings/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 240, FRAME_US = 16667, FRAMES_PER_PRESS = 6 };

static const char *given_path;
static int problems;

static G_GNUC_PRINTF(2, 3) void say(bool is_problem, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("%s: %s: %s\n", given_path, is_problem ? "error" : "note", text);
    fflush(stdout);
    problems += is_problem;
}

static void check_symbol(const char *name, bool exported, void *unused) {
    static const struct {
        const char *pattern, *reason;
    } banned[] = {
        {"^(pthread_create|thrd_create|fork|clone)$",
         "a thread or process would run on in old code"},
        {"^(pthread_key_create|tss_create|__tls_get_addr)$",
         "thread-local data starts afresh at each reload"},
        {"^(atexit|__cxa_atexit|on_exit|signal|__sysv_signal|sigaction)$",
         "a handler would run old code"},
        {"^(exit|_exit|_Exit|quick_exit)$", "it would end the game; use fail or back"},
        {"^(dlopen|setlocale|chdir)$", "it changes the whole process"},
        {"^(gl[A-Z]|glfw|glad_|alc?[A-Z]|luaL?_)", "use the host's services instead"},
    };
    (void)unused;
    if (exported && strcmp(name, "bachi_plugin") != 0)
        say(true,
            "it exports %s, and should export only bachi_plugin; build it with bachi_add_plugin()",
            name);
    for (size_t i = 0; !exported && i < G_N_ELEMENTS(banned); i++)
        if (g_regex_match_simple(banned[i].pattern, name, G_REGEX_RAW, 0))
            say(true, "it imports %s: %s", name, banned[i].reason);
}

static void run_frames(visit *trial, GRand *random) {
    for (int frame = 0; frame < FRAMES && !trial->ctx->failure; frame++) {
        clock_set(clock_now() + FRAME_US);
        audio_advance(clock_now());
        if (frame % FRAMES_PER_PRESS == 0)
            presses_add((bachi_event){
                .action =
                    g_rand_int_range(random, 0, g_rand_boolean(random) ? BACHI_ZONES : BACHI_TYPED),
                .drum = g_rand_int_range(random, 0, BACHI_DRUMS)});
        canvas_begin(BACHI_WIDTH, BACHI_HEIGHT, false);
        library_poll();
        scenes_begin_frame();
        visit_update(trial);
        visit_draw(trial);
        json_auto_t *state = json_object();
        visit_report(trial, state);
    }
}

static void try_reload(visit *trial) {
    g_autoptr(GError) error = NULL;
    plugin_build *before = NULL;
    if (!registry_load(trial->owner->path, trial->owner->origin, &before, &error)) {
        say(true, "it cannot be loaded twice: %s", error->message);
        return;
    }
    const bachi_screen *screen = loader_screen(trial->owner->build, trial->screen.id);
    g_autofree char *reason = screen ? visit_reload(trial, before, screen) : NULL;
    if (reason)
        say(before->shapes != NULL, "a reload restarts its screen \"%s\": %s", screen->id, reason);
    loader_forget(before);
}

static void try_screen(plugin *owner, guint index, GHashTable *args) {
    bachi_screen screen = g_array_index(owner->build->screens, bachi_screen, index);
    g_autofree char *original =
        screen.replaces ? g_strconcat("builtin:", screen.replaces, NULL) : NULL;
    if (original && !registry_find(original, &(plugin *){0}))
        say(true, "its screen \"%s\" replaces \"%s\", which is no built-in screen", screen.id,
            screen.replaces);
    if (screen.menu_item)
        say(false, "its screen \"%s\" has the menu item \"%s\"", screen.id,
            screen.menu_item->label);

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    canvas_begin(BACHI_WIDTH, BACHI_HEIGHT, false);
    visit *trial = visit_begin(owner, &screen, args);
    run_frames(trial, random);
    if (!trial->ctx->failure) {
        try_reload(trial);
        run_frames(trial, random);
    }
    if (trial->ctx->failure && !trial->ctx->blamed && trial->phase != VISIT_RUNNING)
        say(false,
            "its screen \"%s\" was not tried, as it refused to start (give it what it needs with "
            "--arg): %s",
            screen.id, trial->ctx->failure);
    else if (trial->ctx->failure)
        say(true, "%s", trial->ctx->failure);
    visit_end(trial);
}

static bool try_plugin(const char *path, const options *chosen, GError **error) {
    g_autoptr(binary) file = binary_open(path, error);
    if (!file)
        return false;
    binary_each_symbol(file, check_symbol, NULL);
    registry_follow_disk(NULL, false, NULL);
    loader_allow_reloads();
    plugin_build *before = NULL;
    plugin *owner = registry_load(path, ORIGIN_GIVEN, &before, error);
    g_clear_pointer(&before, loader_forget);
    for (guint i = 0; owner && i < owner->build->screens->len; i++)
        try_screen(owner, i, chosen->args);
    return owner != NULL;
}

static void on_message(message_kind kind, const char *text) {
    say(kind == MESSAGE_ERROR, "%s", text);
}

static void on_song_error(const char *text) {
    say(false, "%s", text);
}

int command_check_plugin(const options *chosen) {
    given_path = chosen->operands[0];
    if (note_previous_fault()) {
        g_autofree char *account = account_of_fault(note_previous_fault());
        say(true, "%s", account);
        return EXIT_FAILURE;
    }
    clock_make_virtual();
    files_discard_saves();
    library_rehearse();
    settings_use_defaults();
    messages_divert(on_message);
    g_autoptr(GError) error = NULL;
    audio_config audio = {
        .virtual_time = true, .on_device_news = on_song_error, .on_song_error = on_song_error};
    if (!layers_start(chosen->skin, &error) || !discovery_start(NULL, true, &error) ||
        !audio_start(&audio, &error))
        return messages_fail(error);
    jobs_start();
    guard_start();
    g_autofree char *path = realpath(given_path, NULL);
    if (!try_plugin(path ? path : given_path, chosen, &error))
        say(true, "%s", error->message);
    library_stop();
    jobs_stop();
    loader_stop();
    audio_stop(NULL);
    if (!problems)
        printf("%s: ok\n", given_path);
    return problems ? EXIT_FAILURE : EXIT_SUCCESS;
}
