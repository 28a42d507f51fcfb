#include "scenes.h"

#include "pads/fake.h"
#include "performer.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TURNS = 40 };

typedef struct set {
    const staging *how;
    live *game;
    const char *settings, *copy;
} set;

static const GPtrArray *scenes_all(void) {
    static GPtrArray *scenes;
    if (scenes)
        return scenes;
    scenes = g_ptr_array_new();
    g_autofree char *text = NULL;
    if (!g_file_get_contents(SCENES_PATH, &text, NULL, NULL))
        g_error("cannot read %s", SCENES_PATH);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    scene *latest = NULL;
    for (char **line = lines; *line; line++) {
        if (**line == '[') {
            latest = g_new(scene, 1);
            *latest = (scene){g_strndup(*line + 1, strcspn(*line + 1, "]")), g_ptr_array_new()};
            g_ptr_array_add(scenes, latest);
        } else if (latest && **line != '#') {
            g_auto(GStrv) steps = g_strsplit(*line, ";", -1);
            for (char **step = steps; *step; step++)
                g_ptr_array_add(latest->steps, g_strdup(g_strstrip(*step)));
        }
    }
    return scenes;
}

static char **split(const char *text, const char *separator, int most) {
    return scratch_keep(g_strsplit(text, separator, most), (GDestroyNotify)g_strfreev);
}

static int whole_number(const char *text) {
    return (int)strtol(text, NULL, 10);
}

static const char *contents(const char *path) {
    char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? scratch_keep(text, g_free) : "";
}

static const char *parent(const char *path) {
    return scratch_keep(g_path_get_dirname(path), g_free);
}

static const char *resolve(const set *stage, const char *word) {
    if (*word != '@')
        return word;
    if (g_str_equal(word, "@copy"))
        return stage->copy;
    glob_t found;
    const char *pattern = source_path(scratch_text("songs/{,*/}%s/*.tja", word + 1));
    if (glob(pattern, GLOB_BRACE, NULL, &found) != 0)
        fail_msg("no bundled song is called %s", word + 1);
    const char *path = scratch_text("%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static void finish(set *stage) {
    if (!stage->game)
        return;
    const run *result = live_finish(g_steal_pointer(&stage->game));
    if (result->status != 0)
        fail_msg("bachi exited with %d:\n%.900s", result->status, result->err);
    if (stage->how->inspect)
        stage->how->inspect(result);
}

static void obey_start(set *stage, const char *rest) {
    const staging *how = stage->how;
    finish(stage);
    performers_dismiss();
    scratch_write("data/settings.ini",
                  scratch_text("[game]\nlanguage = %s\n%s", how->language, stage->settings));
    stage->settings = "";
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, "--size", how->size, "--fps", scratch_text("%d", how->fps),
                            NULL);
    if (how->skin)
        g_strv_builder_add_many(words, "--skin", how->skin, NULL);
    for (char **word = split(rest, " ", -1); *word; word++)
        g_strv_builder_add(words, resolve(stage, *word));
    g_auto(GStrv) args = g_strv_builder_end(words);
    stage->game = live_start_with_pads((const char *const *)args);
}

static void obey_set(set *stage, const char *rest) {
    char **halves = split(rest, ".", 2);
    stage->settings = scratch_text("%s[%s]\n%s\n", stage->settings, halves[0], halves[1]);
}

static void obey_copy(set *stage, const char *rest) {
    const char *chart = resolve(stage, rest);
    const char *folder = scratch_path("copy");
    assert_int_equal(run_program(ARGS("cp", "-rT", parent(chart), folder), NULL)->status, 0);
    stage->copy = scratch_text("%s%s", folder, strrchr(chart, '/'));
}

static void obey_edit(set *stage, const char *rest) {
    char **halves = split(scratch_keep(g_strcompress(rest), g_free), " => ", 2);
    g_autoptr(GString) text = g_string_new(contents(stage->copy));
    assert_true(g_string_replace(text, halves[0], halves[1], 0) > 0);
    assert_true(g_file_set_contents(stage->copy, text->str, -1, NULL));
}

static void obey_write(set *stage, const char *rest) {
    (void)stage;
    char **halves = split(rest, " ", 2);
    scratch_write(halves[0], scratch_keep(g_strcompress(halves[1]), g_free));
}

/* Turns until the state's `key` is one of the values that `listing` has after a colon. */
static void turn_to(set *stage, const char *key, const char *listing) {
    for (int turns = 0; turns < MOST_TURNS; turns++) {
        if (strstr(listing, scratch_text(":%s\n", text_at(live_state(stage->game), key))))
            return;
        live_send(stage->game, "press p1.right_ka\nwait 150");
    }
    fail_msg("%s never came to any of %.80s", key, listing);
}

static void obey_choose(set *stage, const char *rest) {
    char **halves = split(rest, " ", 2);
    const char *values = scratch_keep(g_strjoinv("\n:", split(halves[1], "|", -1)), g_free);
    turn_to(stage, halves[0], scratch_text(":%s\n", values));
}

