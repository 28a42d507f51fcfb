#include "screens/shapes.h"

#include <dwarf.h>
#include <string.h>

enum { MAX_NESTING = 32 };

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

static uint64_t hash_of(const char *name) {
    return name ? g_str_hash(name) : 0;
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

/* What one pass over an entry's attributes has gathered. A header's types come again in every
 * source file, and asking for each attribute by name would take several times as long. */
typedef struct reading {
    GHashTable *uses; /* shape_as_used() of the types met so far in this source file */
    int nesting;
    uint64_t hash;
} reading;

static uint64_t shape_of(Dwarf_Die *entry, GHashTable *uses, int nesting);

/* A named struct inside another counts by its name alone, as it is compared in its own right. */
static uint64_t shape_as_used(Dwarf_Die *type, GHashTable *uses, int nesting) {
    uint64_t hash = GPOINTER_TO_SIZE(g_hash_table_lookup(uses, type->addr));
    if (hash)
        return hash;
    const char *name = is_compound(type) ? dwarf_diename(type) : NULL;
    hash = name ? mix((uint64_t)dwarf_tag(type), g_str_hash(name)) : shape_of(type, uses, nesting);
    g_hash_table_insert(uses, type->addr, GSIZE_TO_POINTER(hash));
    return hash;
}

/* A sum, as the order of the attributes is the compiler's affair. */
static int add_attribute(Dwarf_Attribute *attribute, void *data) {
    reading *self = data;
    Dwarf_Word value = 0;
    Dwarf_Die type;
    switch (dwarf_whatattr(attribute)) {
    case DW_AT_name:
        value = hash_of(dwarf_formstring(attribute));
        break;
    case DW_AT_type:
        if (dwarf_formref_die(attribute, &type))
            value = shape_as_used(&type, self->uses, self->nesting + 1);
        break;
    case DW_AT_byte_size:
    case DW_AT_data_member_location:
    case DW_AT_bit_size:
    case DW_AT_data_bit_offset:
    case DW_AT_upper_bound:
    case DW_AT_count:
    case DW_AT_const_value:
        dwarf_formudata(attribute, &value);
        break;
    default:
        return DWARF_CB_OK;
    }
    self->hash += mix(mix(0, dwarf_whatattr(attribute)), value);
    return DWARF_CB_OK;
}

static uint64_t shape_of(Dwarf_Die *entry, GHashTable *uses, int nesting) {
    reading self = {uses, nesting, (uint64_t)dwarf_tag(entry)};
    if (nesting == MAX_NESTING)
        return self.hash;
    dwarf_getattrs(entry, add_attribute, &self, 0);
    Dwarf_Die part;
    for (int last = dwarf_child(entry, &part); last == 0; last = dwarf_siblingof(&part, &part))
        self.hash = mix(self.hash, shape_of(&part, uses, nesting + 1));
    return self.hash;
}

/* An enum with no name and no typedef is a list of constants, and not the type of anything. */
static bool names_a_shape(Dwarf_Die *entry) {
    Dwarf_Die type;
    if (dwarf_tag(entry) == DW_TAG_typedef)
        return type_of(entry, &type) && is_compound(&type) && !dwarf_diename(&type);
    return is_compound(entry) && dwarf_diename(entry) && !dwarf_hasattr(entry, DW_AT_declaration);
}

/* Source files may each have a private type of the same name, so a name has a set of shapes. With
 * each goes a sum that stands for the source files that have it. */
static void add_shape(GHashTable *shapes, const char *name, uint64_t shape, uint64_t source) {
    static GMutex lock;
    g_mutex_lock(&lock);
    GHashTable *set = g_hash_table_lookup(shapes, name);
    if (!set) {
        set = g_hash_table_new(NULL, NULL);
        g_hash_table_insert(shapes, g_strdup(name), set);
    }
    gpointer key = GSIZE_TO_POINTER(shape);
    const uint64_t sources = GPOINTER_TO_SIZE(g_hash_table_lookup(set, key)) + source;
    g_hash_table_insert(set, key, GSIZE_TO_POINTER(sources));
    g_mutex_unlock(&lock);
}

/* Two of these take source files by turns, as a reload waits for them. */
typedef struct reader {
    Dwarf *info; /* its own, as libdw lets no two threads share one */
    GHashTable *shapes;
    int *next_unit;
    bool has_descriptor;
} reader;

static void read_unit(reader *self, Dwarf_Die *root) {
    const uint64_t source = mix(0, hash_of(dwarf_diename(root)));
    g_autoptr(GHashTable) uses = g_hash_table_new(NULL, NULL);
    Dwarf_Die entry;
    for (int last = dwarf_child(root, &entry); last == 0; last = dwarf_siblingof(&entry, &entry)) {
        if (names_a_shape(&entry))
            add_shape(self->shapes, dwarf_diename(&entry), shape_of(&entry, uses, 0), source);
        self->has_descriptor |= dwarf_tag(&entry) == DW_TAG_variable &&
                                g_strcmp0(dwarf_diename(&entry), "bachi_plugin") == 0;
    }
}

static gpointer read_units(gpointer data) {
    reader *self = data;
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;
    for (int index = 0; dwarf_get_units(self->info, unit, &unit, NULL, NULL, &root, NULL) == 0;
         index++)
        if (g_atomic_int_compare_and_exchange(self->next_unit, index, index + 1))
            read_unit(self, &root);
    return NULL;
}

GHashTable *shapes_read(binary *file) {
    Dwarf *info = binary_debug_info(file);
    if (!info)
        return NULL;
    g_autoptr(GHashTable) shapes =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    int next_unit = 0;
    reader first = {info, shapes, &next_unit, false}, second = first;
    second.info = dwarf_begin_elf(dwarf_getelf(info), DWARF_C_READ, NULL);
    GThread *thread = g_thread_new("shapes", read_units, &second);
    read_units(&first);
    g_thread_join(thread);
    dwarf_end(second.info);
    /* Without it, the information is only that of the SDK's libraries. */
    return first.has_descriptor || second.has_descriptor ? g_steal_pointer(&shapes) : NULL;
}

/* A name with one shape may come and go from any source file. With more, each must stay put. */
static bool sets_match(GHashTable *before, GHashTable *after) {
    const guint count = g_hash_table_size(before);
    GHashTableIter each;
    gpointer shape, sources, new_sources;
    for (g_hash_table_iter_init(&each, before); g_hash_table_iter_next(&each, &shape, &sources);)
        if (!g_hash_table_lookup_extended(after, shape, NULL, &new_sources) ||
            (count > 1 && sources != new_sources))
            return false;
    return g_hash_table_size(after) == count;
}

const char *shapes_difference(GHashTable *before, GHashTable *after) {
    const char *first = NULL;
    GHashTableIter each;
    gpointer name, old_set;
    for (g_hash_table_iter_init(&each, before); g_hash_table_iter_next(&each, &name, &old_set);) {
        GHashTable *new_set = g_hash_table_lookup(after, name);
        if (new_set && !sets_match(old_set, new_set) && (!first || strcmp(name, first) < 0))
            first = name;
    }
    return first;
}
