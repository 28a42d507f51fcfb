#include "services/input/service.h"
#include "core/context.h"
#include "services/players/players.h"
#include "services/scores/dan.h"
#include "services/scores/keeper.h"
#include "services/scores/ledger.h"
#include "services/scores/scores.h"

static struct {
    bachi_play play;
    bachi_finish finish;
    uint64_t ticket; /* zero if it was not stored */
} last[BACHI_SEATS];

/* The encoding is part of the file's format: see docs/scores.md. */
static GByteArray *encode_hits(bachi_ctx *ctx, uint32_t seat) {
    GByteArray *bytes = g_byte_array_new();
    uint64_t previous_us = 0;
    const bachi_event *hit = NULL;
    for (uint32_t i = 0; (hit = input_service.logged(ctx, i)); i++) {
        if (hit->action >= BACHI_ZONES || hit->drum != seat)
            continue;
        const uint64_t gap_us = (uint64_t)hit->song_us - previous_us;
        previous_us += gap_us;
        uint64_t rest = (gap_us >> 63 ? ~(gap_us << 1) : gap_us << 1) << 2 | hit->action;
        for (; rest >= 0x80; rest >>= 7)
            g_byte_array_append(bytes, &(guint8){(guint8)(rest | 0x80)}, 1);
        g_byte_array_append(bytes, &(guint8){(guint8)rest}, 1);
    }
    return bytes;
}

static void save(bachi_ctx *ctx, uint32_t seat, const bachi_play *given) {
    bachi_play play;
    if (!players_has_seat(ctx, seat) || !context_read_sized(ctx, &play, sizeof play, given) ||
        !players_has_profile(ctx, play.key.profile))
        return;
    if (!ledger_accepts(&play)) {
        context_blame(ctx, "saved a play with a course, crown, rank or option that cannot be");
        return;
    }
    g_autofree char *title = g_utf8_make_valid(play.title ? play.title : "", -1);
    g_autofree char *path = play.path ? g_canonicalize_filename(play.path, NULL) : g_strdup("");
    play.size = sizeof play;
    play.title = g_intern_string(title);
    play.path = g_intern_string(path);
    play.time = g_get_real_time() / G_USEC_PER_SEC;

    last[seat].play = play;
    last[seat].finish =
        (bachi_finish){&last[seat].play, scores_record(play.key), BACHI_NOT_STORED, !play.flags};
    last[seat].ticket = play.flags & (BACHI_PLAY_AUTO | BACHI_PLAY_PRACTICE | BACHI_PLAY_EDITED)
                            ? 0
                            : keeper_save(&play, encode_hits(ctx, seat));
}

static const bachi_finish *finish(bachi_ctx *ctx, uint32_t seat) {
    if (!players_has_seat(ctx, seat) || !last[seat].finish.play)
        return NULL;
    if (last[seat].ticket)
        last[seat].finish.status = keeper_status(last[seat].ticket);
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
    return ledger_latest(key, index);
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
                                     .dan_record = scores_dan_record};
