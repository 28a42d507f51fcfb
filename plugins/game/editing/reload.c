#include "../background.h"
#include "../dan/dan.h"
#include "../practice/practice.h"
#include "../recovery.h"
#include "../seat.h"
#include "../song.h"
#include "editing.h"
#include <bachi/taiko/seek.h>
#include <bachi/ui/arguments.h>
#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* An author who moves the notes by less is lining them up with the music, by ear. */
    LARGEST_NUDGE_US = 1000000,
};

typedef struct chart_folder {
    bachi_ctx *ctx;
    const char *chart_path;
} chart_folder;

static taiko_file_state find_file(void *owner, const char *name, bool is_audio) {
    const chart_folder *folder = owner;
    if (bachi.files->find_beside(folder->ctx, folder->chart_path, name)) {
        return TAIKO_FILE_FOUND;
    }
    return is_audio && bachi.files->find_audio(folder->ctx, folder->chart_path, name)
               ? TAIKO_FILE_NAMESAKE
               : TAIKO_FILE_MISSING;
}

static void free_memory(bachi_ctx *ctx, game_memory memory) {
    bachi.visit->free_between(ctx, memory.from_mark, memory.to_mark);
}

/* The file lasts until the next call. */
static bachi_file read_and_check(bachi_ctx *ctx, game_editing *editing, const char *path) {
    free_memory(ctx, editing->findings_memory);
    editing->findings_memory.from_mark = bachi.visit->memory_mark(ctx);
    const bachi_file file = bachi.files->read(ctx, path, TAIKO_MAX_CHART_BYTES);
    const taiko_file_finder finder = {find_file, &(chart_folder){ctx, path}};
    const taiko_findings *findings =
        file.bytes ? taiko_check(ui_arena(ctx), file.bytes, file.length, &finder) : NULL;
    editing->findings = findings ? *findings : (taiko_findings){0};
    editing->findings_memory.to_mark = bachi.visit->memory_mark(ctx);
    return file;
}

static const char *find_audio(bachi_ctx *ctx, const game_song *song) {
    return bachi.files->find_audio(ctx, song->path, song->course->body->headers.wave);
}

void editing_watch(bachi_ctx *ctx, game_state *game) {
    const char *path = bachi.visit->arg(ctx, "chart");
    if (path && game->mode != GAME_DEMO && !dan_is_json(path)) {
        game->editing.watch = bachi.files->watch(ctx, path);
    }
}

void editing_start(bachi_ctx *ctx, game_state *game) {
    game_editing *editing = &game->editing;
    if (editing->watch.id) {
        read_and_check(ctx, editing, game->song.path);
        editing->audio = find_audio(ctx, &game->song);
    }
}

/* Gives `draft`, a copy of the game, the file's song and plays that have not begun. */
static bool build_draft(bachi_ctx *ctx, game_state *draft, bachi_file file, taiko_error *error) {
    if (!song_take(ctx, &draft->song, file, draft->seat_count, error)) {
        return false;
    }
    if (!seats_create_plays(ctx, draft)) {
        *error = (taiko_error){SEATS_NO_MEMORY};
        return false;
    }
    song_load_extras(ctx, &draft->song);
    draft->editing.audio = find_audio(ctx, &draft->song);
    return true;
}

static int64_t choose_place_us(const game_state *game, const game_state *draft) {
    const int64_t now_us = game->now.song_us;
    const int64_t same_bar_us = taiko_same_bar_us(game->song.course, draft->song.course, now_us);
    return game->phase == GAME_PAUSED || llabs(same_bar_us - now_us) > LARGEST_NUDGE_US
               ? same_bar_us
               : now_us;
}

/* How far ahead of the clock notes have been struck already. They must not come back as misses. */
static int64_t struck_ahead_us(const taiko_play *play, int64_t now_us) {
    const taiko_course *course = taiko_play_course(play);
    for (uint32_t i = course->note_count; i-- > 0 && course->notes[i].head.time_us >= now_us;) {
        const taiko_note_state state = taiko_play_note(play, i).state;
        if (state == TAIKO_STATE_HIT || state == TAIKO_STATE_MISSED) {
            return course->notes[i].head.time_us - now_us + 1;
        }
    }
    return 0;
}

