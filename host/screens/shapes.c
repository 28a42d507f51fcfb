#include "screens/shapes.h"

#include <dwarf.h>
#include <string.h>

enum { MAX_NESTING = 32 };

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

static bool type_of(Dwarf_Die *entry, Dwarf_Die *type) {
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr(entry, DW_AT_type, &attribute), type) != NULL;
}

static bool is_compound(Dwarf_Die *entry) {
    int tag = dwarf_tag(entry);
    return tag == DW_TAG_structure_type || tag == DW_TAG_union_type ||
           tag == DW_TAG_enumeration_type;
}

/* A named struct inside another counts by its name alone, as it is compared in its own right. */
static uint64_t shape_of(Dwarf_Die *entry, int nesting) {
    static const unsigned measures[] = {DW_AT_byte_size,   DW_AT_data_member_location,
                                        DW_AT_bit_size,    DW_AT_data_bit_offset,
                                        DW_AT_upper_bound, DW_AT_count,
                                        DW_AT_const_value};
    const char *name = dwarf_diename(entry);
    uint64_t hash = mix((uint64_t)dwarf_tag(entry), name ? g_str_hash(name) : 0);
    if (nesting == MAX_NESTING || (nesting > 0 && name && is_compound(entry)))
        return hash;
    for (size_t i = 0; i < G_N_ELEMENTS(measures); i++) {
        Dwarf_Attribute attribute;
        Dwarf_Word value;
        if (dwarf_formudata(dwarf_attr(entry, measures[i], &attribute), &value) == 0)
            hash = mix(hash, value + i);
    }
    Dwarf_Die part;
    if (type_of(entry, &part))
        hash = mix(hash, shape_of(&part, nesting + 1));
    for (int last = dwarf_child(entry, &part); last == 0; last = dwarf_siblingof(&part, &part))
        hash = mix(hash, shape_of(&part, nesting + 1));
    return hash;
}

/* An enum with no name and no typedef is a list of constants, and not the type of anything. */
static bool names_a_shape(Dwarf_Die *entry) {
    Dwarf_Die type;
    if (dwarf_tag(entry) == DW_TAG_typedef)
        return type_of(entry, &type) && is_compound(&type) && !dwarf_diename(&type);
    return is_compound(entry) && dwarf_diename(entry) && !dwarf_hasattr(entry, DW_AT_declaration);
}

/* Source files may each have a private type of the same name, so a name has a set of shapes. */
static void add_shape(GHashTable *shapes, Dwarf_Die *entry) {
    GHashTable *set = g_hash_table_lookup(shapes, dwarf_diename(entry));
    if (!set) {
        set = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(shapes, g_strdup(dwarf_diename(entry)), set);
    }
    g_hash_table_add(set, GSIZE_TO_POINTER(shape_of(entry, 0)));
}

/* A header's types come again in every source file. They are told by their name, their place in the
 * header, their size and the length of their entry, which is far quicker than their shape. */
static bool is_first_sight(GHashTable *seen, Dwarf_Die *entry) {
    Dwarf_Die type = *entry, next;
    if (dwarf_tag(entry) == DW_TAG_typedef)
        type_of(entry, &type);
    int line = 0, column = 0;
    dwarf_decl_line(entry, &line);
    dwarf_decl_column(entry, &column);
    uint64_t mark = mix(mix(g_str_hash(dwarf_diename(entry)), line), column);
    mark = mix(mark, dwarf_bytesize(&type));
    if (dwarf_siblingof(&type, &next) == 0)
        mark = mix(mark, dwarf_dieoffset(&next) - dwarf_dieoffset(&type));
    return g_hash_table_add(seen, GSIZE_TO_POINTER(mark));
}

GHashTable *shapes_read(binary *file) {
    Dwarf *info = binary_debug_info(file);
    if (!info)
        return NULL;
    g_autoptr(GHashTable) shapes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Dwarf_Die root, entry;
    bool has_descriptor = false;
    for (Dwarf_CU *unit = NULL; dwarf_get_units(info, unit, &unit, NULL, NULL, &root, NULL) == 0;) {
        for (int last = dwarf_child(&root, &entry); last == 0;
             last = dwarf_siblingof(&entry, &entry)) {
            if (names_a_shape(&entry) && is_first_sight(seen, &entry))
                add_shape(shapes, &entry);
            has_descriptor |= dwarf_tag(&entry) == DW_TAG_variable &&
                              g_strcmp0(dwarf_diename(&entry), "bachi_plugin") == 0;
        }
    }
    /* Without it, the information is only that of the SDK's libraries. */
    return has_descriptor ? g_steal_pointer(&shapes) : NULL;
}

static gboolean is_absent_from(gpointer shape, gpointer value, gpointer set) {
    (void)value;
    return !g_hash_table_contains(set, shape);
}

const char *shapes_difference(GHashTable *before, GHashTable *after) {
    const char *first = NULL;
    GHashTableIter each;
    gpointer name, old_set;
    for (g_hash_table_iter_init(&each, before); g_hash_table_iter_next(&each, &name, &old_set);) {
        GHashTable *new_set = g_hash_table_lookup(after, name);
        if (new_set && g_hash_table_find(old_set, is_absent_from, new_set) &&
            (!first || strcmp(name, first) < 0))
            first = name;
    }
    return first;
}
