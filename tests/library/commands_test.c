/* `bachi scan`, `bachi search` and the index between them. */
#include "library/rig.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define INDEX "data/cache/library.sqlite"

static const char *counts_of(const run *result) {
    json_t *line = state_at(result, 0);
    return scratch_text("%s songs, %s parsed, %s failed", text_at(line, "songs"),
                        text_at(line, "parsed"), text_at(line, "failed"));
}

static const char *scan(const char *folder) {
    const run *result = run_command("scan", folder);
    assert_int_equal(result->status, 0);
    return counts_of(result);
}

static const char *search(const char *text) {
    const run *result = run_command("search", text);
    assert_int_equal(result->status, 0);
    return titles_of(result->states);
}

static void only_what_changed_is_read_again(void **state) {
    (void)state;
    const char *edited = write_chart("songs/a.tja", "TITLE:Song A");
    const char *removed = write_chart("songs/b.TJA", "TITLE:Song B");
    write_chart("songs/deep/er/c.Tja", "TITLE:Song C");
    assert_string_equal(scan("songs"), "3 songs, 3 parsed, 0 failed");
    assert_string_equal(scan("songs/"), "3 songs, 0 parsed, 0 failed");

    struct stat before;
    assert_int_equal(stat(edited, &before), 0);
    write_chart("songs/a.tja", "TITLE:Song Z");
    const struct timespec times[] = {before.st_atim, before.st_mtim};
    assert_int_equal(utimensat(AT_FDCWD, edited, times, 0), 0);
    assert_int_equal(unlink(removed), 0);
    assert_string_equal(search("song"), "Song A|Song B|Song C");
    assert_string_equal(scan("songs"), "2 songs, 1 parsed, 0 failed");
    assert_string_equal(search("song"), "Song Z|Song C");
}

static void later_arrivals_take_their_places(void **state) {
    (void)state;
    write_chart("songs/2.tja", "TITLE:Song 2");
    write_chart("songs/4.tja", "TITLE:Song 4");
    write_chart("songs/6.tja", "TITLE:Song 6");
    scan("songs");
    write_chart("songs/5.tja", "TITLE:Song 5");
    write_chart("songs/10.tja", "TITLE:Song 10");
    scan("songs");
    write_chart("songs/1.tja", "TITLE:Song 1");
    assert_int_equal(unlink(scratch_path("songs/4.tja")), 0);
    scan("songs");
    assert_string_equal(search("song"), "Song 1|Song 2|Song 5|Song 6|Song 10");
}

static void other_folders_stay_in_the_index(void **state) {
    (void)state;
    write_chart("songs/a.tja", "TITLE:Song A");
    write_chart("songs2/inner/b.tja", "TITLE:Song B");
    assert_string_equal(scan("songs2"), "1 songs, 1 parsed, 0 failed");
    assert_string_equal(scan("songs"), "1 songs, 1 parsed, 0 failed");
    assert_string_equal(search("song"), "Song A|Song B");
    assert_string_equal(counts_of(run_command("scan", "songs2/inner", "songs2", "songs2")),
                        "1 songs, 0 parsed, 0 failed");
    assert_contains(text_at(state_at(run_command("search", "song", "b"), 0), "path"),
                    "/songs2/inner/b.tja");
}

