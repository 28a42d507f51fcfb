/* Measures the sound engine through a private PulseAudio null sink. With --drift it only watches
 * the song's clock, for ten minutes. */
#include "services/audio/audio.h"
#include "audio/click_track.h"
#include "bench/audio_server.h"
#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/row.h"
#include "services/audio/stream.h"

#include <AL/alc.h>
#include <AL/alext.h>
#include <stdio.h>
#include <stdlib.h>

enum { MS = 1000, SECOND = 1000 * MS, SAMPLE_US = 10 * MS, TONE_HZ = 440 };
enum { SONG_SECONDS = 12, CLICKS_SECONDS = 4, DRIFT_SECONDS = 600 };

/* PulseAudio knows a new stream's latency only after this long. */
enum { SETTLING_US = 3 * SECOND };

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

/* The seek comes while the song plays, as at the end of a practice loop. */
static void measure_seek(const char *song, int times, double speed) {
    enum { RUNS = 21, PLACES = 7, PLACE_US = 5 * SECOND };
    double seek_ms[RUNS];
    audio_song_open(song, 0, 1);
    audio_song_speed(speed);
    for (int run = 0; run < RUNS; run++) {
        int64_t song_us = (1 + run * 3L % PLACES) * PLACE_US * times,
                start_us = g_get_monotonic_time();
        audio_song_seek(song_us);
        audio_song_play(0);
        /* The clock leaves its stand when the first frame reaches the ear. */
        while (audio_song_time(g_get_monotonic_time()) == song_us)
            wait_for("the seek", start_us);
        seek_ms[run] = ms_since(start_us);
        g_usleep(50L * MS);
    }
    audio_song_close();
    ROW(scratch_text("A practice seek at %g× speed%s, until it is heard", speed,
                     times > 1 ? " in a song ten times as long" : ""),
        quantile(seek_ms, RUNS, 0.5), AGAINST_A_FRAME, OUR_TARGET(3));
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

static void play_tone(const sound_server *server, int seconds) {
    g_autofree char *path = g_build_filename(server->folder, "tone.flac", NULL);
    wave_write(path, (wave_format){SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 44100, 1}, seconds * 1.2 + 5,
               tone);
    g_usleep(SETTLING_US);
    audio_song_open(path, 0, 1);
    audio_song_play(0);
    for (int64_t start_us = g_get_monotonic_time(); audio_song_time(g_get_monotonic_time()) == 0;)
        wait_for("the song", start_us);
}

/* Returns the mean latency. */
static double measure_clock(const sound_server *server, int seconds) {
    double latency_ms, clock_ms;
    play_tone(server, seconds);
    watch_song(seconds, &latency_ms, &clock_ms);
    audio_song_close();
    ROW(scratch_text("The song's clock against the device, at worst in %d s", seconds), clock_ms,
        .target = 1);
    return latency_ms;
}

static void start_engine(sound_server *server) {
    server_use(server);
    audio_start(&(audio_config){0}, NULL);
    for (int64_t start_us = g_get_monotonic_time(); !audio_device().working;)
        wait_for("the device", start_us);
}

static void measure_engine(sound_server *server, int times) {
    const int seconds = SONG_SECONDS * times;
    const double default_ms = default_latency_ms(server);
    start_engine(server);
    server_start_recording(server);
    ROW("Audio buffered ahead of a drum sound", measure_clock(server, seconds),
        AGAINST("OpenAL's default", default_ms), .target = 1.0 / 7);
    ROW(scratch_text("Underruns heard in %d s", seconds),
        count_breaks(server_stop_recording(server)), "", .target = 0);
    measure_seek(inputs_audio(1), 1, 1);
    measure_seek(inputs_audio(1), 1, 0.5);
    measure_seek(inputs_audio(1), 1, 1.5);
    if (times > 1)
        measure_seek(inputs_audio(times), times, 1);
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
    const char *const game[] = {"xvfb-run", "-a",         build_path("bin/bachi"),
                                chart,      "--auto",     "--realtime",
                                "--fps",    "15",         "--script",
                                script,     "--data-dir", data,
                                NULL};
    return server_spawn(server, G_SUBPROCESS_FLAGS_STDOUT_PIPE, game);
}

/* The game itself, on the real clock. */
static void measure_sync(int rate, int seconds) {
    int clicks = seconds / CLICK_SPACING_SECONDS + 1;
    sound_server server = server_start();
    g_free(finish(start_click_game(&server, rate, clicks), "bachi"));
    click_sync sync = click_track_measure(server_stop_recording(&server), clicks);
    server_stop(&server);
    ROW(scratch_text("Auto's drum against %d clicks at %g kHz and 15 fps, at worst", clicks,
                     rate / 1000.0),
        sync.clicks == clicks ? sync.worst_ms : INFINITY, OUR_TARGET(1));
}

int main(int argc, char **argv) {
    const char *option = argc > 1 ? argv[1] : "";
    if (g_str_equal(option, "--default-latency"))
        return print_default_latency();
    const int times = rows_begin(argc, argv) ? 10 : 1;
    const bool only_drift = g_str_equal(option, "--drift");
    rows_group(only_drift ? "Sound, beside the rest of the benchmark" : "Sound");
    sound_server server = server_start();
    if (only_drift) {
        start_engine(&server);
        measure_clock(&server, DRIFT_SECONDS);
    } else {
        measure_engine(&server, times);
    }
    audio_stop(NULL);
    server_stop(&server);
    if (!only_drift) {
        measure_sync(44100, CLICKS_SECONDS * times);
        measure_sync(48000, CLICKS_SECONDS);
    }
    return rows_end();
}
