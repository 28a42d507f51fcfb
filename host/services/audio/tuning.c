#include "services/audio/tuning.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { STATE_VERSION = 1 };
static const char state_name[] = "audio-buffer.ini";
static const char state_group[] = "buffer";

static const buffer_size sizes[] = {{128, 3}, {128, 4}, {256, 3}, {256, 4}, {512, 3}, {1024, 3}};

static int frames_in(buffer_size size) {
    return size.period_frames * size.periods;
}

static buffer_size size_of_at_least(int frames) {
    size_t i = 0;
    while (i + 1 < G_N_ELEMENTS(sizes) && frames_in(sizes[i]) < frames)
        i++;
    return sizes[i];
}

int tuning_stored_frames(const char *state_dir) {
    if (!state_dir)
        return 0;
    g_autofree char *path = g_build_filename(state_dir, state_name, NULL);
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL);
    return g_key_file_get_integer(state, state_group, "frames", NULL);
}

buffer_size tuning_apply(int frames, bool real_device) {
    buffer_size size = size_of_at_least(frames);
    /* These override the user's alsoft.conf, whose effects for 3D games would colour the music.
     * Other drivers complain aloud while they are probed; ALSOFT_DRIVERS still selects them. */
    g_autofree char *settings = g_strdup_printf(
        "[general]\ndrivers=%s\nfrequency=%d\nperiod_size=%d\nperiods=%d\n"
        "channels=stereo\nstereo-mode=speakers\nstereo-encoding=panpot\nhrtf=false\ncf_level=0\n"
        "sends=0\noutput-limiter=true\n[pulse]\nallow-moves=true\nfix-rate=false\n",
        real_device ? "pipewire,pulse,alsa" : "null", MIX_RATE, size.period_frames, size.periods);

    /* A file in memory (Linux only) needs no writable folder, and no other copy can change it. */
    static int file = -1;
    if (file < 0)
        file = memfd_create("alsoft.conf", MFD_CLOEXEC);
    if (ftruncate(file, 0) == 0 && pwrite(file, settings, strlen(settings), 0) > 0) {
        g_autofree char *path = g_strdup_printf("/proc/self/fd/%d", file);
        g_setenv("ALSOFT_CONF", path, TRUE);
    }
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
    return size;
}

void tuning_grow(const char *state_dir, buffer_size current) {
    int frames = frames_in(size_of_at_least(frames_in(current) + 1));
    if (!state_dir || tuning_stored_frames(state_dir) >= frames)
        return;
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_set_integer(state, state_group, "version", STATE_VERSION);
    g_key_file_set_integer(state, state_group, "frames", frames);
    g_key_file_set_comment(state, NULL, NULL,
                           " Raised when the sound breaks up. Delete this file to start afresh.",
                           NULL);
    g_autofree char *path = g_build_filename(state_dir, state_name, NULL);
    g_autoptr(GError) error = NULL;
    g_mkdir_with_parents(state_dir, 0700);
    if (!g_key_file_save_to_file(state, path, &error))
        g_message("Cannot remember the audio buffer's size: %s", error->message);
}

/* Returns how far `value` is above the usual, which then moves a little towards it. */
static double excess_over(double *usual, double value) {
    const double weight = 0.02;
    double excess = value - *usual;
    *usual += excess * weight;
    return excess;
}

/* OpenAL reports no underruns, but there are two signs. The buffer is seen to be all but empty, or
 * the song has fallen behind the wall clock, by more than the period in which some devices count.
 */
bool underrun_watch_read(underrun_watch *self, buffer_size size, const stream_reading *reading) {
    enum { MARGIN_US = 1000, SAME_UNDERRUN_US = 1000000, TOO_OFTEN_US = 60000000 };
    const int remembered = G_N_ELEMENTS(self->recent_us);

    int64_t now_us = reading->at_us;
    double lag_us = (double)(now_us - reading->heard_us), latency_us = (double)reading->latency_us;
    if (!self->primed) {
        self->usual_lag_us = lag_us;
        self->usual_latency_us = latency_us;
        self->primed = true;
    }
    bool drained = -excess_over(&self->usual_latency_us, latency_us) >
                   (double)mix_us(frames_in(size) - size.period_frames);
    bool behind =
        excess_over(&self->usual_lag_us, lag_us) > (double)(mix_us(size.period_frames) + MARGIN_US);
    if (!(drained || behind) || (self->count > 0 && now_us - self->recent_us[0] < SAME_UNDERRUN_US))
        return false;

    memmove(self->recent_us + 1, self->recent_us, (remembered - 1) * sizeof *self->recent_us);
    self->recent_us[0] = now_us;
    self->count++;
    return self->count >= remembered && now_us - self->recent_us[remembered - 1] < TOO_OFTEN_US;
}
