#include "services/scores/stored.h"

#include "core/errors.h"
#include "core/language.h"
#include "services/input/service.h"
#include "services/scores/file.h"

void stored_hits_clear(stored_hits *hits) {
    g_clear_pointer(&hits->data, g_bytes_unref);
    g_clear_pointer(&hits->replay, g_bytes_unref);
}

static void *allocate(void *blocks, size_t bytes) {
    void *block = g_malloc0(bytes);
    g_ptr_array_add(blocks, block);
    return block;
}

/* As with the rest of GLib, this never runs out. */
static taiko_arena arena_in(GPtrArray *blocks) {
    return (taiko_arena){allocate, blocks};
}

static taiko_replay_seat seat_of(const bachi_play *play) {
    return (taiko_replay_seat){
        .course = play->key.course,
        .difficulty = play->key.difficulty,
        .level = (int32_t)play->level,
        .offset_us = play->offset_us,
        .options = {.scoring = play->key.scoring,
                    .strict_big_notes = play->modifiers & BACHI_MODIFIER_STRICT_BIG_NOTES,
                    .speed = play->speed,
                    .hidden = play->modifiers & BACHI_MODIFIER_HIDDEN,
                    .inverse = play->modifiers & BACHI_MODIFIER_INVERSE,
                    .random = play->random,
                    .seed = play->seed}};
}

/* `replay` comes with its hits and company. */
static GBytes *file_of(const bachi_play *play, taiko_replay replay) {
    const bachi_result *result = &play->result;
    const char *player = roster_profile(play->key.profile).name;
    g_autofree char *name = g_filename_display_basename(play->path);
    replay.seat = seat_of(play);
    replay.result =
        (taiko_result){result->good,  result->ok,      result->bad,       result->roll_hits,
                       result->bombs, result->adlibs,  result->max_combo, result->gauge,
                       result->score, result->scoring, result->crown,     result->rank};
    replay.rules = play->rules;
    replay.time = play->time;
    replay.title = play->title;
    replay.player = player ? player : "";
    replay.chart_name = name;
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    size_t size = 0;
    const void *bytes = taiko_replay_encode(arena_in(blocks), &replay, &size);
    return g_bytes_new(bytes, size);
}

static GArray *logged_hits(bachi_ctx *ctx, uint32_t seat, bool with_partner) {
    static const uint8_t pads[BACHI_ZONES] = {TAIKO_LEFT_KA, TAIKO_LEFT_DON, TAIKO_RIGHT_DON,
                                              TAIKO_RIGHT_KA};
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(taiko_replay_hit));
    const bachi_event *event = NULL;
    for (uint32_t i = 0; (event = input_service.logged(ctx, i)); i++) {
        const bool by_partner = event->drum != seat;
        const uint32_t zone = by_partner ? event->action & ~BACHI_LOGGED_AUTO : event->action;
        if (zone < BACHI_ZONES && (with_partner || !by_partner))
            g_array_append_vals(
                hits, &(taiko_replay_hit){event->song_us, event->character, pads[zone], by_partner},
                1);
    }
    return hits;
}

GBytes *stored_hits_take(bachi_ctx *ctx, uint32_t seat, const bachi_play *play, stored_hits *hits) {
    g_autoptr(GArray) logged = logged_hits(ctx, seat, play->partner);
    taiko_replay replay = {.hits = {(const taiko_replay_hit *)logged->data, logged->len}};
    bool needs_more = play->partner;
    for (uint32_t i = 0; i < replay.hits.count; i++)
        needs_more |= replay.hits.items[i].late_us > 0;
    if (play->partner) {
        replay.company = TAIKO_WITH_PARTNER;
        replay.partner = seat_of(play->partner);
    }
    GBytes *file = file_of(play, replay);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    size_t size = 0;
    const void *data = taiko_replay_pack_hits(arena_in(blocks), replay.hits, &size);
    *hits = (stored_hits){g_bytes_new(data, size),
                          needs_more ? g_bytes_ref(file) : g_bytes_new(NULL, 0)};
    return file;
}

typedef struct row {
    bachi_play play; /* its id is 0 if there is none */
    stored_hits hits;
} row;

static bool append_hits(GArray *all, GBytes *data, bool by_partner, taiko_arena arena) {
    taiko_replay_hits hits;
    if (!taiko_replay_unpack_hits(arena, g_bytes_get_data(data, NULL), g_bytes_get_size(data),
                                  &hits))
        return false;
    for (uint32_t i = 0; i < hits.count; i++) {
        taiko_replay_hit hit = hits.items[i];
        hit.by_partner = by_partner;
        g_array_append_val(all, hit);
    }
    return true;
}

/* Version 1 wrote a duet's two plays one after the other. The rerun tests the guess. */
static bool seems_partner(const row *own, const row *other) {
    return other->play.id && !own->hits.replay && !other->hits.replay &&
           other->play.path == own->play.path && other->play.key.profile != own->play.key.profile &&
           (uint64_t)other->play.time - (uint64_t)own->play.time + 1 <= 2;
}

/* NULL if its hits are damaged. */
static GBytes *file_of_row(const row *own, const row *before, const row *after) {
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    const taiko_arena arena = arena_in(blocks);
    size_t size = 0;
    const void *bytes = own->hits.replay ? g_bytes_get_data(own->hits.replay, &size) : NULL;
    if (size) {
        const taiko_replay *whole = taiko_replay_decode(arena, bytes, size, NULL);
        return whole ? file_of(&own->play, *whole) : NULL;
    }
    taiko_replay replay = {.company = own->hits.replay ? TAIKO_ALONE : TAIKO_PERHAPS_ALONE};
    g_autoptr(GArray) hits = g_array_new(FALSE, FALSE, sizeof(taiko_replay_hit));
    if (!append_hits(hits, own->hits.data, false, arena))
        return NULL;
    const row *other = seems_partner(own, before) ? before : after;
    if (seems_partner(own, other) && append_hits(hits, other->hits.data, true, arena)) {
        replay.company = TAIKO_PERHAPS_WITH_PARTNER;
        replay.partner = seat_of(&other->play);
    }
    replay.hits = (taiko_replay_hits){(const taiko_replay_hit *)hits->data, hits->len};
    return file_of(&own->play, replay);
}

GBytes *stored_replay(int64_t id, GError **error) {
    row rows[3] = {0}; /* the play, between its neighbours */
    score_file file = {0};
    bool sound = true;
    for (size_t i = 0; sound && id > 0 && id < INT64_MAX && i < G_N_ELEMENTS(rows); i++)
        sound =
            score_file_read_play(&file, id - 1 + (int64_t)i, &rows[i].play, &rows[i].hits, error);
    score_file_close(&file);
    GBytes *replay = sound && rows[1].play.id ? file_of_row(&rows[1], &rows[0], &rows[2]) : NULL;
    if (sound && !replay)
        (void)REFUSE(error,
                     rows[1].play.id
                         ? worded("the stored hits of play %lld are damaged",
                                  "プレイ %lld の打撃の記録が壊れています")
                         : worded("no stored play has the id %lld; `bachi scores` lists them",
                                  "ID %lld のプレイはありません。`bachi scores` で一覧できます"),
                     (long long)id);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        stored_hits_clear(&rows[i].hits);
    return replay;
}
