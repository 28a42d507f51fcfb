/* `bachi scan`. What the index holds of other folders stays. */
#include "commands/commands.h"

#include "core/errors.h"
#include "core/messages.h"
#include "services/library/scan.h"
#include "services/report.h"

#include <stdlib.h>

static bool check_folders(char *const *folders, GError **error) {
    for (; *folders; folders++)
        if (!g_file_test(*folders, G_FILE_TEST_IS_DIR))
            return REFUSE(error, "%s: %s", *folders,
                          g_file_test(*folders, G_FILE_TEST_EXISTS) ? "this is not a folder"
                                                                    : "there is no such folder");
    return true;
}

int command_scan(const options *chosen) {
    g_autoptr(GError) error = NULL;
    if (!check_folders(chosen->operands, &error))
        return messages_fail(error);
    g_autoptr(shelf) songs = shelf_new(chosen->operands, true);
    const scan_tally tally = shelf_scan(songs, &(scan_hooks){0});
    const shelf_counts counts = shelf_count(songs);
    report_print_line(json_pack("{s:i, s:i, s:i}", "songs", counts.charts, "parsed", tally.parsed,
                                "failed", counts.failed));
    return shelf_save(songs, &error) ? EXIT_SUCCESS : messages_fail(error);
}
