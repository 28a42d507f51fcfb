#include "commands/options.h"

#include "commands/commands.h"
#include "core/context.h"
#include "core/errors.h"
#include "core/messages.h"
#include "services/packs/pack.h"
#include "services/replays/replays.h"
#include "services/settings/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static options chosen;
static struct {
    char *course, *chart, *size, *fps;
    gboolean autoplay, practice, version;
    char **args, **files;
} given;

/* FILENAME keeps the bytes as they are, in any locale. */
static const GOptionEntry entries[] = {
    {"course", 0, 0, G_OPTION_ARG_FILENAME, &given.course,
     "The chart's course: easy, normal, hard, oni, ura, tower or dan", "NAME"},
    {"auto", 0, 0, G_OPTION_ARG_NONE, &given.autoplay, "Let the game play the chart", NULL},
    {"practice", 0, 0, G_OPTION_ARG_NONE, &given.practice,
     "Practise the chart, with no gauge and no record", NULL},
    {"chart", 0, 0, G_OPTION_ARG_FILENAME, &given.chart, "The chart to play a replay on", "CHART"},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &chosen.output, "The file that export-replay writes",
     "FILE"},
    {"screen", 0, 0, G_OPTION_ARG_FILENAME, &chosen.screen, "Start on this screen", "ID"},
    {"arg", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.args, "Pass an argument to that screen",
     "KEY=VALUE"},
    {"size", 0, 0, G_OPTION_ARG_FILENAME, &given.size, "The window's size, for this run", "WxH"},
    {"fullscreen", 0, 0, G_OPTION_ARG_NONE, &chosen.fullscreen, "Start in full screen", NULL},
    {"skin", 0, 0, G_OPTION_ARG_FILENAME, &chosen.skin, "Lay this skin over the default one",
     "DIR"},
    {"plugins", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &chosen.plugin_dirs,
     "Load the plugins in this folder too", "DIR"},
    {"safe", 0, 0, G_OPTION_ARG_NONE, &chosen.safe, "Load none of your installed plugins", NULL},
    {"dev", 0, 0, G_OPTION_ARG_NONE, &chosen.dev,
     "Reload plugins, skins and the open chart as they change; F3: overlay", NULL},
    {"rebuild", 0, 0, G_OPTION_ARG_FILENAME, &chosen.rebuild_dir,
     "With --dev: build this CMake folder's plugins on each save", "DIR"},
    {"data-dir", 0, 0, G_OPTION_ARG_FILENAME, &chosen.data_dir,
     "Keep all user data here, not in the XDG folders", "DIR"},
    {"script", 0, 0, G_OPTION_ARG_FILENAME, &chosen.script,
     "Take input from a script; - is standard input", "FILE"},
    {"fps", 0, 0, G_OPTION_ARG_FILENAME, &given.fps, "Frames a second (a script's default is 60)",
     "N"},
    {"realtime", 0, 0, G_OPTION_ARG_NONE, &chosen.realtime, "Run the script on the real clock",
     NULL},
    {"audio-out", 0, 0, G_OPTION_ARG_FILENAME, &chosen.audio_out,
     "Record the mix of a script on virtual time", "FILE.wav"},
    {"version", 0, 0, G_OPTION_ARG_NONE, &given.version, "Print the version", NULL},
    {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.files, NULL, NULL},
    G_OPTION_ENTRY_NULL,
};

static bool read_number(const char *text, int low, int high, int *out) {
    gint64 value;
    if (!text || !g_ascii_string_to_signed(text, 10, low, high, &value, NULL))
        return false;
    *out = (int)value;
    return true;
}

static bool read_display_options(GError **error) {
    if (given.fps && !read_number(given.fps, 1, 10000, &chosen.fps))
        return REFUSE(error, "--fps takes a whole number from 1 to 10000");
    g_auto(GStrv) size = given.size ? g_strsplit(given.size, "x", 2) : NULL;
    if (size && !(read_number(size[0], WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE, &chosen.width) &&
                  read_number(size[1], WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, &chosen.height)))
        return REFUSE(error, "--size takes a width and a height from 160x90 to 8192x8192");
    if (chosen.rebuild_dir && !chosen.dev)
        return REFUSE(error, "--rebuild needs --dev");
    if (chosen.realtime && !chosen.script)
        return REFUSE(error, "--realtime needs --script");
    if (chosen.audio_out && (!chosen.script || chosen.realtime))
        return REFUSE(error, "--audio-out needs --script, on virtual time");
    return true;
}

static void set_arg(const char *key, const char *value) {
    g_hash_table_insert(chosen.args, g_strdup(key), g_strdup(value));
}

