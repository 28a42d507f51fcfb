#include "library/rig.h"
#include "packs/zip.h"
#include "services/chart_files/chart_files.h"

#include <string.h>
#include <unistd.h>

/* The file's path within the scratch folder, "missing" or "refused". */
static const char *find(const char *chart, const char *name, bool has_library) {
    char *folders[] = {(char *)scratch_path("songs"), NULL};
    const chart_place place = {scratch_path(chart), has_library ? folders : NULL, NULL};
    const chart_file found = chart_files_find(&place, name, CHART_FILE_AUDIO);
    if (!found.path)
        return found.is_refused ? "refused" : "missing";
    return (char *)scratch_keep(found.path, g_free) + strlen(scratch_path("x")) - 1;
}

static void link_to(const char *target, const char *name) {
    assert_int_equal(symlink(scratch_path(target), scratch_path(name)), 0);
}

static void a_mangled_name_is_found(void **state) {
    (void)state;
    const char *name = "ソーラン踊ど.ogg", *shift_jis = encoded(name, "CP932");
    const char *const forms[] = {"ソーラン踊ど.OGG",
                                 "ソーラン踊と\u3099.ogg",
                                 "#U30bd#U30fc#U30e9#U30f3#U8e0a#U3069.ogg",
                                 shift_jis,
                                 encoded(name, "GBK"),
                                 read_as(shift_jis, "CP437"),
                                 read_as(shift_jis, "CP866"),
                                 read_as(shift_jis, "ISO-8859-1"),
                                 read_as(shift_jis, "GBK"),
                                 read_as(encoded(name, "GBK"), "CP437"),
                                 read_as(name, "CP437")};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        const char *chart = scratch_text("%zu/a.tja", i);
        scratch_write(scratch_text("%zu/%s", i, forms[i]), "");
        assert_string_equal(find(chart, name, false), scratch_text("%zu/%s", i, forms[i]));
        assert_string_equal(find(chart, "ソーラン踊り.ogg", false), "missing");
    }
}

/* As an import leaves it, since these few bytes of GBK are good Shift JIS too. */
static void gbk_taken_for_shift_jis_is_found(void **state) {
    (void)state;
    const char *on_disk = read_as(encoded("青花瓷.ogg", "GBK"), "CP932");
    scratch_write(on_disk, "");
    assert_string_equal(find("a.tja", "青花瓷.ogg", false), on_disk);
}

static void the_nearest_spelling_wins(void **state) {
    (void)state;
    scratch_write("s/Music/B.ogg", "");
    scratch_write("s/Music/b.ogg", "");
    scratch_write("s/v1.2.MP3", "");
    assert_string_equal(find("s/a.tja", "music\\b.ogg", false), "s/Music/b.ogg");
    assert_string_equal(find("s/a.tja", "\\MUSIC\\.\\B.ogg", false), "s/Music/B.ogg");
    assert_string_equal(find("s/a.tja", "Music", false), "missing");
    assert_string_equal(find("s/v1.2.TJA", "gone.ogg", false), "s/v1.2.MP3");
    assert_string_equal(find("s/v1.2.TJA", "", false), "missing");
}

static void a_chart_stays_within_bounds(void **state) {
    (void)state;
    const char *secret = scratch_write("songs-private/x.ogg", "");
    scratch_write("disk/shared/x.ogg", "");
    scratch_write("disk/a/a.tja", "");
    scratch_write("pack/audio/x.ogg", "");
    scratch_write("pack/b/b.tja", "");
    link_to("disk", "songs");
    link_to("pack", "songs/pack");
    link_to("songs-private", "songs/a/way");
    link_to("songs-private/x.ogg", "songs/a/a.ogg");
    const char *const escapes[] = {"../../songs-private/x.ogg", "..\\..\\absent.ogg", secret,
                                   "WAY/x.ogg", "a.ogg"};
    for (size_t i = 0; i < G_N_ELEMENTS(escapes); i++)
        assert_string_equal(find("songs/a/a.tja", escapes[i], true), "refused");
    assert_string_equal(find("songs/a/a.tja", "../shared/x.ogg", true), "songs/shared/x.ogg");
    assert_string_equal(find("disk/a/a.tja", "../shared/x.ogg", true), "disk/shared/x.ogg");
    assert_string_equal(find("songs/a/a.tja", "../shared/x.ogg", false), "refused");
    assert_string_equal(find("songs/pack/b/b.tja", "../audio/x.ogg", true),
                        "songs/pack/audio/x.ogg");
    assert_string_equal(find("songs/pack/b/b.tja", "../../shared/x.ogg", true),
                        "songs/shared/x.ogg");
    assert_string_equal(find("pack/b/b.tja", "../../songs/shared/x.ogg", true), "refused");
}

static void the_game_and_the_library_tell_of_a_refusal(void **state) {
    (void)state;
    scratch_write("secret", "");
    const char *chart = write_chart("songs/a.TJA", "WAVE:../secret\nPREIMAGE:jacket.png");
    link_to("secret", "songs/jacket.png");
    assert_contains(play("wait 100\n", ARGS(chart))->err, "\"../secret\" is refused");
    assert_contains(run_command("scan", "songs")->err, "\"jacket.png\" is refused");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_mangled_name_is_found),
        scratch_test(gbk_taken_for_shift_jis_is_found),
        scratch_test(the_nearest_spelling_wins),
        scratch_test(a_chart_stays_within_bounds),
        scratch_test(the_game_and_the_library_tell_of_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