static void obey_genre(set *stage, const char *rest) {
    const char *folder = parent(parent(resolve(stage, rest)));
    turn_to(stage, "selection",
            scratch_text(":%s\n%s", strrchr(folder, '/') + 1,
                         contents(scratch_text("%s/box.def", folder))));
}

static void obey_song(set *stage, const char *rest) {
    turn_to(stage, "selection", contents(resolve(stage, rest)));
}

static void obey_drummer(set *stage, const char *rest) {
    char **words = split(rest, " ", -1);
    assert_int_equal(g_strv_length(words), 6);
    performers_seat(whole_number(words[0]),
                    (performer){resolve(stage, words[1]), words[2], whole_number(words[3]),
                                whole_number(words[4]), whole_number(words[5])});
}

static void obey_drum(set *stage, const char *rest) {
    performers_play(stage->game, rest);
}

static void obey_hit(set *stage, const char *rest) {
    for (char **action = split(rest, " ", -1); *action; action++)
        live_send(stage->game, "press %s\nwait 400", *action);
}

static void obey_expect(set *stage, const char *rest) {
    char **halves = split(rest, " ", 2);
    assert_string_equal(text_at(live_state(stage->game), halves[0]), halves[1]);
}

static void obey_repeat(set *stage, const char *rest) {
    char **halves = split(rest, " ", 2);
    for (int times = whole_number(halves[0]); times > 0; times--)
        for (char **line = split(halves[1], ",", -1); *line; line++)
            live_send(stage->game, "%s", *line);
}

static void obey(set *stage, const char *step);

/* The scores are kept, so that the songs are played once however many scenes need them. */
static void obey_after(set *stage, const char *rest) {
    (void)stage;
    static GData *kept;
    GBytes *scores = g_datalist_get_data(&kept, rest);
    if (scores) {
        scratch_write_bytes("data/scores.db", g_bytes_get_data(scores, NULL),
                            g_bytes_get_size(scores));
        return;
    }
    set unseen = {.how = &(staging){.language = "en", .size = "160x90", .fps = 10}, .settings = ""};
    for (guint i = 0; i < scenes_all()->len; i++) {
        const scene *earlier = scenes_all()->pdata[i];
        for (guint j = 0; g_str_equal(earlier->name, rest) && j < earlier->steps->len; j++)
            obey(&unseen, earlier->steps->pdata[j]);
    }
    finish(&unseen);
    char *bytes;
    gsize size;
    assert_true(g_file_get_contents(scratch_path("data/scores.db"), &bytes, &size, NULL));
    g_datalist_set_data(&kept, rest, g_bytes_new_take(bytes, size));
}

/* NULL unless the step is a picture. */
static const char *picture_kind(const char *step) {
    static const char *const kinds[] = {"shot", "still", "moment"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_has_prefix(step, kinds[i]) && step[strlen(kinds[i])] == ' ')
            return kinds[i];
    return NULL;
}

static bool is_wanted_picture(const char *step, const staging *how) {
    const char *kind = picture_kind(step);
    return kind && how->wants && how->wants(kind, step + strlen(kind) + 1);
}

static void obey(set *stage, const char *step) {
    static const struct {
        const char *name;
        void (*obey)(set *stage, const char *rest);
    } commands[] = {{"start", obey_start},     {"set", obey_set},     {"copy", obey_copy},
                    {"edit", obey_edit},       {"write", obey_write}, {"choose", obey_choose},
                    {"genre", obey_genre},     {"song", obey_song},   {"drum", obey_drum},
                    {"drummer", obey_drummer}, {"hit", obey_hit},     {"expect", obey_expect},
                    {"repeat", obey_repeat},   {"after", obey_after}};
    size_t length = strcspn(step, " ");
    const char *rest = step + length + (step[length] != '\0');
    if (is_wanted_picture(step, stage->how))
        stage->how->take(stage->game, picture_kind(step), rest);
    if (!*step || picture_kind(step))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].name, scratch_text("%.*s", (int)length, step))) {
            commands[i].obey(stage, rest);
            return;
        }
    }
    assert_non_null(stage->game);
    live_send(stage->game, "%s", step);
}

static guint steps_needed(const scene *which, const staging *how) {
    guint count = which->steps->len;
    while (count > 0 && !is_wanted_picture(which->steps->pdata[count - 1], how))
        count--;
    return count;
}

void scene_stage(const scene *which, const staging *how) {
    set stage = {.how = how, .settings = ""};
    for (guint i = 0, count = steps_needed(which, how); i < count; i++)
        obey(&stage, which->steps->pdata[i]);
    finish(&stage);
}

int scenes_run(const staging *how, CMUnitTestFunction test) {
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof(struct CMUnitTest));
    for (guint i = 0; i < scenes_all()->len; i++) {
        scene *which = scenes_all()->pdata[i];
        struct CMUnitTest entry = {which->name, test, scratch_setup, scratch_teardown, which};
        if (steps_needed(which, how) > 0)
            g_array_append_val(tests, entry);
    }
    if (tests->len == 0) {
        print_error("No picture of that name is in %s\n", SCENES_PATH);
        return 1;
    }
    return _cmocka_run_group_tests("scenes", (struct CMUnitTest *)(void *)tests->data, tests->len,
                                   NULL, NULL);
}
