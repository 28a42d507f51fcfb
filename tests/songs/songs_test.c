/* Measures each bundled chart against its music. `test-songs can-can` takes only the charts whose
 * paths hold that text. */
#include "onsets.h"
#include "support/run.h"

#include <bachi/taiko/auto.h>
#include <math.h>
#include <string.h>

enum { TOLERANCE_US = 12000, WRONG_OFFSET_US = 30000 };
static const double TARGET_LUFS = -18.5, TOLERANCE_LU = 1;

typedef struct bundled {
    const char *path;
    taiko_arena arena;
    const taiko_song *song;
    recording music;
} bundled;

static double decibels(double gain) {
    return 20 * log10(gain);
}

static const taiko_course *build_course(const bundled *chart, const taiko_body *body) {
    const taiko_course *course = taiko_course_build(chart->arena, body, &(taiko_error){0});
    assert_non_null(course);
    return course;
}

typedef struct fit {
    int notes, strays;
    double mean_lag_ms, worst_lag_ms; /* of the notes that are not strays */
} fit;

/* A course holds the notes of all its routes. Strays are printed unless the chart is shifted. */
static fit fit_notes(const bundled *chart, const GArray *onsets, int64_t shift_us) {
    fit found = {0};
    for (uint32_t i = 0; i < chart->song->body_count; i++) {
        const taiko_body *body = &chart->song->bodies[i];
        const taiko_course *course = build_course(chart, body);
        for (const taiko_note *note = course->notes; note < course->notes + course->note_count;
             note++) {
            if (!taiko_is_hit_note(note->kind))
                continue;
            found.notes++;
            const double lag_ms =
                (double)onsets_lag_us(onsets, note->head.time_us + shift_us) / 1e3;
            if (fabs(lag_ms) * 1e3 <= TOLERANCE_US) {
                found.mean_lag_ms += lag_ms;
                found.worst_lag_ms = fmax(found.worst_lag_ms, fabs(lag_ms));
                continue;
            }
            found.strays++;
            if (shift_us == 0)
                print_message("%s, side %d, beat %.2f (%.3f s): the nearest onset is at %+.0f ms\n",
                              taiko_difficulty_name(body->difficulty).text, body->side,
                              note->head.beat, (double)note->head.time_us / 1e6, lag_ms);
        }
    }
    found.mean_lag_ms /= MAX(found.notes - found.strays, 1);
    return found;
}

static bool notes_are_on_onsets(const bundled *chart) {
    const GArray *onsets = onsets_find(chart->music);
    const fit written = fit_notes(chart, onsets, 0);
    const int shifted_strays = MIN(fit_notes(chart, onsets, WRONG_OFFSET_US).strays,
                                   fit_notes(chart, onsets, -WRONG_OFFSET_US).strays);
    print_message("%d of %d notes are on the %u onsets: mean lag %+.1f ms, worst %.1f ms; "
                  "%d are when shifted\n",
                  written.notes - written.strays, written.notes, onsets->len, written.mean_lag_ms,
                  written.worst_lag_ms, written.notes - shifted_strays);
    /* Otherwise the detector finds onsets everywhere, and proves nothing. */
    assert_true(shifted_strays > written.notes * 9 / 10);
    return written.strays == 0;
}

static bool is_as_loud_as_the_rest(const bundled *chart) {
    const double lufs = recording_lufs(chart->music) + decibels(chart->song->headers.song_gain);
    print_message("%.1f LUFS; wanted %.1f, within %.0f\n", lufs, TARGET_LUFS, TOLERANCE_LU);
    return fabs(lufs - TARGET_LUFS) <= TOLERANCE_LU;
}

static const taiko_body *hardest_body(const taiko_song *song) {
    const taiko_body *ura = taiko_song_body(song, TAIKO_URA, TAIKO_SOLO);
    return ura ? ura : taiko_song_default_body(song);
}

