#include "services/audio/decoder.h"

#include "core/language.h"
#include "services/audio/codec.h"

#include <errno.h>
#include <fcntl.h>
#include <soxr.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    CHUNK_FRAMES = 1024,
    MAX_CHANNELS = 8,
    MIN_RATE = 1000,
    MAX_RATE = 768000,
    /* Read and dropped before a seek's target, so that the codec and the resampler settle. */
    RUN_UP_FRAMES = MIX_RATE / 10,
    MAX_REPEATS_A_SECOND = 10, /* each costs a seek */
};

struct decoder {
    char *path;
    int descriptor;
    codec *file;
    soxr_t resampler; /* NULL if the file has the mix's rate */
    mix_frame channel_gains[MAX_CHANNELS];
    int64_t position;      /* of the next read, in frames of the mix; may be below zero */
    int64_t file_position; /* in frames of the file */
    bool repeats, ended;
    int64_t damage_at; /* in frames of the file; -1 if none has been met */
    bool damage_reported;
    float file_chunk[CHUNK_FRAMES * MAX_CHANNELS];
    mix_frame stereo_chunk[CHUNK_FRAMES];
};

static bool refuse(const decoder *self, GError **error, const char *cause) {
    g_autofree char *name = g_filename_display_name(self->path);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                worded("Cannot play %s: %s.", "%s を再生できません: %s。"), name, cause);
    return false;
}

/* By the file's content, as names often lie. */
static codec *open_codec(int descriptor, const char **cause) {
    enum { OGG_FIRST_PACKET = 28, ID3_HEADER = 10, ID3_SIZE_FIELD = 6 };
    unsigned char head[64] = {0};
    off_t start = 0;
    if (pread(descriptor, head, sizeof head, 0) == sizeof head) {
        bool mp3 = (head[0] == 0xff && head[1] >= 0xe0) || memcmp(head, "\0\0\0\0", 4) == 0;
        if (memcmp(head, "ID3", 3) == 0) { /* a tag, which some programs put before any format */
            for (int i = ID3_SIZE_FIELD; i < ID3_HEADER; i++)
                start = start << 7 | (head[i] & 0x7f);
            start += ID3_HEADER;
            mp3 = pread(descriptor, head, sizeof head, start) == sizeof head &&
                  memcmp(head, "fLaC", 4) != 0 && memcmp(head, "OggS", 4) != 0;
        }
        if (memcmp(head, "OggS", 4) == 0 && memcmp(head + OGG_FIRST_PACKET, "\1vorbis", 7) == 0)
            return codec_open_vorbis(descriptor, start, cause);
        if (mp3)
            return codec_open_mp3(descriptor, cause);
    }
    return codec_open_sndfile(descriptor, start, cause);
}

