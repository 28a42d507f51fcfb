/* One attempt at a Dan course, from song to song and into the scores. */
#include "../background.h"
#include "../recovery.h"
#include "../saving.h"
#include "../seat.h"
#include "../song.h"
#include "../view/view.h"
#include "dan.h"
#include <bachi/ui/services.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>

static const dan_stage *current_stage(const game_dan *dan) {
    return &dan->stages[taiko_attempt_song(dan->attempt)];
}

/* Returns how many have failed. */
static uint32_t mark_exams(game_dan *dan) {
    uint32_t failed = 0;
    for (uint32_t i = 0; i < dan->course->exam_count; i++) {
        const taiko_exam *exam = &dan->course->exams[i];
        const taiko_exam_status status = taiko_attempt_exam(dan->attempt, i);
        dan->exams[i] = (bachi_exam){exam->pass,   exam->gold, status.value, exam->song,
                                     exam->number, exam->type, exam->less,   status.standing};
        failed += status.standing == TAIKO_STANDING_FAILED;
    }
    return failed;
}

static void take_stage(game_state *game) {
    game_dan *dan = &game->dan;
    const dan_stage *stage = current_stage(dan);
    game_seat *seat = &game->seats[0];
    game->song = stage->song;
    seat->play = stage->seat.play;
    seat->lane = stage->seat.lane;
    seat->auto_hits = stage->seat.auto_hits;
    seat->next_auto_hit = 0;
    seat->finished_at = 0;
    dan->announced = dan->song_fading = false;
    mark_exams(dan);
}

static int64_t last_note_us(const taiko_course *course) {
    int64_t last_us = course->note_count ? INT64_MIN : course->end_us;
    for (const taiko_note *note = course->notes; note < course->notes + course->note_count;
         note++) {
        for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
            const int64_t end_us = (note->spans ? note->spans[route].end : note->head).time_us;
            last_us = end_us > last_us ? end_us : last_us;
        }
    }
    return last_us > 0 ? last_us : 0;
}

bool dan_create_plays(bachi_ctx *ctx, game_state *game, const game_options *options) {
    game_dan *dan = &game->dan;
    dan->attempt = taiko_attempt_create(ui_arena(ctx), dan->course, &options->rules);
    if (!dan->attempt) {
        return false;
    }
    for (uint32_t i = 0; i < dan->course->song_count; i++) {
        dan_stage *stage = &dan->stages[i];
        if (!seat_take(ctx, &game->seats[0], taiko_attempt_play(dan->attempt, i), options)) {
            return false;
        }
        stage->seat = game->seats[0];
        stage->leave_us = last_note_us(stage->song.course) + DAN_OUTRO_US;
    }
    take_stage(game);
    return true;
}

/* For a song that has just become the screen's. */
static void open_song(bachi_ctx *ctx, game_state *game) {
    game->start_us = seats_start_us(game);
    song_open_audio(ctx, &game->song, game->start_us);
    seats_schedule_hits(ctx, game);
    seats_bind_drums(ctx, game);
    view_prepare(ctx, game);
}

void dan_restart(bachi_ctx *ctx, game_state *game) {
    taiko_attempt_reset(game->dan.attempt);
    game->dan.failed_exams = 0;
    game->dan.motion = (ui_exams_motion){0};
    take_stage(game);
    open_song(ctx, game);
}

bool dan_goes_on(const game_state *game) {
    return taiko_attempt_grade(game->dan.attempt) == TAIKO_STANDING_OPEN;
}

int64_t dan_leave_us(const game_state *game) {
    return current_stage(&game->dan)->leave_us;
}

void dan_next_song(game_state *game) {
    taiko_attempt_next(game->dan.attempt);
    take_stage(game);
}

/* The next song's clock starts from the moment that this one was due to end, not from the frame. */
static void change_song(game_frame *frame) {
    game_state *game = frame->game;
    const int64_t late_us = game->now.song_us - dan_leave_us(game);
    dan_next_song(game);
    recovery_note_next_song(frame->ctx);
    open_song(frame->ctx, game);
    game->now.song_us = game->start_us + late_us;
    background_start(frame->ctx, game);
    background_brief(frame->ctx, game);
    clock_run(frame, game->now);
}

