/* Finds a replay's course, and gives it the hits again. */
#include "rerun.h"

#include <bachi/taiko/duet.h>
#include <inttypes.h>

enum { FIRST_RULES_WITH_LIVES = 2 };

/* An osu! chart's course and stars depend on the files beside it, and the windows and the gauge
 * depend on those. */
static const taiko_course *as_it_was(taiko_arena arena, const taiko_course *course,
                                     const taiko_replay_seat *seat) {
    struct {
        taiko_course course;
        taiko_body body;
    } *copy = taiko_allocate(arena, 1, sizeof *copy);
    if (!copy)
        return NULL;
    copy->body = *course->body;
    copy->body.difficulty = seat->difficulty;
    copy->body.headers.level = seat->level;
    copy->course = *course;
    copy->course.body = &copy->body;
    return &copy->course;
}

/* Goes through the bodies twice: for those of the seat's difficulty, and then for the others. */
static const taiko_course *next_course(taiko_arena arena, const taiko_replay_seat *seat,
                                       const taiko_song *song, uint32_t *tried) {
    while (*tried < 2 * song->body_count) {
        const bool is_first_round = *tried < song->body_count;
        const taiko_body *body =
            &song->bodies[(*tried)++ - (is_first_round ? 0 : song->body_count)];
        const taiko_course *course = (body->difficulty == seat->difficulty) == is_first_round
                                         ? taiko_course_build(arena, body, NULL)
                                         : NULL;
        if (course && taiko_course_hash(course) == seat->course)
            return as_it_was(arena, course, seat);
    }
    return NULL;
}

const taiko_course *taiko_replay_course(taiko_arena arena, const taiko_replay_seat *seat,
                                        const taiko_song *song) {
    return next_course(arena, seat, song, &(uint32_t){0});
}

bool rerun_has_kusudama(const taiko_course *course) {
    for (uint32_t i = 0; i < course->note_count; i++)
        if (course->notes[i].kind == TAIKO_NOTE_KUSUDAMA)
            return true;
    return false;
}

static taiko_play *create_play(taiko_arena arena, const taiko_replay *replay,
                               const taiko_replay_seat *seat, const taiko_course *course) {
    taiko_options options = seat->options;
    options.without_lives = replay->rules < FIRST_RULES_WITH_LIVES;
    return taiko_play_create(arena, course, &options);
}

static bool move_hits(taiko_arena arena, taiko_rerun *rerun) {
    const taiko_replay *replay = rerun->replay;
    const int64_t shift_us =
        replay->seat.offset_us - taiko_play_course(rerun->play)->body->headers.offset_us;
    taiko_replay_hit *items = taiko_allocate(arena, replay->hits.count, sizeof *items);
    uint32_t count = 0;
    for (uint32_t i = 0; items && i < replay->hits.count; i++) {
        if (replay->hits.items[i].by_partner && !rerun->partner)
            continue;
        items[count] = replay->hits.items[i];
        items[count++].time_us += shift_us;
    }
    rerun->hits = (taiko_replay_hits){items, count};
    return items;
}

/* NULL if the arena runs out. */
static taiko_rerun *open_on(taiko_arena arena, const taiko_replay *replay, const taiko_song *song,
                            const taiko_course *course) {
    taiko_rerun *rerun = taiko_allocate(arena, 1, sizeof *rerun);
    if (!rerun || !(rerun->play = create_play(arena, replay, &replay->seat, course)))
        return NULL;
    rerun->replay = replay;
    const bool may_share = replay->company != TAIKO_ALONE && rerun_has_kusudama(course);
    const taiko_course *other = may_share && replay->company != TAIKO_PERHAPS_ALONE
                                    ? taiko_replay_course(arena, &replay->partner, song)
                                    : NULL;
    if (other && !(rerun->partner = create_play(arena, replay, &replay->partner, other)))
        return NULL;
    const bool is_in_doubt = may_share && replay->company != TAIKO_WITH_PARTNER;
    return move_hits(arena, rerun) && (!is_in_doubt || rerun_recover_partner(rerun, arena, song))
               ? rerun
               : NULL;
}

