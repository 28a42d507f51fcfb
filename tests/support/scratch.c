/* A test's own folder and memory, and the ways to look into its results. */
#include "run.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct kept {
    void *object;
    GDestroyNotify release;
} kept;

static char *folder;
static GSList *kept_objects;

int scratch_setup(void **state) {
    (void)state;
    folder = g_dir_make_tmp("bachi-test-XXXXXX", NULL);
    return folder ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void release_kept(gpointer data) {
    kept *entry = data;
    entry->release(entry->object);
    g_free(entry);
}

int scratch_teardown(void **state) {
    (void)state;
    g_clear_slist(&kept_objects, release_kept);
    int status = nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    g_clear_pointer(&folder, g_free);
    return status;
}

void *scratch_keep(void *object, GDestroyNotify release) {
    kept_objects = g_slist_prepend(kept_objects, g_memdup2(&(kept){object, release}, sizeof(kept)));
    return object;
}

const char *scratch_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return scratch_keep(text, g_free);
}

const char *scratch_path(const char *name) {
    return scratch_text("%s/%s", folder, name);
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t length) {
    const char *path = scratch_path(name);
    assert_int_equal(g_mkdir_with_parents(scratch_keep(g_path_get_dirname(path), g_free), 0755), 0);
    assert_true(g_file_set_contents_full(
        path, bytes, (gssize)length,
        G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0644, NULL));
    return path;
}

const char *scratch_write(const char *name, const char *text) {
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_copy(const char *name, const char *from_path) {
    size_t length;
    const char *bytes = read_file(from_path, &length);
    return scratch_write_bytes(name, bytes, length);
}

char *read_file(const char *path, size_t *length) {
    char *bytes;
    if (!g_file_get_contents(path, &bytes, length, NULL))
        fail_msg("cannot read %s", path);
    return scratch_keep(bytes, g_free);
}

const char *read_text(const char *path) {
    return read_file(path, NULL);
}

const char *saved_settings(void) {
    const char *path = scratch_path("data/settings.ini");
    return g_file_test(path, G_FILE_TEST_EXISTS) ? read_text(path) : "";
}

const char *source_path(const char *relative) {
    return scratch_text("%s/%s", BACHI_SOURCE_DIR, relative);
}

const char *build_path(const char *relative) {
    return scratch_text("%s/%s", BACHI_BUILD_DIR, relative);
}

json_t *json_find(json_t *root, const char *path) {
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    for (char **step = steps; *step; step++)
        root = json_is_array(root) ? json_array_get(root, strtoul(*step, NULL, 10))
                                   : json_object_get(root, *step);
    return root;
}

json_t *json_at(json_t *root, const char *path) {
    json_t *value = json_find(root, path);
    if (!value)
        fail_msg("there is no %s in %s", path,
                 (char *)scratch_keep(json_dumps(root, JSON_ENCODE_ANY), free));
    return value;
}

double number_at(json_t *root, const char *path) {
    json_t *value = json_at(root, path);
    assert_true(json_is_number(value));
    return json_number_value(value);
}

const char *text_at(json_t *root, const char *path) {
    json_t *value = json_at(root, path);
    return json_is_string(value) ? json_string_value(value)
                                 : scratch_keep(json_dumps(value, JSON_ENCODE_ANY), free);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in:\n%.900s\n", part, text);
        _fail(file, line);
    }
}