/* The game's own mix passes through a limiter, which would hide the excess. */
static bool mix_has_headroom(const bundled *chart) {
    const taiko_body *body = hardest_body(chart->song);
    taiko_hits hits;
    assert_true(
        taiko_auto_hits(chart->arena, build_course(chart, body), &(taiko_options){0}, &hits));
    const char *sets = source_path("skins/default/common/drums");
    GDir *folder = scratch_keep(g_dir_open(sets, 0, NULL), (GDestroyNotify)g_dir_close);
    const recording mix = {scratch_keep(g_new(float, 2 * chart->music.frames), g_free),
                           chart->music.frames};
    double highest = 0;
    print_message("Peaks in dBFS: music %.1f", decibels(recording_peak(chart->music)));
    for (const char *set; (set = g_dir_read_name(folder));) {
        const recording don = recording_read(scratch_text("%s/%s/don.wav", sets, set));
        const recording ka = recording_read(scratch_text("%s/%s/ka.wav", sets, set));
        memset(mix.samples, 0, 2 * mix.frames * sizeof(float));
        recording_add(mix, chart->music, 0, body->headers.song_gain);
        for (const taiko_hit *hit = hits.items; hit < hits.items + hits.count; hit++)
            if (!hit->second_hand)
                recording_add(mix, taiko_pad_is_ka(hit->pad) ? ka : don, hit->time_us,
                              body->headers.drum_gain);
        const double peak = recording_peak(mix);
        print_message(", with %s %.1f", set, decibels(peak));
        highest = fmax(highest, peak);
    }
    print_message("\n");
    return highest > 0 && highest < 1;
}

static void free_heap(void *heap) {
    taiko_heap_free(heap);
    g_free(heap);
}

static void chart_is_clean_and_fits_its_music(void **path) {
    bundled chart = {.path = *path,
                     .arena = taiko_heap_arena(scratch_keep(g_new0(taiko_heap, 1), free_heap))};
    const run *checked =
        run_program(ARGS(build_path("bin/bachi-chart"), "check", chart.path), NULL);
    assert_string_equal(scratch_text("%s%s", checked->out, checked->err), "");
    assert_int_equal(checked->status, 0);

    char *text = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(chart.path, &text, &size, NULL));
    chart.song = taiko_song_read(chart.arena, scratch_keep(text, g_free), size, &(taiko_error){0});
    assert_non_null(chart.song);
    if (chart.song->bodies[0].difficulty == TAIKO_DAN)
        return; /* its music is that of other charts */
    const char *folder = scratch_keep(g_path_get_dirname(chart.path), g_free);
    chart.music = recording_read(scratch_text("%s/%s", folder, chart.song->headers.wave));

    /* All are measured before any fails, so that one run shows an author everything. */
    const bool in_time = notes_are_on_onsets(&chart);
    const bool evenly_loud = is_as_loud_as_the_rest(&chart);
    const bool unclipped = mix_has_headroom(&chart);
    assert_true(in_time);
    assert_true(evenly_loud);
    assert_true(unclipped);
}

static void find_charts(const char *wanted, GPtrArray *charts) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(SONGS_FOLDER));
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (g_str_has_suffix(path, ".tja") && strstr(path + strlen(SONGS_FOLDER), wanted))
            g_ptr_array_add(charts, g_strdup(path));
        g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
        for (const char *name; folder && (name = g_dir_read_name(folder));)
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
    }
}

int main(int argc, char **argv) {
    g_autoptr(GPtrArray) charts = g_ptr_array_new_with_free_func(g_free);
    find_charts(argc > 1 ? argv[1] : "", charts);
    if (charts->len == 0) {
        print_error("No such chart is in %s\n", SONGS_FOLDER);
        return 1;
    }
    g_autofree struct CMUnitTest *tests = g_new(struct CMUnitTest, charts->len);
    for (guint i = 0; i < charts->len; i++) {
        char *path = charts->pdata[i];
        tests[i] =
            (struct CMUnitTest){path + sizeof SONGS_FOLDER, chart_is_clean_and_fits_its_music,
                                scratch_setup, scratch_teardown, path};
    }
    return _cmocka_run_group_tests("songs", tests, charts->len, NULL, NULL);
}
