#include "screens/scores_service.h"

#include "core/context.h"
#include "core/language.h"
#include "screens/scores_dan.h"
#include "services/players/players.h"
#include "services/replays/service.h"
#include "services/scores/archive.h"
#include "services/scores/keeper.h"
#include "services/scores/ledger.h"
#include "services/scores/scores.h"

#include <bachi/taiko/play.h>

static struct {
    bachi_play play;
    bachi_finish finish;
    const bachi_play *kept; /* the ledger's; NULL, as are the rest, if it was not stored */
    uint64_t ticket;
    GBytes *replay;
} last[BACHI_SEATS];

static void store(bachi_ctx *ctx, uint32_t seat, const bachi_play *partner) {
    bachi_play play = last[seat].play;
    play.partner = partner;
    stored_hits hits;
    last[seat].replay = stored_hits_take(ctx, seat, &play, &hits);
    last[seat].kept = ledger_add(&last[seat].play);
    last[seat].ticket = keeper_save(last[seat].kept, hits);
}

static void save(bachi_ctx *ctx, uint32_t seat, const bachi_play *given) {
    bachi_play play, partner;
    if (!players_has_seat(ctx, seat) || !context_read_sized(ctx, &play, sizeof play, given) ||
        !players_has_profile(ctx, play.key.profile))
        return;
    const bool has_partner = play.partner;
    if (has_partner && !context_read_sized(ctx, &partner, sizeof partner, play.partner))
        return;
    if (!ledger_accepts(&play) || (has_partner && !ledger_accepts(&partner))) {
        context_blame(ctx, "saved a play with a course, crown, rank or option that cannot be");
        return;
    }
    g_autofree char *title = g_utf8_make_valid(play.title ? play.title : "", -1);
    g_autofree char *path = play.path ? g_canonicalize_filename(play.path, NULL) : g_strdup("");
    play.size = sizeof play;
    play.title = g_intern_string(title);
    play.path = g_intern_string(path);
    play.time = g_get_real_time() / G_USEC_PER_SEC;
    play.id = 0;
    play.partner = NULL;

    last[seat].play = play;
    last[seat].finish =
        (bachi_finish){&last[seat].play, scores_record(play.key), BACHI_NOT_STORED, !play.flags};
    last[seat].kept = NULL;
    g_clear_pointer(&last[seat].replay, g_bytes_unref);
    if (!(play.flags & (BACHI_PLAY_AUTO | BACHI_PLAY_PRACTICE | BACHI_PLAY_EDITED)))
        store(ctx, seat, has_partner ? &partner : NULL);
}

static const bachi_finish *finish(bachi_ctx *ctx, uint32_t seat) {
    if (!players_has_seat(ctx, seat) || !last[seat].finish.play)
        return NULL;
    if (last[seat].kept)
        last[seat].finish.status = keeper_status(last[seat].ticket);
    if (last[seat].kept && last[seat].finish.status == BACHI_SAVED)
        last[seat].play.id = last[seat].kept->id;
    return &last[seat].finish;
}

static bachi_record record(bachi_ctx *ctx, bachi_record_key key) {
    (void)ctx;
    return scores_record(key);
}

static const bachi_play *best(bachi_ctx *ctx, bachi_record_key key) {
    (void)ctx;
    return ledger_best(key);
}

static const bachi_play *latest(bachi_ctx *ctx, bachi_record_key key, uint32_t index) {
    (void)ctx;
    return index < BACHI_LATEST_PLAYS ? ledger_play_at(key, index) : NULL;
}

static uint32_t play_count(bachi_ctx *ctx, bachi_record_key key) {
    (void)ctx;
    return ledger_play_count(key);
}

static const bachi_play *play_at(bachi_ctx *ctx, bachi_record_key key, uint32_t index) {
    (void)ctx;
    return ledger_play_at(key, index);
}

static const bachi_play *play_with_id(bachi_ctx *ctx, int64_t id) {
    (void)ctx;
    return archive_find(id);
}

static bachi_file finish_replay(bachi_ctx *ctx, uint32_t seat) {
    return replays_lend(ctx, players_has_seat(ctx, seat) ? last[seat].replay : NULL,
                        worded("this play has no replay", "このプレイにはリプレイがありません"));
}

static bool is_favourite(bachi_ctx *ctx, uint32_t profile, uint64_t song) {
    (void)ctx;
    return roster_is_favourite(profile, song);
}

static void set_favourite(bachi_ctx *ctx, uint32_t profile, uint64_t song, bool favourite) {
    if (players_has_profile(ctx, profile) && favourite != roster_is_favourite(profile, song))
        keeper_change(
            (change){favourite ? CHANGE_FAVOURITE : CHANGE_UNFAVOURITE, profile, .number = song});
}

static void add_recent(bachi_ctx *ctx, uint32_t profile, uint64_t song) {
    if (players_has_profile(ctx, profile))
        keeper_change((change){CHANGE_RECENT, profile, .number = song});
}

static uint32_t revision(bachi_ctx *ctx) {
    (void)ctx;
    return scores_revision();
}

const bachi_scores scores_service = {sizeof(bachi_scores),
                                     save,
                                     finish,
                                     record,
                                     best,
                                     latest,
                                     is_favourite,
                                     set_favourite,
                                     add_recent,
                                     revision,
                                     scores_save_dan,
                                     scores_dan_finish,
                                     scores_dan_record,
                                     play_count,
                                     play_at,
                                     play_with_id,
                                     replays_stored,
                                     finish_replay,
                                     replays_export_for,
                                     replays_chart_for};
