#include "services/packs/unpack.h"

#include "core/errors.h"
#include "core/language.h"
#include "services/packs/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

typedef struct unpacking {
    pack_archive *archive;
    plan *files;
    const char *folder;
    pack_progress progress;
    int64_t done_bytes;
} unpacking;

static bool check_room(const char *folder, int64_t bytes, GError **error) {
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0 || !disk.f_blocks ||
        (uint64_t)bytes <= (uint64_t)disk.f_bavail * disk.f_frsize)
        return true;
    g_autofree char *size = g_format_size_full(bytes, G_FORMAT_SIZE_IEC_UNITS);
    return REFUSE(error,
                  worded("the pack needs %s, which is more than the disk has free",
                         "%s が必要ですが、ディスクの空きが足りません"),
                  size);
}

static int create(const char *folder, const char *name) {
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const int file = open(path, flags, 0666);
    if (file >= 0 || errno != ENOENT)
        return file;
    g_autofree char *parent = g_path_get_dirname(path);
    return g_mkdir_with_parents(parent, 0777) == 0 ? open(path, flags, 0666) : -1;
}

/* A zip may hold a name twice, and some disks take two cases for one name. */
static int create_entry(const unpacking *self, guint index) {
    char **name = (char **)&self->files->paths->pdata[index];
    const int file = create(self->folder, *name);
    if (file >= 0 || errno != EEXIST)
        return file;
    g_autofree char *taken = *name;
    const char *dot = strrchr(taken, '.');
    const char *end = dot && !strchr(dot, '/') ? dot : strchr(taken, '\0');
    *name = g_strdup_printf("%.*s (%u)%s", (int)(end - taken), taken, index + 1, end);
    return create(self->folder, *name);
}

static bool write_all(int file, const char *bytes, size_t length) {
    while (length) {
        const ssize_t written = TEMP_FAILURE_RETRY(write(file, bytes, length));
        if (written < 0)
            return false;
        bytes += written;
        length -= written;
    }
    return true;
}

static bool copy_entry(unpacking *self, guint index, int file, GError **error) {
    const char *name = self->files->paths->pdata[index];
    int64_t left = g_array_index(self->files->sizes, int64_t, index);
    while (staging_proceed(self->progress,
                           (double)self->done_bytes / (double)MAX(self->files->bytes, 1), error)) {
        const void *block;
        size_t length;
        la_int64_t offset;
        const int status = archive_read_data_block(self->archive, &block, &length, &offset);
        if (status != ARCHIVE_OK)
            return status == ARCHIVE_EOF || plan_refuse_damaged(self->archive, error);
        /* This is what makes the limit on the declared sizes hold for the true ones. */
        if ((int64_t)length > left)
            return REFUSE(
                error,
                worded("the pack is damaged: \"%s\" is larger than the size that it declares",
                       "パックが壊れています: 「%s」が記載の大きさを超えています"),
                name);
        if (!write_all(file, block, length))
            return staging_refuse_write(name, error);
        left -= (int64_t)length;
        self->done_bytes += (int64_t)length;
    }
    return false;
}

static bool unpack_entry(unpacking *self, guint index, GError **error) {
    const int file = create_entry(self, index);
    const char *name = self->files->paths->pdata[index];
    if (file < 0)
        return staging_refuse_write(name, error);
    const bool copied = copy_entry(self, index, file, error);
    /* The disk works while the next file is inflated, which leaves staging_flush() little to do. */
    sync_file_range(file, 0, 0, SYNC_FILE_RANGE_WRITE);
    const bool closed = close(file) == 0;
    return copied && (closed || staging_refuse_write(name, error));
}

bool unpack(const char *pack_path, plan *files, const char *folder, pack_progress progress,
            GError **error) {
    g_autoptr(pack_archive) archive = plan_open_archive(pack_path, error);
    if (!archive || !check_room(folder, files->bytes, error))
        return false;
    unpacking self = {archive, files, folder, progress, 0};
    for (guint i = 0; i < files->paths->len; i++) {
        struct archive_entry *entry;
        const int status = archive_read_next_header(archive, &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return plan_refuse_damaged(archive, error);
        if (files->paths->pdata[i] && !unpack_entry(&self, i, error))
            return false;
    }
    return true;
}
