/* A file from some byte on, for a library that must not see the ID3 tag before that. */
#ifndef HOST_AUDIO_TAIL_H
#define HOST_AUDIO_TAIL_H

#include <glib.h>
#include <stdint.h>
#include <unistd.h>

/* The descriptor is borrowed. In the calls below, `data` is one of these. */
typedef struct file_tail {
    int descriptor;
    int64_t start, length, offset;
} file_tail;

static inline file_tail tail_from(int descriptor, int64_t start) {
    return (file_tail){descriptor, start, lseek(descriptor, 0, SEEK_END) - start, 0};
}

static inline int64_t tail_length(void *data) {
    return ((file_tail *)data)->length;
}

static inline int64_t tail_tell(void *data) {
    return ((file_tail *)data)->offset;
}

/* Returns the new offset, or -1. */
static inline int64_t tail_seek(int64_t offset, int whence, void *data) {
    file_tail *self = data;
    int64_t from = whence == SEEK_CUR ? self->offset : whence == SEEK_END ? self->length : 0;
    if (offset < -from || offset > INT64_MAX - self->start - from)
        return -1;
    return self->offset = from + offset;
}

/* Returns how many bytes: none at the end, or on failure. */
static inline int64_t tail_read(void *out, int64_t count, void *data) {
    file_tail *self = data;
    ssize_t got = pread(self->descriptor, out, count, self->start + self->offset);
    self->offset += MAX(got, 0);
    return MAX(got, 0);
}

#endif
