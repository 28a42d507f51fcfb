/* Starts the services and the threads, and stops them again. */
#include "applier.h"
#include "commands/commands.h"
#include "core/clock.h"
#include "core/jobs.h"
#include "core/messages.h"
#include "core/paths.h"
#include "core/slice.h"
#include "dev/builder.h"
#include "dev/overlay.h"
#include "dev/reload.h"
#include "faults/guard.h"
#include "faults/note.h"
#include "faults/restart.h"
#include "frames.h"
#include "recovery/recovery.h"
#include "screens/history.h"
#include "screens/stage.h"
#include "script/reader.h"
#include "script/script.h"
#include "services/audio/audio.h"
#include "services/input/dropped.h"
#include "services/layers.h"
#include "services/library/library.h"
#include "services/packs/importer.h"
#include "services/scores/scores.h"
#include "services/settings/settings.h"
#include "window.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>

static void show_device_news(const char *message) {
    messages_flash(MESSAGE_NOTICE, "%s", message);
}

static void show_song_error(const char *message) {
    messages_flash(MESSAGE_ERROR, "%s", message);
}

static void log_preview_error(const char *message) {
    messages_log("%s", message);
}

static gpointer run_script(gpointer unused) {
    script_run();
    return unused;
}

static void open_first_screen(const options *chosen) {
    stage_start(chosen->dev);
    if (!history_restore())
        history_push(place_new(chosen->screen, chosen->args));
    if (note_previous_fault())
        recovery_resume();
    else
        stage_restart();
}

static void run_screens(const options *chosen) {
    guard_start();
    if (chosen->dev)
        reload_start();
    else
        registry_follow_disk(NULL, false, NULL);
    frames_configure(chosen->dev, !chosen->dev && !chosen->fps);
    open_first_screen(chosen);
    if (clock_is_virtual()) {
        script_run();
    } else {
        /* Never joined: it may be waiting for a line that will not come. */
        if (chosen->script)
            g_thread_unref(g_thread_new("script", run_script, NULL));
        frames_run();
    }
    stage_stop();
    loader_stop();
}

static gpointer run_frame_thread(gpointer chosen) {
    g_autoptr(GError) error = NULL;
    /* Screens and Lua then class and change letters alike everywhere, Turkey's I included. */
    uselocale(newlocale(LC_ALL_MASK, "C", NULL));
    jobs_start();
    if (window_start_drawing(&error))
        run_screens(chosen);
    else
        frames_end(messages_fail(error));
    importer_stop();
    library_stop();
    jobs_stop();
    window_stop_drawing();
    window_stop_events();
    return NULL;
}

static int run_window(const options *chosen) {
    slice_set(SLICE_PATIENT); /* for the frame thread, the workers and a software renderer's */
    scores_start();
    g_autoptr(GError) error = NULL;
    if ((!chosen->rebuild_dir || builder_start(chosen->rebuild_dir, &error)) &&
        applier_open_window(&error)) {
        GThread *frame_thread = g_thread_new("frames", run_frame_thread, (gpointer)chosen);
        slice_set(SLICE_PROMPT);
        window_run_events();
        frames_end(EXIT_SUCCESS);
        g_thread_join(frame_thread);
    } else {
        frames_end(messages_fail(error));
    }
    window_close();
    scores_stop();
    return frames_exit_status();
}

static int play(const options *chosen) {
    if (chosen->script && !chosen->realtime)
        clock_make_virtual();
    if (chosen->dev)
        overlay_allow();
    if (chosen->song_dirs)
        library_use_only(chosen->song_dirs);
    for (char **pack = chosen->packs; pack && *pack; pack++)
        dropped_add(*pack);
    recovery_shun_culprit(chosen->dev);

    slice_set(SLICE_PROMPT); /* for the audio threads */
    g_autoptr(GError) error = NULL;
    audio_config audio = {.virtual_time = clock_is_virtual(),
                          .record_path = chosen->audio_out,
                          .state_dir = paths.cache,
                          .buffer_frames = settings_number("audio.buffer"),
                          .on_device_news = show_device_news,
                          .on_song_error = show_song_error,
                          .on_preview_error = log_preview_error};
    if (!layers_start(note->skin_dropped ? NULL : chosen->skin, &error) ||
        !discovery_start(chosen->plugin_dirs, chosen->safe, &error) ||
        (chosen->script && !script_reader_open(chosen->script, &error)))
        return messages_fail(error);
    applier_start(chosen);
    if (!audio_start(&audio, &error))
        return messages_fail(error);
    int status = run_window(chosen);
    if (!audio_stop(&error))
        return messages_fail(error);
    if (status == FRAMES_RESTART)
        restart_process();
    return status;
}

int main(int argc, char **argv) {
    (void)argc;
    /* A write past the limit on file size then fails as it would on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    note_open();
    restart_prepare(argv);
    /* Only the character set: numbers are read and written the same way everywhere. */
    setlocale(LC_CTYPE, "");
    g_set_prgname("bachi");
    const options *chosen = options_parse(argv);
    paths_start(chosen->data_dir);
    return chosen->command ? commands_run(chosen) : play(chosen);
}