bool dan_advance(game_frame *frame) {
    game_state *game = frame->game;
    while (dan_goes_on(game) && game->now.song_us >= dan_leave_us(game)) {
        change_song(frame);
        seats_advance(frame->ctx, game);
    }
    return !dan_goes_on(game);
}

ui_exams dan_meters(const game_state *game) {
    const game_dan *dan = &game->dan;
    return (ui_exams){.list = dan->exams,
                      .count = dan->course->exam_count,
                      .view = UI_EXAMS_LIVE,
                      .now_us = game->now.at - GAME_FIRST_MOMENT,
                      .song = (int32_t)taiko_attempt_song(dan->attempt),
                      .motion = &dan->motion};
}

void dan_update(bachi_ctx *ctx, game_state *game) {
    game_dan *dan = &game->dan;
    const uint32_t failed = mark_exams(dan);
    if (failed > dan->failed_exams) {
        ui_sound(ctx, "dan_exam_failed");
    }
    dan->failed_exams = failed;
    const ui_exams meters = dan_meters(game);
    ui_exams_follow(&dan->motion, &meters);

    if (!dan->announced && game->now.song_us < game->start_us + DAN_INTERLUDE_US) {
        dan->announced = true;
        ui_sound(ctx, "dan_next");
    }
    const int64_t left_us = dan_leave_us(game) - game->now.song_us;
    if (!dan->song_fading && left_us <= DAN_FADE_US && dan_goes_on(game)) {
        dan->song_fading = true;
        bachi.audio->song_fade(ctx, 0, left_us);
    }
}

static bachi_result result_of(const game_state *game, int32_t song) {
    return saving_result(taiko_attempt_result(game->dan.attempt, song), game->seats[0].play);
}

void dan_save(bachi_ctx *ctx, game_state *game) {
    game_dan *dan = &game->dan;
    bachi_dan_song_result songs[TAIKO_MAX_DAN_SONGS] = {0};
    for (uint32_t i = 0; i < dan->course->song_count; i++) {
        const game_song *song = &dan->stages[i].song;
        const bool played = i <= taiko_attempt_song(dan->attempt);
        songs[i] = (bachi_dan_song_result){
            .title = song->title,
            .difficulty = song->course->body->difficulty,
            .level = (uint32_t)song->course->body->headers.level,
            .played = played,
            .hidden = !played && dan->course->songs[i].title_hidden,
        };
        if (played) {
            songs[i].result = result_of(game, (int32_t)i);
            bachi.players->count_song(ctx, 0);
        }
    }
    mark_exams(dan);
    const bachi_dan_play play = {
        BACHI_SIZED(bachi_dan_play),
        .flags = saving_flags(ctx, game, &game->seats[0]),
        .dan = taiko_dan_hash(dan->course),
        .profile = bachi.players->seat(ctx, 0).profile,
        .grade = taiko_attempt_grade(dan->attempt),
        .rung = dan->course->rung,
        .rules = TAIKO_RULES_VERSION,
        .result = result_of(game, TAIKO_WHOLE_COURSE),
        .title = dan->title,
        .path = dan->path,
        .songs = songs,
        .exams = dan->exams,
        .song_count = dan->course->song_count,
        .exam_count = dan->course->exam_count,
    };
    bachi.scores->save_dan(ctx, &play);
}

void dan_report(bachi_ctx *ctx, const game_state *game) {
    const game_dan *dan = &game->dan;
    const bachi_report *report = bachi.report;
    const taiko_result total = taiko_attempt_result(dan->attempt, TAIKO_WHOLE_COURSE);
    const ui_exams meters = dan_meters(game);
    report->begin_object(ctx, "dan");
    report->text(ctx, "title", dan->title);
    report->number(ctx, "song", meters.song);
    report->text(ctx, "song_title", game->song.title);
    report->boolean(ctx, "interlude", game->now.song_us < game->start_us + DAN_INTERLUDE_US);
    report->text(ctx, "grade", taiko_standing_name(taiko_attempt_grade(dan->attempt)).text);
    ui_report_result(ctx, "total", &total);
    ui_report_exams(ctx, &meters);
    report->end(ctx);
}
