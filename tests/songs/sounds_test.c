/* The default skin's sounds: their levels, and that the source and the skin agree on their names.
 */
#include "recording.h"
#include "support/run.h"

#include <ebur128.h>
#include <math.h>
#include <string.h>

enum { WINDOW_MS = 100, STEP_FRAMES = RECORDING_RATE / 100, MILLISECOND = RECORDING_RATE / 1000 };
static const double TOLERANCE_LU = 0.5, HIGHEST_PEAK = 0.63 /* -4 dBFS */;

static GPtrArray *new_list(void) {
    return scratch_keep(g_ptr_array_new_with_free_func(g_free), (GDestroyNotify)g_ptr_array_unref);
}

/* The first group of each match. */
static GPtrArray *captures(const char *pattern, const char *text) {
    GPtrArray *found = new_list();
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found, g_match_info_fetch(match, 1));
    return found;
}

/* The paths, from the top of the source, that lie below these folders and match the pattern. */
static GPtrArray *files_in(const char *const *folders, const char *pattern) {
    GPtrArray *paths = new_list(), *found = new_list();
    for (; *folders; folders++)
        g_ptr_array_add(paths, g_strdup(*folders));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GDir) folder = g_dir_open(source_path(path), 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
        if (g_regex_match_simple(pattern, path, 0, 0))
            g_ptr_array_add(found, g_strdup(path));
    }
    assert_true(found->len > 0);
    return found;
}

static GPtrArray *skin_sounds(void) {
    return files_in(ARGS("skins/default"), "^skins/default/(?!music/).*\\.(wav|flac|ogg)$");
}

/* NULL if the skin lacks it. The name is a pattern, such as "game/bomb". */
static const char *find_sound(const GPtrArray *sounds, const char *name) {
    const char *pattern = scratch_text("^skins/default/%s\\.", name);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    for (guint i = 0; i < sounds->len; i++)
        if (g_regex_match(regex, sounds->pdata[i], 0, NULL))
            return sounds->pdata[i];
    return NULL;
}

static double loudest_lufs(recording sound) {
    ebur128_state *meter = ebur128_init(2, RECORDING_RATE, EBUR128_MODE_M);
    double loudest = -INFINITY;
    for (int64_t at = 0; at < sound.frames; at += STEP_FRAMES) {
        double lufs = -INFINITY;
        ebur128_add_frames_float(meter, sound.samples + 2 * at,
                                 MIN(STEP_FRAMES, sound.frames - at));
        ebur128_loudness_window(meter, WINDOW_MS, &lufs);
        loudest = fmax(loudest, lufs);
    }
    ebur128_destroy(&meter);
    return loudest;
}

static double peak_of_first(recording sound, int64_t frames) {
    return recording_peak((recording){sound.samples, frames});
}

static void each_class_is_evenly_loud_and_prompt(void **state G_GNUC_UNUSED) {
    /* Within `attack_ms`, a sound reaches that share of its peak. */
    static const struct {
        const char *recipes;
        double lufs, share;
        int64_t attack_ms;
    } classes[] = {
        {"drums", -16, 0.5, 1},     {"ticks", -24, 0.5, 1}, {"clicks", -19, 0.5, 1},
        {"menus", -18, 0.02, 10},   {"cues", -17, 0.1, 10}, {"voices", -15, 0.1, 10},
        {"fanfares", -15, 0.1, 15},
    };
    const GPtrArray *sounds = skin_sounds();
    guint measured = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        const char *recipes = scratch_text("skins/sources/sounds/%s.sh", classes[i].recipes);
        const GPtrArray *names =
            captures("^(?:save|jingle) (\\S+)", read_text(source_path(recipes)));
        for (guint n = 0; n < names->len; n++, measured++) {
            const char *path = find_sound(sounds, names->pdata[n]);
            assert_non_null(path);
            const recording sound = recording_read(source_path(path));
            const double lufs = loudest_lufs(sound), peak = recording_peak(sound);
            const double share = peak_of_first(sound, classes[i].attack_ms * MILLISECOND) / peak;
            if (fabs(lufs - classes[i].lufs) > TOLERANCE_LU || peak > HIGHEST_PEAK ||
                share < classes[i].share)
                fail_msg("%s: %.1f LUFS, a peak of %.2f, and an attack of %.2f of that", path, lufs,
                         peak, share);
        }
    }
    assert_int_equal(measured, sounds->len);
}

