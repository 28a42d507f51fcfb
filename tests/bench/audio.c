/* The sound engine's rows of the benchmark, measured through a private PulseAudio null sink.
 * Prints a line each: work, measured, yardstick, ratio, target, and "met" or "MISSED". */
#include "services/audio/audio.h"
#include "audio/click_track.h"
#include "bench/audio_server.h"
#include "bench/row.h"
#include "services/audio/stream.h"

#include <AL/alc.h>
#include <AL/alext.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, SECOND = 1000 * MS, SAMPLE_US = 10 * MS, TONE_HZ = 440 };

/* PulseAudio knows a new stream's latency only after this long. */
enum { SETTLING_US = 3 * SECOND };

static double ms_since(int64_t start_us) {
    return (double)(g_get_monotonic_time() - start_us) / MS;
}

/* Sleeps a little. Ends the program if a wait that began at `start_us` has gone on too long. */
static void wait_for(const char *what, int64_t start_us) {
    if (ms_since(start_us) > 20000)
        g_error("Gave up waiting for %s", what);
    g_usleep(50);
}

/* Runs in a process of its own, since OpenAL reads its settings only once. */
static int print_default_latency(void) {
    enum { SAMPLES = 300 };
    ALCdevice *device = alcOpenDevice(NULL);
    ALCcontext *context = device ? alcCreateContext(device, NULL) : NULL;
    if (!context)
        return EXIT_FAILURE;
    g_usleep(SETTLING_US);
    double sum_ms = 0;
    for (int i = 0; i < SAMPLES; i++, g_usleep(SAMPLE_US)) {
        ALCint64SOFT latency_ns = 0;
        alcGetInteger64vSOFT(device, ALC_DEVICE_LATENCY_SOFT, 1, &latency_ns);
        sum_ms += (double)latency_ns / 1e6;
    }
    printf("%f\n", sum_ms / SAMPLES);
    alcDestroyContext(context);
    alcCloseDevice(device);
    return EXIT_SUCCESS;
}

/* Returns what the program printed. */
static char *finish(GSubprocess *process, const char *name) {
    char *output = NULL;
    if (!g_subprocess_communicate_utf8(process, NULL, NULL, &output, NULL, NULL) ||
        !g_subprocess_get_successful(process))
        g_error("%s failed", name);
    g_object_unref(process);
    return output;
}

static double default_latency_ms(const sound_server *server) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    const char *const arguments[] = {self, "--default-latency", NULL};
    g_autofree char *output =
        finish(server_spawn(server, G_SUBPROCESS_FLAGS_STDOUT_PIPE, arguments), "OpenAL");
    return g_ascii_strtod(output, NULL);
}

static void measure_song_ready(const sound_server *server) {
    enum { RUNS = 7 };
    double ready_ms[RUNS], oggdec_ms[RUNS];
    const char *const oggdec[] = {"oggdec", "--quiet", "--output", "/dev/null", BUNDLED_SONG, NULL};
    for (int run = 0; run < RUNS; run++) {
        int64_t start_us = g_get_monotonic_time();
        g_free(finish(server_spawn(server, G_SUBPROCESS_FLAGS_STDOUT_PIPE, oggdec), "oggdec"));
        oggdec_ms[run] = ms_since(start_us);

        start_us = g_get_monotonic_time();
        audio_song_open(BUNDLED_SONG, 0, 1);
        audio_song_play(0);
        while (!stream_read().playing)
            wait_for("the song", start_us);
        ready_ms[run] = ms_since(start_us);
        audio_song_close();
    }
    row_print_ratio("Song's audio opened and playing", quantile(ready_ms, RUNS, 0.5), "oggdec",
                    quantile(oggdec_ms, RUNS, 0.5), 0.1);
}

