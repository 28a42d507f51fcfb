#include "services/packs/staging.h"

#include "core/errors.h"
#include "core/language.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LOCK_RETRY_US = 20000 };

bool staging_refuse_write(const char *path, GError **error) {
    const char *cause = worded_errno(errno);
    return REFUSE(error, worded("cannot write %s: %s", "%s に書き込めません: %s"), path, cause);
}

bool staging_proceed(pack_progress progress, double share, GError **error) {
    return progress(share) ||
           REFUSE(error, worded("the import was stopped", "取り込みを中止しました"));
}

/* The sweeper waits for the end of its input. It shares the lock, so that the next import waits for
 * it, and has a session of its own, so that Ctrl+C spares it. GLib would fork to arrange that,
 * which stalls a frame. */
static bool start_sweeper(staging *self) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, self->lock, self->lock);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    char *words[] = {"sh", "-c", "read -r _; command -p rm -rf -- \"$1\"", "sh", self->path, NULL};
    const int fault =
        posix_spawn(&self->sweeper, "/bin/sh", &actions, &attributes, words, (char *[]){NULL});
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    self->lifeline = ends[1];
    errno = fault;
    return !fault;
}

static void sweep(staging *self) {
    if (self->lifeline >= 0)
        close(self->lifeline);
    if (self->sweeper)
        TEMP_FAILURE_RETRY(waitpid(self->sweeper, NULL, 0));
    self->lifeline = -1;
    self->sweeper = 0;
}

static bool prepare(staging *self, const char *song_folder, pack_progress progress,
                    GError **error) {
    if (g_mkdir_with_parents(song_folder, 0700) != 0 ||
        (self->lock = open(song_folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
        return staging_refuse_write(song_folder, error);
    while (flock(self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (!staging_proceed(progress, 0, error))
            return false;
        g_usleep(LOCK_RETRY_US);
    }
    /* What a power cut has left. */
    if (g_file_test(self->path, G_FILE_TEST_EXISTS) && start_sweeper(self))
        sweep(self);
    return (start_sweeper(self) && mkdir(self->path, 0777) == 0) ||
           staging_refuse_write(song_folder, error);
}

staging *staging_new(const char *song_folder, pack_progress progress, GError **error) {
    staging *self = g_new(staging, 1);
    *self = (staging){g_build_filename(song_folder, ".bachi-import", NULL), -1, -1, 0};
    if (prepare(self, song_folder, progress, error))
        return self;
    staging_free(self);
    return NULL;
}

bool staging_flush(const staging *self, GError **error) {
    return syncfs(self->lock) == 0 || staging_refuse_write(self->path, error);
}

void staging_free(staging *self) {
    sweep(self);
    if (self->lock >= 0)
        close(self->lock);
    g_free(self->path);
    g_free(self);
}
