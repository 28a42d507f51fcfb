/* The command line of `bachi`. */
#ifndef HOST_OPTIONS_H
#define HOST_OPTIONS_H

#include <glib.h>
#include <stdbool.h>

enum { EXIT_USAGE = 2 };

/* The only screens that the host knows by name: those that it may start on. */
#define SCREEN_FOR_NOTHING "title"
#define SCREEN_FOR_FOLDERS "song_select"
#define SCREEN_FOR_CHART "game"

typedef struct options {
    const struct command *command; /* NULL to play */
    char **operands;               /* of the command */
    char *screen;                  /* where to start */
    GHashTable *args;              /* for that screen */
    char **song_dirs;              /* NULL unless given */
    char **packs;                  /* to import; NULL unless given */
    char *skin, *data_dir;
    char **plugin_dirs; /* NULL if there are none */
    char *script, *audio_out;
    char *rebuild_dir;
    char *output; /* of export-replay */
    gboolean realtime, fullscreen, dev, safe;
    int fps, width, height; /* 0 if not given */
} options;

/* Adds the arguments with which SCREEN_FOR_CHART plays a chart or a replay. */
void options_open_file(GHashTable *args, const char *path);

/* Prints and exits for --help, --version and wrong usage. The result is never freed. */
const options *options_parse(char **argv);

#endif