/* The seek comes while the song plays, as at the end of a practice loop. */
static void measure_seek(double speed) {
    enum { RUNS = 21, PLACES = 7, PLACE_US = 5 * SECOND, TARGET_MS = 50 };
    double seek_ms[RUNS];
    audio_song_open(BUNDLED_SONG, 0, 1);
    audio_song_speed(speed);
    for (int run = 0; run < RUNS; run++) {
        int64_t song_us = (1 + run * 3L % PLACES) * PLACE_US, start_us = g_get_monotonic_time();
        audio_song_seek(song_us);
        audio_song_play(0);
        /* The clock leaves its stand when the first frame reaches the ear. */
        while (audio_song_time(g_get_monotonic_time()) == song_us)
            wait_for("the seek", start_us);
        seek_ms[run] = ms_since(start_us);
        g_usleep(50L * MS);
    }
    audio_song_close();
    double median_ms = quantile(seek_ms, RUNS, 0.5);
    g_autofree char *work = g_strdup_printf("Practice seek at %gx, until it is heard", speed);
    g_autofree char *measured = g_strdup_printf("%.1f ms", median_ms);
    row_print(work, measured, "-", "-", "50 ms", median_ms <= TARGET_MS);
}

static double tone(double seconds, int channel G_GNUC_UNUSED) {
    return 0.5 * sin(2 * M_PI * TONE_HZ * seconds);
}

/* In a pure tone each sample follows from the two before, so any gap or skip stands out. */
static int count_breaks(const char *recording_path) {
    const double factor = 2 * cos(2 * M_PI * TONE_HZ / MIX_RATE), threshold = 0.005;
    const int64_t margin = MIX_RATE / 20;
    wave heard = wave_read(recording_path);
    int64_t first = 0, last = heard.count - 1;
    while (first < last && heard.frames[first].left == 0)
        first++;
    while (last > first && heard.frames[last].left == 0)
        last--;
    if (last - first < MIX_RATE)
        g_error("The song did not reach the sink");
    int breaks = 0;
    for (int64_t i = first + margin; i < last - margin; i++) {
        const mix_frame *at = &heard.frames[i];
        if (fabs(at->left - factor * at[-1].left + at[-2].left) > threshold) {
            breaks++;
            i += margin;
        }
    }
    g_free(heard.frames);
    return breaks;
}

/* The device's own readings jitter, so each second is judged by its median. */
static void watch_song(int seconds, double *mean_latency_ms, double *worst_clock_ms) {
    enum { SAMPLES = SECOND / SAMPLE_US };
    *mean_latency_ms = *worst_clock_ms = 0;
    for (int second = 0; second < seconds; second++) {
        double errors_ms[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            g_usleep(SAMPLE_US);
            stream_reading device = stream_read();
            errors_ms[i] = fabs((double)(audio_song_time(device.at_us) - device.heard_us) / MS);
            *mean_latency_ms += (double)device.latency_us / MS / SAMPLES / seconds;
        }
        *worst_clock_ms = fmax(*worst_clock_ms, quantile(errors_ms, SAMPLES, 0.5));
    }
}

static void measure_song(sound_server *server, int seconds, double default_ms) {
    g_autofree char *path = g_build_filename(server->folder, "tone.flac", NULL);
    wave_write(path, (wave_format){SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 44100, 1}, seconds * 1.2 + 5,
               tone);
    server_start_recording(server);
    g_usleep(SETTLING_US);
    audio_song_open(path, 0, 1);
    audio_song_play(0);
    for (int64_t start_us = g_get_monotonic_time(); audio_song_time(g_get_monotonic_time()) == 0;)
        wait_for("the song", start_us);
    int noticed = -audio_device().underruns;
    double latency_ms, clock_ms;
    watch_song(seconds, &latency_ms, &clock_ms);
    noticed += audio_device().underruns;
    audio_song_close();
    int breaks = count_breaks(server_stop_recording(server));

    row_print_ratio("Audio buffered ahead of a drum sound", latency_ms, "OpenAL's default",
                    default_ms, 1.0 / 7);
    g_autofree char *work = g_strdup_printf("Underruns in a song of %d s", seconds);
    g_autofree char *underruns = g_strdup_printf("%d heard, %d noticed", breaks, noticed);
    row_print(work, underruns, "-", "-", "0 heard", breaks == 0);
    g_autofree char *clock_work =
        g_strdup_printf("Song clock against the device over %d s", seconds);
    g_autofree char *clock = g_strdup_printf("%.2f ms", clock_ms);
    row_print(clock_work, clock, "-", "-", "1 ms", clock_ms <= 1);
}

