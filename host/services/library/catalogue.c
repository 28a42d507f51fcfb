#include "services/library/catalogue.h"

#include "core/paths.h"
#include "services/library/dans.h"
#include "services/library/sets.h"

#include <stdlib.h>
#include <string.h>

enum { NEW_SECONDS = 14 * 24 * 60 * 60 };

typedef struct builder {
    catalogue *made;
    node *next, *end; /* the files that have no place yet */
    bool placed[TAIKO_COLLECTION_COUNT];
} builder;

static const node *song_in(const catalogue *self, GHashTable *table, uint64_t hash) {
    gpointer place;
    return g_hash_table_lookup_extended(table, &hash, NULL, &place)
               ? g_array_index(self->songs, catalogue_song, GPOINTER_TO_UINT(place)).node
               : NULL;
}

const node *catalogue_find_name(const catalogue *self, record_name name) {
    const node *first = song_in(self, self->by_title, name.title);
    for (uint32_t i = 0; first && i < first->record->name_count; i++)
        if (record_names(first->record)[i].whole == name.whole)
            return first;
    const node *exact = song_in(self, self->by_name, name.whole);
    return exact ? exact : first;
}

/* The index gives all but the latest arrivals in order, so only those are sorted, and merged in. */
static void sort_records(GPtrArray *records) {
    gpointer *all = records->pdata;
    guint settled = MIN(records->len, 1);
    while (settled < records->len && record_compare_paths(all + settled - 1, all + settled) <= 0)
        settled++;
    guint left = records->len - settled;
    if (!left)
        return;
    g_autofree gpointer *rest = g_memdup2(all + settled, left * sizeof *all);
    qsort(rest, left, sizeof *rest, record_compare_paths);
    for (gpointer *end = all + records->len; left;)
        *--end = settled && record_compare_paths(all + settled - 1, rest + left - 1) > 0
                     ? all[--settled]
                     : rest[--left];
}

/* Root by root, and in order within each. */
static void list_files(catalogue *self, const shelf *source) {
    g_autoptr(GPtrArray) listed = sets_arrange(source->records);
    sort_records(listed);
    self->files = g_new(node, listed->len);
    for (char **root = source->roots; *root; root++) {
        for (guint i = 0; i < listed->len; i++) {
            record *each = listed->pdata[i];
            node file = {.record = each, .path = record_text(each, FIELD_PATH)};
            if (!paths_is_within(file.path, *root))
                continue;
            file.id = record_ref(file.record)->facts.id;
            self->files[self->file_count++] = file;
        }
    }
}

/* False if the table has that key already. */
static bool keep_first(GHashTable *table, const void *key, void *value) {
    return !g_hash_table_contains(table, key) && g_hash_table_insert(table, (gpointer)key, value);
}

static void add_song(catalogue *self, node *song, GString *search_text, int64_t now) {
    const record_facts *facts = &song->record->facts;
    const record_details details = record_details_of(song->record);
    song->kind = BACHI_ITEM_SONG;
    song->song_count = 1;
    g_string_append(search_text, record_text(song->record, FIELD_SEARCH));
    catalogue_song entry = {.node = song, .text_end = search_text->len};
    for (int course = 0; course < BACHI_LIBRARY_COURSES; course++)
        if (details.courses[course].present)
            entry.stars[course] = CLAMP(details.courses[course].level, 1, BACHI_LIBRARY_MAX_STARS);
    gpointer place = GUINT_TO_POINTER(self->songs->len);
    g_array_append_val(self->songs, entry);
    keep_first(self->by_song_key, &facts->song_key, song);
    const record_name *names = record_names(song->record);
    for (uint32_t i = 0; i < song->record->name_count; i++)
        if (!keep_first(self->by_title, &names[i].title, place))
            keep_first(self->by_name, &names[i].whole, place);
    if (facts->added > now - NEW_SECONDS)
        g_ptr_array_add(self->new_songs, song);
}

