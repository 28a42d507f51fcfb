#include "screens/scores_dan.h"

#include "core/context.h"
#include "services/players/players.h"
#include "services/scores/keeper.h"

#include <bachi/taiko/dan.h>

enum { MAX_EXAMS = TAIKO_MAX_EXAMS * (1 + TAIKO_MAX_DAN_SONGS) };

static struct {
    bachi_dan_play play;
    bachi_dan_song_result songs[TAIKO_MAX_DAN_SONGS];
    bachi_exam exams[MAX_EXAMS];
    bachi_dan_finish finish;
    uint64_t ticket; /* zero if it was not stored */
} last;

/* Whether a screen can show it without checking what it uses as an index. */
static bool is_sound(const bachi_dan_play *play) {
    bool sound = play->grade >= TAIKO_STANDING_FAILED && play->grade <= TAIKO_STANDING_GOLD &&
                 play->song_count <= TAIKO_MAX_DAN_SONGS && play->exam_count <= MAX_EXAMS &&
                 (play->songs || !play->song_count) && (play->exams || !play->exam_count);
    for (uint32_t i = 0; sound && i < play->song_count; i++)
        sound = play->songs[i].difficulty < TAIKO_DIFFICULTY_COUNT;
    for (uint32_t i = 0; sound && i < play->exam_count; i++) {
        const bachi_exam *exam = &play->exams[i];
        sound = exam->type < TAIKO_EXAM_TYPE_COUNT && exam->standing <= TAIKO_STANDING_GOLD &&
                exam->number < TAIKO_MAX_EXAMS && exam->song >= BACHI_WHOLE_COURSE &&
                exam->song < (int32_t)play->song_count;
    }
    return sound;
}

static const char *kept_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    return g_intern_string(valid);
}

void scores_save_dan(bachi_ctx *ctx, const bachi_dan_play *given) {
    bachi_dan_play play;
    if (!context_read_sized(ctx, &play, sizeof play, given) ||
        !players_has_profile(ctx, play.profile))
        return;
    if (!is_sound(&play)) {
        context_blame(ctx, "saved a Dan attempt with a grade, song or exam that cannot be");
        return;
    }
    for (uint32_t i = 0; i < play.song_count; i++) {
        last.songs[i] = play.songs[i];
        last.songs[i].title = kept_text(play.songs[i].title);
    }
    for (uint32_t i = 0; i < play.exam_count; i++)
        last.exams[i] = play.exams[i];
    play.size = sizeof play;
    play.title = kept_text(play.title);
    play.path = g_intern_string(play.path ? play.path : "");
    play.songs = last.songs;
    play.exams = last.exams;

    last.play = play;
    last.finish = (bachi_dan_finish){&last.play, roster_dan_record(play.profile, play.dan),
                                     BACHI_NOT_STORED, !play.flags};
    const change made = {CHANGE_DAN, play.profile, play.dan, .value = play.title,
                         .attempt = {play.result.score, play.grade, play.rung, play.rules}};
    last.ticket = play.flags ? 0 : keeper_change(made);
}

const bachi_dan_finish *scores_dan_finish(bachi_ctx *ctx) {
    (void)ctx;
    if (last.ticket)
        last.finish.status = keeper_status(last.ticket);
    return last.finish.play ? &last.finish : NULL;
}

bachi_dan_record scores_dan_record(bachi_ctx *ctx, uint32_t profile, uint64_t dan) {
    (void)ctx;
    return roster_dan_record(profile, dan);
}
