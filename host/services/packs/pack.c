#include "services/packs/pack.h"

#include "core/messages.h"
#include "services/files.h"
#include "services/library/library.h"
#include "services/library/scan.h"
#include "services/library/walk.h"
#include "services/packs/staging.h"
#include "services/packs/unpack.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { COMPARED_BYTES = 1 << 16 };

bool pack_is_named(const char *path) {
    return files_has_extension(path, ".zip") || files_has_extension(path, ".osz");
}

static bool has_same_bytes(const char *first_path, const char *second_path) {
    FILE *first = fopen(first_path, "rbe"), *second = fopen(second_path, "rbe");
    bool same = first && second;
    for (size_t length = COMPARED_BYTES; same && length == COMPARED_BYTES;) {
        char one[COMPARED_BYTES], other[COMPARED_BYTES];
        length = fread(one, 1, sizeof one, first);
        same = fread(other, 1, sizeof other, second) == length && memcmp(one, other, length) == 0;
    }
    if (first)
        fclose(first);
    if (second)
        fclose(second);
    return same;
}

static bool holds_all(const char *folder, const plan *files, const char *staged,
                      pack_progress progress) {
    for (guint i = 0; i < files->paths->len; i++) {
        const char *name = files->paths->pdata[i];
        if (!name)
            continue;
        g_autofree char *old = g_build_filename(folder, name, NULL);
        g_autofree char *fresh = g_build_filename(staged, name, NULL);
        if (!files_check_readable(old, g_array_index(files->sizes, int64_t, i), NULL) ||
            !has_same_bytes(old, fresh) || !progress(1))
            return false;
    }
    return true;
}

/* By content, as a second download has another name, and the user may have renamed the first. */
static char *find_copy(const char *songs, const plan *files, const char *staged,
                       pack_progress progress) {
    g_autoptr(GDir) listing = g_dir_open(songs, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *folder = g_build_filename(songs, name, NULL);
        if (!walk_is_litter(name, true) && holds_all(folder, files, staged, progress))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

/* Making the folder claims its name, and a rename can replace only an empty folder. */
static char *move_in(const char *songs, const char *name, const char *staged, GError **error) {
    g_autofree char *folder = g_build_filename(songs, name, NULL);
    bool claimed;
    for (unsigned number = 2; !(claimed = mkdir(folder, 0777) == 0) && errno == EEXIST; number++) {
        g_free(folder);
        folder = g_strdup_printf("%s/%s (%u)", songs, name, number);
    }
    if (claimed && rename(staged, folder) == 0)
        return g_steal_pointer(&folder);
    staging_refuse_write(folder, error);
    if (claimed)
        rmdir(folder);
    return NULL;
}

static bool install(const char *path, pack_progress progress, pack_result *result, GError **error) {
    g_autofree char *songs = library_own_folder();
    g_autoptr(plan) files = plan_new(path, error);
    g_autoptr(staging) stage = files ? staging_new(songs, progress, error) : NULL;
    if (!stage || !unpack(path, files, stage->path, progress, error))
        return false;
    result->folder = find_copy(songs, files, stage->path, progress);
    result->was_there = result->folder != NULL;
    /* The files reach the disk before their name does, so a power cut leaves all or nothing. */
    if (!result->was_there && staging_flush(stage, error) && staging_proceed(progress, 1, error)) {
        result->folder = move_in(songs, files->name, stage->path, error);
        fsync(stage->lock);
    }
    return result->folder != NULL;
}

static bool goes_on(void *progress) {
    return (*(pack_progress *)progress)(1);
}

static int index_charts(char *folder, pack_progress progress) {
    g_autoptr(shelf) songs = shelf_new((char *[]){folder, NULL}, true);
    shelf_scan(songs, &(scan_hooks){.proceed = goes_on, .data = (void *)&progress});
    g_autoptr(GError) error = NULL;
    if (!shelf_save(songs, &error))
        messages_log("%s", error->message);
    return shelf_count(songs).charts;
}

bool pack_import(const char *path, pack_progress progress, pack_result *result, GError **error) {
    *result = (pack_result){0};
    /* libarchive gives a name that is marked as UTF-8 in the locale's encoding, or not at all. */
    locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    locale_t usual = uselocale(unicode);
    const bool installed = install(path, progress, result, error);
    uselocale(usual);
    if (unicode)
        freelocale(unicode);
    if (installed)
        result->charts = index_charts(result->folder, progress);
    return installed;
}
