#include "library/rig.h"
#include "packs/zip.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#define CHART "TITLE:Packed\nBPM:120\n#START\n1111,\n#END\n"

/* Every file and folder among the user's songs, in order, each followed by "|". */
static const char *tree(void) {
    const char *list = "find data/songs -mindepth 1 -printf '%P\\n' | LC_ALL=C sort | tr '\\n' '|'";
    const char *out = run_program(ARGS("sh", "-c", list), NULL)->out;
    return scratch_text("%.*s", (int)strcspn(out, "\n"), out);
}

static const run *import(const char *pack) {
    const run *result = run_command("import", pack);
    assert_int_equal(result->status, 0);
    return result;
}

static void assert_refused(const char *pack, const char *cause) {
    const run *result = run_command("import", pack);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, cause);
    assert_string_equal(tree(), "");
}

static void a_pack_becomes_one_folder_that_search_knows(void **state) {
    (void)state;
    const char *loose = ZIP("Loose.OSZ", ENTRY("a.TJA", CHART), ENTRY("./art\\b.png", "b"));
    const char *topped = ZIP("x.zip", ENTRY("Top/", ""), ENTRY("Top/c.tja", CHART "\n"),
                             ENTRY("__MACOSX/Top/._c.tja", "x"), ENTRY("Top/._c.tja", "x"),
                             ENTRY("Top/c.tja", CHART "\n\n"));
    const run *result = run_command("import", loose, "absent.zip", topped);
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "absent.zip: No such file");
    assert_string_equal(text_at(state_at(result, 1), "songs"), "2");
    assert_string_equal(tree(),
                        "Loose|Loose/a.TJA|Loose/art|Loose/art/b.png|Top|Top/c (5).tja|Top/c.tja|");
    assert_contains(run_command("search", "packed")->out, "songs/Loose/a.TJA");
}

static void names_arrive_as_their_authors_wrote_them(void **state) {
    (void)state;
    import(ZIP("1.zip", ENTRY(encoded("1ソーラン\\表.tja", "CP932"), CHART)));
    import(ZIP("2.zip", ENTRY(encoded("2太鼓/七里香.tja", "GBK"), CHART)));
    import(ZIP("4.zip", ENTRY(encoded("4/Café.tja", "CP437"), CHART)));
    import(ZIP("5.zip", ENTRY("5/夏祭り.tja", CHART, .flags = ZIP_UTF8)));
    import(ZIP("6.zip", ENTRY(encoded("6/ｿｰﾗﾝ節.tja", "CP932"), CHART)));
    assert_string_equal(tree(), "1ソーラン|1ソーラン/表.tja|2太鼓|2太鼓/七里香.tja|"
                                "4|4/Café.tja|5|5/夏祭り.tja|6|6/ｿｰﾗﾝ節.tja|");
}

static void a_folder_named_with_a_dot_is_not_lost(void **state) {
    (void)state;
    import(ZIP("1.zip", ENTRY(".hack/a.tja", CHART), ENTRY(".hack/.audio/a.ogg", "x")));
    assert_string_equal(tree(),
                        "pack.hack|pack.hack/.audio|pack.hack/.audio/a.ogg|pack.hack/a.tja|");
}

static void nothing_is_overwritten_or_added_twice(void **state) {
    (void)state;
    const char *mine = scratch_write("data/songs/Top/a.tja", "mine\n");
    scratch_write("data/songs/.bachi-import/left by a power cut", "");
    import(ZIP("x.zip", ENTRY("Top/a.tja", CHART)));
    assert_contains(import(ZIP("x (1).zip", ENTRY("a.tja", CHART)))->err, "already there");
    assert_string_equal(tree(), "Top|Top (2)|Top (2)/a.tja|Top/a.tja|");
    assert_string_equal(run_program(ARGS("cat", mine), NULL)->out, "mine\n");
}

