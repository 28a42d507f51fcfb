#include "screens/setting_choices.h"

#include "core/language.h"
#include "faults/guard.h"
#include "services/audio/audio.h"
#include "services/audio/mix.h"
#include "services/input/key_names.h"
#include "services/settings/bindings.h"
#include "services/settings/skins.h"
#include "window.h"

#include <stdlib.h>
#include <string.h>

static void find_devices(GStrvBuilder *found) {
    guard_excuse(true);
    g_auto(GStrv) names = audio_device_names();
    guard_excuse(false);
    g_strv_builder_addv(found, (const char **)names);
}

static void find_sizes(GStrvBuilder *found) {
    static const int heights[] = {360, 540, 900, 1080, 1440, 1800, 2160};
    for (size_t i = 0; i < G_N_ELEMENTS(heights); i++) {
        int width = heights[i] * BACHI_WIDTH / BACHI_HEIGHT;
        g_autofree char *size = g_strdup_printf("%dx%d", width, heights[i]);
        if (window_fits(width, heights[i]))
            g_strv_builder_add(found, size);
    }
}

typedef void choice_finder(GStrvBuilder *found);

/* NULL unless the setting has choices that are found at run time. */
static choice_finder *finder_for(const setting *entry) {
    static const struct {
        const char *key;
        choice_finder *find;
    } finders[] = {
        {"audio.device", find_devices}, {"window.size", find_sizes}, {"skin.name", skins_list}};
    for (size_t i = 0; i < G_N_ELEMENTS(finders); i++)
        if (strcmp(entry->key, finders[i].key) == 0)
            return finders[i].find;
    return NULL;
}

/* Words count as nothing, so they come first and keep their order. */
static gint compare_numbers(gconstpointer a, gconstpointer b) {
    return (int)(strtol(*(char *const *)a, NULL, 10) - strtol(*(char *const *)b, NULL, 10));
}

char **choices_of(const setting *entry, const char *in_force) {
    const char *fixed = entry->kind == BACHI_SETTING_SWITCH ? "off|on" : entry->choices;
    if (!fixed)
        return g_new0(char *, 1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) words = g_strsplit(fixed, "|", -1);
    g_strv_builder_addv(builder, (const char **)words);
    choice_finder *find = finder_for(entry);
    if (find)
        find(builder);
    g_strv_builder_add(builder, in_force);
    g_auto(GStrv) found = g_strv_builder_end(builder);

    GPtrArray *choices = g_ptr_array_new();
    for (char **value = found; *value; value++)
        if (!g_ptr_array_find_with_equal_func(choices, *value, g_str_equal, NULL))
            g_ptr_array_add(choices, g_strdup(*value));
    if (g_str_has_prefix(entry->key, "window."))
        g_ptr_array_sort(choices, compare_numbers);
    g_ptr_array_add(choices, NULL);
    return (char **)g_ptr_array_free(choices, FALSE);
}

static char *label_keys(const char *value) {
    g_autofree int *keys = bindings_keys(value);
    GString *label = g_string_new(NULL);
    for (const int *key = keys; *key != KEY_NONE; key++)
        g_string_append_printf(label, "%s%s", label->len ? ", " : "", key_label(*key));
    return g_string_free(label, FALSE);
}

char *choices_label(const setting *entry, const char *value) {
    static const char *const words[][3] = {
        {"on", "On", "オン"},
        {"off", "Off", "オフ"},
        {"en", "English", "English"},
        {"ja", "日本語", "日本語"},
        {"shinuchi", "Shin-uchi", "真打"},
        {"combo", "Combo", "コンボ"},
        {"default", "Default", "標準"},
        {"auto", "Automatic", "自動"},
        {"monitor", "As the monitor", "モニターに合わせる"},
    };
    if (entry->kind == BACHI_SETTING_KEYS)
        return label_keys(value);
    bool is_a_name = finder_for(entry) && strcmp(value, entry->fallback) != 0;
    for (size_t i = 0; i < G_N_ELEMENTS(words) && !is_a_name; i++)
        if (strcmp(value, words[i][0]) == 0)
            return g_strdup(worded(words[i][1], words[i][2]));
    long number = strtol(value, NULL, 10);
    if (strcmp(entry->key, "audio.buffer") == 0)
        return g_strdup_printf("%s (%d ms)", value, (int)((mix_us(number) + 500) / 1000));
    if (entry->unit)
        return g_strconcat(entry->low < 0 && number > 0 ? "+" : "", value,
                           g_ascii_isalpha(*entry->unit) ? " " : "", entry->unit, NULL);
    return g_utf8_make_valid(value, -1);
}
