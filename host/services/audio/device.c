#include "services/audio/device.h"

#include "core/language.h"
#include "services/audio/context.h"
#include "services/audio/engine.h"
#include "services/audio/stream.h"
#include "services/audio/tuning.h"
#include "services/audio/voices.h"

#include <alsa/asoundlib.h>
#include <pthread.h>
#include <string.h>

/* Waits are counted in polls, so that time for which the whole process was stopped is left out. */
enum {
    POLL_US = 4000,
    POLLS_A_SECOND = G_USEC_PER_SEC / POLL_US,
    RETRY_POLLS = POLLS_A_SECOND,
    SEARCH_POLLS = 2 * POLLS_A_SECOND,
    STALL_POLLS = POLLS_A_SECOND,
    WAKING_POLLS = 4 * POLLS_A_SECOND, /* a sleeping card may take seconds to start */
    PROOF_US = 250000,                 /* a device works once it has played this much */
    SETTLING_US = 3000000, /* PulseAudio's first guesses at the latency look like underruns */
};

static struct {
    pthread_t thread;
    char *state_dir;
    void (*on_news)(const char *message);
    buffer_size size;
    bool silence_announced;
    atomic_bool stopping, working;
    atomic_int underruns;
    const char *_Atomic chosen; /* interned; NULL for the default */
    const char *_Atomic opened; /* interned; the latest */
    const char *missing;        /* the chosen one, while the default stands in for it */
} keeper;

static void announce(bool silent, const char *message) {
    if (keeper.silence_announced != silent && keeper.on_news && !keeper.stopping)
        keeper.on_news(message);
    keeper.silence_announced = silent;
}

char **audio_device_names(void) {
    static GMutex lock; /* OpenAL writes each answer over the last */
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_mutex_lock(&lock);
    const char *name = engine_virtual() ? NULL : alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    for (; name && *name; name += strlen(name) + 1)
        g_strv_builder_add(names, name);
    g_mutex_unlock(&lock);
    return g_strv_builder_end(names);
}

void audio_choose_device(const char *name) {
    keeper.chosen = g_intern_string(name);
}

const char *audio_device_name(void) {
    const char *opened = keeper.opened;
    return opened ? opened : keeper.chosen;
}

/* NULL if it is not there. Listing the devices is also what makes OpenAL notice a new one. */
static ALCdevice *open_named(const char *wanted) {
    g_auto(GStrv) names = audio_device_names();
    for (char **name = names; *name; name++)
        if (g_ascii_strcasecmp(*name, wanted) == 0)
            return alcOpenDevice(*name);
    return NULL;
}

static ALCdevice *open_device(const char *chosen) {
    ALCdevice *device = chosen ? open_named(chosen) : NULL;
    const char *missing = device ? NULL : chosen;
    device = device ? device : alcOpenDevice(NULL);
    if (device && missing && missing != keeper.missing && keeper.on_news) {
        g_autofree char *news = g_strdup_printf(
            worded("The sound device \"%s\" is not there. Playing through the default one.",
                   "サウンドデバイス「%s」が見つかりません。標準のデバイスで再生します。"),
            missing);
        keeper.on_news(news);
    }
    keeper.missing = device ? missing : NULL;
    if (device)
        keeper.opened = g_intern_string(alcGetString(device, ALC_ALL_DEVICES_SPECIFIER));
    return device;
}

/* Never during a song, as the search holds up all other calls to OpenAL. */
static bool missing_device_is_back(void) {
    ALCdevice *device =
        keeper.missing && !stream_read().playing ? open_named(keeper.missing) : NULL;
    if (device)
        alcCloseDevice(device);
    return device != NULL;
}

/* Only those in a song count: loading a screen may starve the mixer, and nobody minds. */
static void count_underruns(underrun_watch *watch) {
    stream_reading reading = stream_read();
    if (!reading.playing || reading.mixed_frames < STREAM_BLOCK_FRAMES) {
        watch->primed = false;
        return;
    }
    int count_before = watch->count;
    if (underrun_watch_read(watch, keeper.size, &reading))
        tuning_grow(keeper.state_dir, keeper.size);
    keeper.underruns += watch->count - count_before;
}

