#include "verify.h"

#include <string.h>

/* An exported replay lies in a data folder, which knows where its chart is. */
static char *data_folder_around(const char *replay_path) {
    g_autofree char *file = g_canonicalize_filename(replay_path, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *data = g_path_get_dirname(folder);
    g_autofree char *usual = g_build_filename(g_get_user_data_dir(), "bachi", NULL);
    g_autofree char *scores = g_build_filename(data, "scores.db", NULL);
    const bool is_own = g_str_has_suffix(folder, "/replays") && !g_str_equal(data, usual) &&
                        g_file_test(scores, G_FILE_TEST_EXISTS);
    return is_own ? g_steal_pointer(&data) : NULL;
}

/* Only the game knows the song folders. It says itself why it finds nothing. */
static char *ask_game_for_chart(const char *replay_path, const char *data_dir) {
    g_autofree char *game = tool_program_path("bachi");
    g_autofree char *around = data_dir ? NULL : data_folder_around(replay_path);
    g_autofree char *operand =
        *replay_path == '-' ? g_strconcat("./", replay_path, NULL) : g_strdup(replay_path);
    const char *data = data_dir ? data_dir : around;
    const char *words[] = {game, "find-chart", operand, data ? "--data-dir" : NULL, data, NULL};
    g_autoptr(GError) error = NULL;
    g_autofree char *line = NULL;
    if (!g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &line, NULL, NULL,
                      &error)) {
        taiko_error fault;
        g_strlcpy(fault.text, error->message, sizeof fault.text);
        tool_bad_input(game, &fault);
        return NULL;
    }
    return *line ? g_strndup(line, strlen(line) - 1) : NULL;
}

taiko_rerun *verify_open(taiko_arena arena, const char *replay_path, const char *chart_path,
                         const char *data_dir) {
    taiko_error error;
    g_autoptr(GByteArray) bytes = tool_read_file(replay_path, TAIKO_MAX_REPLAY_BYTES, &error);
    const taiko_replay *replay =
        bytes ? taiko_replay_decode(arena, bytes->data, bytes->len, &error) : NULL;
    if (!replay) {
        tool_bad_input(replay_path, &error);
        return NULL;
    }
    g_autofree char *chart =
        chart_path ? g_strdup(chart_path) : ask_game_for_chart(replay_path, data_dir);
    const taiko_song *song = chart ? tool_read_song(arena, chart, &error) : NULL;
    taiko_rerun *rerun = song ? taiko_rerun_open(arena, replay, song, &error) : NULL;
    if (chart && !rerun)
        tool_bad_input(chart, &error);
    return rerun;
}
