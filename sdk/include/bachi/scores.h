/* Finished plays, records, favourites and recent songs, for each profile of <bachi/players.h>.
 *
 * Reads are cheap enough for every frame. Writes apply at once and reach the disk in order, in the
 * background; if they cannot, the host tells the player. What these calls point to is valid until
 * the callback returns. Fields that name a taiko_ type hold its values, from <bachi/taiko/play.h>.
 */
#ifndef BACHI_SCORES_H
#define BACHI_SCORES_H

#include <bachi/base.h>
#include <bachi/exam.h>
#include <bachi/files.h>

#define BACHI_SCORES "bachi.scores/1"
#define BACHI_LATEST_PLAYS 10
#define BACHI_RECENT_SONGS 25

/* What a record is kept for. */
typedef struct bachi_record_key {
    uint64_t course;     /* taiko_course_hash() */
    uint32_t profile;    /* bachi_profile.id */
    uint16_t difficulty; /* taiko_difficulty */
    uint16_t scoring;    /* taiko_scoring: the one asked for, which is taiko_options.scoring */
} bachi_record_key;

/* A taiko_result; ui_result() in <bachi/ui/taiko.h> makes it one again. */
typedef struct bachi_result {
    int64_t score;
    uint32_t good, ok, bad, roll_hits, bombs, adlibs, max_combo;
    int32_t gauge;
    int32_t clear_line;
    uint32_t scoring; /* taiko_scoring: the one that the chart allowed */
    uint32_t crown;   /* taiko_crown */
    uint32_t rank;    /* taiko_rank */
} bachi_result;

/* Why a play sets no record. Only those that are merely RELOADED are stored at all. */
enum {
    BACHI_PLAY_AUTO = 1,
    BACHI_PLAY_PRACTICE = 2,
    BACHI_PLAY_RELOADED = 4,
    BACHI_PLAY_EDITED = 8,  /* its chart changed under it */
    BACHI_PLAY_REPLAY = 16, /* a replay was watched; always together with AUTO */
};

enum { BACHI_MODIFIER_HIDDEN = 1, BACHI_MODIFIER_INVERSE = 2, BACHI_MODIFIER_STRICT_BIG_NOTES = 4 };

/* Added to a zone in the visit's log: auto struck it, which a partner's replay needs to know. */
#define BACHI_LOGGED_AUTO 0x20000U

typedef struct bachi_play {
    uint32_t size;
    uint32_t flags; /* BACHI_PLAY_ */
    bachi_record_key key;
    bachi_result result;
    double speed;
    uint64_t seed;
    uint32_t modifiers; /* BACHI_MODIFIER_ */
    uint32_t random;    /* taiko_random */
    uint32_t level;     /* stars */
    uint32_t rules;     /* TAIKO_RULES_VERSION */
    int64_t offset_us;  /* the chart's, without which its hits could not be replayed */
    int64_t time;       /* seconds since 1970; the host fills it in */
    const char *title, *path;
    uint32_t lives, full_lives, floor, floors; /* a taiko_tower, to show; they are not stored */
    int64_t id; /* the host fills it in: from 1 once the play is on the disk, and 0 until then */
    /* For `save`: the other seat's play in a duet, whose key, options, level and offset a replay
     * needs. NULL for a lone player, and in what the host gives out. */
    const struct bachi_play *partner;
} bachi_play;

/* The best score and the best crown, which may come from different plays. All zero for none. */
typedef struct bachi_record {
    int64_t score;
    uint32_t crown; /* taiko_crown */
    uint32_t rank;  /* taiko_rank, of the best score */
    uint64_t plays; /* how many have counted */
} bachi_record;

enum {
    BACHI_SAVING,
    BACHI_SAVED, /* it would survive a power cut */
    BACHI_SAVE_FAILED,
    BACHI_NOT_STORED, /* auto or practice */
};

typedef struct bachi_finish {
    const bachi_play *play;
    bachi_record before; /* the record as it stood without this play */
    uint32_t status;     /* BACHI_SAVING and so on */
    uint32_t counts;     /* 1 if it can set a record: it has no flags */
} bachi_finish;

typedef struct bachi_dan_song_result {
    const char *title;
    bachi_result result; /* taiko_attempt_result; all zero if the song was not played */
    uint32_t difficulty; /* taiko_difficulty */
    uint32_t level;
    uint32_t played; /* 0 if the attempt stopped before it */
    uint32_t hidden; /* 1 if its title is still a secret */
} bachi_dan_song_result;

