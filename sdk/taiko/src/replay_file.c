/* The replay file, a stored format: see docs/formats.md. */
#include "replay_coding.h"

#include <bachi/taiko/text.h>
#include <bachi/taiko/utf8.h>
#include <string.h>

#define SIGNATURE "BachiRpl"

/* The frame is the same in every version, so that a damaged file is never taken for a newer one. */
enum { VERSION_AT = 8, SIZE_AT = 12, BODY_AT = 16, WORD = 4, FRAME_BYTES = BODY_AT + WORD };

enum { MODIFIER_HIDDEN = 1, MODIFIER_INVERSE = 2, MODIFIER_STRICT = 4, ALL_MODIFIERS = 7 };

enum { FASTEST_SCROLL = 100 };

/* Each figure of a result, in the file's order, and its limit. */
/* clang-format off */
#define RESULT_FIGURES(X) \
    X(score, INT64_MAX) X(good, INT32_MAX) X(ok, INT32_MAX) X(bad, INT32_MAX) \
    X(roll_hits, INT32_MAX) X(bombs, INT32_MAX) X(adlibs, INT32_MAX) X(max_combo, INT32_MAX) \
    X(gauge, TAIKO_GAUGE_FULL) X(scoring, TAIKO_SCORING_COMBO) X(crown, TAIKO_CROWN_RAINBOW) \
    X(rank, TAIKO_RANK_RAINBOW)
/* clang-format on */
#define AS_PUT(field, most) coding_put(writer, (uint64_t)replay->result.field);
#define AS_TAKE(field, most) replay->result.field = (int64_t)coding_take(reader, most);

static uint32_t crc32_of(const uint8_t *bytes, size_t size) {
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (0xedb88320 & (0 - (sum & 1)));
    }
    return ~sum;
}

