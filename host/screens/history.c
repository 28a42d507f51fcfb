#include "screens/history.h"

#include "core/context.h"
#include "faults/note.h"

#include <string.h>

enum { MAX_PLACES = 64 };

static GQueue places = G_QUEUE_INIT; /* the tail is the present one */

place *place_new(const char *id, GHashTable *args) {
    return g_memdup2(&(place){g_strdup(id), g_hash_table_ref(args)}, sizeof(place));
}

void place_free(place *old) {
    g_hash_table_unref(old->args);
    g_free(old->id);
    g_free(old);
}

void history_push(place *next) {
    g_queue_push_tail(&places, next);
    if (places.length > MAX_PLACES)
        place_free(g_queue_pop_head(&places));
    history_save();
}

void history_pop(void) {
    place_free(g_queue_pop_tail(&places));
    history_save();
}

const place *history_present(void) {
    return g_queue_peek_tail(&places);
}

const place *history_previous(void) {
    return places.length > 1 ? places.tail->prev->data : NULL;
}

unsigned history_length(void) {
    return places.length;
}

static void save_arg(gpointer key, gpointer value, gpointer builder) {
    g_variant_builder_add(builder, "(^ay^ay)", key, value);
}

/* Byte strings, as a path need not be UTF-8. */
#define PLACES_TYPE "a(aya(ayay))"

void history_save(void) {
    GVariantBuilder all = G_VARIANT_BUILDER_INIT((const GVariantType *)PLACES_TYPE);
    for (GList *link = places.head; link; link = link->next) {
        const place *entry = link->data;
        GVariantBuilder args = G_VARIANT_BUILDER_INIT((const GVariantType *)"a(ayay)");
        g_hash_table_foreach(entry->args, save_arg, &args);
        g_variant_builder_add(&all, "(^ay@a(ayay))", entry->id, g_variant_builder_end(&args));
    }
    g_autoptr(GVariant) value = g_variant_builder_end(&all);
    g_autofree char *text = g_variant_print(value, FALSE);
    g_strlcpy(note->places, text, sizeof note->places);
}

bool history_restore(void) {
    g_autoptr(GVariant) value =
        g_variant_parse((const GVariantType *)PLACES_TYPE, note->places, NULL, NULL, NULL);
    for (gsize i = 0; value && i < g_variant_n_children(value); i++) {
        const char *id;
        g_autoptr(GVariantIter) each = NULL;
        g_variant_get_child(value, i, "(^&aya(ayay))", &id, &each);
        g_autoptr(GHashTable) args = context_args_new();
        for (char *key, *text; g_variant_iter_next(each, "(^ay^ay)", &key, &text);)
            g_hash_table_insert(args, key, text);
        g_queue_push_tail(&places, place_new(id, args));
    }
    return places.length > 0;
}
