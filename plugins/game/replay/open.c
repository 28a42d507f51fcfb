/* Finds the replay that the arguments name, and its chart. */
#include "../song.h"
#include "replay.h"
#include <bachi/ui/plays.h>
#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>
#include <stdlib.h>
#include <string.h>

/* A stored play has an `id`, and a file has none. */
typedef struct replay_source {
    const char *argument;
    int64_t id;
} replay_source;

static int64_t id_in(const char *text) {
    return text[strspn(text, "0123456789")] ? 0 : strtoll(text, NULL, 10);
}

static bool find_source(bachi_ctx *ctx, const game_state *game, replay_source *source) {
    const char *play = bachi.visit->arg(ctx, "play");
    const char *file = bachi.visit->arg(ctx, "replay");
    const char *ghost = bachi.visit->arg(ctx, "ghost");
    if (game->seat_count != 1) {
        bachi.visit->fail(ctx, "a replay or a ghost is for one player");
        return false;
    }
    if (game->mode != GAME_REPLAY) {
        *source = (replay_source){ghost, id_in(ghost)};
    } else if (file) {
        *source = (replay_source){file, 0};
    } else if (play && id_in(play)) {
        *source = (replay_source){play, id_in(play)};
    } else {
        bachi.visit->fail(ctx, "to watch a replay, give replay=FILE or play=NUMBER");
        return false;
    }
    return true;
}

static bool refuse(bachi_ctx *ctx, replay_source source, const char *cause) {
    bachi.visit->fail(ctx, "%s%s: %s", source.id ? "play " : "", source.argument, cause);
    return false;
}

static void suggest(bachi_ctx *ctx, const char *key, const char *value) {
    if (!bachi.visit->arg(ctx, key)) {
        bachi.visit->set_arg(ctx, key, value);
    }
}

static bool read_chart(bachi_ctx *ctx, game_song *song, replay_source source, bachi_file file) {
    if (!bachi.visit->arg(ctx, "chart")) {
        const bachi_file found =
            bachi.scores->replay_chart(ctx, file, source.id ? NULL : source.argument);
        if (!found.bytes) {
            return refuse(ctx, source, found.error);
        }
        bachi.visit->set_arg(ctx, "chart", found.bytes);
    }
    song->path = bachi.visit->arg(ctx, "chart");
    taiko_error error;
    return song_read_chart(ctx, song, &error) || song_fail(ctx, song, error.text);
}

/* A race is fair only on the same notes, scored the same way. */
static bool read_race(bachi_ctx *ctx, game_state *game, replay_source source,
                      const taiko_replay *replay) {
    const char *scoring = ui_scoring_word(replay->seat.options.scoring);
    suggest(ctx, "scoring", scoring);
    if (strcmp(bachi.visit->arg(ctx, "scoring"), scoring) != 0) {
        return refuse(ctx, source, ui_format("this ghost needs %s scoring", scoring).text);
    }
    return song_read(ctx, &game->song, 1) &&
           (taiko_course_hash(game->song.course) == replay->seat.course ||
            refuse(ctx, source, "this ghost played another course"));
}

bool replay_read(bachi_ctx *ctx, game_state *game) {
    replay_source source;
    if (!find_source(ctx, game, &source)) {
        return false;
    }
    const bachi_file file = source.id
                                ? bachi.scores->replay(ctx, source.id)
                                : bachi.files->read(ctx, source.argument, TAIKO_MAX_REPLAY_BYTES);
    taiko_error error;
    const taiko_replay *replay =
        file.bytes ? taiko_replay_decode(ui_arena(ctx), file.bytes, file.length, &error) : NULL;
    if (!replay) {
        return refuse(ctx, source, file.bytes ? error.text : file.error);
    }
    if (!read_chart(ctx, &game->song, source, file)) {
        return false;
    }
    taiko_rerun *rerun = taiko_rerun_open(ui_arena(ctx), replay, game->song.chart, &error);
    if (!rerun) {
        return song_fail(ctx, &game->song, error.text);
    }
    if (!taiko_rerun_verify(rerun, &error)) {
        bachi.visit->warn(ctx, "%s", error.text);
    }
    game->replay = (game_replay){.rerun = rerun, .date = ui_date(replay->time)};
    suggest(ctx, "course", taiko_difficulty_name(replay->seat.difficulty).text);
    if (game->mode == GAME_REPLAY) {
        bachi.visit->set_arg(ctx, "player", replay->player); /* for the result's nameplate */
        game->song.course = taiko_play_course(rerun->play);
    } else if (!read_race(ctx, game, source, replay)) {
        return false;
    }
    song_load_extras(ctx, &game->song);
    return true;
}

void replay_report_origin(bachi_ctx *ctx, const game_replay *replay) {
    bachi.report->text(ctx, "player", replay->rerun->replay->player);
    bachi.report->text(ctx, "date", replay->date.text);
    bachi.report->number(ctx, "final_score", (double)replay->rerun->replay->result.score);
}
