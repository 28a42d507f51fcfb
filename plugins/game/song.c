#include "song.h"

#include "backdrop.h"
#include "lyrics.h"
#include "options.h"
#include "set.h"
#include <bachi/taiko/timing.h>
#include <bachi/ui/services.h>
#include <bachi/ui/song_offset.h>
#include <bachi/ui/taiko.h>
#include <stdio.h>
#include <string.h>

bool song_fail(bachi_ctx *ctx, const game_song *song, const char *cause) {
    bachi.visit->fail(ctx, "%s: %s", song->path, cause);
    return false;
}

/* The file's name without its folder and extension. */
static const char *file_stem(bachi_ctx *ctx, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    const size_t length = dot ? (size_t)(dot - name) : strlen(name);
    char *stem = bachi.visit->alloc(ctx, length + 1);
    if (!stem) {
        return name;
    }
    (void)snprintf(stem, length + 1, "%s", name);
    return stem;
}

void song_choose_titles(bachi_ctx *ctx, game_song *song, const taiko_headers *headers) {
    const char *title = ui_translation(ctx, headers->title);
    song->title = title[0] ? title : file_stem(ctx, song->path);
    const char *subtitle = ui_translation(ctx, headers->subtitle);
    song->subtitle = subtitle[0] && !headers->subtitle_list_only ? subtitle : NULL;
}

static const taiko_body *named_body(bachi_ctx *ctx, const game_song *song, const char *key,
                                    const taiko_body *otherwise, taiko_error *error) {
    const char *name = bachi.visit->arg(ctx, key);
    return name ? taiko_song_named_body(song->chart, name, error) : otherwise;
}

/* A song that is read again keeps its course, even if the chart has gained a harder one. */
static const taiko_body *usual_body(const game_song *song) {
    const taiko_body *same =
        song->course ? taiko_song_body(song->chart, song->course->body->difficulty, TAIKO_SOLO)
                     : NULL;
    return same ? same : taiko_song_default_body(song->chart);
}

static bool build_courses(bachi_ctx *ctx, game_song *song, uint32_t seat_count,
                          taiko_error *error) {
    const taiko_body *first = named_body(ctx, song, "course", usual_body(song), error);
    const taiko_body *second =
        first && seat_count == 2 ? named_body(ctx, song, "course2", first, error) : first;
    if (!first || !second) {
        return false;
    }
    const taiko_body *part = taiko_song_body(song->chart, first->difficulty, options_part(ctx));
    if (seat_count == 1 && bachi.visit->arg(ctx, "part") && part) {
        first = part;
    } else if (seat_count == 2 && first == second) {
        const taiko_body *left = taiko_song_body(song->chart, first->difficulty, TAIKO_P1);
        const taiko_body *right = taiko_song_body(song->chart, first->difficulty, TAIKO_P2);
        first = left ? left : first;
        second = right ? right : second;
    }
    song->course = taiko_course_build(ui_arena(ctx), first, error);
    if (!song->course || seat_count == 1) {
        return song->course;
    }
    song->second_course =
        first == second ? song->course : taiko_course_build(ui_arena(ctx), second, error);
    return song->second_course;
}

static bachi_file read_file(bachi_ctx *ctx, const game_song *song) {
    return bachi.files->read(ctx, song->path, TAIKO_MAX_CHART_BYTES);
}

static bool take_chart(bachi_ctx *ctx, game_song *song, bachi_file file, taiko_error *error) {
    if (!file.bytes) {
        (void)snprintf(error->text, sizeof error->text, "%s", file.error);
        return false;
    }
    song->chart = taiko_song_read(ui_arena(ctx), file.bytes, file.length, error);
    if (song->chart) {
        song->chart = set_gather(ctx, song->path, song->chart);
        song_choose_titles(ctx, song, &song->chart->headers);
    }
    return song->chart;
}

bool song_read_chart(bachi_ctx *ctx, game_song *song, taiko_error *error) {
    return take_chart(ctx, song, read_file(ctx, song), error);
}

bool song_take(bachi_ctx *ctx, game_song *song, bachi_file file, uint32_t seat_count,
               taiko_error *error) {
    return take_chart(ctx, song, file, error) && build_courses(ctx, song, seat_count, error);
}

bool song_read(bachi_ctx *ctx, game_song *song, uint32_t seat_count) {
    song->path = bachi.visit->arg(ctx, "chart");
    if (!song->path) {
        bachi.visit->fail(ctx, "the game screen needs a chart to play");
        return false;
    }
    taiko_error error;
    return song_take(ctx, song, read_file(ctx, song), seat_count, &error) ||
           song_fail(ctx, song, error.text);
}

bool song_read_course(bachi_ctx *ctx, game_song *song, const char *name) {
    taiko_error error;
    if (!song_read_chart(ctx, song, &error)) {
        return song_fail(ctx, song, error.text);
    }
    const taiko_body *body = taiko_song_named_body(song->chart, name, &error);
    song->course = body ? taiko_course_build(ui_arena(ctx), body, &error) : NULL;
    return song->course || song_fail(ctx, song, error.text);
}

int32_t song_offset_ms(bachi_ctx *ctx, const game_song *song) {
    return ui_song_offset_ms(ctx, taiko_sync_key(song->course->body));
}

void song_open_audio(bachi_ctx *ctx, const game_song *song, int64_t start_us) {
    const taiko_headers *headers = &song->course->body->headers;
    const char *audio = bachi.files->find_audio(ctx, song->path, headers->wave);
    bachi.audio->song_open(ctx, audio, start_us, (float)headers->song_gain);
    const int64_t offset_ms = song_offset_ms(ctx, song);
    if (offset_ms) {
        bachi.audio->song_shift(ctx, offset_ms * 1000);
    }
}

void song_load_extras(bachi_ctx *ctx, game_song *song) {
    lyrics_load(ctx, song);
    backdrop_load(ctx, song);
}

void song_restore_volume(bachi_ctx *ctx, const game_song *song) {
    bachi.audio->song_fade(ctx, (float)song->course->body->headers.song_gain, 0);
}
