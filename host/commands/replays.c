/* `bachi export-replay` and `bachi find-chart`. */
#include "commands/commands.h"

#include "core/messages.h"
#include "services/library/library.h"
#include "services/replays/replays.h"
#include "services/scores/file.h"

#include <stdio.h>
#include <stdlib.h>

static int print_path(const char *path, const GError *error) {
    if (!path)
        return messages_fail(error);
    puts(path);
    return EXIT_SUCCESS;
}

int command_export_replay(const options *chosen) {
    gint64 id = 0;
    if (!g_ascii_string_to_signed(chosen->operands[0], 10, 0, G_MAXINT64, &id, NULL)) {
        messages_log("export-replay takes a play's id from `bachi scores`, not \"%s\"",
                     chosen->operands[0]);
        return EXIT_USAGE;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) changes = NULL;
    score_file file = {0};
    score_file_read_roster(&file, &changes, &error);
    score_file_close(&file);
    if (changes)
        roster_replace(changes);
    g_autoptr(GBytes) replay = error ? NULL : stored_replay(id, &error);
    g_autofree char *path = replay ? replays_export(replay, chosen->output, &error) : NULL;
    return print_path(path, error);
}

int command_find_chart(const options *chosen) {
    const char *replay_path = chosen->operands[0];
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) replay = replays_load(replay_path, &error);
    g_auto(GStrv) folders = library_folders();
    g_autofree char *path =
        replay ? replays_find_chart(replay, replay_path, folders, &error) : NULL;
    g_prefix_error(&error, "%s: ", replay_path);
    return print_path(path, error);
}
