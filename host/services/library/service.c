/* The table of <bachi/library.h>: lists and statistics that follow the library's revision. */
#include "core/context.h"
#include "core/jobs.h"
#include "services/library/items.h"
#include "services/library/library.h"
#include "services/library/sets.h"
#include "services/library/view.h"
#include "services/players/players.h"

#include <stdlib.h>
#include <string.h>

typedef struct list {
    bachi_list_query query; /* owns its text */
    library_view *view;
    uint64_t revision;
    GPtrArray *nodes;
    const node *sought; /* the last answer of index_of, which a screen may ask for each frame */
    int32_t sought_index;
} list;

/* Counted, as a job may outlast the visit. */
typedef struct ticket {
    uint32_t seat;
    uint64_t revision; /* of the latest count to start */
    query_player player;
    catalogue *counting; /* NULL unless a job is at work */
    bachi_library_statistics draft, ready;
    bool is_ready;
} ticket;

static const bachi_library_status *get_status(bachi_ctx *ctx) {
    (void)ctx;
    return &view_get()->status;
}

static const char *song_folder(bachi_ctx *ctx, uint32_t index) {
    (void)ctx;
    const library_view *view = view_get();
    return index < view->status.folder_count ? view->folders[index] : NULL;
}

static const node *find_node(const library_view *view, bachi_item_id id) {
    return g_hash_table_lookup(view->songs->by_id, &id);
}

static GPtrArray *folder_contents(const library_view *view, bachi_item_id id) {
    const node *folder = id ? find_node(view, id) : view->songs->top;
    if (!folder || !folder->children) {
        GPtrArray *nodes = g_ptr_array_new();
        if (folder && folder->kind == BACHI_ITEM_DAN)
            g_ptr_array_add(nodes, (gpointer)folder);
        return nodes;
    }
    if (!folder->collection)
        return g_ptr_array_ref(folder->children);
    /* Charts that lie in the directory of a generated folder come first. */
    GPtrArray *nodes = g_ptr_array_new(), *members = view_collection(folder->collection);
    g_ptr_array_extend(nodes, folder->children, NULL, NULL);
    for (guint i = 0; i < members->len; i++)
        if (!folder->children->len || ((const node *)members->pdata[i])->parent != folder)
            g_ptr_array_add(nodes, members->pdata[i]);
    return nodes;
}

static GPtrArray *answer(const library_view *view, const bachi_list_query *query) {
    switch (query->kind) {
    case BACHI_LIST_FOLDER:
        return folder_contents(view, query->folder);
    case BACHI_LIST_COLLECTION:
        return g_ptr_array_ref(view_collection(query->collection));
    case BACHI_LIST_SEARCH:
        return query_search(view->songs, query->text ? query->text : "");
    default:
        return query_stars(view->songs, query->course, query->stars);
    }
}

static void list_free(gpointer data) {
    list *self = data;
    self->view->open_lists--;
    g_clear_pointer(&self->nodes, g_ptr_array_unref);
    g_free((char *)self->query.text);
    g_free(self);
}

static bachi_list open_list(bachi_ctx *ctx, const bachi_list_query *query) {
    list opened = {.view = view_get()};
    if (!context_read_sized(ctx, &opened.query, sizeof opened.query, query))
        return (bachi_list){0};
    if (opened.query.kind > BACHI_LIST_STARS) {
        context_blame(ctx, "asked for a list of the unknown kind %u", opened.query.kind);
        return (bachi_list){0};
    }
    opened.query.text = g_strdup(opened.query.text);
    opened.view->open_lists++;
    return (bachi_list){
        context_book(ctx, HANDLE_LIST, g_memdup2(&opened, sizeof opened), list_free)};
}

static void close_list(bachi_ctx *ctx, bachi_list handle) {
    context_release(ctx, HANDLE_LIST, handle.id);
}

/* The list, brought up to date; or NULL. */
static list *current_list(bachi_ctx *ctx, bachi_list handle) {
    list *self = context_resolve(ctx, HANDLE_LIST, handle.id);
    if (self && self->revision != view_get()->status.revision) {
        g_clear_pointer(&self->nodes, g_ptr_array_unref);
        self->nodes = answer(self->view, &self->query);
        self->revision = self->view->status.revision;
        self->sought = NULL;
    }
    return self;
}

static const bachi_item *describe(const library_view *view, const node *source) {
    bachi_item *item = source ? items_describe(view->songs, source, view->language) : NULL;
    if (item && item->collection)
        item->song_count += view_collection(item->collection)->len;
    return item;
}

static uint32_t count_items(bachi_ctx *ctx, bachi_list handle) {
    const list *self = current_list(ctx, handle);
    return self ? self->nodes->len : 0;
}

