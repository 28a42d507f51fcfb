/* bachi-chart: reads and plays charts with no window. */
#include "tool.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

static const tool_command *const commands[] = {&tool_info, &tool_check, &tool_simulate,
                                               &tool_picture};

static tool_status print_help(void) {
    puts("Usage: bachi-chart COMMAND ...\n\nReads and plays TJA charts with no window.\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        printf("  %s %s\n      %s\n", commands[i]->name, commands[i]->arguments,
               commands[i]->summary);
    puts("  COMMAND --help\n      Describes a command's options.\n"
         "  --version\n      Prints the version.\n\n"
         "Exit status: 0 done, 1 bad input, 2 wrong usage.");
    return TOOL_DONE;
}

/* `argv` starts at the command's name. */
static tool_status run_command(const tool_command *command, int argc, char **argv) {
    g_autofree char *program = g_strconcat("bachi-chart ", command->name, NULL);
    g_set_prgname(program);
    g_auto(GStrv) files = NULL;
    const GOptionEntry operands[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, command->arguments},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, command->summary);
    g_option_context_add_main_entries(context, operands, NULL);
    if (command->options)
        g_option_context_add_main_entries(context, command->options, NULL);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return tool_wrong_usage("%s", error->message);
    if (!files)
        return tool_wrong_usage("%s needs a chart file", command->name);
    taiko_heap heap = {0};
    tool_status status = command->run(files, &heap);
    taiko_heap_free(&heap);
    return status;
}

static tool_status run(int argc, char **argv) {
    if (argc < 2)
        return tool_wrong_usage("no command was given");
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h"))
        return print_help();
    if (g_str_equal(argv[1], "--version")) {
        puts("bachi-chart " BACHI_VERSION);
        return TOOL_DONE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(argv[1], commands[i]->name))
            return run_command(commands[i], argc - 1, argv + 1);
    return tool_wrong_usage("\"%s\" is not a command", argv[1]);
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, ""); /* GLib prints its help in the locale's encoding */
    tool_status status = run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "bachi-chart: cannot write the results: %s\n", g_strerror(errno));
        return TOOL_BAD_INPUT;
    }
    return (int)status;
}
