/* Ogg Vorbis. libsndfile 1.2 reads it too, but some of its seeks land in the wrong place. */
#include "services/audio/codec.h"
#include "services/audio/tail.h"

#include <glib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct vorbis_codec {
    codec base;
    file_tail bytes;
    OggVorbis_File file;
    int64_t position;
    bool met_hole;
} vorbis_codec;

/* Silence stands in for damaged pages, so that what follows them keeps its time. */
static int fill_hole(vorbis_codec *self, float *out, int count) {
    int64_t missing = self->met_hole ? ov_pcm_tell(&self->file) - self->position : 0;
    count = (int)CLAMP(missing, 0, count);
    memset(out, 0, sizeof *out * count * self->base.channels);
    return count;
}

static int decode(vorbis_codec *self, float *out, int count) {
    float **planes = NULL;
    int link = 0;
    long got = 0;
    while ((got = ov_read_float(&self->file, &planes, count, &link)) == OV_HOLE)
        self->met_hole = true;
    if (got <= 0) {
        bool part_of_a_page_left = self->file.oy.fill > self->file.oy.returned;
        if (part_of_a_page_left && !self->file.os.e_o_s)
            self->base.promised_frames = INT64_MAX;
        return 0;
    }
    const vorbis_info *info = ov_info(&self->file, -1);
    if (info->channels != self->base.channels || info->rate != self->base.rate)
        return 0; /* a chained file, whose next part is of another kind */
    for (long frame = 0; frame < got; frame++)
        for (int channel = 0; channel < info->channels; channel++)
            *out++ = planes[channel][frame];
    return (int)got;
}

static int read_vorbis(codec *base, float *out, int count) {
    vorbis_codec *self = (vorbis_codec *)base;
    int got = fill_hole(self, out, count);
    if (got == 0)
        got = decode(self, out, count);
    self->position += got;
    return got;
}

static bool seek_vorbis(codec *base, int64_t frame) {
    vorbis_codec *self = (vorbis_codec *)base;
    self->position = frame;
    if (ov_pcm_seek(&self->file, frame) != 0)
        return false;
    self->met_hole = ov_pcm_tell(&self->file) > frame;
    return true;
}

static void close_vorbis(codec *base) {
    ov_clear(&((vorbis_codec *)base)->file);
    g_free(base);
}

static size_t read_bytes(void *out, size_t size, size_t count, void *bytes) {
    return tail_read(out, (int64_t)(size * count), bytes) / size;
}

static int seek_bytes(void *bytes, ogg_int64_t offset, int whence) {
    return tail_seek(offset, whence, bytes) < 0 ? -1 : 0;
}

static long tell_bytes(void *bytes) {
    return tail_tell(bytes);
}

codec *codec_open_vorbis(int descriptor, int64_t start, const char **cause) {
    vorbis_codec *self = g_new0(vorbis_codec, 1);
    self->bytes = tail_from(descriptor, start);
    const ov_callbacks calls = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(&self->bytes, &self->file, NULL, 0, calls) != 0) {
        g_free(self);
        *cause = CODEC_DAMAGED;
        return NULL;
    }
    const vorbis_info *info = ov_info(&self->file, -1);
    self->base = (codec){
        .rate = (int)MIN(info->rate, INT_MAX),
        .channels = info->channels,
        .ogg_order = true,
        .empty = ov_pcm_total(&self->file, -1) == 0,
        .promised_frames = MAX(ov_pcm_total(&self->file, -1), 0),
        .read = read_vorbis,
        .seek = seek_vorbis,
        .close = close_vorbis,
    };
    return &self->base;
}