static void search_forgives_how_a_word_is_written(void **state) {
    (void)state;
    write_chart("songs/1.tja", "TITLE:Café Ｗｉｄｅ\nSUBTITLE:--Ørsted’s");
    write_chart("songs/2.tja", "TITLE:Drum\nTITLEJA:ドンガラ\nSUBTITLEZH:太鼓\nMAKER:Straße");
    write_chart("songs/3.tja", "TITLE:100% <b>\"%s\" it's_\nTITLEJA:とんから");
    write_chart("songs/No Title.tja", "");
    scan("songs");
    static const char *const cases[][2] = {
        {"CAFE wide", "Café Ｗｉｄｅ"},
        {"wide  cafe\xcc\x81", "Café Ｗｉｄｅ"},
        {"orsted's", "Café Ｗｉｄｅ"},
        {"どんがら", "Drum"},
        {"ﾄﾞﾝｶﾞﾗ", "Drum"},
        {"太鼓　ＤＲＵＭ", "Drum"},
        {"strasse", "Drum"},
        {"トン", "100% <b>\"%s\" it's_"},
        {"%", "100% <b>\"%s\" it's_"},
        {"no title", "No Title"},
        {"' OR 1=1 --", ""},
        {"cafe drum", ""},
        {" ", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_string_equal(search(cases[i][0]), cases[i][1]);
}

static void bad_files_harm_no_other(void **state) {
    (void)state;
    write_chart("songs/good.tja", "TITLE:Song");
    write_chart("songs/\x91\xbe\x8c\xdb.tja", "MAKER:song");
    write_chart("songs/\xff\xff/.59.tja", "TITLE:Song 59");
    const char *long_title = scratch_keep(g_strnfill(1000, 'x'), g_free);
    write_chart("songs/long.tja", scratch_text("TITLE:%s", long_title));
    write_chart("outside/elsewhere.tja", "TITLE:Song outside");
    write_chart("linked/linked.tja", "TITLE:Song linked");
    scratch_write("songs/empty.tja", "");
    scratch_write("songs/._good.tja", "litter");
    write_chart("songs/.Trash-1000/old.tja", "TITLE:Song thrown away");
    assert_int_equal(mkfifo(scratch_path("songs/pipe.tja"), 0600), 0);
    static const char *const links[][2] = {{".", "loop"},          {"..", "up"},
                                           {"self", "self"},       {"gone", "dangling.tja"},
                                           {"../linked", "first"}, {"../linked", "second"}};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++)
        assert_int_equal(symlink(links[i][0], scratch_path(scratch_text("songs/%s", links[i][1]))),
                         0);

    const run *result = run_command("scan", "songs");
    assert_int_equal(result->status, 0);
    assert_string_equal(counts_of(result), "5 songs, 5 parsed, 3 failed");
    assert_contains(result->err, "empty.tja: the file is empty");
    assert_contains(result->err, "pipe.tja: this is not a regular file");
    assert_contains(result->err, "dangling.tja: No such file");
    assert_string_equal(scan("songs"), "5 songs, 0 parsed, 3 failed");
    assert_string_equal(search("song"), "Song linked|Song|太鼓|Song 59");
    assert_string_equal(search("xxx"), long_title);
}

static void depth_has_a_limit(void **state) {
    (void)state;
    const char *folder = "songs";
    for (int depth = 0; depth < 32; depth++)
        folder = scratch_text("%s/d", folder);
    write_chart(scratch_text("%s/deepest.tja", folder), "");
    write_chart(scratch_text("%s/d/beyond.tja", folder), "");
    const run *result = run_command("scan", "songs");
    assert_string_equal(counts_of(result), "1 songs, 1 parsed, 1 failed");
    assert_contains(result->err, "deeper than the limit of 32");
}

static void overwrite_in_index(const char *from, const char *to) {
    size_t size;
    char *bytes = read_file(scratch_path(INDEX), &size);
    assert_non_null(memmem(bytes, size, from, strlen(from)));
    for (char *place; (place = memmem(bytes, size, from, strlen(from)));)
        memcpy(place, to, strlen(from));
    scratch_write_bytes(INDEX, bytes, size);
}

static void a_damaged_or_foreign_index_is_rebuilt(void **state) {
    (void)state;
    write_chart("songs/a.tja", "TITLE:Song A");
    scan("songs");
    static const char *const harms[][2] = {
        {"SQLite format", "Something else"}, {"records_", "version_"}, {"Song A", "Song X"}};
    for (size_t i = 0; i <= G_N_ELEMENTS(harms); i++) {
        if (i < G_N_ELEMENTS(harms))
            overwrite_in_index(harms[i][0], harms[i][1]);
        else
            assert_int_equal(truncate(scratch_path(INDEX), 20000), 0);
        assert_string_equal(scan("songs"), "1 songs, 1 parsed, 0 failed");
        assert_string_equal(search("song"), "Song A");
    }
}

static void copies_share_the_index(void **state) {
    (void)state;
    live *copies[4];
    for (int i = 0; i < 4; i++)
        write_chart(scratch_text("%d/a.tja", i), scratch_text("TITLE:Song %d", i));
    for (int i = 0; i < 4; i++)
        copies[i] = live_start_program(ARGS(build_path("bin/bachi"), "--data-dir",
                                            scratch_path("data"), "scan", scratch_text("%d", i)));
    for (int i = 0; i < 4; i++)
        assert_int_equal(live_finish(copies[i])->status, 0);
    assert_string_equal(search("song"), "Song 0|Song 1|Song 2|Song 3");
}

static void failures_are_reported(void **state) {
    (void)state;
    const run *missing = run_command("scan", "nowhere");
    assert_int_equal(missing->status, 1);
    assert_contains(missing->err, "nowhere: there is no such folder");
    assert_int_equal(run_command("scan")->status, 2);
    assert_contains(run_command("search", "song")->err, "the index holds no songs");

    /* A limit on the size of files stands in for a full disk. */
    for (int i = 0; i < 100; i++)
        write_chart(scratch_text("songs/%d.tja", i), scratch_text("TITLE:%04000d", i));
    const run *full =
        run_program(ARGS("sh", "-c", "trap '' XFSZ; ulimit -f 512; exec \"$@\"", "sh",
                         build_path("bin/bachi"), "--data-dir", "data", "scan", "songs"),
                    NULL);
    assert_int_equal(full->status, 1);
    assert_string_equal(counts_of(full), "100 songs, 100 parsed, 0 failed");
    assert_contains(full->err, "the song index cannot be saved");
    assert_string_equal(scan("songs"), "100 songs, 100 parsed, 0 failed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_what_changed_is_read_again),
        scratch_test(later_arrivals_take_their_places),
        scratch_test(other_folders_stay_in_the_index),
        scratch_test(search_forgives_how_a_word_is_written),
        scratch_test(bad_files_harm_no_other),
        scratch_test(depth_has_a_limit),
        scratch_test(a_damaged_or_foreign_index_is_rebuilt),
        scratch_test(copies_share_the_index),
        scratch_test(failures_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