static void follow_with_audio(bachi_ctx *ctx, const game_state *game, const game_state *draft) {
    const char *before = game->editing.audio, *after = draft->editing.audio;
    const bool reopens = before && after ? strcmp(before, after) != 0 : before != after;
    const bool jumps = draft->now.song_us != game->now.song_us;
    if (reopens) {
        song_open_audio(ctx, &draft->song, draft->now.song_us);
        bachi.audio->song_speed(ctx, draft->song_speed);
    } else if (jumps) {
        bachi.audio->song_seek(ctx, draft->now.song_us);
    }
    song_restore_volume(ctx, &draft->song);
    bachi.audio->unschedule(ctx);
    seats_schedule_hits(ctx, draft);
    if ((reopens || jumps) && game->phase != GAME_PAUSED) {
        bachi.audio->song_play(
            ctx, game->phase == GAME_COUNTING_IN ? game->pause.resume_at - game->now.at : 0);
    }
}

static void take_over(bachi_ctx *ctx, game_state *game, game_state *draft) {
    draft->now.song_us = choose_place_us(game, draft);
    draft->editing.edited = true;
    draft->editing.reloads++;
    bachi.input->clear_log(ctx);
    for (uint32_t i = 0; i < game->seat_count; i++) {
        game_seat *seat = &draft->seats[i];
        const taiko_play *before = game->seats[i].play;
        const int64_t from_us = draft->now.song_us + struck_ahead_us(before, game->now.song_us);
        seat_seek(seat, (game_time){game->now.at, from_us}, before);
        recovery_note_edit(ctx, i, from_us);
        if (game->phase == GAME_FINISHED && !seat->finished_at) {
            draft->phase = GAME_PLAYING;
        }
    }
    recovery_note_pause(ctx, game->phase == GAME_PAUSED);
    if (draft->phase == GAME_FINISHED) {
        draft->ending.leave_at = GAME_ENDING_HELD;
    }
    follow_with_audio(ctx, game, draft);
    const taiko_course *course_before = game->song.course;
    *game = *draft;
    if (game->mode == GAME_PRACTICE) {
        practice_follow_edit(ctx, game, course_before);
    }
    seats_bind_drums(ctx, game);
    background_brief(ctx, game);
}

/* The exams of a Dan course mean nothing from half way, so it starts again. */
static void restart_dan(bachi_ctx *ctx, game_editing *editing, bachi_file file) {
    const char *cause = file.bytes ? NULL : file.error;
    for (uint32_t i = 0; !cause && i < editing->findings.count; i++) {
        const taiko_finding *finding = &editing->findings.items[i];
        cause = finding->severity == TAIKO_ERROR ? finding->text : NULL;
    }
    if (cause) {
        (void)snprintf(editing->refusal.text, sizeof editing->refusal.text, "%s", cause);
    } else {
        bachi.visit->replace(ctx, "game", ui_arguments(ctx));
    }
}

bool editing_update(bachi_ctx *ctx, game_state *game) {
    game_editing *editing = &game->editing;
    if (game->phase == GAME_SAVING || !bachi.files->was_saved(ctx, editing->watch)) {
        return false;
    }
    const bachi_file file = read_and_check(ctx, editing, game->song.path);
    editing->saved_at = game->now.at;
    editing->refusal = (taiko_error){0};
    if (game->mode == GAME_DAN) {
        restart_dan(ctx, editing, file);
        return false;
    }
    game_state draft = *game;
    game_memory *memory = &draft.editing.chart_memory;
    memory->from_mark = bachi.visit->memory_mark(ctx);
    const bool playable = build_draft(ctx, &draft, file, &editing->refusal);
    memory->to_mark = bachi.visit->memory_mark(ctx);
    const game_memory spent = playable ? editing->chart_memory : *memory;
    if (playable) {
        take_over(ctx, game, &draft);
    }
    free_memory(ctx, spent);
    return playable;
}
