#include "commands/commands.h"

#include "core/messages.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

const command commands[] = {
    {"scan", "FOLDER...", "Bring the song index up to date", 1, UINT_MAX, command_scan},
    {"search", "TEXT", "List the indexed songs that match", 1, UINT_MAX, command_search},
    {"import", "PACK...", "Add .zip or .osz packs to your songs", 1, UINT_MAX, command_import},
    {"scores", "", "List every stored play", 0, 0, command_scores},
    {"export-replay", "ID [-o FILE]", "Write a stored play as a replay file", 1, 1,
     command_export_replay},
    {"find-chart", "FILE.replay", "Print the path of a replay's chart", 1, 1, command_find_chart},
    {"new-screen", "NAME", "Make a folder with a small working plugin", 1, 1, command_new_screen},
    {"check-plugin", "FILE.so", "Say what is wrong with a plugin, if anything", 1, 1,
     command_check_plugin},
    {"plugins", "[enable|disable NAME]", "List the plugins, or switch one of yours", 0, 2,
     command_plugins},
    {0},
};

int commands_run(const options *chosen) {
    const int status = chosen->command->run(chosen);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    messages_log("the output could not be written in full; is the disk full?");
    return EXIT_FAILURE;
}
