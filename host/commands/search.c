/* `bachi search`, over every folder that the index knows. It reads no chart. */
#include "commands/commands.h"

#include "core/messages.h"
#include "services/library/items.h"
#include "services/library/queries.h"
#include "services/report.h"

#include <stdlib.h>

int command_search(const options *chosen) {
    g_autoptr(shelf) everything = shelf_new((char *[]){"/", NULL}, true);
    catalogue *songs = catalogue_new(everything);
    if (!songs->charts)
        messages_log("the index holds no songs; `bachi scan FOLDER` adds some");
    g_autofree char *text = g_strjoinv(" ", (char **)chosen->operands);
    g_autoptr(GPtrArray) found = query_search(songs, text);
    const record_field title = FIELD_TITLE + items_language();
    for (guint i = 0; i < found->len; i++) {
        const node *song = found->pdata[i];
        report_print_line(json_pack("{s:o, s:o}", "title",
                                    report_string(record_text(song->record, title)), "path",
                                    report_string(song->path)));
    }
    catalogue_unref(songs);
    return EXIT_SUCCESS;
}
