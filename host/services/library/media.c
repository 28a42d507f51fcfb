#include "services/library/media.h"

#include "core/messages.h"
#include "services/chart_files/chart_files.h"

#include <string.h>

/* Relative to the chart's folder if it lies there, which keeps the index small. */
static char *find(const chart_place *place, const char *name, chart_file_kind kind, bool is_new) {
    const chart_file found = chart_files_find(place, name, kind);
    if (found.is_refused && is_new)
        messages_log("%s: \"%s\" is refused, as it lies outside the song folders", place->chart,
                     name);
    const size_t folder_length = strrchr(place->chart, '/') + 1 - place->chart;
    if (found.path && strncmp(found.path, place->chart, folder_length) == 0)
        memmove(found.path, found.path + folder_length, strlen(found.path + folder_length) + 1);
    return found.path;
}

record *media_resolve(record *song, char *const *roots, const GPtrArray *listing, bool is_new) {
    const chart_place place = {record_text(song, FIELD_PATH), roots, listing};
    char *found[MEDIUM_COUNT] = {
        find(&place, record_text(song, FIELD_WAVE), CHART_FILE_AUDIO, is_new),
        find(&place, record_text(song, FIELD_PREIMAGE), CHART_FILE_OTHER, is_new),
        find(&place, "Loading.png", CHART_FILE_OTHER, is_new)};
    record_draft draft = record_redraft(song);
    bool same = true;
    for (record_medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        same &= g_str_equal(draft.fields[FIELD_MEDIA + medium], found[medium] ? found[medium] : "");
        draft.fields[FIELD_MEDIA + medium] = found[medium];
    }
    record *resolved = same ? record_ref(song) : record_new(&draft);
    for (record_medium medium = 0; medium < MEDIUM_COUNT; medium++)
        g_free(found[medium]);
    return resolved;
}
