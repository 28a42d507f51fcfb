#include "services/settings/values.h"

#include "core/errors.h"
#include "core/language.h"
#include "core/paths.h"
#include "core/typed.h"
#include "services/settings/skins.h"

#include <stdlib.h>
#include <string.h>

static char *find_choice(const char *choices, const char *typed) {
    g_auto(GStrv) words = g_strsplit(choices ? choices : "", "|", -1);
    for (char **word = words; *word; word++)
        if (g_ascii_strcasecmp(*word, typed) == 0)
            return g_strdup(*word);
    return NULL;
}

static char *read_switch(const char *typed) {
    g_autofree char *on = find_choice("on|true|yes|1", typed);
    g_autofree char *off = find_choice("off|false|no|0", typed);
    return on || off ? g_strdup(on ? "on" : "off") : NULL;
}

static char *read_number(const setting *entry, const char *typed) {
    char *rest;
    gint64 number = g_ascii_strtoll(typed, &rest, 10);
    bool has_digits = rest != typed;
    rest += strspn(rest, " ");
    bool ends = !*rest || (entry->unit && g_ascii_strcasecmp(rest, entry->unit) == 0);
    return entry->high && has_digits && ends && number >= entry->low && number <= entry->high
               ? g_strdup_printf("%d", (int)number)
               : NULL;
}

static void explain(const setting *entry, const char *bare, GError **error) {
    g_autoptr(GString) takes =
        g_string_new(entry->kind == BACHI_SETTING_SWITCH ? "on|off" : entry->choices);
    if (entry->high) {
        /* The range covers any numbers among the choices. */
        g_string_truncate(takes, takes->len ? strcspn(takes->str, "|") + 1 : 0);
        g_string_append_printf(takes,
                               worded("a whole number from %d to %d", "%d から %d までの整数"),
                               entry->low, entry->high);
    }
    g_string_replace(takes, "|", worded(" or ", " か "), 0);
    (void)REFUSE(error,
                 worded("%s takes %s, not \"%s\"", "%s に使えるのは %s です。「%s」は使えません"),
                 entry->key, takes->str, bare);
}

char *values_read(const setting *entry, const char *typed, GError **error) {
    if (strpbrk(typed, "\r\n")) {
        (void)REFUSE(error, worded("%s cannot hold a line break", "%s に改行は使えません"),
                     entry->key);
        return NULL;
    }
    if (*typed && entry->read)
        return entry->read(typed, error);
    g_autofree char *bare = typed_bare(typed);
    if (!*bare)
        return g_strdup(entry->find_fallback ? entry->find_fallback() : entry->fallback);
    char *value =
        entry->kind == BACHI_SETTING_SWITCH ? read_switch(bare) : find_choice(entry->choices, bare);
    value = value ? value : read_number(entry, bare);
    if (!value)
        explain(entry, bare, error);
    return value;
}

char *values_read_device(const char *typed, GError **error) {
    (void)error;
    g_autofree char *bare = typed_bare(typed);
    return g_strdup(g_ascii_strcasecmp(bare, "default") == 0 ? "default" : typed);
}

void values_split_size(const char *size, int *width, int *height) {
    char *rest;
    *width = (int)strtol(size, &rest, 10);
    *height = (int)strtol(rest + 1, NULL, 10);
}

char *values_read_size(const char *typed, GError **error) {
    g_autofree char *bare = typed_bare(typed);
    g_autoptr(GRegex) form = g_regex_new("^([0-9]{1,4}) *[xX×*] *([0-9]{1,4})$", 0, 0, NULL);
    int width = 0, height = 0;
    if (g_regex_match(form, bare, 0, NULL)) {
        g_autofree char *size = g_regex_replace(form, bare, -1, 0, "\\1x\\2", 0, NULL);
        values_split_size(size, &width, &height);
    }
    if (width >= WINDOW_MIN_WIDTH && height >= WINDOW_MIN_HEIGHT &&
        MAX(width, height) <= WINDOW_MAX_SIDE)
        return g_strdup_printf("%dx%d", width, height);
    (void)REFUSE(error,
                 worded("a window's size is from %dx%d to %dx%d, not \"%s\"",
                        "ウィンドウの大きさは %dx%d から %dx%d までです。「%s」は使えません"),
                 WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE, WINDOW_MAX_SIDE, bare);
    return NULL;
}

char *values_read_folder(const char *typed, GError **error) {
    (void)error;
    bool at_home = typed[0] == '~' && (!typed[1] || typed[1] == '/');
    g_autofree char *path = at_home ? g_build_filename(g_get_home_dir(), typed + 1, NULL) : NULL;
    return g_canonicalize_filename(path ? path : typed, paths.config);
}

char *values_read_skin(const char *typed, GError **error) {
    g_autofree char *bare = typed_bare(typed);
    g_autofree char *folder = skins_find(typed);
    if (!folder)
        folder = skins_find(bare);
    if (folder)
        return g_path_get_basename(folder);
    (void)REFUSE(
        error,
        worded("there is no skin \"%s\" in %s/skins", "スキン「%s」が %s/skins にありません"), bare,
        paths.data);
    return NULL;
}

char *values_read_plugin(const char *typed, GError **error) {
    (void)error;
    char *name = g_ascii_strdown(typed, -1);
    char *comment = strstr(name, " #") ? strstr(name, " #") : strstr(name, " ;");
    if (comment)
        *comment = '\0';
    if (g_str_has_suffix(g_strstrip(name), ".so"))
        name[strlen(name) - strlen(".so")] = '\0';
    return name;
}
