/* bachi-chart check: a chart's findings, as a compiler prints its own. */
#include "tool.h"

#include "services/chart_files/chart_files.h"
#include "services/chart_files/listing.h"

#include <bachi/taiko/check.h>
#include <stdio.h>

static gboolean quiet;

/* Charts often share a folder, so its listing is kept from one to the next. */
typedef struct chart_folder {
    const char *chart;
    char *path;
    GPtrArray *listing;
} chart_folder;

static void forget_folder(chart_folder *folder) {
    g_clear_pointer(&folder->path, g_free);
    g_clear_pointer(&folder->listing, g_ptr_array_unref);
}

static taiko_file_state find_file(void *owner, const char *name, bool is_audio) {
    chart_folder *folder = owner;
    g_autofree char *path = g_path_get_dirname(folder->chart);
    if (g_strcmp0(path, folder->path) != 0) {
        forget_folder(folder);
        folder->listing = listing_read(path);
        folder->path = g_steal_pointer(&path);
    }
    const chart_file_kind kind = is_audio ? CHART_FILE_AUDIO : CHART_FILE_OTHER;
    /* Once the chart's folder is in a song folder, so is the one above, whichever that is. */
    g_autofree char *above = g_build_filename(folder->path, "..", NULL);
    const chart_place place = {folder->chart, (char *[]){above, NULL}, folder->listing};
    const chart_file file = chart_files_find(&place, name, kind);
    g_autofree char *found = file.path;
    return file.is_refused    ? TAIKO_FILE_OUTSIDE
           : file.is_namesake ? TAIKO_FILE_NAMESAKE
           : found            ? TAIKO_FILE_FOUND
                              : TAIKO_FILE_MISSING;
}

static void print_findings(const char *path, const taiko_findings *findings) {
    g_autofree char *shown = tool_printable(path);
    for (const taiko_finding *each = findings->items; each < findings->items + findings->count;
         each++)
        if (!quiet || each->severity == TAIKO_ERROR)
            printf("%s:%u: %s: %s\n", shown, each->line, taiko_severity_name(each->severity).text,
                   each->text);
    if (!quiet && findings->left_out)
        printf("%s:%u: warning: %u more not shown; mend these, and check again\n", shown,
               findings->items[findings->count - 1].line, findings->left_out);
}

/* False if the chart has an error. */
static bool check_chart(taiko_arena arena, chart_folder *folder) {
    taiko_error error = {"there is not enough memory to check it"};
    const taiko_finding failure = {1, TAIKO_ERROR, error.text};
    const taiko_file_finder finder = {find_file, folder};
    g_autoptr(GByteArray) bytes = tool_read_file(folder->chart, TAIKO_MAX_CHART_BYTES, &error);
    const taiko_findings *findings =
        bytes ? taiko_check(arena, bytes->data, bytes->len, &finder) : NULL;
    print_findings(folder->chart,
                   findings ? findings : &(taiko_findings){.items = &failure, .count = 1});
    return findings && !findings->error_count;
}

static tool_status run_check(char **files, taiko_heap *heap) {
    tool_status status = TOOL_DONE;
    chart_folder folder = {0};
    for (; *files; files++) {
        folder.chart = *files;
        if (!check_chart(taiko_heap_arena(heap), &folder))
            status = TOOL_BAD_INPUT;
        taiko_heap_recycle(heap);
    }
    forget_folder(&folder);
    return status;
}

static const GOptionEntry options[] = {
    {"quiet", 'q', 0, G_OPTION_ARG_NONE, &quiet, "Print errors, but no warnings", NULL}, {0}};

const tool_command tool_check = {
    .name = "check",
    .arguments = "[--quiet] FILE...",
    .summary = "Prints what is wrong with each chart, by line, and what to do about it.",
    .options = options,
    .run = run_check,
};
