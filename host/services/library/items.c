#include "services/library/items.h"

#include "services/library/dans.h"
#include "services/library/names.h"
#include "services/settings/settings.h"

#include <string.h>

static GSList *given_out;

record_language items_language(void) {
    return g_str_equal(settings_get("game.language"), "ja") ? LANGUAGE_JA : LANGUAGE_EN;
}

static void *keep(void *block) {
    given_out = g_slist_prepend(given_out, block);
    return block;
}

void items_clear(void) {
    g_clear_slist(&given_out, g_free);
}

static const char *text_of(const node *source, record_field field) {
    return source->record ? record_text(source->record, field) : "";
}

static const char *medium_path(const node *song, record_medium medium) {
    const char *name = text_of(song, FIELD_MEDIA + medium);
    if (!*name)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(text_of(song, FIELD_PATH));
    return keep(g_canonicalize_filename(name, folder));
}

static const char *folder_name(const node *folder) {
    const char *slash = strrchr(folder->path, '/');
    return slash ? keep(names_display(slash + 1, strlen(slash + 1))) : "";
}

static void inherit(bachi_item *item, const node *source) {
    bachi_colour *const colours[TAIKO_COLOUR_COUNT] = {&item->fore_colour, &item->back_colour,
                                                       &item->box_colour, &item->background_colour};
    for (const node *folder = source; folder; folder = folder->parent) {
        if (!folder->children || !folder->record)
            continue;
        if (!*item->genre)
            item->genre = text_of(folder, FIELD_GENRE);
        if (!item->jacket)
            item->jacket = medium_path(folder, MEDIUM_JACKET);
        for (taiko_box_colour each = 0; each < TAIKO_COLOUR_COUNT; each++)
            if (!*colours[each])
                *colours[each] = record_details_of(folder->record).colours[each];
    }
    if (!*item->genre)
        item->genre = text_of(source, FIELD_GENRE);
}

bachi_item *items_describe(const catalogue *songs, const node *source, record_language language) {
    bachi_item item = {.id = source->id,
                       .parent = source->parent->id,
                       .kind = source->kind,
                       .collection = source->collection,
                       .title = text_of(source, FIELD_TITLE + language),
                       .subtitle = text_of(source, FIELD_SUBTITLE + language),
                       .genre = "",
                       .maker = text_of(source, FIELD_MAKER),
                       .reason = text_of(source, FIELD_REASON),
                       .path = source->path,
                       .audio = medium_path(source, MEDIUM_AUDIO),
                       .jacket = medium_path(source, MEDIUM_JACKET),
                       .loading_picture = medium_path(source, MEDIUM_LOADING_PICTURE),
                       .song_count = source->children ? source->song_count : 0};
    if (source->kind == BACHI_ITEM_DAN)
        item.dan = dans_describe(songs, source, language);
    if (source->kind == BACHI_ITEM_DAN_FOLDER && source->children)
        item.song_count = source->children->len;
    if (!*item.title && source->children && !source->collection)
        item.title = folder_name(source);
    for (int line = 0; line < BACHI_DESCRIPTION_LINES; line++)
        item.description[line] =
            text_of(source, FIELD_DESCRIPTION + line * LANGUAGE_COUNT + language);
    if (source->kind == BACHI_ITEM_SONG) {
        const record_facts *facts = &source->record->facts;
        const record_details details = record_details_of(source->record);
        item.song_key = facts->song_key;
        item.demo_start_us = details.demo_start_us;
        item.gain = facts->gain;
        memcpy(item.courses, details.courses, sizeof item.courses);
    }
    inherit(&item, source);
    return keep(g_memdup2(&item, sizeof item));
}
