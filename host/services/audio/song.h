/* What callers want of the song. The song calls of audio.h only write here, so they never wait;
 * the feed takes their orders and does the work. Any thread may call these.
 *
 * The feed, the stream and the clock count in the stream's time, which is the file's divided by the
 * speed, and so passes as real time does. Only the schedule is in the file's own. */
#ifndef HOST_AUDIO_SONG_H
#define HOST_AUDIO_SONG_H

#include "services/audio/schedule.h"

typedef struct song_orders {
    /* Whoever takes the orders owns these, and gets each once. */
    bool open;
    char *path; /* NULL for silence */
    int64_t opened_at_us;
    bool unschedule;
    GArray *scheduled; /* of schedule_request; only lent, and to be emptied before the next take */
    guint withdrawn;   /* how many at its start were unscheduled again */

    /* Counts opens, plays, pauses, seeks and changes of speed. The calls below ignore a take that
     * is over. */
    uint64_t take;
    bool playing;
    bool under_way; /* the clock runs already, and the audio must join it */
    bool preview;
    double speed;
    int64_t stand_us; /* the time that this take starts from */
    int64_t start_us; /* when it should leave there */
    float music_gain;
} song_orders;

song_orders song_take_orders(void);
/* Returns at `until_us`, or as soon as there is a new take. */
void song_await_take(uint64_t take, int64_t until_us);
/* The file last ordered is open, or has failed to open. */
void song_opened(void);

/* These behave as their namesakes in clock.h. */
void song_clock_start(uint64_t take, int64_t start_us);
bool song_clock_follow(uint64_t take, int64_t at_us, int64_t heard_us);
void song_clock_forget_readings(void);
int64_t song_clock_predict(int64_t at_us);

#endif
