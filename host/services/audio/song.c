#include "services/audio/song.h"

#include "services/audio/clock.h"
#include "services/audio/engine.h"
#include "services/audio/fade.h"

/* Held only to copy a few values: never across a call into a file, a decoder or OpenAL. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t new_take = PTHREAD_COND_INITIALIZER;
static struct {
    song_orders orders;
    GArray *lent_requests;
    song_clock clock;
    bool loading;
    fade volume;
    int64_t offset_us;
    int64_t anchor_us; /* a song time that comes back from the stream's with no rounding */
} song = {.orders.speed = 1};

static const double slowest = 0.5, fastest = 1.5;

/* Returns the stream's time for it. */
static int64_t anchor_at(int64_t song_us) {
    song.anchor_us = song_us;
    return mix_stretched(song_us, song.orders.speed) + song.offset_us;
}

static int64_t song_time_of(int64_t stream_us) {
    double speed = song.orders.speed;
    int64_t elapsed_us = stream_us - song.offset_us - mix_stretched(song.anchor_us, speed);
    return song.anchor_us + llround((double)elapsed_us * speed);
}

static void begin_take(bool playing) {
    song.orders.take++;
    song.orders.playing = playing;
    song.orders.under_way = false;
    pthread_cond_signal(&new_take);
}

static void stand(int64_t stream_us) {
    clock_stand(&song.clock, stream_us);
    song.orders.stand_us = stream_us;
    begin_take(false);
}

/* The song time goes on from where it is, and the audio comes to it. */
static void retime(double speed, int64_t offset_us) {
    if (speed == song.orders.speed && offset_us == song.offset_us)
        return;
    int64_t now_us = engine_now_us(), song_us = song_time_of(clock_read(&song.clock, now_us));
    bool playing = song.orders.playing, running = song.clock.running;
    song.orders.speed = speed;
    song.offset_us = offset_us;
    stand(anchor_at(song_us));
    song.orders.playing = playing;
    if (running) {
        song.orders.start_us = MAX(song.orders.start_us, now_us);
        song.orders.under_way = !engine_virtual();
        clock_start(&song.clock, song.orders.start_us);
    }
}

/* Two arrays take turns, so that a practice loop can schedule each pass without allocating. */
static GArray *requests(void) {
    enum { USUAL_REQUESTS = 16384 };
    if (!song.orders.scheduled)
        song.orders.scheduled =
            g_array_sized_new(FALSE, FALSE, sizeof(schedule_request), USUAL_REQUESTS);
    return song.orders.scheduled;
}

static void withdraw_schedule(void) {
    song.orders.unschedule = true;
    song.orders.withdrawn = requests()->len;
}

static void order_file(const char *path, int64_t start_us, float volume, bool preview) {
    pthread_mutex_lock(&lock);
    g_free(song.orders.path);
    song.orders.path = g_strdup(path);
    song.orders.open = true;
    song.orders.opened_at_us = mix_bounded_us(start_us);
    song.orders.preview = preview;
    song.loading = path && !preview;
    song.volume = (fade){.to = mix_bounded_gain(volume)};
    withdraw_schedule();
    song.orders.speed = 1;
    /* A preview starts at that place in the file, whatever the offset. */
    stand(anchor_at(song.orders.opened_at_us - (preview ? song.offset_us : 0)));
    pthread_mutex_unlock(&lock);
    engine_settle();
}

void audio_song_open(const char *path, int64_t start_us, float volume) {
    order_file(path, start_us, volume, false);
}

void audio_song_preview(const char *path, int64_t start_us, float volume) {
    order_file(path, start_us, volume, true);
    audio_song_play(0);
}

void audio_song_close(void) {
    audio_song_open(NULL, 0, 1);
}

void audio_song_play(int64_t delay_us) {
    pthread_mutex_lock(&lock);
    if (!song.orders.playing) {
        song.orders.start_us = engine_now_us() + mix_bounded_us(MAX(delay_us, 0));
        begin_take(true);
        /* On real time the feed starts the clock, since it knows when the song will be heard. */
        if (engine_virtual())
            clock_start(&song.clock, song.orders.start_us);
    }
    pthread_mutex_unlock(&lock);
}

