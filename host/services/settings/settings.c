#include "services/settings/settings.h"

#include "core/errors.h"
#include "core/language.h"
#include "core/messages.h"
#include "core/paths.h"
#include "faults/guard.h"
#include "services/files.h"
#include "services/input/key_names.h"
#include "services/settings/bindings.h"
#include "services/settings/device_offsets.h"
#include "services/settings/document.h"
#include "services/settings/schema.h"
#include "services/settings/values.h"

#include <stdlib.h>
#include <string.h>

#define LANGUAGE_KEY "game.language"
#define VERSION_KEY "format.version"
enum { FORMAT_VERSION = 1, MAX_FILE_BYTES = 1 << 20 };

static GHashTable
    *values; /* from a schema entry to its strings, of which only a list has several */
static unsigned revision;
static const char *device; /* whose audio offset is in force; NULL if none is known */
static bool is_detached, was_read, is_saved = true;

static char *file_path(void) {
    return g_build_filename(paths.config, "settings.ini", NULL);
}

static document *fresh_document(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "# Bachi's settings. Edit them here, before you start the game, or in its "
                    "Settings.\n\n[format]\nversion = %d\n",
                    FORMAT_VERSION);
    for (const setting *entry = schema; entry->key; entry++) {
        int section_length = (int)strcspn(entry->key, ".");
        if (entry == schema || strncmp(entry->key, entry[-1].key, section_length + 1) != 0)
            g_string_append_printf(text, "\n[%.*s]\n", section_length, entry->key);
        if (entry->comment)
            g_string_append_printf(text, "# %s\n", entry->comment);
        if (entry->kind != BACHI_SETTING_LIST)
            g_string_append_printf(text, "%s =%s%s\n", entry->key + section_length + 1,
                                   *entry->fallback ? " " : "", entry->fallback);
    }
    return document_parse(text->str);
}

static document *read_document(GError **error) {
    g_autofree char *path = file_path();
    if (is_detached || !g_file_test(path, G_FILE_TEST_EXISTS))
        return fresh_document();
    g_autoptr(GBytes) bytes = files_load(path, MAX_FILE_BYTES, error);
    const char *text = bytes ? g_bytes_get_data(bytes, NULL) : NULL;
    if (text && (strlen(text) == g_bytes_get_size(bytes) ||
                 REFUSE(error, "%s",
                        worded("this is not UTF-8 text; save it as UTF-8",
                               "UTF-8 のテキストではありません。UTF-8 で保存してください"))))
        return document_parse(text);
    g_prefix_error(error, "%s: ", path);
    return NULL;
}

static GPtrArray *values_of(const setting *entry) {
    return g_hash_table_lookup(values, entry);
}

static GPtrArray *value_list_new(void) {
    return g_ptr_array_new_null_terminated(1, g_free, TRUE);
}

static const char *value_of(const setting *entry) {
    return values_of(entry)->len ? values_of(entry)->pdata[0] : "";
}

static void take_default(const setting *entry) {
    g_ptr_array_set_size(values_of(entry), 0);
    if (entry->kind != BACHI_SETTING_LIST)
        g_ptr_array_add(values_of(entry), values_read(entry, "", NULL));
}

typedef enum change { CHANGE_SET, CHANGE_ADD, CHANGE_REMOVE, CHANGE_RESET } change;

/* `list` may hold values as they were typed, and `value` is plain. */
static void apply_change(const setting *entry, GPtrArray *list, change kind, const char *value) {
    bool present = false;
    for (guint i = list->len; i-- > 0;) {
        g_autofree char *plain = kind == CHANGE_ADD || kind == CHANGE_REMOVE
                                     ? values_read(entry, list->pdata[i], NULL)
                                     : NULL;
        bool same = plain && strcmp(plain, value) == 0;
        present |= same;
        bool outdated = kind == CHANGE_ADD && plain && !same &&
                        entry->read == device_offsets_read &&
                        device_offsets_share_device(plain, value);
        if (outdated || (kind != CHANGE_ADD && (kind != CHANGE_REMOVE || same)))
            g_ptr_array_remove_index(list, i);
    }
    if (kind != CHANGE_REMOVE && !present && (*value || entry->kind != BACHI_SETTING_LIST))
        g_ptr_array_add(list, g_strdup(value));
}

