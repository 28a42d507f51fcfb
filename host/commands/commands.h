/* The subcommands of `bachi`, none of which opens a window. Each returns the exit status. */
#ifndef HOST_COMMANDS_H
#define HOST_COMMANDS_H

#include "commands/options.h"

typedef struct command {
    const char *name, *operands, *summary;
    unsigned min_operands, max_operands;
    int (*run)(const options *chosen);
} command;

/* Ends with a NULL name. */
extern const command commands[];

/* Runs the chosen one, which fails too if what it prints is lost. */
int commands_run(const options *chosen);

int command_check_plugin(const options *chosen);
int command_export_replay(const options *chosen);
int command_find_chart(const options *chosen);
int command_import(const options *chosen);
int command_new_screen(const options *chosen);
int command_plugins(const options *chosen);
int command_scan(const options *chosen);
int command_search(const options *chosen);
int command_scores(const options *chosen);

#endif