int64_t audio_song_pause(void) {
    pthread_mutex_lock(&lock);
    stand(clock_read(&song.clock, engine_now_us()));
    int64_t song_us = song_time_of(song.orders.stand_us);
    pthread_mutex_unlock(&lock);
    return song_us;
}

void audio_song_seek(int64_t song_us) {
    pthread_mutex_lock(&lock);
    stand(anchor_at(mix_bounded_us(song_us)));
    pthread_mutex_unlock(&lock);
}

void audio_song_speed(double speed) {
    pthread_mutex_lock(&lock);
    retime(isnan(speed) ? 1 : CLAMP(speed, slowest, fastest), song.offset_us);
    pthread_mutex_unlock(&lock);
}

void audio_set_offset(int64_t offset_us, bool keep_clock) {
    pthread_mutex_lock(&lock);
    if (keep_clock)
        retime(song.orders.speed, offset_us);
    song.offset_us = offset_us;
    pthread_mutex_unlock(&lock);
}

void audio_song_fade(float volume, int64_t duration_us) {
    pthread_mutex_lock(&lock);
    fade_to(&song.volume, volume, engine_now_us(), duration_us);
    pthread_mutex_unlock(&lock);
}

void audio_schedule(audio_sound *sound, int64_t song_us, float volume) {
    schedule_request request = {audio_sound_ref(sound), mix_frames(mix_bounded_us(song_us)),
                                mix_bounded_gain(volume)};
    pthread_mutex_lock(&lock);
    g_array_append_val(requests(), request);
    pthread_mutex_unlock(&lock);
}

void audio_unschedule(void) {
    pthread_mutex_lock(&lock);
    withdraw_schedule();
    pthread_mutex_unlock(&lock);
}

bool audio_song_loading(void) {
    pthread_mutex_lock(&lock);
    bool loading = song.loading;
    pthread_mutex_unlock(&lock);
    return loading;
}

int64_t audio_song_time(int64_t now_us) {
    pthread_mutex_lock(&lock);
    int64_t song_us = song_time_of(clock_read(&song.clock, now_us));
    pthread_mutex_unlock(&lock);
    return song_us;
}

song_orders song_take_orders(void) {
    pthread_mutex_lock(&lock);
    song_orders taken = song.orders;
    taken.music_gain = fade_gain(&song.volume, engine_now_us());
    song.orders.open = song.orders.unschedule = false;
    song.orders.path = NULL;
    song.orders.withdrawn = 0;
    taken.scheduled = requests();
    song.orders.scheduled = song.lent_requests;
    song.lent_requests = taken.scheduled;
    pthread_mutex_unlock(&lock);
    return taken;
}

void song_await_take(uint64_t take, int64_t until_us) {
    pthread_mutex_lock(&lock);
    if (song.orders.take == take)
        engine_wait(&new_take, &lock, until_us);
    pthread_mutex_unlock(&lock);
}

void song_opened(void) {
    pthread_mutex_lock(&lock);
    song.loading = song.orders.path && !song.orders.preview;
    pthread_mutex_unlock(&lock);
}

void song_clock_start(uint64_t take, int64_t start_us) {
    pthread_mutex_lock(&lock);
    if (song.orders.take == take)
        clock_start(&song.clock, start_us);
    pthread_mutex_unlock(&lock);
}

bool song_clock_follow(uint64_t take, int64_t at_us, int64_t heard_us) {
    pthread_mutex_lock(&lock);
    bool following = song.orders.take != take || clock_follow(&song.clock, at_us, heard_us);
    pthread_mutex_unlock(&lock);
    return following;
}

void song_clock_forget_readings(void) {
    pthread_mutex_lock(&lock);
    clock_forget_readings(&song.clock);
    pthread_mutex_unlock(&lock);
}

int64_t song_clock_predict(int64_t at_us) {
    pthread_mutex_lock(&lock);
    int64_t stream_us = clock_predict(&song.clock, at_us);
    pthread_mutex_unlock(&lock);
    return stream_us;
}