static bool take_line(const document_line *line, GError **error) {
    if (line->is_broken)
        return REFUSE(error, "%s",
                      worded("this is not \"name = value\", a [section] or a # comment",
                             "「名前 = 値」、[セクション]、# コメントのどれでもありません"));
    if (!line->key || strcmp(line->key, VERSION_KEY) == 0)
        return true;
    const setting *entry = schema_find(line->key);
    if (!entry)
        return REFUSE(error, worded("there is no setting %s", "%s という設定はありません"),
                      line->key);
    char *value = values_read(entry, line->value, error);
    bool is_good = value != NULL, is_list = entry->kind == BACHI_SETTING_LIST;
    if (is_good && !is_list)
        g_ptr_array_set_size(values_of(entry), 0);
    if (is_good && (*value || !is_list))
        g_ptr_array_add(values_of(entry), value);
    else
        g_free(value);
    return is_good;
}

static void complain(guint line_number, const GError *error) {
    g_autofree char *path = file_path();
    messages_flash(MESSAGE_ERROR,
                   worded("%s:%u: %s; the line is ignored", "%s:%u: %s。この行は無視します"), path,
                   line_number, error->message);
}

static guint line_number_of(const document *file, const setting *entry) {
    guint number = file->lines->len;
    while (number > 0 &&
           g_strcmp0(((document_line *)file->lines->pdata[number - 1])->key, entry->key) != 0)
        number--;
    return number;
}

/* Another zone that holds one of these keys, or NULL. */
static const setting *find_rival(const setting *entry, const char *value, int *key) {
    for (const setting *other = schema; other->key && entry->kind == BACHI_SETTING_KEYS; other++) {
        if (other != entry && other->kind == BACHI_SETTING_KEYS) {
            *key = bindings_shared_key(value, value_of(other));
            if (*key != KEY_NONE)
                return other;
        }
    }
    return NULL;
}

/* Only once all lines are in, so that two zones can swap keys. A key stays with the zone whose
 * default it is, or else with the earlier line. The loser's default may then clash in its turn. */
static bool settle_a_clash(const document *file) {
    for (const setting *entry = schema; entry->key; entry++) {
        int key;
        const setting *rival = find_rival(entry, value_of(entry), &key);
        if (!rival)
            continue;
        bool keeps = key == key_named(entry->fallback) ||
                     (key != key_named(rival->fallback) &&
                      line_number_of(file, entry) < line_number_of(file, rival));
        const setting *loser = keeps ? rival : entry;
        g_autoptr(GError) error = NULL;
        bindings_refuse(key, keeps ? entry : rival, &error);
        complain(line_number_of(file, loser), error);
        take_default(loser);
        return true;
    }
    return false;
}

static void follow_language(void) {
    language_set(value_of(schema_find(LANGUAGE_KEY)));
}

static void take_document(const document *file) {
    /* The language first, as what is wrong with other lines is said in it. */
    guint language_line = line_number_of(file, schema_find(LANGUAGE_KEY));
    if (language_line)
        take_line(file->lines->pdata[language_line - 1], NULL);
    follow_language();
    for (guint i = 0; i < file->lines->len; i++) {
        g_autoptr(GError) error = NULL;
        if (!take_line(file->lines->pdata[i], &error))
            complain(i + 1, error);
    }
    follow_language();
    while (settle_a_clash(file)) {
    }
}

static void load(void) {
    if (values)
        return;
    values = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (const setting *entry = schema; entry->key; entry++) {
        g_hash_table_insert(values, (gpointer)entry, value_list_new());
        take_default(entry);
    }
    follow_language();
    g_autoptr(GError) error = NULL;
    g_autoptr(document) file = read_document(&error);
    was_read = file != NULL;
    if (file)
        take_document(file);
    if (error)
        messages_flash(MESSAGE_ERROR,
                       worded("%s; the default settings apply, and your plugins are not loaded",
                              "%s。初期設定を使い、プラグインは読み込みません"),
                       error->message);
}

const char *const *settings_items(const char *key) {
    load();
    return (const char *const *)values_of(schema_find(key))->pdata;
}

static bool is_per_device(const setting *entry) {
    return device && strcmp(entry->key, AUDIO_OFFSET_KEY) == 0;
}

const char *settings_get(const char *key) {
    load();
    const setting *entry = schema_find(key);
    const char *own = is_per_device(entry)
                          ? device_offsets_find(settings_items(DEVICE_OFFSET_KEY), device)
                          : NULL;
    return own ? own : value_of(entry);
}