static void menu_music_is_a_little_quieter_than_the_songs(void **state G_GNUC_UNUSED) {
    const GPtrArray *loops = files_in(ARGS("skins/default/music"), "\\.ogg$");
    for (guint i = 0; i < loops->len; i++) {
        const recording loop = recording_read(source_path(loops->pdata[i]));
        assert_float_equal(recording_lufs(loop), -20.75, 1.5);
        assert_true(recording_peak(loop) < HIGHEST_PEAK);
    }
}

/* A built-in screen has its own folder and common/, and the SDK's helpers serve any screen. */
static const char *folders_of(const char *source) {
    const GPtrArray *plugin = captures("^plugins/(\\w+)/", source);
    if (plugin->len)
        return scratch_text("(common|%s)", (const char *)plugin->pdata[0]);
    return g_str_has_prefix(source, "sdk/ui/") ? "\\w+" : "common";
}

static GPtrArray *c_sources(void) {
    return files_in(ARGS("plugins", "host", "sdk/ui", "sdk/template"), "\\.c$");
}

/* Lua has no call that plays a sound. */
static void every_sound_that_is_named_exists(void **state G_GNUC_UNUSED) {
    const GPtrArray *sounds = skin_sounds(), *sources = c_sources();
    guint named = 0;
    for (guint i = 0; i < sources->len; i++) {
        const char *source = sources->pdata[i];
        const GPtrArray *uses =
            captures("(?:ui_sound\\(|>sound\\(|chime_ask\\(|\\.sound =)([^;}]*)",
                     read_text(source_path(source)));
        for (guint u = 0; u < uses->len; u++) {
            const GPtrArray *names = captures("\"([a-z_/]+)\"", uses->pdata[u]);
            for (guint n = 0; n < names->len; n++, named++) {
                const char *name = names->pdata[n];
                if (!find_sound(sounds, scratch_text("%s/%s", folders_of(source), name)))
                    fail_msg("%s names the sound \"%s\", which the skin lacks", source, name);
            }
        }
    }
    assert_true(named >= sounds->len);
}

/* This finds a slip in a name that reaches its call through a table or a variable. */
static void every_sound_of_the_skin_is_named(void **state G_GNUC_UNUSED) {
    const GPtrArray *sounds = skin_sounds(), *sources = c_sources();
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < sources->len; i++)
        g_string_append(all, read_text(source_path(sources->pdata[i])));
    for (guint i = 0; i < sounds->len; i++) {
        /* A drum's sounds are named by their set. */
        const char *name = captures("(\\w+)(?:/don|/ka)?\\.\\w+$", sounds->pdata[i])->pdata[0];
        if (!strstr(all->str, scratch_text("\"%s\"", name)))
            fail_msg("Nothing plays %s", (const char *)sounds->pdata[i]);
    }
}

/* The rolls go on past the last note, and under the jingle. */
static void two_players_rolling_over_a_song_and_a_jingle_do_not_clip(void **state G_GNUC_UNUSED) {
    scratch_copy("song.ogg", source_path("skins/default/music/title.ogg"));
    const char *chart = scratch_write(
        "a.tja",
        "BPM:240\nWAVE:song.ogg\nSONGVOL:140\n#START\n#LYRIC go\n#GOGOSTART\n6008,\n#END\n");
    g_autoptr(GString) script = g_string_new("until lyric go\n");
    for (int hit = 0; hit < 45; hit++)
        g_string_append(script, "press p1.left_don\npress p1.right_don\npress p2.left_don\n"
                                "press p2.right_don\nwait 35\n");
    g_string_append(script, "state\n");
    const run *result =
        play(script->str, ARGS(chart, "--arg", "seats=2", "--audio-out", "mix.wav"));
    assert_string_equal(text_at(state_at(result, 0), "state"), "FINISHED");
    assert_true(number_at(state_at(result, 0), "seats.1.score") > 0);

    /* The limiter may touch full scale, but a clipped wave stays there. */
    const recording mix = recording_read(scratch_path("mix.wav"));
    assert_true(recording_peak(mix) > 0.9);
    for (int64_t i = 0; i + 4 < 2 * mix.frames; i++)
        assert_false(fabsf(mix.samples[i] + mix.samples[i + 2] + mix.samples[i + 4]) > 2.9997f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_class_is_evenly_loud_and_prompt),
        scratch_test(menu_music_is_a_little_quieter_than_the_songs),
        scratch_test(every_sound_that_is_named_exists),
        scratch_test(every_sound_of_the_skin_is_named),
        scratch_test(two_players_rolling_over_a_song_and_a_jingle_do_not_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
