#include "services/library/walk.h"

#include "core/paths.h"
#include "services/chart_files/listing.h"
#include "services/files.h"
#include "services/library/names.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

typedef struct waiting_folder {
    GList link; /* its own, as GLib would keep those that it had allocated */
    int depth;
    char path[];
} waiting_folder;

typedef struct walk {
    const walk_visitor *visitor;
    GQueue folders, links; /* of waiting_folder */
    GHashTable *visited;   /* of hashes of device and inode */
    GString *path;
} walk;

/* What one folder holds. */
typedef struct contents {
    GPtrArray *charts, *listing;
    char *box, *song_list, *dan;
} contents;

static void queue_folder(GQueue *queue, const char *path, int depth) {
    waiting_folder *folder = g_malloc(sizeof *folder + strlen(path) + 1);
    *folder = (waiting_folder){.link.data = folder, .depth = depth};
    stpcpy(folder->path, path);
    g_queue_push_tail_link(queue, &folder->link);
}

/* NULL if there is none. The caller frees it. */
static waiting_folder *take_next(GQueue *queue) {
    const GList *link = g_queue_pop_head_link(queue);
    return link ? link->data : NULL;
}

/* Valid until the next call. */
static const char *path_of(walk *self, const char *folder, const char *name) {
    g_string_assign(self->path, folder[1] ? folder : "");
    return g_string_append(g_string_append_c(self->path, '/'), name)->str;
}

/* A dot alone hides nothing: titles such as ".59" exist. */
bool walk_is_litter(const char *name, bool is_folder) {
    if (name[0] != '.')
        return strcmp(name, "__MACOSX") == 0 || strcmp(name, "lost+found") == 0;
    return name[1] == '_' || name[1] == '#' || !name[1] || (name[1] == '.' && !name[2]) ||
           (is_folder && g_ascii_isalpha(name[1]));
}

static void keep_name(char **place, const char *name) {
    g_free(*place);
    *place = g_strdup(name);
}

static void sort_file(contents *found, const char *name, bool is_regular, bool is_link) {
    if (files_is_chart(name))
        g_ptr_array_add(found->charts, g_strdup(name));
    else if (g_ascii_strcasecmp(name, "box.def") == 0 ||
             (!found->box && g_ascii_strcasecmp(name, "genre.ini") == 0))
        keep_name(&found->box, name);
    else if (g_ascii_strcasecmp(name, "song_list.txt") == 0)
        keep_name(&found->song_list, name);
    else if (g_ascii_strcasecmp(name, "dan.json") == 0)
        keep_name(&found->dan, name);
    else if (is_regular)
        listing_add(found->listing, name, is_link);
}

static void sort_entry(walk *self, const waiting_folder *folder, DIR *stream,
                       const struct dirent *entry, contents *found) {
    const char *name = entry->d_name;
    mode_t type = DTTOIF(entry->d_type);
    struct stat status;
    if (entry->d_type == DT_UNKNOWN &&
        fstatat(dirfd(stream), name, &status, AT_SYMLINK_NOFOLLOW) == 0)
        type = status.st_mode;
    const bool is_link = S_ISLNK(type);
    if (is_link && fstatat(dirfd(stream), name, &status, 0) == 0)
        type = status.st_mode;
    const bool is_folder = S_ISDIR(type);
    if (walk_is_litter(name, is_folder))
        return;
    if (is_folder)
        queue_folder(is_link ? &self->links : &self->folders, path_of(self, folder->path, name),
                     folder->depth + 1);
    else
        sort_file(found, name, S_ISREG(type), is_link);
}

static void visit_file(walk *self, const char *folder, DIR *stream, const char *name,
                       record_kind kind, GPtrArray *listing) {
    const walk_visitor *visitor = self->visitor;
    const char *path = path_of(self, folder, name);
    struct stat status;
    if (fstatat(dirfd(stream), name, &status, 0) == 0)
        visitor->file(visitor->data, path, kind, &status, listing);
    else
        visitor->unreadable(visitor->data, path, g_strerror(errno));
}