static void set_word(uint8_t *bytes, size_t word) {
    for (int i = 0; i < WORD; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

static uint32_t word_at(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool has_partner(const taiko_replay *replay) {
    return replay->company == TAIKO_WITH_PARTNER || replay->company == TAIKO_PERHAPS_WITH_PARTNER;
}

static bool is_control(uint8_t byte) {
    return byte < ' ' || byte == 0x7f;
}

static void put_text(byte_writer *writer, const char *text) {
    const size_t size =
        taiko_utf8_start(text, taiko_min((int64_t)strlen(text), TAIKO_MAX_REPLAY_TEXT));
    coding_put(writer, size);
    for (size_t i = 0; i < size; i++)
        coding_put_byte(writer, is_control(text[i]) ? ' ' : text[i]);
}

static void put_seat(byte_writer *writer, const taiko_replay_seat *seat) {
    const taiko_options *options = &seat->options;
    const double speed = options->speed > 0 ? taiko_bound(options->speed, FASTEST_SCROLL) : 0;
    uint64_t speed_bits;
    memcpy(&speed_bits, &speed, sizeof speed_bits);
    coding_put(writer, seat->course);
    coding_put(writer, seat->difficulty);
    coding_put_signed(writer, seat->level);
    coding_put_signed(writer, seat->offset_us);
    coding_put(writer, options->scoring);
    coding_put(writer, (options->hidden ? MODIFIER_HIDDEN : 0) |
                           (options->inverse ? MODIFIER_INVERSE : 0) |
                           (options->strict_big_notes ? MODIFIER_STRICT : 0));
    coding_put(writer, options->random);
    coding_put(writer, options->seed);
    coding_put(writer, speed_bits);
}

static void put_body(byte_writer *writer, const taiko_replay *replay) {
    put_text(writer, replay->title);
    put_text(writer, replay->player);
    put_text(writer, replay->chart_name);
    coding_put_signed(writer, replay->time);
    coding_put(writer, replay->rules);
    RESULT_FIGURES(AS_PUT)
    put_seat(writer, &replay->seat);
    coding_put(writer, replay->company);
    if (has_partner(replay))
        put_seat(writer, &replay->partner);
    coding_put_hits(writer, replay->hits, HITS_MARKED);
}

void coding_seal(uint8_t *file, size_t size) {
    if (size < FRAME_BYTES)
        return;
    set_word(file + SIZE_AT, size);
    set_word(file + size - WORD, crc32_of(file, size - WORD));
}

const void *taiko_replay_encode(taiko_arena arena, const taiko_replay *replay, size_t *size) {
    byte_writer measure = {NULL, FRAME_BYTES};
    put_body(&measure, replay);
    uint8_t *bytes = taiko_allocate(arena, measure.size, 1);
    if (!bytes)
        return NULL;
    *size = measure.size;
    memcpy(bytes, SIGNATURE, sizeof SIGNATURE);
    set_word(bytes + VERSION_AT, TAIKO_REPLAY_VERSION);
    put_body(&(byte_writer){bytes, BODY_AT}, replay);
    coding_seal(bytes, *size);
    return bytes;
}

static const char *take_text(byte_reader *reader, taiko_arena arena) {
    const size_t size = coding_take(reader, TAIKO_MAX_REPLAY_TEXT);
    reader->failed |= size > (size_t)(reader->end - reader->next);
    for (size_t i = 0; !reader->failed && i < size; i++)
        reader->failed = is_control(reader->next[i]);
    if (reader->failed)
        return NULL;
    const char *text =
        size ? taiko_text_decode(arena, reader->next, size, NULL) : taiko_allocate(arena, 1, 1);
    reader->next += size;
    reader->failed = !text;
    return text;
}

static void take_seat(byte_reader *reader, taiko_replay_seat *seat) {
    taiko_options *options = &seat->options;
    seat->course = coding_take(reader, UINT64_MAX);
    seat->difficulty = coding_take(reader, TAIKO_DAN);
    seat->level = (int32_t)coding_take_signed(reader, INT32_MAX);
    seat->offset_us = coding_take_signed(reader, TAIKO_MAX_TIME_US);
    options->scoring = coding_take(reader, TAIKO_SCORING_COMBO);
    const uint64_t modifiers = coding_take(reader, ALL_MODIFIERS);
    options->hidden = modifiers & MODIFIER_HIDDEN;
    options->inverse = modifiers & MODIFIER_INVERSE;
    options->strict_big_notes = modifiers & MODIFIER_STRICT;
    options->random = coding_take(reader, TAIKO_RANDOM_DETARAME);
    options->seed = coding_take(reader, UINT64_MAX);
    const uint64_t speed_bits = coding_take(reader, UINT64_MAX);
    memcpy(&options->speed, &speed_bits, sizeof speed_bits);
    reader->failed |= !(options->speed >= 0 && options->speed <= FASTEST_SCROLL);
}

static bool take_body(byte_reader *reader, taiko_arena arena, taiko_replay *replay) {
    replay->title = take_text(reader, arena);
    replay->player = take_text(reader, arena);
    replay->chart_name = take_text(reader, arena);
    replay->time = coding_take_signed(reader, INT64_MAX);
    replay->rules = (uint32_t)coding_take(reader, UINT32_MAX);
    RESULT_FIGURES(AS_TAKE)
    take_seat(reader, &replay->seat);
    replay->company = coding_take(reader, TAIKO_PERHAPS_WITH_PARTNER);
    if (has_partner(replay))
        take_seat(reader, &replay->partner);
    return coding_take_hits(reader, arena, HITS_MARKED, &replay->hits);
}

bool taiko_replay_is(const void *bytes, size_t size) {
    return size >= VERSION_AT && memcmp(bytes, SIGNATURE, VERSION_AT) == 0;
}

/* NULL if the frame is sound. */
static const char *frame_fault(const uint8_t *bytes, size_t size) {
    if (!size)
        return "the replay file is empty";
    if (memcmp(bytes, SIGNATURE, taiko_min((int64_t)size, VERSION_AT)) != 0)
        return "this is not a Bachi replay";
    if (size > TAIKO_MAX_REPLAY_BYTES)
        return "the replay is larger than the limit of 16 MiB";
    if (size < FRAME_BYTES || size < word_at(bytes + SIZE_AT))
        return "the replay is cut short; copy or export it again";
    if (size > word_at(bytes + SIZE_AT) ||
        crc32_of(bytes, size - WORD) != word_at(bytes + size - WORD))
        return "the replay has been edited or damaged, so its checksum is wrong";
    return word_at(bytes + VERSION_AT) > TAIKO_REPLAY_VERSION
               ? "the replay is from a newer Bachi; update Bachi to play it"
               : NULL;
}

const taiko_replay *taiko_replay_decode(taiko_arena arena, const void *bytes, size_t size,
                                        taiko_error *error) {
    const uint8_t *file = bytes;
    const char *fault = frame_fault(file, size);
    if (fault)
        return taiko_fail(error, "%s", fault);
    byte_reader reader = {file + BODY_AT, file + size - WORD, !word_at(file + VERSION_AT)};
    taiko_replay *replay = taiko_allocate(arena, 1, sizeof *replay);
    if (replay && take_body(&reader, arena, replay))
        return replay;
    return reader.failed ? taiko_fail(error, "the replay is damaged: it holds a value that cannot "
                                             "be, or more than a million hits")
                         : taiko_fail_memory(error);
}
