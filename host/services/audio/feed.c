#include "services/audio/feed.h"

#include "services/audio/decoder.h"
#include "services/audio/engine.h"
#include "services/audio/preview.h"
#include "services/audio/song.h"
#include "services/audio/stream.h"
#include "services/audio/stretcher.h"

enum {
    TICK_US = 4000,
    IDLE_TICK_US = 100000,
    FIRST_BLOCKS = 4,            /* queued before the stream starts; the rest soon follow */
    STRETCHED_BLOCKS_A_TICK = 2, /* they are slow to make, and a seek would wait for them */
    VIRTUAL_TICK_FRAMES = 128,   /* how often a recorded fade moves on */
};

typedef enum feed_phase {
    STANDING,
    CUED,      /* the take waits for its start */
    STREAMING, /* the device plays, and the clock follows it */
    ADRIFT,    /* the clock runs alone, and the audio joins it when it can */
} feed_phase;

static struct {
    song_orders orders;
    feed_phase phase;
    decoder *music;       /* NULL for silence */
    preview laps;         /* if the orders are for one */
    stretcher *stretched; /* NULL at speed 1, and until it is needed */
    schedule sounds;
    int64_t next_frame;   /* of the stream: where the next block begins */
    int64_t mixed_frames; /* at the last reading */
    int64_t wake_us;
    stream_block block;
} feed;

static void pass_on(GError *failure, GError **error) {
    if (feed.orders.preview)
        engine_log(failure);
    else if (failure)
        g_propagate_error(unless_set(error), failure);
}

void feed_take_orders(GError **error) {
    GError *failure = NULL;
    song_orders orders = song_take_orders();
    if (orders.take != feed.orders.take) {
        stream_clear();
        feed.phase = orders.under_way ? ADRIFT : orders.playing ? CUED : STANDING;
    }
    if (orders.open || orders.speed != feed.orders.speed)
        g_clear_pointer(&feed.stretched, stretcher_free);
    if (orders.open) {
        decoder_free(feed.music);
        feed.music = orders.path ? decoder_open(orders.path, &failure) : NULL;
        feed.laps = preview_from(mix_frames(orders.opened_at_us));
        g_clear_pointer(&orders.path, g_free);
        song_opened();
    }
    if (orders.unschedule)
        schedule_clear(&feed.sounds);
    schedule_take(&feed.sounds, orders.scheduled, orders.withdrawn);
    stream_set_gains(orders.music_gain * audio_level(AUDIO_MUSIC), audio_level(AUDIO_DRUMS));
    feed.orders = orders;
    pass_on(failure, error);
}

static void read_music(int64_t frame, mix_frame *out, int count) {
    if (feed.orders.preview) {
        preview_read(&feed.laps, feed.music, frame, out, count);
    } else {
        decoder_seek(feed.music, frame);
        decoder_read(feed.music, out, count);
    }
}

static void seek(int64_t stream_us) {
    feed.next_frame = mix_frames(stream_us);
    if (feed.music && feed.orders.speed != 1 && !feed.stretched)
        feed.stretched = stretcher_new(feed.orders.speed, read_music);
    if (feed.stretched)
        stretcher_seek(feed.stretched, feed.next_frame, FIRST_BLOCKS * STREAM_BLOCK_FRAMES);
    else if (feed.music)
        decoder_seek(feed.music, feed.orders.preview
                                     ? preview_file_frame(&feed.laps, feed.next_frame)
                                     : feed.next_frame);
}

static void queue_blocks(int count) {
    for (int i = 0; i < count; i++) {
        feed.block = (stream_block){0};
        if (feed.stretched)
            stretcher_read(feed.stretched, feed.block.music, STREAM_BLOCK_FRAMES);
        else if (feed.music)
            read_music(feed.next_frame, feed.block.music, STREAM_BLOCK_FRAMES);
        schedule_render(&feed.sounds, feed.orders.speed, feed.next_frame, feed.block.sounds,
                        STREAM_BLOCK_FRAMES);
        stream_queue(&feed.block);
        feed.next_frame += STREAM_BLOCK_FRAMES;
    }
}

/* Nothing is queued before this moment, so what was scheduled during a pause is never missed. */
static void start_stream(int64_t stream_us) {
    stream_clear();
    seek(stream_us);
    queue_blocks(FIRST_BLOCKS);
    stream_start(mix_frames(stream_us));
    feed.mixed_frames = 0;
    feed.phase = STREAMING;
}

static void top_up(GError **error) {
    int most = feed.stretched ? STRETCHED_BLOCKS_A_TICK : STREAM_BLOCKS;
    if (feed.phase == STREAMING) {
        int room = stream_room();
        queue_blocks(MIN(room, most));
    }
    GError *failure = NULL;
    if (feed.music && !decoder_check(feed.music, &failure))
        pass_on(failure, error);
}

static void start_when_due(void) {
    const song_orders *orders = &feed.orders;
    seek(orders->stand_us);
    stream_reading reading = stream_read();
    int64_t now_us = g_get_monotonic_time(), due_us = orders->start_us - reading.latency_us;
    if (now_us < due_us) {
        feed.wake_us = MIN(feed.wake_us, due_us);
        return;
    }
    start_stream(orders->stand_us);
    reading = stream_read();
    /* Below zero while the first frame is on its way to the ear. */
    int64_t audible_for_us = reading.heard_us - orders->stand_us;
    song_clock_start(orders->take, reading.playing ? reading.at_us - audible_for_us : now_us);
}

static void follow_device(void) {
    stream_reading reading = stream_read();
    bool together = reading.playing;
    /* A device that has stalled says nothing about the time. */
    if (together && reading.mixed_frames != feed.mixed_frames)
        together = song_clock_follow(feed.orders.take, reading.at_us, reading.heard_us);
    feed.mixed_frames = reading.mixed_frames;
    if (!together)
        feed.phase = ADRIFT;
}

/* Where the clock will be when a frame that is mixed now is heard. */
static int64_t next_heard_stream_us(void) {
    int64_t latency_us = stream_read().latency_us;
    return song_clock_predict(g_get_monotonic_time() + latency_us);
}

static void rejoin_clock(void) {
    if (!stream_read().attached)
        return;
    /* The first seek may be slow. The second only makes up the time that it took. */
    seek(next_heard_stream_us() - TICK_US);
    start_stream(next_heard_stream_us());
    song_clock_forget_readings();
}

void feed_work(GError **error) {
    feed_take_orders(error);
    feed.wake_us = g_get_monotonic_time() + (feed.phase == STANDING ? IDLE_TICK_US : TICK_US);
    if (feed.phase == STANDING)
        seek(feed.orders.stand_us);
    else if (feed.phase == CUED)
        start_when_due();
    else if (feed.phase == STREAMING)
        follow_device();
    if (feed.phase == ADRIFT)
        rejoin_clock();
    top_up(error);
}

void feed_rest(void) {
    song_await_take(feed.orders.take, feed.wake_us);
}

int64_t feed_prepare(int64_t frame, GError **error) {
    feed_take_orders(error);
    int64_t start_frame = mix_frames(feed.orders.start_us);
    if (feed.phase == CUED && frame >= start_frame)
        start_stream(feed.orders.stand_us);
    top_up(error);
    int64_t next_tick = (frame / VIRTUAL_TICK_FRAMES + 1) * VIRTUAL_TICK_FRAMES;
    return feed.phase == CUED ? MIN(next_tick, start_frame) : next_tick;
}
