#include "services/packs/plan.h"

#include "core/errors.h"
#include "core/language.h"
#include "services/files.h"
#include "services/library/names.h"
#include "services/library/walk.h"
#include "services/packs/entry_names.h"

#include <archive_entry.h>
#include <string.h>

enum { MAX_GIB = 32, MAX_ENTRIES = 100000, MAX_NAME_BYTES = 2048, READ_BYTES = 1 << 16 };
#define MAX_BYTES ((int64_t)MAX_GIB << 30)

pack_archive *plan_open_archive(const char *path, GError **error) {
    if (!files_check_readable(path, G_MAXUINT64, error))
        return NULL;
    g_autoptr(pack_archive) archive = archive_read_new();
    /* This reader needs the directory at the end, so it takes no unfinished download for a pack. */
    archive_read_support_format_zip_seekable(archive);
    if (archive_read_open_filename(archive, path, READ_BYTES) == ARCHIVE_OK)
        return g_steal_pointer(&archive);
    (void)REFUSE(error, worded("this is not a zip archive, or it is cut short",
                               "zip ファイルではないか、途中で切れています"));
    return NULL;
}

bool plan_refuse_damaged(pack_archive *archive, GError **error) {
    const char *cause = archive_error_string(archive);
    g_autofree char *line = g_strchomp(g_strdup(cause ? cause : "?"));
    return REFUSE(error, worded("the pack is damaged (%s)", "パックが壊れています（%s）"), line);
}

static bool add_entry(plan *self, struct archive_entry *entry, GError **error) {
    const char *name = archive_entry_pathname(entry);
    const int64_t size = archive_entry_size(entry);
    const mode_t type = archive_entry_filetype(entry);
    if (self->paths->len == MAX_ENTRIES)
        return REFUSE(error,
                      worded("the pack holds more than the limit of %d files and folders",
                             "ファイルとフォルダーの数が上限の %d を超えています"),
                      MAX_ENTRIES);
    if (size < 0 || size > MAX_BYTES - self->bytes)
        return REFUSE(error,
                      worded("unpacked, the pack is larger than the limit of %d GiB",
                             "展開後の大きさが上限の %d GiB を超えています"),
                      MAX_GIB);
    if (strlen(name) > MAX_NAME_BYTES)
        return REFUSE(error,
                      worded("a path in the pack is longer than the limit of %d bytes",
                             "パック内のパスが上限の %d バイトを超えています"),
                      MAX_NAME_BYTES);
    if (archive_entry_is_encrypted(entry))
        return REFUSE(
            error,
            worded(
                "the pack is encrypted; unpack it with its password, and add the folder",
                "パックは暗号化されています。パスワードで展開して、フォルダーを追加してください"));
    if (type != AE_IFREG && type != AE_IFDIR) {
        g_autofree char *shown = names_display(name, strlen(name));
        return REFUSE(error,
                      worded("\"%s\" is a link or a device, which no pack may hold",
                             "「%s」はリンクかデバイスのため、取り込めません"),
                      shown);
    }
    g_ptr_array_add(self->paths, g_strdup(type == AE_IFDIR ? "" : name));
    g_array_append_val(self->sizes, size);
    self->bytes += size;
    return true;
}

static bool list_entries(plan *self, pack_archive *archive, GError **error) {
    struct archive_entry *entry;
    for (int status; (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN || !archive_entry_pathname(entry))
            return plan_refuse_damaged(archive, error);
        if (!add_entry(self, entry, error))
            return false;
    }
    return true;
}

/* Leaves single slashes between the names, or NULL for what is not to be unpacked. */
static bool tidy_path(char **path, GError **error) {
    g_autofree char *given = g_strdelimit(g_steal_pointer(path), "\\", '/');
    g_auto(GStrv) parts = g_strsplit(given, "/", -1);
    if (!*given || g_str_has_suffix(given, "/"))
        return true;
    const bool has_drive = g_ascii_isalpha(given[0]) && g_str_has_prefix(given + 1, ":/");
    if (*given == '/' || has_drive || g_strv_contains((const char **)parts, ".."))
        return REFUSE(error,
                      worded("\"%s\" would lie outside the song folder",
                             "「%s」は曲フォルダーの外を指しています"),
                      given);
    g_autoptr(GString) tidy = g_string_new(NULL);
    for (char **part = parts; *part; part++) {
        if (part[1] && (!**part || g_str_equal(*part, ".")))
            continue;
        /* A hidden folder is kept: the list passes over it, but it may be a song's. */
        if (walk_is_litter(*part, false))
            return true;
        g_string_append(g_string_append(tidy, *part), part[1] ? "/" : "");
    }
    *path = g_strdup(tidy->str);
    return true;
}

/* The one folder that holds all the rest, or NULL. */
static char *top_folder(const GPtrArray *paths) {
    const char *first = NULL;
    size_t length = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (path && !first) {
            first = path;
            length = strcspn(path, "/");
        }
        if (path && (strncmp(path, first, length) != 0 || path[length] != '/'))
            return NULL;
    }
    return g_strndup(first, length);
}

static char *stem_of(const char *path) {
    g_autofree char *file = g_path_get_basename(path);
    const char *dot = strrchr(file, '.');
    return names_display(file, dot ? (size_t)(dot - file) : strlen(file));
}

static void name_folder(plan *self, const char *pack_path) {
    g_autofree char *name = top_folder(self->paths);
    for (guint i = 0; name && i < self->paths->len; i++) {
        g_autofree char *path = self->paths->pdata[i];
        self->paths->pdata[i] = path ? g_strdup(strchr(path, '/') + 1) : NULL;
    }
    name = name ? name : stem_of(pack_path);
    self->name = g_strconcat(!*name || walk_is_litter(name, true) ? "pack" : "", name, NULL);
}

static bool check_songs(const plan *self, GError **error) {
    bool has_chart = false;
    for (guint i = 0; i < self->paths->len; i++) {
        const char *name = self->paths->pdata[i];
        if (!name)
            continue;
        int depth = 1; /* of the pack's own folder */
        for (const char *slash; (slash = strchr(name, '/')); name = slash + 1)
            depth++;
        if (depth > WALK_MAX_DEPTH)
            return REFUSE(error,
                          worded("the pack's folders lie deeper than the limit of %d",
                                 "フォルダーの深さが上限の %d を超えています"),
                          WALK_MAX_DEPTH);
        has_chart |= files_is_chart(name) || g_ascii_strcasecmp(name, "dan.json") == 0;
    }
    return has_chart || REFUSE(error, worded("the pack holds no .tja or .osu chart",
                                             "パックに .tja や .osu の譜面がありません"));
}

static bool fill(plan *self, const char *path, GError **error) {
    g_autoptr(pack_archive) archive = plan_open_archive(path, error);
    if (!archive || !list_entries(self, archive, error))
        return false;
    /* First, as the second byte of a character may be that of a backslash. */
    entry_names_decode(self->paths);
    for (guint i = 0; i < self->paths->len; i++)
        if (!tidy_path((char **)&self->paths->pdata[i], error))
            return false;
    name_folder(self, path);
    return check_songs(self, error);
}

plan *plan_new(const char *path, GError **error) {
    plan *self = g_new0(plan, 1);
    self->paths = g_ptr_array_new_with_free_func(g_free);
    self->sizes = g_array_new(FALSE, FALSE, sizeof(int64_t));
    if (fill(self, path, error))
        return self;
    plan_free(self);
    return NULL;
}

void plan_free(plan *self) {
    g_ptr_array_unref(self->paths);
    g_array_unref(self->sizes);
    g_free(self->name);
    g_free(self);
}
