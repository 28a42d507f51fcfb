/* A finished play as its options and hits, which the rules turn into the same result again.
 * docs/formats.md describes the file. Times are microseconds in the audio file. Only the calls that
 * take an arena allocate. */
#ifndef BACHI_TAIKO_REPLAY_H
#define BACHI_TAIKO_REPLAY_H

#include <bachi/taiko/play.h>

#define TAIKO_REPLAY_EXTENSION ".replay"

enum {
    TAIKO_REPLAY_VERSION = 1,
    TAIKO_MAX_REPLAY_BYTES = 16 << 20,
    TAIKO_MAX_REPLAY_HITS = 1000000,
    TAIKO_MAX_REPLAY_TEXT = 1024, /* bytes in each name; more is cut off */
};

typedef struct taiko_replay_hit {
    int64_t time_us;
    uint32_t late_us; /* how far past `time_us` the play had already run, as in a count-in */
    uint8_t pad;      /* taiko_pad */
    bool by_partner;  /* the other player's: neither show it nor sound it */
} taiko_replay_hit;

/* In the order that they were judged, which is not always that of their times. */
typedef struct taiko_replay_hits {
    const taiko_replay_hit *items;
    uint32_t count;
} taiko_replay_hits;

/* What one player played, and how. */
typedef struct taiko_replay_seat {
    uint64_t course; /* taiko_course_hash() */
    taiko_difficulty difficulty;
    int32_t level;
    int64_t offset_us; /* the chart's, at the time */
    taiko_options options;
} taiko_replay_seat;

typedef enum taiko_company {
    TAIKO_ALONE,
    TAIKO_WITH_PARTNER,
    TAIKO_PERHAPS_ALONE, /* from a version 1 score file, which did not say */
    TAIKO_PERHAPS_WITH_PARTNER
} taiko_company;

typedef struct taiko_replay {
    taiko_replay_seat seat;
    taiko_company company;
    taiko_replay_seat partner; /* whose hits count towards a shared kusudama */
    taiko_replay_hits hits;
    taiko_result result; /* as it was recorded */
    uint32_t rules;      /* the TAIKO_RULES_VERSION that judged it */
    int64_t time;        /* seconds since 1970 */
    /* UTF-8 on one line, never NULL. `chart_name` is the file's, without its folder. */
    const char *title, *player, *chart_name;
} taiko_replay;

/* Whether the bytes begin as a replay file of any version does. */
bool taiko_replay_is(const void *bytes, size_t size);

/* Keeps no pointer to `bytes`. NULL with `error` set if the file is empty, cut short, changed,
 * newer, too large or no replay, or if the arena runs out. */
const taiko_replay *taiko_replay_decode(taiko_arena arena, const void *bytes, size_t size,
                                        taiko_error *error);

/* The bytes of a file. NULL if the arena runs out. */
const void *taiko_replay_encode(taiko_arena arena, const taiko_replay *replay, size_t *size);

/* Hits alone, as the score file keeps them: without the partner's, and without `late_us`. Both fail
 * if the arena runs out, and the second for bytes that are no such list. */
const void *taiko_replay_pack_hits(taiko_arena arena, taiko_replay_hits hits, size_t *size);
bool taiko_replay_unpack_hits(taiko_arena arena, const void *bytes, size_t size,
                              taiko_replay_hits *hits);

/* The song's course with the notes that were played, or NULL. It has the difficulty and level of
 * that time, whatever the chart calls it now. */
const taiko_course *taiko_replay_course(taiko_arena arena, const taiko_replay_seat *seat,
                                        const taiko_song *song);

/* A replay being played again. Read its fields, and change it only through the calls below. */
typedef struct taiko_rerun {
    const taiko_replay *replay;
    taiko_play *play;       /* taiko_play_course() gives its course */
    taiko_play *partner;    /* NULL unless a kusudama may have been shared */
    taiko_replay_hits hits; /* moved to the chart's present OFFSET */
    uint32_t next_hit;      /* those before it have been given */
} taiko_rerun;

/* Starts before the first note. The replay and the song must outlive it. NULL with `error` set if
 * the song no longer has the course, or if the arena runs out. */
taiko_rerun *taiko_rerun_open(taiko_arena arena, const taiko_replay *replay, const taiko_song *song,
                              taiko_error *error);

/* Gives the hits up to `time_us` and lets time pass; an earlier time does nothing. How often it is
 * called changes no result. `listener` hears the player's events alone, and may be NULL. */
void taiko_rerun_advance(taiko_rerun *rerun, int64_t time_us, const taiko_listener *listener);

/* Gives every hit that is left, and finishes the play. */
void taiko_rerun_finish(taiko_rerun *rerun, const taiko_listener *listener);

/* Back to before the first note. To seek, rewind and then advance with no listener. */
void taiko_rerun_rewind(taiko_rerun *rerun);

/* Plays it through from the start, and leaves it finished. False, with the likely cause in `error`,
 * unless that gives the recorded result. */
bool taiko_rerun_verify(taiko_rerun *rerun, taiko_error *error);

#endif
