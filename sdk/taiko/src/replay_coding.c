#include "replay_coding.h"

/* The rules take no hit to be further from zero. */
#define FURTHEST_HIT_US (2 * TAIKO_MAX_TIME_US)

enum { ZONE_BITS = 2, MARKED_BITS = 4, MARK_PARTNER = 4, MARK_LATE = 8 };

void coding_put_byte(byte_writer *writer, uint8_t byte) {
    if (writer->bytes)
        writer->bytes[writer->size] = byte;
    writer->size++;
}

void coding_put(byte_writer *writer, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        coding_put_byte(writer, (uint8_t)(number | 0x80));
    coding_put_byte(writer, (uint8_t)number);
}

static uint64_t fold_sign(int64_t number) {
    return number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
}

static int64_t unfold_sign(uint64_t number) {
    return (int64_t)(number & 1 ? ~(number >> 1) : number >> 1);
}

void coding_put_signed(byte_writer *writer, int64_t number) {
    coding_put(writer, fold_sign(number));
}

uint64_t coding_take(byte_reader *reader, uint64_t most) {
    uint64_t number = 0;
    for (int shift = 0; !reader->failed && reader->next < reader->end; shift += 7) {
        const uint8_t byte = *reader->next++;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (number > most || (shift == 63 && byte > 1))
            break;
        if (byte < 0x80)
            return number;
    }
    reader->failed = true;
    return 0;
}

int64_t coding_take_signed(byte_reader *reader, int64_t furthest) {
    return unfold_sign(coding_take(reader, fold_sign(furthest)));
}

void coding_put_hits(byte_writer *writer, taiko_replay_hits hits, hit_coding coding) {
    static const uint8_t zones[] = {
        [TAIKO_LEFT_KA] = 0, [TAIKO_LEFT_DON] = 1, [TAIKO_RIGHT_DON] = 2, [TAIKO_RIGHT_KA] = 3};
    const bool is_marked = coding == HITS_MARKED;
    int64_t previous_us = 0;
    for (uint32_t i = 0; i < hits.count; i++) {
        const taiko_replay_hit hit = hits.items[i];
        if (hit.by_partner && !is_marked)
            continue;
        const int64_t time_us =
            taiko_max(-FURTHEST_HIT_US, taiko_min(hit.time_us, FURTHEST_HIT_US));
        const bool is_late = is_marked && hit.late_us;
        coding_put(writer, fold_sign(time_us - previous_us)
                                   << (is_marked ? MARKED_BITS : ZONE_BITS) |
                               (is_late ? MARK_LATE : 0) | (hit.by_partner ? MARK_PARTNER : 0) |
                               zones[hit.pad]);
        if (is_late)
            coding_put(writer, hit.late_us);
        previous_us = time_us;
    }
}

static taiko_replay_hit take_hit(byte_reader *reader, hit_coding coding, int64_t previous_us) {
    static const uint8_t pads[] = {TAIKO_LEFT_KA, TAIKO_LEFT_DON, TAIKO_RIGHT_DON, TAIKO_RIGHT_KA};
    const bool is_marked = coding == HITS_MARKED;
    const uint64_t number = coding_take(reader, UINT64_MAX);
    const taiko_replay_hit hit = {
        .time_us = previous_us + unfold_sign(number >> (is_marked ? MARKED_BITS : ZONE_BITS)),
        .late_us = is_marked && number & MARK_LATE ? (uint32_t)coding_take(reader, UINT32_MAX) : 0,
        .pad = pads[number % COUNT_OF(pads)],
        .by_partner = is_marked && number & MARK_PARTNER,
    };
    reader->failed |= hit.time_us < -FURTHEST_HIT_US || hit.time_us > FURTHEST_HIT_US;
    return hit;
}

/* With NULL `items` it only counts. */
static uint32_t take_hits(byte_reader *reader, hit_coding coding, taiko_replay_hit *items) {
    taiko_replay_hit hit = {0};
    uint32_t count = 0;
    for (; !reader->failed && reader->next < reader->end; count++) {
        hit = take_hit(reader, coding, hit.time_us);
        reader->failed |= count == TAIKO_MAX_REPLAY_HITS;
        if (items)
            items[count] = hit;
    }
    return count;
}

bool coding_take_hits(byte_reader *reader, taiko_arena arena, hit_coding coding,
                      taiko_replay_hits *hits) {
    byte_reader again = *reader;
    const uint32_t count = take_hits(reader, coding, NULL);
    taiko_replay_hit *items = reader->failed ? NULL : taiko_allocate(arena, count, sizeof *items);
    if (items)
        *hits = (taiko_replay_hits){items, take_hits(&again, coding, items)};
    return items;
}

const void *taiko_replay_pack_hits(taiko_arena arena, taiko_replay_hits hits, size_t *size) {
    byte_writer writer = {0};
    coding_put_hits(&writer, hits, HITS_PLAIN);
    writer = (byte_writer){taiko_allocate(arena, writer.size, 1), 0};
    coding_put_hits(&writer, hits, HITS_PLAIN);
    *size = writer.size;
    return writer.bytes;
}

bool taiko_replay_unpack_hits(taiko_arena arena, const void *bytes, size_t size,
                              taiko_replay_hits *hits) {
    const uint8_t *start = size ? bytes : (const void *)"";
    return coding_take_hits(&(byte_reader){start, start + size, false}, arena, HITS_PLAIN, hits);
}
