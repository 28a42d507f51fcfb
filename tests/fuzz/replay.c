/* The replay file. Each input is read as it is, and again with its size and checksum put right. */
#include "fuzz.h"

#include "replay_coding.h"

#include <string.h>

static const char chart[] = "BALLOON:5\nSCOREINIT:300\nSCOREDIFF:70\n#START\n1234,\n9008,\n"
                            "#BRANCHSTART p,20,40\n#N\n1,\n#E\n5008,\n#M\n2222,\n#END\n";

static void play_on_chart(taiko_arena arena, taiko_replay replay) {
    const taiko_song *song = taiko_song_read(arena, chart, strlen(chart), NULL);
    replay.seat.course = taiko_course_hash(taiko_course_build(arena, song->bodies, NULL));
    replay.partner.course = replay.seat.course;
    taiko_error error = {""};
    taiko_rerun *rerun = taiko_rerun_open(arena, &replay, song, &error);
    if (!rerun || !taiko_rerun_verify(rerun, &error))
        fuzz_refused(&error);
    g_assert_true(!rerun || taiko_play_status(rerun->play).finished);
}

static void encode_again(taiko_arena arena, const taiko_replay *replay) {
    size_t size = 0;
    const void *bytes = taiko_replay_encode(arena, replay, &size);
    const taiko_replay *again = bytes ? taiko_replay_decode(arena, bytes, size, NULL) : replay;
    g_assert_nonnull(again);
    g_assert_cmpuint(again->hits.count, ==, replay->hits.count);
    g_assert_cmpint(again->result.score, ==, replay->result.score);
}

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    taiko_error error = {""};
    if (!taiko_replay_decode(arena, bytes, size, &error))
        fuzz_refused(&error);
    taiko_replay_unpack_hits(arena, bytes, size, &(taiko_replay_hits){0});

    g_autofree uint8_t *sealed = g_memdup2(bytes, size);
    coding_seal(sealed, size);
    const taiko_replay *replay = taiko_replay_decode(arena, sealed, size, &error);
    if (!replay)
        return fuzz_refused(&error);
    fuzz_assert_text(replay->title);
    fuzz_assert_text(replay->player);
    fuzz_assert_text(replay->chart_name);
    encode_again(arena, replay);
    play_on_chart(arena, *replay);
    return true;
}