static void a_bad_pack_leaves_nothing(void **state) {
    (void)state;
    const struct {
        zip_entry entry;
        const char *cause;
    } cases[] = {
        {ENTRY("../out", "x"), "outside the song folder"},
        {ENTRY("b/..\\..\\out", "x"), "outside the song folder"},
        {ENTRY(scratch_path("data/out"), "x"), "outside the song folder"},
        {ENTRY("C:\\out", "x"), "outside the song folder"},
        {ENTRY("link", "..", .mode = S_IFLNK | 0777), "a link or a device"},
        {ENTRY("device", "", .mode = S_IFCHR | 0666), "a link or a device"},
        {ENTRY("b", "twelve bytes and more", .flags = ZIP_ENCRYPTED), "encrypted"},
        {ENTRY("b", "x", .crc_error = 1), "damaged"},
        {ENTRY("b", "far more than one byte", .declared_size = 1), "larger than the size"},
        {ENTRY("a.tja/b", "x"), "cannot write"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(ZIP("bad.zip", ENTRY("a.tja", CHART), cases[i].entry), cases[i].cause);
    assert_false(g_file_test(scratch_path("data/out"), G_FILE_TEST_EXISTS));
    assert_refused(ZIP("photos.zip", ENTRY("a.jpg", "x"), ENTRY("__MACOSX/a.tja", "x")), "no .tja");
    const char *cut = ZIP("cut.zip", ENTRY("a.tja", CHART));
    run_program(ARGS("truncate", "-s", "-30", cut), NULL);
    assert_refused(cut, "cut short");
}

static const char *pack_of_many(size_t count, uint32_t declared_size) {
    zip_entry *entries = scratch_keep(g_new0(zip_entry, count + 1), g_free);
    for (size_t i = 0; i < count; i++)
        entries[i] = (zip_entry)ENTRY("a.tja", "x", .declared_size = declared_size);
    return zip_write("many.zip", entries);
}

static void each_limit_is_named(void **state) {
    (void)state;
    assert_refused(pack_of_many(33, 1 << 30), "limit of 32 GiB");
    assert_refused(pack_of_many(100001, 0), "limit of 100000 files");
    const char *deepest = "a.tja";
    for (int i = 0; i < 32; i++)
        deepest = scratch_text("d/%s", deepest);
    assert_refused(ZIP("deep.zip", ENTRY(scratch_text("d/%s", deepest), CHART)), "limit of 32");
    import(ZIP("deep.zip", ENTRY(deepest, CHART)));
    assert_contains(run_command("scan", "data/songs")->out, "\"songs\": 1");
}

/* Long enough to be caught in the middle. */
static const char *slow_pack(void) {
    enum { FILES = 40000 };
    zip_entry *entries = scratch_keep(g_new0(zip_entry, FILES + 1), g_free);
    for (size_t i = 0; i < FILES; i++)
        entries[i] = (zip_entry)ENTRY(scratch_text("%zu/a.tja", i), CHART);
    return zip_write("slow.zip", entries);
}

static void await_path(const char *name, bool exists) {
    const char *path = scratch_path(name);
    for (int tries = 0; (bool)g_file_test(path, G_FILE_TEST_EXISTS) != exists; tries++) {
        assert_true(tries < 60000);
        g_usleep(1000);
    }
}

static void an_import_that_is_cut_off_leaves_nothing(void **state) {
    (void)state;
    const char *pack = slow_pack();
    live *command = live_start_program(
        ARGS(build_path("bin/bachi"), "--data-dir", scratch_path("data"), "import", pack));
    await_path("data/songs/.bachi-import/0/a.tja", true);
    kill(live_pid(command), SIGKILL);
    assert_int_equal(live_finish(command)->status, 128 + SIGKILL);
    await_path("data/songs/.bachi-import", false);
    assert_string_equal(tree(), "");

    live *game = browse(ARGS("--realtime"));
    live_state(game);
    live_send(game, "drop %s", pack);
    await_path("data/songs/.bachi-import/0/a.tja", true);
    assert_int_equal(live_finish(game)->status, 0);
    assert_string_equal(tree(), "");
}

static void a_dropped_or_named_pack_joins_the_list(void **state) {
    (void)state;
    write_chart("other/b.tja", "TITLE:Other");
    live *game = browse(ARGS("--realtime", scratch_path("other")));
    live_await(game, "items.0.title", "Other");
    live_send(game, "drop %s", ZIP("one.zip", ENTRY("a.tja", CHART)));
    live_await(game, "items.1.title", "Packed");
    assert_contains(live_finish(game)->err, "one.zip is now in your songs");

    const run *named = play("wait 500\nstate\n", ARGS(ZIP("two.zip", ENTRY("b.tja", CHART))));
    assert_string_equal(text_at(state_at(named, 0), "screen"), "song_select");
    assert_contains(run_command("search", "packed")->out, "songs/two/b.tja");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pack_becomes_one_folder_that_search_knows),
        scratch_test(names_arrive_as_their_authors_wrote_them),
        scratch_test(a_folder_named_with_a_dot_is_not_lost),
        scratch_test(nothing_is_overwritten_or_added_twice),
        scratch_test(a_bad_pack_leaves_nothing),
        scratch_test(each_limit_is_named),
        scratch_test(an_import_that_is_cut_off_leaves_nothing),
        scratch_test(a_dropped_or_named_pack_joins_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
