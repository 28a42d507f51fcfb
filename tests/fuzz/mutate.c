/* Runs a fuzz target without libFuzzer: its seeds, then the same mutations of them on every run. */
#include "fuzz.h"

#include <stdio.h>
#include <string.h>

enum { ROUNDS = 1500, MOST_CHANGES = 6, LONGEST_RUN = 40 };

static GString *read_whole(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static void free_string(void *string) {
    g_string_free(string, true);
}

static int by_bytes(const void *left, const void *right) {
    return strcmp((*(GString *const *)left)->str, (*(GString *const *)right)->str);
}

static GPtrArray *read_seeds(const char *folder) {
    GPtrArray *seeds = g_ptr_array_new_with_free_func(free_string);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(listing);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        GString *seed = read_whole(path);
        if (!fuzz_run((const uint8_t *)seed->str, seed->len))
            g_error("%s was refused", path);
        g_ptr_array_add(seeds, seed);
    }
    g_ptr_array_sort(seeds, by_bytes); /* a folder's order differs between machines */
    return seeds;
}

/* libFuzzer's format: a quoted word on each line, with \xHH, \\ and \" as its escapes. */
static GPtrArray *read_dictionary(const char *path) {
    GPtrArray *words = g_ptr_array_new_with_free_func(free_string);
    g_autoptr(GString) text = read_whole(path);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *start = strchr(*line, '"');
        if (!start || **line == '#')
            continue;
        GString *word = g_string_new("");
        for (const char *at = start + 1, *end = strrchr(*line, '"'); at < end; at++) {
            if (g_str_has_prefix(at, "\\x")) {
                g_string_append_c(
                    word, (char)(g_ascii_xdigit_value(at[2]) * 16 + g_ascii_xdigit_value(at[3])));
                at += 3;
            } else {
                at += *at == '\\';
                g_string_append_c(word, *at);
            }
        }
        g_ptr_array_add(words, word);
    }
    return words;
}

static gssize below(GRand *random, gsize limit) {
    return g_rand_int_range(random, 0, (gint32)limit);
}

static const GString *pick(GRand *random, const GPtrArray *strings) {
    return strings->pdata[below(random, strings->len)];
}

static gssize run_length(GRand *random, const GString *text, gssize from) {
    return below(random, MIN(text->len - from, LONGEST_RUN) + 1);
}

static void change(GString *input, GRand *random, const GPtrArray *seeds, const GPtrArray *words) {
    const gssize at = below(random, input->len + 1);
    const GString *word = pick(random, words), *seed = pick(random, seeds);
    const gssize from = below(random, seed->len + 1);
    switch (below(random, 8)) {
    case 0:
        g_string_insert_c(input, at, (char)g_rand_int(random));
        break;
    case 1:
        g_string_erase(input, at, run_length(random, input, at));
        break;
    case 2:
        g_string_insert_len(input, at, seed->str + from, run_length(random, seed, from));
        break;
    default:
        g_string_insert_len(input, at, word->str, (gssize)word->len);
    }
}

int main(int count, char **arguments) {
    if (count != 3) {
        fprintf(stderr, "usage: %s SEEDS DICTIONARY\n", *arguments);
        return 2;
    }
    g_autoptr(GPtrArray) seeds = read_seeds(arguments[1]);
    g_autoptr(GPtrArray) words = read_dictionary(arguments[2]);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const GString *seed = pick(random, seeds);
        g_autoptr(GString) input = g_string_new_len(seed->str, (gssize)seed->len);
        for (gssize left = below(random, MOST_CHANGES); left >= 0; left--)
            change(input, random, seeds, words);
        accepted += fuzz_run((const uint8_t *)input->str, input->len);
    }
    printf("%d of %d mutations were accepted\n", accepted, ROUNDS);
    return accepted < ROUNDS / 100; /* too few to have tested what follows a good read */
}
