#include "services/library/library.h"

#include "core/jobs.h"
#include "core/paths.h"
#include "services/library/items.h"
#include "services/library/scanner.h"
#include "services/library/view.h"
#include "services/players/players.h"
#include "services/scores/scores.h"
#include "services/settings/settings.h"

#include <bachi/taiko/play.h>

static library_view view;
static GPtrArray *collections[TAIKO_COLLECTION_COUNT];
static GStrv only_folders;
static bool is_rehearsal, was_used;
static unsigned seen_settings, seen_scores;

void library_use_only(char *const *folders) {
    g_strfreev(only_folders);
    only_folders = g_strdupv((char **)folders);
}

void library_include_own_folder(void) {
    g_autofree char *own = library_own_folder();
    if (!only_folders || g_strv_contains((const char **)only_folders, own))
        return;
    g_mkdir_with_parents(own, 0700);
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    g_strv_builder_addv(folders, (const char **)only_folders);
    g_strv_builder_add(folders, own);
    g_strfreev(only_folders);
    only_folders = g_strv_builder_end(folders);
    seen_settings = settings_revision() - 1; /* so that the next poll follows them */
}

void library_rehearse(void) {
    g_autofree char *bundled = g_build_filename(paths.share, "songs", NULL);
    library_use_only((char *[]){bundled, NULL});
    is_rehearsal = true;
}

char *library_own_folder(void) {
    return g_build_filename(paths.data, "songs", NULL);
}

GStrv library_folders(void) {
    if (only_folders)
        return g_strdupv(only_folders);
    g_autofree char *users = library_own_folder();
    g_autofree char *bundled = g_build_filename(paths.share, "songs", NULL);
    g_autoptr(GStrvBuilder) folders = g_strv_builder_new();
    g_strv_builder_add(folders, users);
    g_strv_builder_addv(folders, (const char **)settings_items("songs.folder"));
    g_strv_builder_add(folders, bundled);
    return g_strv_builder_end(folders);
}

static void revise(void) {
    view.status.revision++;
    for (size_t i = 0; i < G_N_ELEMENTS(collections); i++)
        g_clear_pointer(&collections[i], g_ptr_array_unref);
}

static void follow_settings(void) {
    seen_settings = settings_revision();
    view.language = items_language();
    view.player.scoring = g_str_equal(settings_get("game.scoring"), "combo")
                              ? TAIKO_SCORING_COMBO
                              : TAIKO_SCORING_SHINUCHI;
    revise();
    g_auto(GStrv) folders = library_folders();
    if (view.folders && g_strv_equal((const char **)folders, (const char **)view.folders))
        return;
    g_strfreev(view.folders);
    view.folders = g_steal_pointer(&folders);
    view.status.folder_count = g_strv_length(view.folders);
    scanner_follow((const char **)view.folders, only_folders ? NULL : view.folders[0],
                   !is_rehearsal);
}

static void do_nothing(void *unused) {
    (void)unused;
}

static void take_news(bool wanted) {
    const scanner_news news = scanner_poll(wanted);
    view.status.scanning = news.scanning;
    view.status.charts_read = news.tally.read;
    view.status.charts_to_read = news.tally.to_read;
    if (!news.fresh)
        return;
    revise();
    jobs_submit(JOB_PROMPT, catalogue_unref, do_nothing,
                view.songs); /* freeing a big one takes a while */
    view.songs = news.fresh;
    view.status.songs = view.songs->charts;
    view.status.unreadable = view.songs->unreadable;
}

library_view *view_get(void) {
    if (!view.songs) {
        view.songs = catalogue_new(NULL);
        follow_settings();
        take_news(true);
    }
    was_used = true;
    const uint32_t scores = scores_revision(), profile = players_seat(0).profile;
    if (scores != seen_scores || profile != view.player.profile)
        revise();
    seen_scores = scores;
    view.player.profile = profile;
    return &view;
}

const catalogue *view_peek(void) {
    return view.songs;
}

GPtrArray *view_collection(uint32_t collection) {
    if (collection >= G_N_ELEMENTS(collections))
        collection = BACHI_COLLECTION_NONE;
    if (!collections[collection])
        collections[collection] = query_collection(view.songs, collection, view.player);
    return collections[collection];
}

void library_poll(void) {
    if (!view.songs)
        return;
    items_clear();
    if (settings_revision() != seen_settings)
        follow_settings();
    take_news(was_used || view.open_lists);
    was_used = false;
}

void library_stop(void) {
    scanner_stop();
    items_clear();
    revise();
    g_clear_pointer(&view.songs, catalogue_unref);
    g_clear_pointer(&view.folders, g_strfreev);
    g_clear_pointer(&only_folders, g_strfreev);
}
