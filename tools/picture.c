/* bachi-chart picture: hands over to the program in picture/. Loading Cairo and Pango here would
 * cost every other command more than its own work. */
#include "tool.h"

#include <errno.h>
#include <unistd.h>

static char *course_name;
static char *player;
static char *output_path;

static const GOptionEntry picture_options[] = {
    {"course", 0, 0, G_OPTION_ARG_STRING, &course_name, TOOL_COURSES, "C"},
    {"player", 0, 0, G_OPTION_ARG_STRING, &player, "Draw what player 1 or 2 gets in a duet", "N"},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, "The PNG file to write", "OUT.png"},
    {0}};

static tool_status run_picture(char **files, taiko_heap *heap) {
    (void)heap;
    taiko_difficulty difficulty;
    if (files[1])
        return tool_wrong_usage("picture draws one chart at a time");
    if (!course_name || !taiko_difficulty_parse(course_name, &difficulty))
        return tool_wrong_usage("picture needs --course with " TOOL_COURSES);
    if (player && !g_str_equal(player, "1") && !g_str_equal(player, "2"))
        return tool_wrong_usage("--player takes 1 or 2, not \"%s\"", player);
    if (!output_path || !*output_path)
        return tool_wrong_usage("picture needs -o with the PNG file to write");

    g_autofree char *painter = tool_program_path("../libexec/bachi/chart-picture");
    execl(painter, painter, *files, course_name, player ? player : "0", output_path, (char *)NULL);
    taiko_error error;
    g_snprintf(error.text, sizeof error.text, "cannot start the program that draws pictures: %s",
               g_strerror(errno));
    return tool_bad_input(painter, &error);
}

const tool_command tool_picture = {
    .name = "picture",
    .arguments = "FILE --course C [--player N] -o OUT.png",
    .summary = "Draws one course as rows of bars.",
    .options = picture_options,
    .run = run_picture,
};
