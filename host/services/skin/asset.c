#include "services/skin/asset.h"

#include "core/jobs.h"
#include "core/messages.h"
#include "services/files.h"
#include "services/gfx/shader.h"
#include "services/layers.h"
#include "services/skin/picture_file.h"

#include <stdlib.h>
#include <string.h>

typedef struct sound_job {
    asset *target; /* NULL once the result is no longer wanted */
    char *path;
    audio_sound *sound;
    GError *error;
} sound_job;

static void load(asset *item, const char *path);

asset_kind asset_kind_of(const char *file_name) {
    static const struct {
        const char *extension;
        asset_kind kind;
    } kinds[] = {
        {".svg", ASSET_PICTURE},  {".png", ASSET_PICTURE}, {".jpg", ASSET_PICTURE},
        {".jpeg", ASSET_PICTURE}, {".wav", ASSET_SOUND},   {".ogg", ASSET_SOUND},
        {".flac", ASSET_SOUND},   {".opus", ASSET_SOUND},  {".mp3", ASSET_SOUND},
        {".frag", ASSET_SHADER},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (files_has_extension(file_name, kinds[i].extension))
            return kinds[i].kind;
    return ASSET_KINDS;
}

const char *asset_kind_name(asset_kind kind) {
    return (const char *[]){"picture", "sound", "shader"}[kind];
}

static void on_loaded(void *owner, const GError *error) {
    asset *item = owner;
    if (item->on_spare)
        return;
    if (!error) {
        item->file_has_loaded = true;
        messages_clear(item->path);
        return;
    }
    /* An SVG's error reads "... on line N column M of data: CAUSE". */
    const char *line = strstr(error->message, " on line ");
    const char *cause = line ? strstr(line, ": ") : NULL;
    if (cause)
        messages_hold(item->path, "%s:%ld%.*s", item->path,
                      strtol(line + strlen(" on line "), NULL, 10), (int)strcspn(cause, "\n"),
                      cause);
    else if (strstr(error->message, item->path))
        messages_hold(item->path, "%s", error->message);
    else
        messages_hold(item->path, "%s: %s", item->path, error->message);
    item->on_spare = item->spare_path && !item->file_has_loaded;
    if (item->on_spare)
        load(item, item->spare_path);
}

static void decode_sound(void *data) {
    sound_job *job = data;
    job->sound = audio_sound_load(job->path, &job->error);
}

static void install_sound(void *data) {
    sound_job *job = data;
    asset *item = job->target;
    if (item) {
        item->job = NULL;
        if (job->sound && item->sound)
            audio_sound_replace(item->sound, g_steal_pointer(&job->sound));
        else if (job->sound)
            item->sound = g_steal_pointer(&job->sound);
        on_loaded(item, job->error);
    }
    g_clear_pointer(&job->sound, audio_sound_unref);
    g_clear_error(&job->error);
    g_free(job->path);
    g_free(job);
}

static void abandon_job(asset *item) {
    if (item->job)
        item->job->target = NULL;
}

static void load(asset *item, const char *path) {
    if (item->kind == ASSET_PICTURE) {
        image_paint(&item->picture, picture_file_paint, g_bytes_new(path, strlen(path) + 1));
    } else if (item->kind == ASSET_SHADER) {
        g_autoptr(GError) error = NULL;
        shader_load(path, &item->program, &error);
        on_loaded(item, error);
    } else {
        abandon_job(item);
        item->job =
            g_memdup2(&(sound_job){.target = item, .path = g_strdup(path)}, sizeof(sound_job));
        jobs_submit(JOB_LOADING, decode_sound, install_sound, item->job);
    }
}

asset *asset_new(asset_kind kind) {
    asset *item = g_new0(asset, 1);
    item->kind = kind;
    item->picture.on_painted = on_loaded;
    item->picture.owner = item;
    return item;
}

void asset_orphan(asset *item) {
    if (item->path)
        messages_clear(item->path);
}

void asset_free(asset *item) {
    asset_orphan(item);
    abandon_job(item);
    shader_delete(item->program);
    image_clear(&item->picture);
    g_clear_pointer(&item->sound, audio_sound_unref);
    g_free(item->path);
    g_free(item->spare_path);
    g_free(item);
}

void asset_follow(asset *item, const char *path, const char *spare_path) {
    uint64_t stamp = file_stamp(path);
    bool same_file = g_strcmp0(path, item->path) == 0;
    if (same_file && stamp == item->stamp)
        return;
    if (!same_file)
        asset_orphan(item);
    item->file_has_loaded &= same_file;
    g_free(item->path);
    g_free(item->spare_path);
    item->path = g_strdup(path);
    item->spare_path = g_strdup(spare_path);
    item->stamp = stamp;
    item->on_spare = false;
    load(item, path);
}

void asset_load_afresh(asset *item) {
    item->file_has_loaded = item->on_spare = false;
    load(item, item->path);
}