static void read_folder(walk *self, const waiting_folder *folder, DIR *stream) {
    contents found = {.charts = g_ptr_array_new_with_free_func(g_free), .listing = listing_new()};
    for (const struct dirent *entry; (entry = readdir(stream));)
        sort_entry(self, folder, stream, entry, &found);
    listing_seal(found.listing);
    if (found.box)
        visit_file(self, folder->path, stream, found.box, RECORD_BOX, found.listing);
    if (found.song_list)
        visit_file(self, folder->path, stream, found.song_list, RECORD_SONG_LIST, found.listing);
    if (found.dan)
        visit_file(self, folder->path, stream, found.dan, RECORD_DAN, found.listing);
    for (guint i = 0; i < found.charts->len; i++)
        visit_file(self, folder->path, stream, found.charts->pdata[i], RECORD_SONG, found.listing);
    g_ptr_array_unref(found.charts);
    g_ptr_array_unref(found.listing);
    g_free(found.box);
    g_free(found.song_list);
    g_free(found.dan);
}

static bool is_first_visit(walk *self, const struct stat *status) {
    const uint64_t identity[] = {status->st_dev, status->st_ino};
    const uint64_t hash = record_hash(identity, sizeof identity);
    return g_hash_table_add(self->visited, g_memdup2(&hash, sizeof hash));
}

static bool visit_folder(walk *self, const waiting_folder *folder) {
    const walk_visitor *visitor = self->visitor;
    if (folder->depth > WALK_MAX_DEPTH) {
        visitor->unreadable(
            visitor->data, folder->path,
            "the folder lies deeper than the limit of " G_STRINGIFY(WALK_MAX_DEPTH));
        return true;
    }
    DIR *stream = opendir(folder->path);
    struct stat status;
    bool goes_on = true;
    if (!stream || fstat(dirfd(stream), &status) != 0)
        visitor->unreadable(visitor->data, folder->path, g_strerror(errno));
    else if (is_first_visit(self, &status) &&
             (goes_on = visitor->folder(visitor->data, folder->path, &status)))
        read_folder(self, folder, stream);
    if (stream)
        closedir(stream);
    return goes_on;
}

/* A link to a folder above itself would bring in all that lies around the song folder. */
static bool leads_upwards(const char *link) {
    g_autofree char *folder = g_path_get_dirname(link);
    g_autofree char *place = realpath(folder, NULL), *target = realpath(link, NULL);
    return place && target && paths_is_within(place, target);
}

static int compare_waiting(gconstpointer first, gconstpointer second, gpointer unused) {
    (void)unused;
    return names_compare_paths(((const waiting_folder *)first)->path,
                               ((const waiting_folder *)second)->path);
}

/* In order, so that of two links to one folder the same one always counts. */
static void follow_links(walk *self) {
    g_queue_sort(&self->links, compare_waiting, NULL);
    for (waiting_folder *link; (link = take_next(&self->links));) {
        if (leads_upwards(link->path))
            g_free(link);
        else
            g_queue_push_tail_link(&self->folders, &link->link);
    }
}

bool walk_folders(char *const *roots, const walk_visitor *visitor) {
    g_autoptr(GHashTable) visited =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GString) path = g_string_new(NULL);
    walk self = {.visitor = visitor, .visited = visited, .path = path};
    for (; *roots; roots++)
        queue_folder(&self.folders, *roots, 0);
    bool goes_on = true;
    while (goes_on && self.folders.length) {
        g_autofree waiting_folder *folder = take_next(&self.folders);
        goes_on = visit_folder(&self, folder);
        if (!self.folders.length)
            follow_links(&self);
    }
    while (self.folders.length || self.links.length)
        g_free(take_next(self.folders.length ? &self.folders : &self.links));
    return goes_on;
}

GStrv walk_roots(char *const *folders) {
    g_autoptr(GPtrArray) real = g_ptr_array_new_with_free_func(g_free);
    for (; *folders; folders++) {
        char *path = realpath(*folders, NULL);
        g_ptr_array_add(real, path ? path : g_canonicalize_filename(*folders, NULL));
    }
    g_autoptr(GStrvBuilder) roots = g_strv_builder_new();
    for (guint i = 0; i < real->len; i++) {
        bool covered = false;
        for (guint other = 0; other < real->len; other++)
            covered |= paths_is_within(real->pdata[i], real->pdata[other]) &&
                       (other < i || !g_str_equal(real->pdata[i], real->pdata[other]));
        if (!covered)
            g_strv_builder_add(roots, real->pdata[i]);
    }
    return g_strv_builder_end(roots);
}
