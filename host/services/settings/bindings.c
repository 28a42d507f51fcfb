#include "services/settings/bindings.h"

#include "core/errors.h"
#include "core/language.h"
#include "core/typed.h"
#include "services/input/key_names.h"
#include "services/input/keyboard.h"

#include <bachi/input.h>

/* The whole value may be one key: a sign that would begin a comment, or a name such as "Left
 * Shift". */
static char **split_names(const char *typed) {
    g_autofree char *bare =
        key_named(typed) == KEY_NONE ? typed_bare(typed) : g_strdup(key_name(key_named(typed)));
    g_auto(GStrv) words = g_strsplit_set(bare, " _", -1);
    g_autofree char *joined = g_strjoinv("", words);
    bool is_one_name = key_named(joined) != KEY_NONE &&
                       !g_regex_match_simple("^F\\W+\\d", bare, G_REGEX_CASELESS, 0);
    return g_strsplit_set(is_one_name ? joined : bare, " \t,", -1);
}

char *bindings_read(const char *typed, GError **error) {
    g_auto(GStrv) names = split_names(typed);
    g_autoptr(GString) value = g_string_new(NULL);
    for (char **name = names; *name; name++) {
        int key = key_named(*name);
        if (!**name)
            continue;
        if (key == KEY_NONE) {
            (void)REFUSE(error, worded("there is no key \"%s\"", "「%s」というキーはありません"),
                         *name);
            return NULL;
        }
        if (keyboard_is_reserved(key)) {
            (void)REFUSE(error,
                         worded("%s is needed for the menus", "%s はメニューの操作に使うキーです"),
                         key_label(key));
            return NULL;
        }
        if (bindings_shared_key(value->str, key_name(key)) == KEY_NONE)
            g_string_append_printf(value, "%s%s", value->len ? " " : "", key_name(key));
    }
    if (!value->len)
        (void)REFUSE(error, worded("\"%s\" names no key", "「%s」にキーの名前がありません"), typed);
    return value->len ? g_strdup(value->str) : NULL;
}

int *bindings_keys(const char *value) {
    g_auto(GStrv) names = g_strsplit(value, " ", -1);
    guint count = g_strv_length(names);
    int *keys = g_new(int, count + 1);
    for (guint i = 0; i <= count; i++)
        keys[i] = i < count ? key_named(names[i]) : KEY_NONE;
    return keys;
}

const setting *bindings_of(uint32_t drum, uint32_t zone) {
    return schema_find("keys.p1_left_ka") + (size_t)drum * BACHI_ZONES + zone;
}

int bindings_shared_key(const char *value, const char *other) {
    g_auto(GStrv) names = g_strsplit(value, " ", -1);
    g_auto(GStrv) others = g_strsplit(other, " ", -1);
    for (char **name = names; *name; name++)
        if (g_strv_contains((const char **)others, *name))
            return key_named(*name);
    return KEY_NONE;
}

bool bindings_refuse(int key, const setting *holder, GError **error) {
    const char *const zones[] = {worded("left ka", "左のカッ"), worded("left don", "左のドン"),
                                 worded("right don", "右のドン"), worded("right ka", "右のカッ")};
    int place = (int)(holder - bindings_of(0, 0));
    return REFUSE(error,
                  worded("%s is already drum %d's %s", "%s はすでに太鼓%dの%sに使われています"),
                  key_label(key), place / BACHI_ZONES + 1, zones[place % BACHI_ZONES]);
}