static int compare_newness(const void *first, const void *second) {
    int64_t a = (*(node *const *)first)->record->facts.added;
    int64_t b = (*(node *const *)second)->record->facts.added;
    return (a < b) - (a > b);
}

static void index_files(catalogue *self) {
    const int64_t now = g_get_real_time() / G_USEC_PER_SEC;
    GString *search_text = g_string_new(NULL);
    for (node *file = self->files; file < self->files + self->file_count; file++) {
        if (file->record->facts.kind == RECORD_SONG) {
            add_song(self, file, search_text, now);
        } else if (file->record->facts.kind == RECORD_UNREADABLE) {
            file->kind = BACHI_ITEM_UNREADABLE;
        } else if (file->record->facts.kind == RECORD_DAN) {
            file->kind = BACHI_ITEM_DAN;
            g_ptr_array_add(self->dans, file);
        }
        self->charts += record_is_chart(file->record);
        self->unreadable += *record_text(file->record, FIELD_REASON) != '\0';
    }
    const size_t search_size = search_text->len + 1;
    self->search_text = g_realloc(g_string_free(search_text, FALSE), search_size);
    g_ptr_array_sort(self->new_songs, compare_newness);
}

static node *folder_new(catalogue *self, node folder) {
    folder.children = g_ptr_array_new();
    node *kept = g_memdup2(&folder, sizeof folder);
    g_ptr_array_add(self->folders, kept);
    return kept;
}

static void folder_free(gpointer data) {
    node *folder = data;
    g_ptr_array_unref(folder->children);
    g_free((char *)folder->path);
    g_free(folder);
}

static void adopt(catalogue *self, node *folder, node *child) {
    child->parent = folder;
    g_ptr_array_add(folder->children, child);
    folder->song_count += child->song_count;
    g_hash_table_add(self->by_id, child);
}

/* The songs keep their own folders as their parents. */
static void add_listed_songs(const catalogue *self, node *folder, const record *list) {
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);
    const record_name *names = record_names(list);
    for (uint32_t i = 0; i < list->name_count; i++) {
        const node *song = catalogue_find_name(self, names[i]);
        if (song && song->parent != folder && g_hash_table_add(added, (gpointer)song)) {
            g_ptr_array_add(folder->children, (gpointer)song);
            folder->song_count++;
        }
    }
}

/* Whether `file` exists, and lies below the folder whose path is the start of `path`. */
static bool lies_below(const builder *self, const node *file, const char *path, size_t length) {
    return file < self->end && strncmp(file->path, path, length) == 0 && file->path[length] == '/';
}

static bool holds_only_dans(const node *folder) {
    for (guint i = 0; i < folder->children->len; i++)
        if (((const node *)folder->children->pdata[i])->kind != BACHI_ITEM_DAN)
            return false;
    return folder->children->len > 0;
}

static node *take_subfolder(builder *self, size_t length);

/* Takes all the files below the first `length` bytes of the next one's path, as a folder. */
static node *take_folder(builder *self, size_t length) {
    const char *path = self->next->path;
    node *folder = folder_new(self->made, (node){.id = record_id(path, length),
                                                 .path = g_strndup(path, length),
                                                 .kind = BACHI_ITEM_FOLDER});
    const record *song_list = NULL;
    while (lies_below(self, self->next, path, length)) {
        const char *slash = strchr(self->next->path + length + 1, '/');
        node *child = slash ? take_subfolder(self, slash - self->next->path) : self->next++;
        if (child && child->kind)
            adopt(self->made, folder, child);
        else if (child && child->record->facts.kind == RECORD_BOX)
            folder->record = child->record;
        else if (child)
            song_list = child->record;
    }
    folder->collection = folder->record ? folder->record->facts.collection : 0;
    if (folder->collection)
        folder->kind = BACHI_ITEM_GENERATED;
    else if (song_list)
        add_listed_songs(self->made, folder, song_list);
    if (!folder->collection && holds_only_dans(folder))
        folder->kind = BACHI_ITEM_DAN_FOLDER;
    return folder;
}

