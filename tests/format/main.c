#include "table.h"

int main(void) {
    const struct CMUnitTest others[] = {
        RIG_TEST(charts_read_the_same_however_they_are_saved),
        RIG_TEST(folder_files_read_the_same_however_they_are_saved),
        RIG_TEST(a_chart_past_a_limit_is_refused_by_its_name),
    };
    const format_row *const tables[] = {format_notes, format_commands, format_branches,
                                        format_sloppy};
    g_autoptr(GArray) tests = g_array_new(false, false, sizeof(struct CMUnitTest));
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const format_row *row = tables[i]; row->name; row++) {
            const struct CMUnitTest test = {row->name, format_check_row, NULL, rig_tear_down,
                                            (void *)row};
            g_array_append_val(tests, test);
        }
    }
    g_array_append_vals(tests, others, G_N_ELEMENTS(others));
    return _cmocka_run_group_tests("format", (void *)tests->data, tests->len, NULL, NULL);
}