static bool open_file(decoder *self, GError **error) {
    struct stat status;
    /* Without O_NONBLOCK, a named pipe would hang here before it could be refused. */
    self->descriptor = open(self->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (self->descriptor < 0 || fstat(self->descriptor, &status) != 0)
        return refuse(self, error, worded_errno(errno));
    if (!S_ISREG(status.st_mode))
        return refuse(self, error, "it is not a file");
    if (status.st_size == 0)
        return refuse(self, error, "the file is empty");

    const char *cause = NULL;
    self->file = open_codec(self->descriptor, &cause);
    if (!self->file)
        return refuse(self, error, cause);
    if (self->file->empty)
        return refuse(self, error, "it holds no audio");
    if (self->file->channels > MAX_CHANNELS)
        return refuse(self, error, "it has more than 8 channels");
    if (self->file->rate < MIN_RATE || self->file->rate > MAX_RATE)
        return refuse(self, error, "its sample rate is not between 1 and 768 kHz");
    return true;
}

/* A letter a channel: Mono, Left, Right, Centre, left and right surround, and _ for the bass. */
static void choose_channel_gains(decoder *self) {
    static const char *const orders[2][MAX_CHANNELS] = {
        [false] = {"M", "LR", "LRC", "LRlr", "LRClr", "LRC_lr", "LRC_Clr", "LRC_lrlr"},
        [true] = {"M", "LR", "LCR", "LRlr", "LCRlr", "LCRlr_", "LCRlrC_", "LCRlrlr_"},
    };
    const char *order = orders[self->file->ogg_order][self->file->channels - 1];
    for (int i = 0; order[i]; i++) {
        float gain = strchr("MLR", order[i]) ? 1 : (float)M_SQRT1_2;
        self->channel_gains[i] = (mix_frame){.left = strchr("MLCl", order[i]) ? gain : 0,
                                             .right = strchr("MRCr", order[i]) ? gain : 0};
    }
}

/* The file gave out at `file_position`. Headers are often a little out, hence a second's slack. */
static void note_end(decoder *self) {
    self->ended = true;
    bool early = self->file->promised_frames - self->file_position > self->file->rate;
    if (early || self->file_position == 0)
        self->damage_at = self->file_position;
}

/* Joining the ends ahead of the resampler leaves it no edge to ring at. */
static void start_over(decoder *self) {
    if (self->file_position * MAX_REPEATS_A_SECOND < self->file->rate)
        return;
    self->file_position = 0;
    self->ended = !self->file->seek(self->file, 0);
}

/* Reads up to a chunk at the file's own rate. */
static size_t read_stereo(decoder *self, mix_frame *out, size_t count) {
    int got = 0;
    while (got == 0 && !self->ended) {
        got = self->file->read(self->file, self->file_chunk, MIN(count, CHUNK_FRAMES));
        if (got == 0)
            note_end(self);
        if (got == 0 && self->repeats)
            start_over(self);
    }
    const float *sample = self->file_chunk;
    for (int i = 0; i < got; i++) {
        mix_frame sum = {0};
        for (int channel = 0; channel < self->file->channels; channel++, sample++) {
            /* One NaN or huge value would silence OpenAL's limiter for good. */
            float value = fabsf(*sample) <= MIX_MAX_GAIN ? *sample : 0;
            sum.left += value * self->channel_gains[channel].left;
            sum.right += value * self->channel_gains[channel].right;
        }
        out[i] = sum;
    }
    self->file_position += got;
    return got;
}

static size_t supply_resampler(void *data, soxr_in_t *frames, size_t wanted) {
    decoder *self = data;
    *frames = self->stereo_chunk;
    return read_stereo(self, self->stereo_chunk, wanted);
}

static void restart_resampler(decoder *self) {
    if (self->file->rate == MIX_RATE)
        return;
    soxr_delete(self->resampler);
    soxr_error_t failure = NULL;
    self->resampler = soxr_create(self->file->rate, MIX_RATE, 2, &failure, NULL, NULL, NULL);
    if (failure) /* The rates are in range, so only memory can have run out. */
        g_error("Cannot resample audio: %s", failure);
    soxr_set_input_fn(self->resampler, supply_resampler, self, CHUNK_FRAMES);
}

decoder *decoder_open(const char *path, GError **error) {
    decoder *self = g_new0(decoder, 1);
    self->path = g_strdup(path);
    self->damage_at = -1;
    if (!open_file(self, error)) {
        decoder_free(self);
        return NULL;
    }
    choose_channel_gains(self);
    restart_resampler(self);
    return self;
}

void decoder_free(decoder *self) {
    if (!self)
        return;
    soxr_delete(self->resampler);
    if (self->file)
        self->file->close(self->file);
    if (self->descriptor >= 0)
        close(self->descriptor);
    g_free(self->path);
    g_free(self);
}

void decoder_repeat(decoder *self) {
    self->repeats = true;
}

size_t decoder_read(decoder *self, mix_frame *out, size_t count) {
    memset(out, 0, count * sizeof *out);
    size_t done = CLAMP(-self->position, 0, (int64_t)count);
    for (size_t got = 1; got > 0 && done < count; done += got)
        got = self->resampler ? soxr_output(self->resampler, out + done, count - done)
                              : read_stereo(self, out + done, count - done);
    self->position += (int64_t)count;
    return done;
}

/* Moves to a point a little before `frame` where a frame of the file and of the mix coincide. */
static void jump_before(decoder *self, int64_t frame) {
    int64_t rate = self->file->rate;
    int64_t start = MAX(frame - RUN_UP_FRAMES, 0);
    while (start * rate % MIX_RATE != 0)
        start--;
    self->position = start;
    self->file_position = start * rate / MIX_RATE;
    self->ended = !self->file->seek(self->file, self->file_position);
    restart_resampler(self);
}

void decoder_seek(decoder *self, int64_t frame) {
    int64_t target = MAX(frame, 0);
    self->position = MAX(self->position, 0);
    if (target < self->position || target > self->position + MIX_RATE)
        jump_before(self, target);
    mix_frame dropped[CHUNK_FRAMES];
    while (self->position < target)
        decoder_read(self, dropped, MIN(target - self->position, CHUNK_FRAMES));
    self->position = frame;
}

bool decoder_check(decoder *self, GError **error) {
    if (self->damage_at < 0 || self->damage_reported)
        return true;
    self->damage_reported = true;
    int64_t seconds = self->damage_at / self->file->rate;
    g_autofree char *cause = g_strdup_printf("it is damaged or cut short at %d:%02d",
                                             (int)(seconds / 60), (int)(seconds % 60));
    return refuse(self, error, cause);
}
