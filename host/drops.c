#include "drops.h"

#include "commands/options.h"
#include "core/context.h"
#include "core/jobs.h"
#include "core/language.h"
#include "core/messages.h"
#include "screens/stage.h"
#include "services/chime.h"
#include "services/files.h"
#include "services/input/dropped.h"
#include "services/library/library.h"
#include "services/packs/importer.h"
#include "services/packs/pack.h"
#include "services/replays/replays.h"
#include "services/settings/settings.h"

static void add_song_folder(const char *path) {
    g_autoptr(GError) error = NULL;
    const bool added = settings_add("songs.folder", path, &error);
    chime_ask(added ? "success" : "refuse");
    if (added)
        messages_flash(
            MESSAGE_NOTICE,
            worded("%s is now one of your song folders", "%s を曲フォルダーに追加しました"), path);
    else
        messages_flash(MESSAGE_ERROR, "%s", error->message);
}

/* `chart` is that of a replay, or else NULL. */
static void play_file(const char *path, const char *chart) {
    g_autoptr(GHashTable) args = context_args_new();
    options_open_file(args, path);
    if (chart)
        g_hash_table_insert(args, g_strdup("chart"), g_strdup(chart));
    stage_ask(STAGE_GO, SCREEN_FOR_CHART, args);
}

typedef struct chart_search {
    char *replay_path, *chart;
    GStrv folders;
    GError *error;
} chart_search;

static void search_for_chart(void *data) {
    chart_search *search = data;
    g_autoptr(GBytes) replay = replays_load(search->replay_path, &search->error);
    if (replay)
        search->chart =
            replays_find_chart(replay, search->replay_path, search->folders, &search->error);
}

static void finish_search(void *data) {
    chart_search *search = data;
    if (search->chart) {
        play_file(search->replay_path, search->chart);
    } else {
        chime_ask("refuse");
        messages_flash(MESSAGE_ERROR, "%s: %s", search->replay_path, search->error->message);
    }
    g_free(search->replay_path);
    g_free(search->chart);
    g_strfreev(search->folders);
    g_clear_error(&search->error);
    g_free(search);
}

/* Finding its chart may mean reading every song, so the present screen goes on meanwhile. */
static void play_replay(const char *path) {
    const chart_search search = {.replay_path = g_strdup(path), .folders = library_folders()};
    jobs_submit(JOB_LONG, search_for_chart, finish_search, g_memdup2(&search, sizeof search));
}

static void import_pack(const char *path) {
    library_include_own_folder();
    importer_add(path);
}

static void refuse(const char *path) {
    chime_ask("refuse");
    messages_flash(MESSAGE_ERROR,
                   worded("%s: drop a folder of songs, a .zip or .osz pack, a .tja or .osu "
                          "chart, or a .replay",
                          "%s: 曲のフォルダー、.zip か .osz のパック、.tja か .osu "
                          "の譜面、.replay をドロップしてください"),
                   path);
}

void drops_poll(void) {
    for (char *path; (path = dropped_take()); g_free(path)) {
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            add_song_folder(path);
        else if (replays_is_file(path))
            play_replay(path);
        else if (files_is_chart(path))
            play_file(path, NULL);
        else if (pack_is_named(path))
            import_pack(path);
        else
            refuse(path);
    }
}