static const bachi_item *item_at(bachi_ctx *ctx, bachi_list handle, uint32_t index) {
    const list *self = current_list(ctx, handle);
    return self && index < self->nodes->len ? describe(self->view, self->nodes->pdata[index])
                                            : NULL;
}

static int32_t index_of(bachi_ctx *ctx, bachi_list handle, bachi_item_id id) {
    list *self = current_list(ctx, handle);
    const node *sought = self ? find_node(self->view, id) : NULL;
    if (!sought)
        return -1;
    if (sought != self->sought) {
        guint index;
        self->sought_index = g_ptr_array_find(self->nodes, sought, &index) ? (int32_t)index : -1;
        self->sought = sought;
    }
    return self->sought_index;
}

static const bachi_item *item_by_id(bachi_ctx *ctx, bachi_item_id id) {
    (void)ctx;
    const library_view *view = view_get();
    return describe(view, find_node(view, id));
}

static const bachi_item *item_by_title(bachi_ctx *ctx, const char *title, const char *subtitle) {
    if (!context_requires(ctx, title, "a title"))
        return NULL;
    const library_view *view = view_get();
    const record_name name = record_name_of(title, subtitle ? subtitle : "");
    return describe(view, catalogue_find_name(view->songs, name));
}

static const node *dan_at(const catalogue *songs, const char *path) {
    for (guint i = 0; path && i < songs->dans->len; i++)
        if (g_str_equal(((const node *)songs->dans->pdata[i])->path, path))
            return songs->dans->pdata[i];
    return NULL;
}

static const bachi_item *find_dan(bachi_ctx *ctx, const char *path) {
    if (!context_requires(ctx, path, "a path"))
        return NULL;
    const library_view *view = view_get();
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    const node *found = dan_at(view->songs, absolute);
    g_autofree char *real = found ? NULL : realpath(path, NULL);
    return describe(view, found ? found : dan_at(view->songs, real));
}

/* A reference to the song that has a course in this file, or NULL. */
static record *set_with(const char *absolute) {
    const catalogue *known = view_peek();
    for (guint i = 0; known && i < known->songs->len; i++) {
        record *song = g_array_index(known->songs, catalogue_song, i).node->record;
        if (sets_song_has(song, absolute))
            return record_ref(song);
    }
    return sets_read_beside(absolute);
}

static uint32_t course_files(bachi_ctx *ctx, const char *path, const char **files) {
    if (!context_requires(ctx, path, "a path") || !context_requires(ctx, files, "a list"))
        return 0;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    record *song = set_with(absolute);
    for (int course = 0; course < BACHI_LIBRARY_COURSES; course++) {
        const char *file =
            song && course < SET_COURSES ? record_text(song, FIELD_COURSE_PATH + course) : "";
        file = g_str_equal(file, absolute) ? path : file;
        files[course] = *file ? context_adopt(ctx, g_strdup(file), strlen(file) + 1) : NULL;
    }
    if (song)
        record_unref(song);
    return song != NULL;
}

static void count_in_background(void *data) {
    ticket *self = data;
    query_statistics(self->counting, self->player, &self->draft);
    catalogue_unref(self->counting);
}

static void finish_counting(void *data) {
    ticket *self = data;
    self->counting = NULL;
    self->ready = self->draft;
    self->is_ready = true;
    g_rc_box_release(self);
}

static void keep_counting(ticket *self) {
    const library_view *view = view_get();
    const query_player player = {players_seat(self->seat).profile, view->player.scoring};
    if (self->counting ||
        (self->revision == view->status.revision && self->player.profile == player.profile))
        return;
    self->revision = view->status.revision;
    self->player = player;
    self->counting = catalogue_ref(view->songs);
    jobs_submit(JOB_PROMPT, count_in_background, finish_counting, g_rc_box_acquire(self));
}

static bachi_statistics_ticket request_statistics(bachi_ctx *ctx, uint32_t seat) {
    if (seat >= BACHI_SEATS) {
        context_blame(ctx, "asked for the statistics of seat %u, which cannot exist", seat);
        return (bachi_statistics_ticket){0};
    }
    ticket *self = g_rc_box_new0(ticket);
    self->seat = seat;
    keep_counting(self);
    return (bachi_statistics_ticket){context_book(ctx, HANDLE_STATISTICS, self, g_rc_box_release)};
}

static const bachi_library_statistics *statistics(bachi_ctx *ctx, bachi_statistics_ticket handle) {
    ticket *self = context_resolve(ctx, HANDLE_STATISTICS, handle.id);
    if (!self)
        return NULL;
    keep_counting(self);
    return self->is_ready ? &self->ready : NULL;
}

const bachi_library library_service = {
    sizeof(bachi_library), get_status, song_folder, open_list,   close_list,
    count_items,           item_at,    index_of,    item_by_id,  item_by_title,
    request_statistics,    statistics, find_dan,    course_files};