/* An attempt at a Dan course, played to its end or to the end of the song that failed it. */
typedef struct bachi_dan_play {
    uint32_t size;
    uint32_t flags; /* BACHI_PLAY_; with any of them it is not stored and earns nothing */
    uint64_t dan;   /* taiko_dan_hash(), which is bachi_dan.hash */
    uint32_t profile;
    uint32_t grade;      /* taiko_standing: failed, passed or gold */
    uint32_t rung;       /* taiko_dan_rung() */
    uint32_t rules;      /* TAIKO_RULES_VERSION */
    bachi_result result; /* over the whole course */
    const char *title, *path;
    const bachi_dan_song_result *songs; /* every song of the course */
    const bachi_exam *exams;
    uint32_t song_count, exam_count;
} bachi_dan_play;

/* The best grade and the best score, which may come from different attempts. Zero for none. */
typedef struct bachi_dan_record {
    int64_t score;
    uint32_t grade; /* taiko_standing */
    uint32_t attempts;
} bachi_dan_record;

typedef struct bachi_dan_finish {
    const bachi_dan_play *play;
    bachi_dan_record before; /* the record as it stood without this attempt */
    uint32_t status;         /* BACHI_SAVING and so on */
    uint32_t counts;         /* 1 if it can set a record: it has no flags */
} bachi_dan_finish;

typedef struct bachi_scores {
    uint64_t size;

    /* Hands in a seat's finished play. Its hits are the zones in the visit's log (bachi_input.log)
     * whose `drum` is `seat`. A logged zone's `character` is taiko_replay_hit.late_us. Poll
     * `finish` to learn when it is safe. */
    void (*save)(bachi_ctx *ctx, uint32_t seat, const bachi_play *play);
    /* The play that the seat handed in last, on any screen. NULL if it has had none in this run. */
    const bachi_finish *(*finish)(bachi_ctx *ctx, uint32_t seat);

    bachi_record (*record)(bachi_ctx *ctx, bachi_record_key key);
    /* The earliest play with the record's score, or NULL. */
    const bachi_play *(*best)(bachi_ctx *ctx, bachi_record_key key);
    /* Up to BACHI_LATEST_PLAYS, newest first, then NULL. Hot-reloaded plays are among them. */
    const bachi_play *(*latest)(bachi_ctx *ctx, bachi_record_key key, uint32_t index);

    /* `song` is the library's key for a song. */
    bool (*is_favourite)(bachi_ctx *ctx, uint32_t profile, uint64_t song);
    void (*set_favourite)(bachi_ctx *ctx, uint32_t profile, uint64_t song, bool favourite);
    /* Puts the song first among the profile's recent ones. For the screen that starts it. */
    void (*add_recent)(bachi_ctx *ctx, uint32_t profile, uint64_t song);

    /* Changes whenever anything here may have, through another copy of the game too. */
    uint32_t (*revision)(bachi_ctx *ctx);

    /* Hands in an attempt, which is copied. A pass may change the profile's `dan`. Poll
     * `dan_finish` to learn when it is safe. */
    void (*save_dan)(bachi_ctx *ctx, const bachi_dan_play *play);
    /* The attempt handed in last, on any screen. NULL if there has been none in this run. */
    const bachi_dan_finish *(*dan_finish)(bachi_ctx *ctx);
    bachi_dan_record (*dan_record)(bachi_ctx *ctx, uint32_t profile, uint64_t dan);

    /* As `latest`, but through every stored play: there are `play_count`, then NULL. */
    uint32_t (*play_count)(bachi_ctx *ctx, bachi_record_key key);
    const bachi_play *(*play_at)(bachi_ctx *ctx, bachi_record_key key, uint32_t index);
    /* The stored play with this id, or NULL. Not for each frame. */
    const bachi_play *(*play)(bachi_ctx *ctx, int64_t id);

    /* These give a file for taiko_replay_decode(), which lasts until the visit ends.
     * A stored play's, for which it waits for the disk. */
    bachi_file (*replay)(bachi_ctx *ctx, int64_t id);
    /* That of the play in `finish`, saved or not. Auto, practice and edited plays have none. */
    bachi_file (*finish_replay)(bachi_ctx *ctx, uint32_t seat);
    /* Writes such a file into the data folder's `replays`, under a name that no other has, and
     * waits for the disk. Either way the host tells the player. Returns the path, or NULL. */
    const char *(*export_replay)(bachi_ctx *ctx, bachi_file replay);
    /* The path, as `bytes`, of the chart that such a file needs; or an error that says whether it
     * has changed or is missing. `replay_path` may be NULL. It may read every song folder. */
    bachi_file (*replay_chart)(bachi_ctx *ctx, bachi_file replay, const char *replay_path);
} bachi_scores;

#endif
