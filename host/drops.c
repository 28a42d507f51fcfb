#include "drops.h"

#include "commands/options.h"
#include "core/context.h"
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

static void play_file(const char *path) {
    g_autoptr(GHashTable) args = context_args_new();
    options_open_file(args, path);
    stage_ask(STAGE_GO, SCREEN_FOR_CHART, args);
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
        else if (files_is_chart(path) || replays_is_file(path))
            play_file(path);
        else if (pack_is_named(path))
            import_pack(path);
        else
            refuse(path);
    }
}
