/* Numbers and hits as replay files and the score file store them: see docs/formats.md. */
#ifndef TAIKO_REPLAY_CODING_H
#define TAIKO_REPLAY_CODING_H

#include "support.h"

#include <bachi/taiko/replay.h>

/* With NULL `bytes` it only measures. */
typedef struct byte_writer {
    uint8_t *bytes;
    size_t size;
} byte_writer;

/* Once it has failed, every read gives zero. */
typedef struct byte_reader {
    const uint8_t *next, *end;
    bool failed;
} byte_reader;

typedef enum hit_coding {
    HITS_PLAIN, /* one player's times and zones */
    HITS_MARKED /* both players', and how late each came */
} hit_coding;

void coding_put_byte(byte_writer *writer, uint8_t byte);
void coding_put(byte_writer *writer, uint64_t number);
void coding_put_signed(byte_writer *writer, int64_t number);
void coding_put_hits(byte_writer *writer, taiko_replay_hits hits, hit_coding coding);

/* Writes a whole file's size and checksum into it, if it has room for them. */
void coding_seal(uint8_t *file, size_t size);

/* A number past its limit fails the reader. */
uint64_t coding_take(byte_reader *reader, uint64_t most);
int64_t coding_take_signed(byte_reader *reader, int64_t furthest);
/* Takes all that is left. False if the reader fails or the arena runs out. */
bool coding_take_hits(byte_reader *reader, taiko_arena arena, hit_coding coding,
                      taiko_replay_hits *hits);

#endif
