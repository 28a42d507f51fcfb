/* Times bachi-chart in CPU time: over the charts under BACHI_CHARTS, or else over generated ones,
 * and on one very long chart. */
#include "bench/inputs.h"
#include "bench/row.h"
#include "support/run.h"

#include <sys/resource.h>
#include <sys/wait.h>

enum { ROUNDS = 15, SONGS = 185, MEASURES = 110, SHORT_NOTES = 10000, LONG_NOTES = 100000 };

/* The user and system time of one run. `files` follow `command`. */
static double cpu_ms(const char *const *command, char *const *files) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)command);
    g_strv_builder_addv(builder, (const char **)files);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    GPid child;
    assert_true(g_spawn_async(NULL, argv, NULL,
                              G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                  G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                              NULL, NULL, &child, NULL));
    int status;
    struct rusage usage;
    assert_int_equal(wait4(child, &status, 0, &usage), child);
    assert_int_equal(status, 0);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1000;
}

typedef struct job {
    const char *const *command;
    char *const *files;
    double took_ms[ROUNDS];
    double median_ms;
} job;

/* The jobs take turns, so that a busy spell slows them all. */
static void time_jobs(job *jobs, size_t count) {
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < count; i++)
            jobs[i].took_ms[round] = cpu_ms(jobs[i].command, jobs[i].files);
    for (size_t i = 0; i < count; i++)
        jobs[i].median_ms = quantile(jobs[i].took_ms, ROUNDS, 0.5);
}

/* Returns how many notes it wrote. Real charts have about this many rests and commands. */
static int write_measure(GString *text, GRand *random) {
    static const char symbols[] = "00000000001111122234";
    if (g_rand_int_range(random, 0, 3) == 0)
        g_string_append_printf(text, "#SCROLL 1.%02d\n", g_rand_int_range(random, 0, 100));
    int notes = 0;
    for (int slot = 0; slot < 16; slot++) {
        const char symbol = symbols[g_rand_int_range(random, 0, sizeof symbols - 1)];
        g_string_append_c(text, symbol);
        notes += symbol != '0';
    }
    g_string_append(text, ",\n");
    return notes;
}

static const char *generate_songs(GRand *random) {
    for (int song = 0; song < SONGS; song++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "TITLE:祭 %d\nBPM:%d\nWAVE:song.ogg\nOFFSET:-1.5\n", song,
                        100 + song);
        for (int course = 0; course < 4; course++) {
            g_string_append_printf(text, "COURSE:%d\nLEVEL:5\n#START\n", course);
            for (int measure = 0; measure < MEASURES; measure++)
                write_measure(text, random);
            g_string_append(text, "#END\n");
        }
        scratch_write(scratch_text("songs/%d.tja", song), text->str);
    }
    return scratch_path("songs");
}

static void measure_collection(const char *program, const char *folder) {
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    const char *listed = run_program(ARGS("find", "-H", whole, "-name", "*.tja"), NULL)->out;
    g_auto(GStrv) files = g_strsplit(g_strchomp(scratch_keep(g_strdup(listed), g_free)), "\n", -1);
    assert_non_null(*files);
    job jobs[] = {{.command = ARGS("gzip", "-1", "-c"), .files = files},
                  {.command = ARGS(program, "info"), .files = files},
                  {.command = ARGS(program, "check", "--quiet"), .files = files}};
    time_jobs(jobs, G_N_ELEMENTS(jobs));
    ROW(scratch_text("`bachi-chart info` over %u charts", g_strv_length(files)), jobs[1].median_ms,
        AGAINST("`gzip -1`", jobs[0].median_ms), .target = 1);
    ROW(scratch_text("`bachi-chart check` over %u charts", g_strv_length(files)), jobs[2].median_ms,
        AGAINST("`info`", jobs[1].median_ms), OUR_TARGET(1.25));
}

static char *generate_long_chart(GRand *random, int wanted) {
    g_autoptr(GString) text = g_string_new("BPM:200\n#START\n");
    for (int notes = 0; notes < wanted;)
        notes += write_measure(text, random);
    return (char *)scratch_write(scratch_text("%d.tja", wanted),
                                 g_string_append(text, "#END\n")->str);
}

static void measure_long_chart(const char *program, GRand *random) {
    char *const shorter[] = {generate_long_chart(random, SHORT_NOTES), NULL};
    char *const longer[] = {generate_long_chart(random, LONG_NOTES), NULL};
    job jobs[] = {{.command = ARGS(program, "check"), .files = shorter},
                  {.command = ARGS(program, "check"), .files = longer}};
    time_jobs(jobs, G_N_ELEMENTS(jobs));
    ROW("`bachi-chart check` of 100,000 notes", jobs[1].median_ms,
        AGAINST("10,000 notes", jobs[0].median_ms), .target = (double)LONG_NOTES / SHORT_NOTES);
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    const char *program = build_path("bin/bachi-chart");
    const char *folder = g_getenv("BACHI_CHARTS");
    rows_group("Processor time to read charts");
    measure_collection(program, folder ? folder : generate_songs(random));
    inputs_write_songs("more", 0, 10 * SONGS);
    measure_collection(program, scratch_path("more"));
    measure_long_chart(program, random);
    return rows_end();
}
