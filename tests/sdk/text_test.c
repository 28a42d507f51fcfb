/* The text helpers of the ui library, which must never leave half a character. */
#include "support/run.h"

#include <bachi/ui/keyboard.h>

static void a_long_name_is_cut_between_characters(void **unused) {
    (void)unused;
    const char *drums = "";
    for (int i = 0; i < 40; i++) {
        drums = scratch_text("%s🥁", drums);
    }
    for (int lead = 0; lead < 4; lead++) {
        const ui_name name = ui_format("%*s%s", lead, "", drums);
        assert_true(g_utf8_validate(name.text, -1, NULL));
        assert_int_equal(strlen(name.text), lead + (sizeof name.text - 1 - lead) / 4 * 4);
    }
}

static void characters_of_each_length_are_typed_and_erased_whole(void **unused) {
    (void)unused;
    const uint32_t characters[] = {'a', 0x14D, 0x592A, 0x1F941};
    char text[12] = "";
    for (size_t i = 0; i < G_N_ELEMENTS(characters); i++) {
        const bachi_event typed = {.action = BACHI_TYPED, .character = characters[i]};
        assert_true(ui_edit_text(text, sizeof text, &typed));
    }
    const bachi_event too_long = {.action = BACHI_TYPED, .character = 0x14D};
    assert_false(ui_edit_text(text, sizeof text, &too_long));
    ui_edit_text(text, sizeof text, &(bachi_event){.action = BACHI_CONFIRM});
    assert_string_equal(text, "aō太🥁");
    for (const char *const *left = ARGS("aō太", "aō", "a", ""); *left; left++) {
        assert_true(ui_edit_text(text, sizeof text, &(bachi_event){.action = BACHI_ERASE}));
        assert_string_equal(text, *left);
    }
    assert_false(ui_edit_text(text, sizeof text, &(bachi_event){.action = BACHI_ERASE}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_long_name_is_cut_between_characters),
        scratch_test(characters_of_each_length_are_typed_and_erased_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
