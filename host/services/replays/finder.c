/* Looks for a replay's chart, in the likeliest places first. Each candidate is read, so a stale
 * index can only slow the search. */
#include "services/replays/replays.h"

#include "core/errors.h"
#include "core/language.h"
#include "services/files.h"
#include "services/library/index.h"
#include "services/library/walk.h"
#include "services/scores/file.h"

#include <bachi/taiko/replay.h>

typedef struct search {
    const taiko_replay *replay;
    char *const *song_folders;
    taiko_heap heap;
    GHashTable *tried;
    char *found;
    bool is_over;  /* `found` gives the recorded result, so there can be no better */
    char *changed; /* seems to be the chart, but lacks the course */
} search;

static bool has_its_name(const search *hunt, const char *path) {
    g_autofree char *name = g_filename_display_basename(path);
    return g_str_equal(name, hunt->replay->chart_name);
}

static bool has_its_title(const search *hunt, const taiko_song *song) {
    for (int i = 0; i < TAIKO_LANGUAGE_COUNT; i++)
        if (g_str_equal(song->headers.title[i], hunt->replay->title))
            return *hunt->replay->title;
    return false;
}

/* `is_expected` if the chart was there, so that whatever lies there now is a changed one. */
static void try_chart(search *hunt, const char *path, bool is_expected) {
    if (hunt->is_over || !g_hash_table_add(hunt->tried, g_strdup(path)))
        return;
    g_autoptr(GBytes) file = files_load(path, TAIKO_MAX_CHART_BYTES, NULL);
    if (!file)
        return;
    taiko_heap_recycle(&hunt->heap);
    const taiko_arena arena = taiko_heap_arena(&hunt->heap);
    const taiko_song *song =
        taiko_song_read(arena, g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL);
    taiko_rerun *rerun = song ? taiko_rerun_open(arena, hunt->replay, song, NULL) : NULL;
    /* All the files of an osu! set have its title. */
    const bool seems_it = is_expected || (song && has_its_title(hunt, song) &&
                                          (!song->bodies->osu || has_its_name(hunt, path)));
    if (rerun) {
        /* A course of few notes may be in other songs too, whose music would be wrong. */
        hunt->is_over = seems_it && taiko_rerun_verify(rerun, NULL);
        if (hunt->is_over || !hunt->found) {
            g_free(hunt->found);
            hunt->found = g_strdup(path);
        }
    } else if (seems_it && !hunt->changed) {
        hunt->changed = g_strdup(path);
    }
}

static void try_beside(search *hunt, const char *replay_path) {
    g_autofree char *whole = g_canonicalize_filename(replay_path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (files_is_chart(name))
            try_chart(hunt, path, has_its_name(hunt, name));
    }
}

typedef struct places {
    uint64_t course;
    GPtrArray *paths; /* interned */
} places;

static void note_place(const bachi_play *play, void *data) {
    const places *played = data;
    if (play->key.course == played->course)
        g_ptr_array_add(played->paths, (gpointer)play->path);
}

static void try_where_played(search *hunt) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    score_file file = {0};
    score_file_read_plays(&file, note_place, &(places){hunt->replay->seat.course, paths}, NULL);
    score_file_close(&file);
    for (guint i = paths->len; i-- > 0;) {
        const char *path = paths->pdata[i];
        const bool is_new = !g_hash_table_contains(hunt->tried, path);
        try_chart(hunt, path, has_its_name(hunt, path));
        /* The stored path of an osu! play is that of any file in its set. */
        if (is_new && files_has_extension(path, ".osu"))
            try_beside(hunt, path);
    }
}

static void try_indexed(search *hunt) {
    g_autoptr(GPtrArray) records = index_load();
    for (guint i = 0; i < records->len; i++) {
        const record *each = records->pdata[i];
        for (int course = 0; course < BACHI_LIBRARY_COURSES; course++)
            if (record_details_of(each).courses[course].hash == hunt->replay->seat.course)
                try_chart(hunt, record_text(each, FIELD_PATH), false);
    }
}

static bool goes_on(void *data, const char *path, const struct stat *status) {
    (void)path;
    (void)status;
    return !((const search *)data)->is_over;
}

static void try_file(void *hunt, const char *path, record_kind kind, const struct stat *status,
                     GPtrArray *listing) {
    (void)kind;
    (void)status;
    (void)listing;
    if (files_is_chart(path))
        try_chart(hunt, path, false);
}

static void pass_over(void *hunt, const char *path, const char *reason) {
    (void)hunt;
    (void)path;
    (void)reason;
}

static void try_song_folders(search *hunt) {
    g_auto(GStrv) roots = walk_roots(hunt->song_folders);
    walk_folders(roots, &(walk_visitor){goes_on, try_file, pass_over, hunt});
}

static char *find(const taiko_replay *replay, const char *replay_path, char *const *song_folders,
                  GError **error) {
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    search hunt = {.replay = replay, .song_folders = song_folders, .tried = tried};
    if (replay_path)
        try_beside(&hunt, replay_path);
    void (*const further[])(search *) = {try_where_played, try_indexed, try_song_folders};
    for (size_t i = 0; i < G_N_ELEMENTS(further) && !hunt.is_over; i++)
        further[i](&hunt);
    taiko_heap_free(&hunt.heap);
    g_autofree char *changed = hunt.changed;
    const taiko_word course = taiko_difficulty_name(replay->seat.difficulty);
    if (!hunt.found && changed)
        (void)REFUSE(error,
                     worded("the chart %s has changed since this replay of its %s course was made",
                            "譜面 %s は、このリプレイ（%s）の後で変更されています"),
                     changed, course.text);
    else if (!hunt.found)
        (void)REFUSE(error,
                     worded("the chart of \"%s\" (%s, %s) is missing; put it beside the replay or "
                            "in a song folder",
                            "「%s」の譜面（%s、%s）が見つかりません。"
                            "リプレイの隣か曲フォルダーに置いてください"),
                     replay->title, replay->chart_name, course.text);
    return hunt.found;
}

char *replays_find_chart(GBytes *file, const char *replay_path, char *const *song_folders,
                         GError **error) {
    taiko_heap heap = {0};
    taiko_error fault;
    const taiko_replay *replay = taiko_replay_decode(
        taiko_heap_arena(&heap), g_bytes_get_data(file, NULL), g_bytes_get_size(file), &fault);
    char *path = replay ? find(replay, replay_path, song_folders, error) : NULL;
    if (!replay)
        (void)REFUSE(error, "%s", fault.text);
    taiko_heap_free(&heap);
    return path;
}
