/* An audio file at its own rate and with its own channels. Each library that reads files has a
 * codec_*.c, whose state begins with this struct. */
#ifndef HOST_AUDIO_CODEC_H
#define HOST_AUDIO_CODEC_H

#include <stdbool.h>
#include <stdint.h>

#define CODEC_DAMAGED "it is damaged, cut short or in an unknown encoding"

typedef struct codec codec;
struct codec {
    int rate, channels;
    bool ogg_order; /* of the channels; else they are in WAV's */
    bool empty;
    /* The length that the header states; zero if it states none, and INT64_MAX once the file is
     * known to be cut short. */
    int64_t promised_frames;

    /* Gives up to `count` interleaved frames. Returns how many: none at the end, or on failure. */
    int (*read)(codec *self, float *out, int count);
    /* Exact to the frame. May fail past the end. */
    bool (*seek)(codec *self, int64_t frame);
    void (*close)(codec *self);
};

/* These borrow a descriptor that stands at the file's start. On failure they return NULL, and set
 * `cause` to a constant clause. */
codec *codec_open_mp3(int descriptor, const char **cause);
/* The audio begins `start` bytes in. */
codec *codec_open_vorbis(int descriptor, int64_t start, const char **cause);
codec *codec_open_sndfile(int descriptor, int64_t start, const char **cause);

#endif
