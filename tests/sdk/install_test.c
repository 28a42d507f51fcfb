/* The installed tree, after it has been moved. */
#include "project.h"

#include <string.h>

static void a_moved_tree_plays_its_song(void **state) {
    (void)state;
    const char *prefix = install_and_move();
    scratch_write("script", "wait 20000\nstate\n");
    json_t *played = state_at(
        shell(prefix,
              "bachi 太鼓*/share/bachi/songs/Folk/soran-bushi/*.tja --auto --script script"),
        0);
    assert_string_equal(text_at(played, "error"), "null");
    assert_string_equal(text_at(played, "background"), "harbour");
    assert_true(number_at(played, "seats.0.good") > 0);
}

static void a_moved_tree_opens_on_the_title_and_finds_a_demo(void **state) {
    (void)state;
    const char *prefix = install_and_move();
    scratch_write("script", "state\nuntil screen game\nstate\n");
    const run *result = shell(prefix, "bachi --fps 2 --script script");
    assert_string_equal(text_at(state_at(result, 0), "screen"), "title");
    assert_string_equal(text_at(state_at(result, 0), "error"), "null");
    assert_string_equal(text_at(state_at(result, 1), "error"), "null");
}

static void the_tree_is_whole_and_stands_alone(void **state) {
    (void)state;
    const char *prefix = install_and_move();
    shell(prefix, "cd 太鼓*; bin/bachi-chart --version; cd share\n"
                  "ls bachi/lua/bachi.lua applications/bachi.desktop mime/packages/bachi.xml "
                  "icons/hicolor/scalable/apps/bachi.svg doc/bachi/docs/tutorial.md");
    assert_string_equal(
        shell(prefix, "find 太鼓* -type l -o -name '*.abc' -o -name sources -o -path '*/share/*' "
                      "-type f -perm /111")
            ->out,
        "");
    const char *links = shell(prefix, "readelf -d 太鼓*/bin/* 太鼓*/lib/bachi/plugins/*.so")->out;
    assert_contains(links, "NEEDED");
    assert_null(strstr(links, "PATH)"));
    const char *recipes =
        shell(prefix, "cat 太鼓*/lib/cmake/Bachi/* 太鼓*/lib/pkgconfig/bachi.pc")->out;
    assert_null(strstr(recipes, source_path("sdk")));
    assert_null(strstr(recipes, build_path("lib")));
    assert_null(strstr(recipes, scratch_path("first")));
}

static void each_header_compiles_alone_in_each_language(void **state) {
    (void)state;
    const char *prefix = install_and_move();
    shell(prefix,
          "cd 太鼓*/include\n"
          "for language in 'c -std=c99 -pedantic' 'c -std=c11 -pedantic' 'c++ -std=c++11'; do\n"
          "  $CC -fsyntax-only -Wall -Wextra -Werror -I. -x $language $(find bachi -name '*.h')\n"
          "done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_moved_tree_plays_its_song),
        scratch_test(a_moved_tree_opens_on_the_title_and_finds_a_demo),
        scratch_test(the_tree_is_whole_and_stands_alone),
        scratch_test(each_header_compiles_alone_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