/* The box that stands for a directory: a folder, its only chart, or NULL if it is empty. */
static node *take_subfolder(builder *self, size_t length) {
    node *first = self->next;
    if (first->kind && !strchr(first->path + length + 1, '/') &&
        !lies_below(self, first + 1, first->path, length))
        return self->next++;
    node *folder = take_folder(self, length);
    self->placed[folder->collection] = true;
    return folder->children->len || folder->collection ? folder : NULL;
}

/* A song folder merges into the top level, unless it describes itself and has others beside it. */
static void take_root(builder *self, const char *root, bool is_alone) {
    node *top = self->made->top;
    if (self->next < self->end && g_str_equal(self->next->path, root))
        adopt(self->made, top, self->next++);
    const size_t length = root[1] ? strlen(root) : 0;
    if (!lies_below(self, self->next, root, length))
        return;
    node *folder = take_folder(self, length);
    if (folder->record && !is_alone && (folder->children->len || folder->collection)) {
        self->placed[folder->collection] = true;
        adopt(self->made, top, folder);
        return;
    }
    folder->id = 0;
    g_ptr_array_extend(top->children, folder->children, NULL, NULL);
}

catalogue *catalogue_new(const shelf *source) {
    const guint count = source ? source->records->len : 0;
    catalogue *self = g_atomic_rc_box_new(catalogue);
    *self = (catalogue){.songs = g_array_sized_new(FALSE, FALSE, sizeof(catalogue_song), count),
                        .new_songs = g_ptr_array_new(),
                        .dans = g_ptr_array_new(),
                        .by_id = g_hash_table_new(g_int64_hash, g_int64_equal),
                        .by_song_key = g_hash_table_new(g_int64_hash, g_int64_equal),
                        .by_title = g_hash_table_new(g_int64_hash, g_int64_equal),
                        .by_name = g_hash_table_new(g_int64_hash, g_int64_equal),
                        .listed_dans = g_hash_table_new_full(NULL, NULL, NULL, dans_free),
                        .folders = g_ptr_array_new_with_free_func(folder_free)};
    self->top = folder_new(self, (node){.kind = BACHI_ITEM_FOLDER});
    builder tree = {.made = self};
    if (!count) {
        self->search_text = g_strdup("");
    } else {
        list_files(self, source);
        index_files(self);
        tree.next = self->files;
        tree.end = tree.next + self->file_count;
        for (char **root = source->roots; *root; root++)
            take_root(&tree, *root, !source->roots[1]);
    }
    for (int each = TAIKO_COLLECTION_FAVOURITES; each < TAIKO_COLLECTION_COUNT; each++) {
        node generated = {.id = each, .kind = BACHI_ITEM_GENERATED, .collection = each};
        if (!tree.placed[each])
            adopt(self, self->top, folder_new(self, generated));
    }
    return self;
}

catalogue *catalogue_ref(catalogue *self) {
    return g_atomic_rc_box_acquire(self);
}

static void catalogue_clear(gpointer data) {
    catalogue *self = data;
    g_hash_table_unref(self->listed_dans);
    g_ptr_array_unref(self->dans);
    for (guint i = 0; i < self->file_count; i++)
        record_unref(self->files[i].record);
    g_free(self->files);
    g_ptr_array_unref(self->folders);
    g_array_unref(self->songs);
    g_free(self->search_text);
    g_ptr_array_unref(self->new_songs);
    g_hash_table_unref(self->by_id);
    g_hash_table_unref(self->by_song_key);
    g_hash_table_unref(self->by_title);
    g_hash_table_unref(self->by_name);
}

void catalogue_unref(void *self) {
    g_atomic_rc_box_release_full(self, catalogue_clear);
}
