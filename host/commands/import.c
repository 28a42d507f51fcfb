/* `bachi import`. A pack that fails does not stop the others. */
#include "commands/commands.h"

#include "core/messages.h"
#include "services/packs/pack.h"
#include "services/report.h"

#include <stdlib.h>

static bool carry_on(double share) {
    (void)share;
    return true;
}

int command_import(const options *chosen) {
    int status = EXIT_SUCCESS;
    for (char **path = chosen->operands; *path; path++) {
        g_autoptr(GError) error = NULL;
        pack_result result;
        if (!pack_import(*path, carry_on, &result, &error)) {
            g_prefix_error(&error, "%s: ", *path);
            status = messages_fail(error);
            continue;
        }
        if (result.was_there)
            messages_log("%s is already there, as %s", *path, result.folder);
        report_print_line(json_pack("{s:o, s:o, s:i, s:b}", "pack", report_string(*path), "folder",
                                    report_string(result.folder), "songs", result.charts, "added",
                                    !result.was_there));
        g_free(result.folder);
    }
    return status;
}
