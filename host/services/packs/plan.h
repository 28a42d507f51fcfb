/* What a pack holds and where each file is to go, settled before anything is written. */
#ifndef HOST_PACKS_PLAN_H
#define HOST_PACKS_PLAN_H

#include <archive.h>
#include <glib.h>
#include <stdbool.h>

typedef struct archive pack_archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(pack_archive, archive_read_free)

/* The thread's locale must be a UTF-8 one for as long as the archive is read. */
pack_archive *plan_open_archive(const char *path, GError **error);
/* Sets the error from the archive's, and yields false. */
bool plan_refuse_damaged(pack_archive *archive, GError **error);

/* Both arrays have an element for each of the archive's entries, in order. */
typedef struct plan {
    GPtrArray *paths; /* within the pack's folder, in UTF-8; NULL for folders and litter */
    GArray *sizes;    /* of int64_t, as declared */
    int64_t bytes;    /* their sum */
    char *name;       /* for the pack's folder */
} plan;

/* Refuses a pack that is unsafe, encrypted, past a limit or without a chart. */
plan *plan_new(const char *path, GError **error);
void plan_free(plan *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(plan, plan_free)

#endif