void settings_use_device(const char *name) {
    name = name ? device_offsets_name(name) : "";
    device = *name ? name : NULL;
}

int settings_number(const char *key) {
    const char *value = settings_get(key);
    return strcmp(value, "on") == 0 ? 1 : (int)strtol(value, NULL, 10);
}

unsigned settings_revision(void) {
    return revision;
}

bool settings_were_read(void) {
    load();
    return was_read;
}

bool settings_are_saved(void) {
    return is_saved;
}

/* The change is made to the file as it is now, which a person or another game may have edited. */
static bool save_change(const setting *entry, change kind, const char *value, GError **error) {
    g_autoptr(document) file = read_document(error);
    if (!file)
        return false;
    g_autofree char *path = file_path();
    g_autoptr(GPtrArray) stored = value_list_new();
    for (guint i = 0; i < file->lines->len; i++) {
        const document_line *line = file->lines->pdata[i];
        if (g_strcmp0(line->key, VERSION_KEY) == 0 &&
            strtol(line->value, NULL, 10) > FORMAT_VERSION)
            return REFUSE(
                error,
                worded("%s was written by a newer Bachi", "%s は新しい Bachi が書いたものです"),
                path);
        if (g_strcmp0(line->key, entry->key) == 0)
            g_ptr_array_add(stored, g_strdup(line->value));
    }
    apply_change(entry, stored, kind, value);
    document_set(file, entry->key, (const char *const *)stored->pdata);
    g_autofree char *text = document_text(file);
    g_mkdir_with_parents(paths.config, 0700);
    g_autofree char *real = realpath(path, NULL); /* people keep theirs behind a link */
    return g_file_set_contents(real ? real : path, text, -1, error);
}

static void commit(const setting *entry, change kind, const char *value) {
    if (kind == CHANGE_RESET)
        take_default(entry);
    else
        apply_change(entry, values_of(entry), kind, value);
    follow_language();
    revision++;
    g_autoptr(GError) trouble = NULL;
    guard_excuse(true);
    is_saved = !is_detached && save_change(entry, kind, value, &trouble);
    guard_excuse(false);
    if (trouble)
        messages_flash(MESSAGE_ERROR,
                       worded("the setting applies, but could not be saved: %s",
                              "設定は反映しましたが、保存できませんでした: %s"),
                       worded_error(trouble));
}

/* In the file, a folder may be on a drive that is not plugged in. Here it is a slip. */
static bool admit(const setting *entry, change kind, const char *value, GError **error) {
    int key;
    const setting *rival = find_rival(entry, value, &key);
    if (rival)
        return bindings_refuse(key, rival, error);
    return kind != CHANGE_ADD || entry->read != values_read_folder ||
           g_file_test(value, G_FILE_TEST_IS_DIR) ||
           REFUSE(error, worded("there is no folder \"%s\"", "フォルダー「%s」がありません"),
                  value);
}

static bool make_change(const char *key, change kind, const char *typed, GError **error) {
    load();
    const setting *entry = schema_find(key);
    g_autofree char *value = values_read(entry, typed, error);
    if (!value || !admit(entry, kind, value, error))
        return false;
    g_autofree char *own = is_per_device(entry) ? device_offsets_join(value, device) : NULL;
    if (own)
        commit(schema_find(DEVICE_OFFSET_KEY), CHANGE_ADD, own);
    else
        commit(entry, kind, kind == CHANGE_RESET ? entry->fallback : value);
    return true;
}

bool settings_reset(const char *key, GError **error) {
    return make_change(key, CHANGE_RESET, "", error);
}

bool settings_reset_section(const char *section) {
    load();
    g_autofree char *prefix = g_strconcat(section, ".", NULL);
    unsigned before = revision;
    for (const setting *entry = schema; entry->key; entry++)
        if (g_str_has_prefix(entry->key, prefix))
            commit(entry, CHANGE_RESET, entry->fallback);
    return revision != before;
}

bool settings_set(const char *key, const char *value, GError **error) {
    return make_change(key, CHANGE_SET, value, error);
}

bool settings_add(const char *key, const char *value, GError **error) {
    return make_change(key, CHANGE_ADD, value, error);
}

bool settings_remove(const char *key, const char *value, GError **error) {
    return make_change(key, CHANGE_REMOVE, value, error);
}

void settings_use_defaults(void) {
    is_detached = true;
}