static void measure_engine(int seconds) {
    sound_server server = server_start();
    double default_ms = default_latency_ms(&server);
    server_use(&server);
    audio_start(&(audio_config){0}, NULL);
    for (int64_t start_us = g_get_monotonic_time(); !audio_device().working;)
        wait_for("the device", start_us);
    measure_song(&server, seconds, default_ms);
    measure_song_ready(&server);
    measure_seek(1);
    measure_seek(0.5);
    measure_seek(1.5);
    audio_stop(NULL);
    server_stop(&server);
}

static GSubprocess *start_click_game(sound_server *server, int rate, int clicks) {
    g_autofree char *chart = click_track_write(server->folder, rate, clicks);
    g_autofree char *data = g_build_filename(server->folder, "data", NULL);
    g_autofree char *script = g_build_filename(server->folder, "script", NULL);
    /* `until` gives up after half a minute of real time. */
    g_autofree char *lines =
        g_strdup_printf("until state PLAYING\nwait %d\nuntil state FINISHED\nwait 500\n",
                        clicks * CLICK_SPACING_SECONDS * 1000);
    g_file_set_contents(script, lines, -1, NULL);
    server_start_recording(server);
    const char *const game[] = {"xvfb-run",   "-a",    BACHI_PROGRAM, chart,      "--auto",
                                "--realtime", "--fps", "15",          "--script", script,
                                "--data-dir", data,    NULL};
    return server_spawn(server, G_SUBPROCESS_FLAGS_STDOUT_PIPE, game);
}

/* The game itself, on the real clock. */
static void measure_sync(int rate, int seconds) {
    int clicks = seconds / CLICK_SPACING_SECONDS + 1;
    sound_server server = server_start();
    g_free(finish(start_click_game(&server, rate, clicks), "bachi"));
    click_sync sync = click_track_measure(server_stop_recording(&server), clicks);
    server_stop(&server);
    g_autofree char *work = g_strdup_printf("Auto's drum against clicks at 15 fps, %g kHz, %d s",
                                            rate / 1000.0, seconds);
    g_autofree char *measured =
        g_strdup_printf("%.2f ms at worst, %d of %d clicks", sync.worst_ms, sync.clicks, clicks);
    row_print(work, measured, "-", "-", "1 ms", sync.worst_ms <= 1 && sync.clicks == clicks);
}

int main(int argc, char **argv) {
    gboolean full = FALSE, default_latency = FALSE;
    int song_seconds = -1, sync_seconds = -1, rate = 0;
    const GOptionEntry entries[] = {
        {"full", 0, 0, G_OPTION_ARG_NONE, &full, "A song of ten minutes, and click tracks of five",
         NULL},
        {"song-seconds", 0, 0, G_OPTION_ARG_INT, &song_seconds,
         "The song's length; 0 leaves it out", "N"},
        {"sync-seconds", 0, 0, G_OPTION_ARG_INT, &sync_seconds,
         "A click track's length; 0 leaves them out", "N"},
        {"rate", 0, 0, G_OPTION_ARG_INT, &rate, "One click track at this rate, not 44100 and 48000",
         "HZ"},
        {"default-latency", 0, G_OPTION_FLAG_HIDDEN, G_OPTION_ARG_NONE, &default_latency, NULL,
         NULL},
        {0},
    };
    g_autoptr(GOptionContext) options = g_option_context_new("- measure the sound engine");
    g_option_context_add_main_entries(options, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(options, &argc, &argv, &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 2;
    }
    if (default_latency)
        return print_default_latency();
    if (song_seconds < 0)
        song_seconds = full ? 600 : 15;
    if (sync_seconds < 0)
        sync_seconds = full ? 300 : 4;

    if (song_seconds > 0)
        measure_engine(song_seconds);
    if (sync_seconds > 0)
        measure_sync(rate ? rate : 44100, sync_seconds);
    if (sync_seconds > 0 && !rate)
        measure_sync(48000, sync_seconds);
    return rows_exit_status();
}
