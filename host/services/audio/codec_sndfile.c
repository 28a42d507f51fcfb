/* WAV, FLAC, Opus, and whatever else libsndfile knows. */
#include "services/audio/codec.h"
#include "services/audio/tail.h"

#include <glib.h>
#include <pthread.h>
#include <sndfile.h>

typedef struct sndfile_codec {
    codec base;
    SNDFILE *file;
    file_tail bytes; /* with an ID3 tag in view, libsndfile cannot seek in FLAC */
} sndfile_codec;

/* libsndfile keeps the reason for a failed open in a global. */
static pthread_mutex_t open_lock = PTHREAD_MUTEX_INITIALIZER;

static int read_sndfile(codec *base, float *out, int count) {
    sf_count_t got = sf_readf_float(((sndfile_codec *)base)->file, out, count);
    return (int)MAX(got, 0);
}

static bool seek_sndfile(codec *base, int64_t frame) {
    return sf_seek(((sndfile_codec *)base)->file, frame, SEEK_SET) == frame;
}

static void close_sndfile(codec *base) {
    sf_close(((sndfile_codec *)base)->file);
    g_free(base);
}

/* libsndfile quietly shortens a WAV to the data that is there. */
static int64_t promised_wav_frames(SNDFILE *file, int rate) {
    const unsigned unknown_size = 0x7f000000; /* and up: written by programs that could not seek */
    SF_CHUNK_INFO data = {.id = "data", .id_size = 4};
    SF_CHUNK_ITERATOR *chunk = sf_get_chunk_iterator(file, &data);
    int bytes_a_second = sf_current_byterate(file);
    if (!chunk || sf_get_chunk_size(chunk, &data) != 0 || data.datalen >= unknown_size ||
        bytes_a_second <= 0)
        return 0;
    return (int64_t)data.datalen * rate / bytes_a_second;
}

static int64_t promised_frames(SNDFILE *file, const SF_INFO *info) {
    int container = info->format & SF_FORMAT_TYPEMASK;
    if (container == SF_FORMAT_WAV || container == SF_FORMAT_WAVEX)
        return promised_wav_frames(file, info->samplerate);
    if (info->frames != SF_COUNT_MAX)
        return info->frames;
    /* An Ogg file's length is on its last page, and is unknown only if that is broken. */
    return container == SF_FORMAT_OGG ? INT64_MAX : 0;
}

codec *codec_open_sndfile(int descriptor, int64_t start, const char **cause) {
    static SF_VIRTUAL_IO calls = {
        .get_filelen = tail_length, .tell = tail_tell, .seek = tail_seek, .read = tail_read};
    sndfile_codec *self = g_new(sndfile_codec, 1);
    self->bytes = tail_from(descriptor, start);
    SF_INFO info = {0};
    pthread_mutex_lock(&open_lock);
    SNDFILE *file = sf_open_virtual(&calls, SFM_READ, &info, &self->bytes);
    int status = sf_error(file);
    pthread_mutex_unlock(&open_lock);
    if (!file) {
        *cause = status == SF_ERR_UNRECOGNISED_FORMAT
                     ? "it is not Ogg, Opus, MP3, FLAC or WAV audio"
                     : CODEC_DAMAGED;
        g_free(self);
        return NULL;
    }
    self->file = file;
    self->base = (codec){
        .rate = info.samplerate,
        .channels = info.channels,
        .ogg_order = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG,
        .empty = info.frames == 0,
        .promised_frames = promised_frames(file, &info),
        .read = read_sndfile,
        .seek = seek_sndfile,
        .close = close_sndfile,
    };
    return &self->base;
}
