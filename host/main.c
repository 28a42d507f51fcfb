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
#include "services/skin/folder.h"
#include "services/text/labels.h"
#include "window.h"

#include <locale.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

/* Where the frame thread waits for the main one to open the window, or to fail to. */
static pthread_barrier_t window_was_tried;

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

/* Needs no window, so the workers paint and read fonts while that opens. */
static void begin_first_screen(const options *chosen) {
    labels_start();
    guard_start();
    if (chosen->dev)
        reload_start();
    else
        registry_follow_disk(NULL, false, NULL);
    frames_configure(chosen->dev, !chosen->dev && !chosen->fps);
    stage_start(chosen->dev);
    if (!history_restore())
        history_push(place_new(chosen->screen, chosen->args));
    if (note_previous_fault())
        recovery_resume();
    else
        stage_restart();
}

static void run_screens(const options *chosen) {
    g_autoptr(GError) error = NULL;
    if (!window_start_drawing(&error)) {
        frames_end(messages_fail(error));
        return;
    }
    skin_folders_compile_shaders();
    if (clock_is_virtual()) {
        script_run();
    } else {
        /* Never joined: it may be waiting for a line that will not come. */
        if (chosen->script)
            g_thread_unref(g_thread_new("script", run_script, NULL));
        frames_run();
    }
}

static gpointer run_frame_thread(gpointer chosen) {
    /* Screens and Lua then class and change letters alike everywhere, Turkey's I included. */
    uselocale(newlocale(LC_ALL_MASK, "C", NULL));
    jobs_start();
    begin_first_screen(chosen);
    scores_start();
    pthread_barrier_wait(&window_was_tried);
    if (!frames_are_over())
        run_screens(chosen);
    stage_stop();
    loader_stop();
    importer_stop();
    library_stop();
    jobs_stop();
    window_stop_drawing();
    window_stop_events();
    return NULL;
}

static int run_window(const options *chosen) {
    slice_set(SLICE_PATIENT); /* for the frame thread, the workers and a software renderer's */
    g_autoptr(GError) error = NULL;
    if (chosen->rebuild_dir && !builder_start(chosen->rebuild_dir, &error))
        return messages_fail(error);
    applier_plan_window();
    pthread_barrier_init(&window_was_tried, NULL, 2);
    GThread *frame_thread = g_thread_new("frames", run_frame_thread, (gpointer)chosen);
    bool is_open = window_open(&error);
    if (!is_open)
        frames_end(messages_fail(error));
    pthread_barrier_wait(&window_was_tried);
    slice_set(SLICE_PROMPT);
    if (is_open)
        window_run_events();
    frames_end(EXIT_SUCCESS);
    g_thread_join(frame_thread);
    window_close();
    scores_stop();
    return frames_exit_status();
}

static int play(const options *chosen) {
    /* Left to itself, glibc soon keeps even freed pictures and textures in its heaps. That suits
     * only an author, as a reload is a fifth slower with fresh pages. */
    if (!chosen->dev) {
        mallopt(M_MMAP_THRESHOLD, 1 << 20);
        mallopt(M_TRIM_THRESHOLD, 1 << 20);
    }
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