/* Returns true when another device is wanted, and false when this one is unplugged or stops taking
 * audio, or the engine stops. */
static bool watch_device(ALCdevice *device, const char *chosen) {
    underrun_watch watch = {0};
    ALCint64SOFT last_mixed_ns = 0;
    int still_polls = 0;
    unsigned polls = 0;
    while (!keeper.stopping && still_polls < (keeper.working ? STALL_POLLS : WAKING_POLLS)) {
        if (keeper.chosen != chosen || (++polls % SEARCH_POLLS == 0 && missing_device_is_back()))
            return true;
        ALCint connected = ALC_FALSE;
        alcGetIntegerv(device, ALC_CONNECTED, 1, &connected);
        if (!connected)
            break;
        ALCint64SOFT mixed_ns = 0;
        alcGetInteger64vSOFT(device, ALC_DEVICE_CLOCK_SOFT, 1, &mixed_ns);
        still_polls = mixed_ns == last_mixed_ns ? still_polls + 1 : 0;
        last_mixed_ns = mixed_ns;
        if (mixed_ns / 1000 > PROOF_US) {
            announce(false, worded("The sound is back.", "音が出るようになりました。"));
            keeper.working = true;
        }
        if (mixed_ns / 1000 > SETTLING_US)
            count_underruns(&watch);
        voices_release_finished();
        g_usleep(POLL_US);
    }
    return false;
}

static void *keep_device(void *unused) {
    (void)unused;
    /* OpenAL's and PulseAudio's threads inherit this. It is refused to most users, harmlessly. */
    pthread_setschedparam(pthread_self(), SCHED_RR, &(struct sched_param){.sched_priority = 1});
    while (!keeper.stopping) {
        const char *chosen = keeper.chosen;
        ALCcontext *context = context_open(open_device(chosen), NULL);
        bool moving = context && watch_device(alcGetContextsDevice(context), chosen);
        keeper.working = false;
        if (!context)
            announce(true, worded("No sound device was found. Playing in silence.",
                                  "サウンドデバイスが見つかりません。音なしで続けます。"));
        else if (!moving)
            announce(true, worded("The sound device was lost. Playing on in silence.",
                                  "サウンドデバイスが切断されました。音なしで続けます。"));
        if (context)
            context_close(context);
        for (int poll = 0; poll < RETRY_POLLS && !moving && !keeper.stopping; poll++)
            g_usleep(POLL_US);
    }
    return NULL;
}

static void ignore_alsa_complaint(const char *file G_GNUC_UNUSED, int line G_GNUC_UNUSED,
                                  const char *function G_GNUC_UNUSED, int code G_GNUC_UNUSED,
                                  const char *format G_GNUC_UNUSED, ...) {}

void device_start(const audio_config *config) {
    keeper.state_dir = config->buffer_frames ? NULL : g_strdup(config->state_dir);
    keeper.missing = NULL;
    keeper.opened = NULL;
    keeper.on_news = config->on_device_news;
    keeper.size =
        tuning_apply(MAX(config->buffer_frames, tuning_stored_frames(keeper.state_dir)), true);
    keeper.silence_announced = false;
    keeper.stopping = false;
    keeper.underruns = 0;
    snd_lib_error_set_handler(ignore_alsa_complaint);
    if (pthread_create(&keeper.thread, NULL, keep_device, NULL) != 0)
        g_error("Cannot start the sound device's thread.");
}

void device_stop(void) {
    keeper.stopping = true;
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    if (pthread_timedjoin_np(keeper.thread, NULL, &deadline) == 0)
        g_clear_pointer(&keeper.state_dir, g_free);
    else
        pthread_detach(keeper.thread);
}

audio_device_status audio_device(void) {
    return (audio_device_status){
        .working = keeper.working,
        .buffer_frames = keeper.size.period_frames * keeper.size.periods,
        .latency_us = stream_read().latency_us,
        .underruns = keeper.underruns,
    };
}
