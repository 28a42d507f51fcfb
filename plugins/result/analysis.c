#include "analysis.h"

#include <bachi/taiko/replay.h>
#include <bachi/ui/services.h>
#include <bachi/ui/song_offset.h>
#include <bachi/ui/taiko.h>
#include <math.h>

static const taiko_song *read_song(bachi_ctx *ctx, const char *path) {
    const bachi_file file = bachi.files->read(ctx, path, TAIKO_MAX_CHART_BYTES);
    return file.bytes ? taiko_song_read(ui_arena(ctx), file.bytes, file.length, NULL) : NULL;
}

/* Each course of an osu! set has a file of its own. */
static const taiko_song *song_of(bachi_ctx *ctx, const bachi_play *play) {
    const taiko_song *song = read_song(ctx, play->path);
    const char *files[BACHI_LIBRARY_COURSES];
    if (song && song->bodies->osu && play->key.difficulty <= TAIKO_URA &&
        bachi.library->course_files(ctx, play->path, files) && files[play->key.difficulty]) {
        return read_song(ctx, files[play->key.difficulty]);
    }
    return song;
}

/* Returns the body that was played, or NULL if the play cannot be had again. */
static const taiko_body *measure(bachi_ctx *ctx, uint32_t seat, const taiko_song *song,
                                 seat_analysis *out) {
    const taiko_arena arena = ui_arena(ctx);
    taiko_error error;
    const bachi_file file = bachi.scores->finish_replay(ctx, seat);
    const taiko_replay *replay =
        file.bytes ? taiko_replay_decode(arena, file.bytes, file.length, &error) : NULL;
    taiko_rerun *rerun = replay ? taiko_rerun_open(arena, replay, song, &error) : NULL;
    taiko_timing_log *log = rerun ? taiko_timing_log_create(arena, rerun->play) : NULL;
    if (!log) {
        return NULL;
    }
    const taiko_listener listener = taiko_timing_listener(log);
    taiko_rerun_finish(rerun, &listener);
    const taiko_course *course = taiko_play_course(rerun->play);
    *out =
        (seat_analysis){true, course->section_count > 0, course->body->side, taiko_timing_of(log)};
    return course->body;
}

static const taiko_body *likely_body(const taiko_song *song, const bachi_play *play) {
    const taiko_body *body =
        taiko_song_body(song, (taiko_difficulty)play->key.difficulty, TAIKO_SOLO);
    return body ? body : song->bodies;
}

/* There is one clock, so everybody who drummed must lean the same way. */
static void find_bias(result_analysis *analysis) {
    double first_us = 0, sum_us = 0;
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < analysis->seat_count; seat++) {
        const taiko_timing *timing = &analysis->seats[seat].timing;
        if (!timing->all.hits) {
            continue;
        }
        first_us = count++ ? first_us : timing->all.mean_us;
        if (!taiko_timing_is_steady(timing) || !taiko_biases_agree(first_us, timing->all.mean_us)) {
            return;
        }
        sum_us += timing->all.mean_us;
    }
    analysis->is_steady = count > 0;
    analysis->bias_ms = count ? (int32_t)lround(sum_us / count / 1000) : 0;
}

void analysis_make(bachi_ctx *ctx, result_analysis *analysis, uint32_t seat_count) {
    const uint64_t mark = bachi.visit->memory_mark(ctx);
    for (uint32_t seat = 0; seat < seat_count; seat++) {
        const bachi_play *play = bachi.scores->finish(ctx, seat)->play;
        const taiko_song *song = song_of(ctx, play);
        if (!song) {
            break;
        }
        const taiko_body *body = measure(ctx, seat, song, &analysis->seats[seat]);
        if (seat == 0) {
            analysis->has_song = true;
            analysis->seat_count = seat_count;
            analysis->song = taiko_sync_key(body ? body : likely_body(song, play));
            analysis->played_offset_ms = ui_song_offset_ms(ctx, analysis->song);
        }
    }
    bachi.visit->free_between(ctx, mark, bachi.visit->memory_mark(ctx));
    find_bias(analysis);
}

static void report_ms(bachi_ctx *ctx, const char *key, double time_us) {
    bachi.report->number(ctx, key, round(time_us) / 1000);
}

static void report_errors(bachi_ctx *ctx, taiko_errors errors) {
    bachi.report->number(ctx, "hits", errors.hits);
    report_ms(ctx, "mean_ms", errors.mean_us);
    report_ms(ctx, "spread_ms", errors.spread_us);
}

static void report_part(bachi_ctx *ctx, const char *key, taiko_errors errors) {
    bachi.report->begin_object(ctx, key);
    report_errors(ctx, errors);
    bachi.report->end(ctx);
}

static void report_graphs(bachi_ctx *ctx, const taiko_timing *timing) {
    const bachi_report *report = bachi.report;
    report->begin_list(ctx, "histogram");
    for (int bin = 0; bin < TAIKO_TIMING_BINS; bin++) {
        report->number(ctx, NULL, timing->bins[bin]);
    }
    report->end(ctx);
    report->begin_list(ctx, "along");
    for (int i = 0; i < TAIKO_TIMING_SLICES; i++) {
        report->begin_object(ctx, NULL);
        report->number(ctx, "notes", timing->slices[i].notes);
        report->number(ctx, "ok", timing->slices[i].ok);
        report->number(ctx, "bad", timing->slices[i].bad);
        report->end(ctx);
    }
    report->end(ctx);
}

static void report_seat(bachi_ctx *ctx, const taiko_timing *timing) {
    const bachi_report *report = bachi.report;
    report->begin_object(ctx, NULL);
    report_errors(ctx, timing->all);
    report->number(ctx, "missed", timing->missed);
    report->boolean(ctx, "steady", taiko_timing_is_steady(timing));
    report_part(ctx, "left", timing->hands[0]);
    report_part(ctx, "right", timing->hands[1]);
    report_part(ctx, "first_half", timing->halves[0]);
    report_part(ctx, "second_half", timing->halves[1]);
    if (timing->worst.first_bar) {
        report->begin_object(ctx, "worst");
        report->number(ctx, "first_bar", timing->worst.first_bar);
        report->number(ctx, "last_bar", timing->worst.last_bar);
        report_ms(ctx, "from_ms", (double)timing->worst.from_us);
        report_ms(ctx, "to_ms", (double)timing->worst.to_us);
        report->end(ctx);
    } else {
        report->text(ctx, "worst", NULL);
    }
    report_graphs(ctx, timing);
    report->end(ctx);
}

void analysis_report(bachi_ctx *ctx, const result_analysis *analysis) {
    bachi.report->begin_list(ctx, "timing");
    for (uint32_t seat = 0; seat < analysis->seat_count; seat++) {
        if (analysis->seats[seat].measured) {
            report_seat(ctx, &analysis->seats[seat].timing);
        } else {
            bachi.report->text(ctx, NULL, NULL);
        }
    }
    bachi.report->end(ctx);
}
