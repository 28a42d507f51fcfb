#include "screens/settings_service.h"

#include "core/context.h"
#include "core/language.h"
#include "screens/registry.h"
#include "screens/setting_choices.h"
#include "screens/switches.h"
#include "services/settings/schema.h"
#include "services/settings/settings.h"
#include "services/settings/values.h"

#include <string.h>

static bool is_known(bachi_ctx *ctx, const char *key, bool as_list) {
    const setting *entry = key ? schema_find(key) : NULL;
    if (entry && (entry->kind == BACHI_SETTING_LIST) == as_list)
        return true;
    context_blame(ctx, "asked for \"%s\", which is no %s in the settings", key ? key : "",
                  as_list ? "list" : "single value");
    return false;
}

/* Interned, so that a later change in the same callback leaves it good. */
static const char *get(bachi_ctx *ctx, const char *key) {
    return is_known(ctx, key, false) ? g_intern_string(settings_get(key)) : "";
}

static double number(bachi_ctx *ctx, const char *key) {
    return is_known(ctx, key, false) ? settings_number(key) : 0;
}

static const char *item(bachi_ctx *ctx, const char *key, uint32_t index) {
    const char *const *items = is_known(ctx, key, true) ? settings_items(key) : NULL;
    return items && index < g_strv_length((char **)items) ? g_intern_string(items[index]) : NULL;
}

static const char *as_sentence(const char *reason) {
    g_autofree char *text = g_utf8_make_valid(reason, -1);
    /* One that begins with a setting's name keeps it as it is. */
    if (text[strcspn(text, " .")] != '.')
        text[0] = g_ascii_toupper(text[0]);
    return g_intern_string(text);
}

static const char *change(bachi_ctx *ctx, bool (*make)(const char *, const char *, GError **),
                          const char *key, const char *value) {
    if (!is_known(ctx, key, make != settings_set) ||
        !context_requires(ctx, value, "a setting's value"))
        return "";
    g_autoptr(GError) error = NULL;
    return make(key, value, &error) ? NULL : as_sentence(error->message);
}

static const char *set(bachi_ctx *ctx, const char *key, const char *value) {
    return change(ctx, settings_set, key, value);
}

static const char *add(bachi_ctx *ctx, const char *key, const char *value) {
    return change(ctx, settings_add, key, value);
}

static const char *remove_item(bachi_ctx *ctx, const char *key, const char *value) {
    return change(ctx, settings_remove, key, value);
}

static const setting *find(bachi_ctx *ctx, const char *key) {
    const setting *entry = key ? schema_find(key) : NULL;
    return is_known(ctx, key, entry && entry->kind == BACHI_SETTING_LIST) ? entry : NULL;
}

static const char *keep(char *text) {
    g_autofree char *owned = text;
    return g_intern_string(owned);
}

static const bachi_setting *describe(bachi_ctx *ctx, const char *key) {
    static bachi_setting described;
    const setting *entry = find(ctx, key);
    described = entry ? (bachi_setting){keep(values_read(entry, "", NULL)), entry->kind, entry->low,
                                        entry->high, entry->step}
                      : (bachi_setting){.fallback = ""};
    return &described;
}

static const bachi_choice *choice(bachi_ctx *ctx, const char *key, uint32_t index) {
    static const setting *listed;
    static char **values;
    static bachi_choice chosen;
    const setting *entry = find(ctx, key);
    if (!entry)
        return NULL;
    if (index == 0 || entry != listed) {
        g_strfreev(values);
        values = choices_of(entry, settings_get(key));
        listed = entry;
    }
    if (index >= g_strv_length(values))
        return NULL;
    chosen =
        (bachi_choice){g_intern_string(values[index]), keep(choices_label(entry, values[index]))};
    return &chosen;
}

static const char *label(bachi_ctx *ctx, const char *key) {
    return is_known(ctx, key, false) ? keep(choices_label(schema_find(key), settings_get(key)))
                                     : "";
}

static const char *reset(bachi_ctx *ctx, const char *key) {
    if (key && settings_reset_section(key))
        return NULL;
    if (!find(ctx, key))
        return "";
    g_autoptr(GError) error = NULL;
    return settings_reset(key, &error) ? NULL : as_sentence(error->message);
}

static const bachi_installed_plugin *installed_plugin(bachi_ctx *ctx, uint32_t index) {
    (void)ctx;
    static bachi_installed_plugin found;
    g_autoptr(GPtrArray) files = discovery_installed();
    if (index >= files->len)
        return NULL;
    const char *name = keep(discovery_name(files->pdata[index]));
    found = (bachi_installed_plugin){name, switches_get(name),
                                     registry_is_in_service(files->pdata[index])};
    return &found;
}

static const char *switch_plugin(bachi_ctx *ctx, const char *name, bool on) {
    if (!context_requires(ctx, name, "a plugin's name"))
        return "";
    g_autofree char *path = discovery_find_installed(name);
    if (!path) {
        g_autofree char *reason = g_strdup_printf(
            worded("there is no plugin \"%s\"", "プラグイン「%s」がありません"), name);
        return as_sentence(reason);
    }
    switches_set(name, on);
    if (on)
        discovery_pardon(path);
    return NULL;
}

const bachi_settings settings_service = {sizeof(bachi_settings),
                                         get,
                                         number,
                                         set,
                                         item,
                                         add,
                                         remove_item,
                                         describe,
                                         choice,
                                         label,
                                         reset,
                                         installed_plugin,
                                         switch_plugin};
