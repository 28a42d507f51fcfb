#include "screens/registry.h"

#include "core/errors.h"
#include "core/messages.h"
#include "screens/switches.h"
#include "services/layers.h"

#include <stdlib.h>
#include <string.h>

#define BUILT_IN_PREFIX "builtin:"

static GList *plugins;

const GList *registry_plugins(void) {
    return plugins;
}

static plugin *find_plugin(const char *path) {
    for (GList *link = plugins; link; link = link->next)
        if (strcmp(((plugin *)link->data)->path, path) == 0)
            return link->data;
    return NULL;
}

static plugin *plugin_at(const char *path, plugin_origin origin) {
    plugin *entry = find_plugin(path);
    if (entry)
        return entry;
    entry = g_new0(plugin, 1);
    *entry =
        (plugin){.path = g_strdup(path), .origin = origin, .may_replace = origin == ORIGIN_GIVEN};
    plugins = g_list_append(plugins, entry);
    return entry;
}

static bool check_ids(const plugin *owner, const plugin_build *build, GError **error) {
    for (GList *link = plugins; link; link = link->next) {
        const plugin *other = link->data;
        if (other == owner || !other->build)
            continue;
        if (strcmp(other->build->desc.id, build->desc.id) == 0)
            return REFUSE(error, "duplicate id: %s is also the plugin \"%s\"", other->path,
                          build->desc.id);
        for (guint i = 0; i < build->screens->len; i++) {
            const char *id = g_array_index(build->screens, bachi_screen, i).id;
            if (loader_screen(other->build, id))
                return REFUSE(error,
                              "duplicate id: %s also has a screen \"%s\"; to stand in for a "
                              "screen, use `replaces`",
                              other->path, id);
        }
    }
    return true;
}

plugin *registry_load(const char *path, plugin_origin origin, plugin_build **before,
                      GError **error) {
    plugin *entry = plugin_at(path, origin);
    entry->stamp = file_stamp(path);
    plugin_build *build = loader_open(path, error);
    if (build && !check_ids(entry, build, error))
        g_clear_pointer(&build, loader_forget);
    if (!build)
        return NULL;
    *before = entry->build;
    entry->build = build;
    g_autofree char *skin = g_canonicalize_filename("../skin", path);
    free(entry->skin);
    entry->skin = realpath(skin, NULL);
    return entry;
}

static uint32_t switch_of(const char *path, plugin_origin origin) {
    g_autofree char *name = discovery_name(path);
    return origin == ORIGIN_USER ? switches_get(name) : BACHI_PLUGIN_INSTALLED;
}

static void follow_file(const char *path, plugin_origin origin, bool hold,
                        void (*on_loaded)(plugin *owner, const plugin_build *before)) {
    uint32_t setting = switch_of(path, origin);
    if (setting == BACHI_PLUGIN_DISABLED || plugin_at(path, origin)->stamp == file_stamp(path) ||
        discovery_is_shunned(path))
        return;
    g_autoptr(GError) error = NULL;
    plugin_build *before = NULL;
    plugin *entry = registry_load(path, origin, &before, &error);
    if (!entry) {
        if (hold)
            messages_hold(path, "%s: %s", path, error->message);
        else
            messages_flash(MESSAGE_ERROR, "%s: %s", path, error->message);
        return;
    }
    messages_clear(path);
    entry->may_replace |= setting == BACHI_PLUGIN_ENABLED;
    if (on_loaded)
        on_loaded(entry, before);
    g_clear_pointer(&before, loader_forget);
}

void registry_follow_disk(const char *where, bool hold,
                          void (*on_loaded)(plugin *owner, const plugin_build *before)) {
    for (const plugin_folder *folder = discovery_folders(); folder->path; folder++) {
        g_autoptr(GPtrArray) files = discovery_files(folder);
        for (guint i = 0; i < files->len; i++)
            if (!where || g_str_has_prefix(files->pdata[i], where))
                follow_file(files->pdata[i], folder->origin, hold, on_loaded);
    }
}

void registry_withdraw(plugin *owner) {
    g_clear_pointer(&owner->build, loader_forget);
}

bool registry_is_in_service(const char *path) {
    const plugin *entry = find_plugin(path);
    return entry && entry->build;
}

bool registry_is_switched_off(const plugin *owner) {
    return switch_of(owner->path, owner->origin) == BACHI_PLUGIN_DISABLED;
}

void registry_follow_switches(void) {
    for (GList *link = plugins; link; link = link->next) {
        plugin *entry = link->data;
        if (entry->origin == ORIGIN_USER)
            entry->may_replace = switch_of(entry->path, entry->origin) == BACHI_PLUGIN_ENABLED;
        if (registry_is_switched_off(entry)) {
            registry_withdraw(entry);
            messages_clear(entry->path);
            entry->stamp = 0;
        }
    }
    g_autoptr(GPtrArray) files = discovery_installed();
    for (guint i = 0; i < files->len; i++)
        if (!registry_is_in_service(files->pdata[i]))
            registry_follow_disk(files->pdata[i], false, NULL);
}

bool registry_has_refused(void) {
    for (GList *link = plugins; link; link = link->next)
        if (!((plugin *)link->data)->build)
            return true;
    return false;
}

static const bachi_screen *claim_on(const plugin *claimant, const char *id) {
    for (guint i = 0; claimant->build && claimant->may_replace && i < claimant->build->screens->len;
         i++) {
        const bachi_screen *screen = &g_array_index(claimant->build->screens, bachi_screen, i);
        if (g_strcmp0(screen->replaces, id) == 0)
            return screen;
    }
    return NULL;
}

/* A plugin given for this run comes before the user's. Between equals, the user must choose. */
static const bachi_screen *find_replacement(const char *id, plugin **owner) {
    plugin *winner = NULL;
    for (GList *link = plugins; link; link = link->next) {
        plugin *claimant = link->data;
        if (!claim_on(claimant, id) || (winner && winner->origin < claimant->origin))
            continue;
        if (winner && winner->origin == claimant->origin) {
            messages_flash(
                MESSAGE_ERROR,
                "the plugins \"%s\" and \"%s\" both replace the screen \"%s\"; disable one of them",
                winner->build->desc.id, claimant->build->desc.id, id);
            return NULL;
        }
        winner = claimant;
    }
    *owner = winner;
    return winner ? claim_on(winner, id) : NULL;
}

const bachi_screen *registry_find(const char *id, plugin **owner) {
    bool built_in = g_str_has_prefix(id, BUILT_IN_PREFIX);
    const bachi_screen *screen = built_in ? NULL : find_replacement(id, owner);
    for (GList *link = plugins; link && !screen; link = link->next) {
        *owner = link->data;
        if ((*owner)->build && (!built_in || (*owner)->origin == ORIGIN_BUILT_IN))
            screen = loader_screen((*owner)->build, built_in ? id + strlen(BUILT_IN_PREFIX) : id);
    }
    return screen;
}
