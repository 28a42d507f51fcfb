/* A hits file: a time in milliseconds and a pad on each line, as in "525 left_ka". */
#ifndef BACHI_HITS_FILE_H
#define BACHI_HITS_FILE_H

#include <bachi/taiko/auto.h>

enum { MAX_HITS_FILE_BYTES = 64 << 20 };

/* Sorts the hits by time. False with `error` set on failure. */
bool hits_file_read(taiko_arena arena, const void *bytes, size_t size, taiko_hits *hits,
                    taiko_error *error);

#endif