/* Bodies with the same notes, such as P1 and P2, may still be scored differently. */
taiko_rerun *taiko_rerun_open(taiko_arena arena, const taiko_replay *replay, const taiko_song *song,
                              taiko_error *error) {
    taiko_rerun *chosen = NULL;
    bool is_right = false;
    uint32_t tried = 0;
    for (const taiko_course *course;
         !is_right && (course = next_course(arena, &replay->seat, song, &tried));) {
        taiko_rerun *rerun = open_on(arena, replay, song, course);
        if (!rerun)
            return taiko_fail_memory(error);
        is_right = rerun_reproduces(rerun);
        chosen = is_right || !chosen ? rerun : chosen;
    }
    if (!chosen)
        return taiko_fail(error,
                          "the chart has changed since this replay of its %s course was made, or "
                          "is another one: no course has the notes that were played",
                          taiko_difficulty_name(replay->seat.difficulty).text);
    taiko_rerun_rewind(chosen);
    return chosen;
}

void taiko_rerun_advance(taiko_rerun *rerun, int64_t time_us, const taiko_listener *listener) {
    const taiko_duet duet = {{rerun->play, rerun->partner},
                             {listener ? *listener : (taiko_listener){0}}};
    while (rerun->next_hit < rerun->hits.count) {
        const taiko_replay_hit *hit = &rerun->hits.items[rerun->next_hit];
        if (hit->time_us + hit->late_us > time_us)
            break;
        rerun->next_hit++;
        taiko_duet_advance(&duet, hit->time_us + hit->late_us);
        taiko_duet_hit(&duet, hit->by_partner, hit->time_us, hit->pad);
    }
    taiko_duet_advance(&duet, time_us);
}

void taiko_rerun_finish(taiko_rerun *rerun, const taiko_listener *listener) {
    taiko_rerun_advance(rerun, INT64_MAX, listener);
}

void taiko_rerun_rewind(taiko_rerun *rerun) {
    taiko_play_reset(rerun->play);
    if (rerun->partner)
        taiko_play_reset(rerun->partner);
    rerun->next_hit = 0;
}

bool rerun_reproduces(taiko_rerun *rerun) {
    taiko_rerun_rewind(rerun);
    taiko_rerun_finish(rerun, NULL);
    const taiko_result now = taiko_play_result(rerun->play), then = rerun->replay->result;
    return now.score == then.score && now.good == then.good && now.ok == then.ok &&
           now.bad == then.bad && now.roll_hits == then.roll_hits && now.bombs == then.bombs &&
           now.adlibs == then.adlibs && now.max_combo == then.max_combo &&
           now.gauge == then.gauge && now.crown == then.crown && now.rank == then.rank;
}

static bool rules_differ_on(const taiko_course *course) {
    for (uint32_t i = 0; i < course->cue_count; i++)
        if (course->cues[i].kind == TAIKO_CUE_LEVEL_HOLD)
            return true;
    return course->body->difficulty == TAIKO_TOWER;
}

static const char *likely_cause(const taiko_rerun *rerun) {
    const taiko_replay *replay = rerun->replay;
    const taiko_course *course = taiko_play_course(rerun->play);
    if (replay->rules > TAIKO_RULES_VERSION)
        return "it was judged by the rules of a newer Bachi";
    if (replay->rules < TAIKO_RULES_VERSION && rules_differ_on(course))
        return "it was judged by older rules, which differ for Tower lives and #LEVELHOLD";
    if (replay->company == TAIKO_WITH_PARTNER && !rerun->partner && rerun_has_kusudama(course))
        return "the other player's course, which shared its kusudama, has changed";
    if (replay->company == TAIKO_PERHAPS_ALONE || replay->company == TAIKO_PERHAPS_WITH_PARTNER)
        return "the chart's scores or go-go have changed, or the older Bachi that stored the play "
               "left out a count-in or a partner's hits";
    return "the chart's scores, go-go or lives have changed, or the replay has been edited";
}

bool taiko_rerun_verify(taiko_rerun *rerun, taiko_error *error) {
    if (rerun_reproduces(rerun))
        return true;
    const int64_t score = taiko_play_result(rerun->play).score;
    if (score == rerun->replay->result.score)
        return taiko_fail(error, "the replay gives its score but not the rest of its result: %s",
                          likely_cause(rerun));
    return taiko_fail(error, "the replay scores %" PRId64 ", not the recorded %" PRId64 ": %s",
                      score, rerun->replay->result.score, likely_cause(rerun));
}
