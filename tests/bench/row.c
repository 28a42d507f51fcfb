#include "bench/row.h"

#include "support/run.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static bool any_missed;

bool rows_begin(int argc, char **argv) {
    g_setenv("CMOCKA_TEST_ABORT", "1", TRUE); /* or a failed check would be silent */
    scratch_setup(NULL);
    return argc > 1 && g_str_equal(argv[1], "--full");
}

int rows_end(void) {
    scratch_teardown(NULL);
    return any_missed;
}

void rows_group(const char *heading) {
    printf("\n### %s\n\n| Work | Measured | Yardstick | Ratio | Target | Result |\n"
           "|---|--:|---|--:|--:|---|\n",
           heading);
}

/* Three digits, or two below 1. A whole number stays whole. */
static const char *rounded(double value, const char *unit) {
    const double size = fabs(value);
    const int decimals = value == round(value) || size >= 100 ? 0
                         : size >= 10                         ? 1
                                      : CLAMP(1 - (int)floor(log10(size)), 2, 5);
    return scratch_text("%.*f%s%s", decimals, value, g_ascii_isalpha(*unit) ? " " : "", unit);
}

void row_show(row figures) {
    const char *unit = figures.unit ? figures.unit : "ms", *name = figures.yardstick_name;
    const double judged = name ? figures.measured / figures.yardstick : figures.measured;
    const bool met = judged <= figures.target;
    printf("| %s | %s | %s | %s | %g%s%s | %s |\n", figures.work, rounded(figures.measured, unit),
           name ? scratch_text("%s: %s", name, rounded(figures.yardstick, unit)) : "",
           name ? rounded(judged, "×") : "", round(figures.target * 1000) / 1000,
           name    ? "×"
           : *unit ? scratch_text(" %s", unit)
                   : "",
           figures.ours ? " (ours)" : "", met ? "met" : "**MISSED**");
    fflush(stdout);
    any_missed |= !met;
}

static int compare(const void *first, const void *second) {
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double quantile(double *values, size_t count, double share) {
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)(share * (double)(count - 1) + 0.5)];
}
