/* One picture, sound or shader of the skin. It loads in the background, and a file that cannot be
 * read leaves the last good version, or else the default skin's, with a message. Frame thread only.
 */
#ifndef HOST_ASSET_H
#define HOST_ASSET_H

#include "services/audio/audio.h"
#include "services/gfx/image.h"

typedef enum asset_kind { ASSET_PICTURE, ASSET_SOUND, ASSET_SHADER, ASSET_KINDS } asset_kind;

typedef struct asset {
    asset_kind kind;
    image picture;
    audio_sound *sound; /* NULL until it has loaded */
    uint32_t program;

    uint32_t handle, handle_visit; /* for whoever hands it to a screen */

    /* The rest is private. */
    char *path, *spare_path;
    uint64_t stamp;
    bool on_spare;
    struct sound_job *job;
    bool file_has_loaded; /* so what it holds is from `path`, and may outlast a bad save */
    bool is_retired;      /* only a skin that is no longer in use has it; its handles stay good */
} asset;

/* The kind that a file of this name holds, or ASSET_KINDS. */
asset_kind asset_kind_of(const char *file_name);
const char *asset_kind_name(asset_kind kind);

asset *asset_new(asset_kind kind);
void asset_free(asset *item);
/* Loads `path`, unless that is what it holds already. `spare_path`, which may be NULL, serves if
 * there is no good version. */
void asset_follow(asset *item, const char *path, const char *spare_path);
/* Loads the file that it follows as if for the first time. */
void asset_load_afresh(asset *item);
/* Drops the asset's message, as its file has gone. */
void asset_orphan(asset *item);

#endif
