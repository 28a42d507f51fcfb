/* Reads a Dan course from a chart, or from the library's account of a dan.json. */
#include "../seat.h"
#include "../song.h"
#include "dan.h"
#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>
#include <string.h>
#include <strings.h>

bool dan_is_json(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && strcasecmp(dot, ".json") == 0;
}

bool dan_awaits_library(bachi_ctx *ctx) {
    const char *path = bachi.visit->arg(ctx, "chart");
    if (!dan_is_json(path) || !bachi.library->status(ctx)->scanning) {
        return false;
    }
    const bachi_item *item = bachi.library->find_dan(ctx, path);
    return !item || item->dan->missing_count;
}

/* Fails the visit if there is no room. */
static void *allocate(bachi_ctx *ctx, const game_state *game, size_t count, size_t size) {
    void *memory = bachi.visit->alloc(ctx, count * size + 1);
    if (!memory) {
        song_fail(ctx, &game->song, SEATS_NO_MEMORY);
    }
    return memory;
}

/* The library's text lasts only for the callback. */
static const char *keep_text(bachi_ctx *ctx, const game_state *game, const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = allocate(ctx, game, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

static bool make_room(bachi_ctx *ctx, game_state *game) {
    game_dan *dan = &game->dan;
    dan->stages = allocate(ctx, game, dan->course->song_count, sizeof *dan->stages);
    dan->exams = allocate(ctx, game, dan->course->exam_count, sizeof *dan->exams);
    return dan->stages && dan->exams;
}

static bool read_from_chart(bachi_ctx *ctx, game_state *game) {
    game_dan *dan = &game->dan;
    taiko_error error;
    dan->title = game->song.title;
    dan->course = taiko_dan_build(ui_arena(ctx), game->song.course->body, &error);
    if (!dan->course) {
        return song_fail(ctx, &game->song, error.text);
    }
    if (!make_room(ctx, game)) {
        return false;
    }
    for (uint32_t i = 0; i < dan->course->song_count; i++) {
        game_song *song = &dan->stages[i].song;
        *song = game->song;
        song->course = dan->course->songs[i].course;
        song_choose_titles(ctx, song, &song->course->body->headers);
        song_load_extras(ctx, song);
    }
    return true;
}

static const bachi_item *find_startable(bachi_ctx *ctx, const game_song *file) {
    const bachi_item *item = bachi.library->find_dan(ctx, file->path);
    if (!item || item->reason[0]) {
        song_fail(ctx, file, item ? item->reason : "there is no such dan.json in a song folder");
        return NULL;
    }
    for (uint32_t i = 0; i < item->dan->song_count; i++) {
        const bachi_dan_song *song = item->dan->songs[i];
        if (song->missing) {
            bachi.visit->fail(ctx, "%s: its song \"%s\" (%s) is not in the library", file->path,
                              song->title, taiko_difficulty_name(song->difficulty).text);
            return NULL;
        }
    }
    return item;
}

static bool read_from_library(bachi_ctx *ctx, game_state *game) {
    const bachi_item *item = find_startable(ctx, &game->song);
    if (!item) {
        return false;
    }
    const bachi_dan *listed = item->dan;
    game_dan *dan = &game->dan;
    taiko_dan *course = allocate(ctx, game, 1, sizeof *course);
    taiko_dan_song *songs = allocate(ctx, game, listed->song_count, sizeof *songs);
    taiko_exam *exams = allocate(ctx, game, listed->exam_count, sizeof *exams);
    dan->title = keep_text(ctx, game, item->title);
    if (!course || !songs || !exams || !dan->title) {
        return false;
    }
    *course = (taiko_dan){songs, exams, listed->song_count, listed->exam_count, listed->rung};
    dan->course = course;
    if (!make_room(ctx, game)) {
        return false;
    }
    for (uint32_t i = 0; i < listed->exam_count; i++) {
        const bachi_exam *exam = &listed->exams[i];
        exams[i] =
            (taiko_exam){exam->type, exam->less, exam->pass, exam->gold, exam->song, exam->number};
    }
    for (uint32_t i = 0; i < listed->song_count; i++) {
        game_song *song = &dan->stages[i].song;
        song->path = keep_text(ctx, game, listed->songs[i]->path);
        if (!song->path ||
            !song_read_course(ctx, song,
                              taiko_difficulty_name(listed->songs[i]->difficulty).text)) {
            return false;
        }
        songs[i].course = song->course;
        song_load_extras(ctx, song);
    }
    return true;
}

bool dan_or_song_read(bachi_ctx *ctx, game_state *game) {
    const char *path = bachi.visit->arg(ctx, "chart");
    game->song.path = game->dan.path = path;
    if (!dan_is_json(path)) {
        if (game->mode == GAME_DAN && path ? !song_read_course(ctx, &game->song, "dan")
                                           : !song_read(ctx, &game->song, game->seat_count)) {
            return false;
        }
        const taiko_course *second = game->song.second_course;
        if (game->song.course->body->difficulty != TAIKO_DAN &&
            !(second && second->body->difficulty == TAIKO_DAN)) {
            song_load_extras(ctx, &game->song);
            return true;
        }
    }
    if (game->seat_count != 1 || (game->mode != GAME_NORMAL && game->mode != GAME_DAN)) {
        return song_fail(ctx, &game->song,
                         "a Dan course is for one player, and has no practice or demo");
    }
    game->mode = GAME_DAN;
    return dan_is_json(path) ? read_from_library(ctx, game) : read_from_chart(ctx, game);
}
