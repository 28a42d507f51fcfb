#include "fuzz.h"

enum { LARGEST_REQUEST = 1 << 20 };

/* One allocation for each request, so that AddressSanitizer sees where each one ends. */
static void *allocate(void *blocks, size_t bytes) {
    if (bytes > LARGEST_REQUEST)
        return NULL;
    void *block = g_malloc0(MAX(bytes, 1));
    g_ptr_array_add(blocks, block);
    return block;
}

bool fuzz_run(const uint8_t *bytes, size_t size) {
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func(g_free);
    g_autofree uint8_t *copy = g_memdup2(bytes, size);
    return fuzz_read((taiko_arena){allocate, blocks}, copy, size);
}

void fuzz_assert_text(const char *text) {
    g_assert_true(g_utf8_validate(text, -1, NULL));
}

bool fuzz_refused(const taiko_error *error) {
    g_assert_cmpstr(error->text, !=, "");
    fuzz_assert_text(error->text);
    return false;
}

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_run(bytes, size);
    return 0;
}