void options_open_file(GHashTable *args, const char *path) {
    const bool is_replay = replays_is_file(path);
    g_hash_table_insert(args, g_strdup(is_replay ? "replay" : "chart"), g_strdup(path));
    if (is_replay)
        g_hash_table_insert(args, g_strdup("mode"), g_strdup("replay"));
}

static bool read_replay_options(GError **error) {
    const bool has_replay = g_hash_table_contains(chosen.args, "replay");
    if (chosen.output && (!chosen.command || chosen.command->run != command_export_replay))
        return REFUSE(error, "-o is only for export-replay");
    if (given.chart && !has_replay)
        return REFUSE(error, "--chart needs a replay file to play");
    if (has_replay && (given.course || given.autoplay || given.practice))
        return REFUSE(error, "a replay takes none of --course, --auto and --practice");
    if (given.chart)
        set_arg("chart", given.chart);
    return true;
}

static bool are_packs(char *const *files) {
    while (*files && pack_is_named(*files) && !g_file_test(*files, G_FILE_TEST_IS_DIR))
        files++;
    return !*files;
}

static bool read_operands(GError **error) {
    unsigned count = g_strv_length(given.files) - 1;
    for (const command *each = commands; each->name; each++) {
        if (strcmp(given.files[0], each->name) != 0)
            continue;
        chosen.command = each;
        chosen.operands = given.files + 1;
        return (count >= each->min_operands && count <= each->max_operands) ||
               REFUSE(error, "usage: bachi %s%s%s", each->name, *each->operands ? " " : "",
                      each->operands);
    }
    if (are_packs(given.files)) {
        chosen.packs = given.files;
        return true;
    }
    if (count == 0 && !g_file_test(given.files[0], G_FILE_TEST_IS_DIR)) {
        options_open_file(chosen.args, given.files[0]);
        return true;
    }
    chosen.song_dirs = given.files;
    for (char **path = given.files; *path; path++)
        if (!g_file_test(*path, G_FILE_TEST_IS_DIR))
            return REFUSE(
                error,
                "%s is not a folder; give one chart or replay, or only folders, or only packs",
                *path);
    return true;
}

static void describe_commands(GOptionContext *parser) {
    g_autoptr(GString) text =
        g_string_new("A Taiko drum game. It opens on its title screen, unless given:\n"
                     "  CHART       Play a .tja or .osu chart\n"
                     "  REPLAY      Watch a .replay\n"
                     "  FOLDER...   Browse these song folders in place of your own\n"
                     "  PACK...     Add .zip or .osz packs to your songs, and browse them\n\n"
                     "Commands, which open no window:");
    for (const command *each = commands; each->name; each++)
        g_string_append_printf(text, "\n  %s %-*s %s", each->name, 30 - (int)strlen(each->name),
                               each->operands, each->summary);
    g_option_context_set_summary(parser, text->str);
}

static bool read_start(GError **error) {
    static const char *const courses[] = {"easy", "normal", "hard", "oni",
                                          "ura",  "tower",  "dan",  NULL};
    chosen.args = context_args_new();
    if ((given.files && !read_operands(error)) || !read_replay_options(error))
        return false;
    if (given.course) {
        g_autofree char *course = g_ascii_strdown(given.course, -1);
        if (!g_strv_contains(courses, course))
            return REFUSE(error,
                          "--course %s is unknown; use easy, normal, hard, oni, ura, tower or dan",
                          given.course);
        set_arg("course", course);
    }
    if (given.autoplay)
        set_arg("auto", "1");
    if (given.practice)
        set_arg("mode", "practice");
    for (char **arg = given.args; arg && *arg; arg++) {
        g_auto(GStrv) pair = g_strsplit(*arg, "=", 2);
        if (g_strv_length(pair) != 2)
            return REFUSE(error, "--arg takes KEY=VALUE");
        set_arg(pair[0], pair[1]);
    }
    const bool has_file =
        g_hash_table_contains(chosen.args, "chart") || g_hash_table_contains(chosen.args, "replay");
    if (!chosen.screen)
        chosen.screen = has_file                           ? SCREEN_FOR_CHART
                        : chosen.song_dirs || chosen.packs ? SCREEN_FOR_FOLDERS
                                                           : SCREEN_FOR_NOTHING;
    return true;
}

const options *options_parse(char **argv) {
    g_autoptr(GOptionContext) parser =
        g_option_context_new("[CHART | REPLAY | FOLDER... | PACK... | COMMAND]");
    describe_commands(parser);
    g_option_context_add_main_entries(parser, entries, NULL);
    g_auto(GStrv) words = g_strdupv(argv);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(parser, &words, &error) || !read_display_options(&error) ||
        !read_start(&error)) {
        messages_log("%s (see bachi --help)", error->message);
        exit(EXIT_USAGE);
    }
    if (given.version) {
        puts("bachi " BACHI_VERSION);
        exit(EXIT_SUCCESS);
    }
    return &chosen;
}
