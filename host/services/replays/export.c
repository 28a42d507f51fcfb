#include "services/replays/replays.h"

#include "core/errors.h"
#include "core/language.h"
#include "core/paths.h"
#include "services/files.h"

#include <bachi/taiko/replay.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* Of the 255 bytes that a file's name may have, at four to a character. */
enum { MOST_TITLE_CHARACTERS = 48 };

static bool begins_as_replay(const char *path) {
    char start[16];
    FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rbe") : NULL;
    if (!file)
        return false;
    const size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return taiko_replay_is(start, size);
}

bool replays_is_file(const char *path) {
    return files_has_extension(path, TAIKO_REPLAY_EXTENSION) || begins_as_replay(path);
}

GBytes *replays_load(const char *path, GError **error) {
    return files_load(path, TAIKO_MAX_REPLAY_BYTES, error);
}

/* As in "Title oni 2027-01-02 1830", and fit for any file system that it is sent to. */
static char *stem_for(const taiko_replay *replay) {
    g_autofree char *title = g_utf8_substring(
        replay->title, 0, MIN(g_utf8_strlen(replay->title, -1), MOST_TITLE_CHARACTERS));
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(replay->time);
    g_autofree char *date = time ? g_date_time_format(time, " %F %H%M") : g_strdup("");
    char *stem = g_strdup_printf("%s %s%s", title,
                                 taiko_difficulty_name(replay->seat.difficulty).text, date);
    g_strchug(g_strdelimit(stem, "/\\:*?\"<>|", '_'));
    if (*stem == '.' || *stem == '-')
        *stem = '_';
    return stem;
}

/* Makes an empty file, so that no other program can take the name. */
static char *claim_name(const char *stem, GError **error) {
    g_autofree char *folder = g_build_filename(paths.data, "replays", NULL);
    g_mkdir_with_parents(folder, 0700);
    for (unsigned copy = 1;; copy++) {
        g_autofree char *mark = copy > 1 ? g_strdup_printf(" (%u)", copy) : g_strdup("");
        g_autofree char *path = g_strconcat(folder, "/", stem, mark, TAIKO_REPLAY_EXTENSION, NULL);
        const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0) {
            close(file);
            return g_steal_pointer(&path);
        }
        if (errno != EEXIST) {
            const char *cause = worded_errno(errno);
            (void)REFUSE(error, "%s: %s", folder, cause);
            return NULL;
        }
    }
}

char *replays_export(GBytes *file, const char *path, GError **error) {
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    taiko_heap heap = {0};
    taiko_error fault;
    const taiko_replay *replay = taiko_replay_decode(taiko_heap_arena(&heap), bytes, size, &fault);
    g_autofree char *stem = replay ? stem_for(replay) : NULL;
    taiko_heap_free(&heap);
    if (!stem)
        return (void)REFUSE(error, "%s", fault.text), NULL;
    /* By its contents, as other games name their files .replay too. */
    if (path && g_file_test(path, G_FILE_TEST_EXISTS) && !begins_as_replay(path))
        return (void)REFUSE(error, "%s exists and is not a replay, so it is left alone", path),
               NULL;
    g_autofree char *target = path ? g_strdup(path) : claim_name(stem, error);
    if (target && g_file_set_contents(target, bytes, (gssize)size, error))
        return g_steal_pointer(&target);
    if (target && !path)
        remove(target);
    return NULL;
}
