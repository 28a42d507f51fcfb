/* What the library's lists hold. */
#include "library/rig.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>

static void directories_become_boxes(void **state) {
    (void)state;
    write_chart("songs/10 ten.tja", "TITLE:Ten");
    write_chart("songs/2 two/chart.tja", "TITLE:Two\nCOURSE:Edit");
    write_chart("songs/album/b.tja", "TITLE:B");
    write_chart("songs/album/A.tja", "TITLE:A");
    write_chart("songs/album/a 2.tja", "TITLE:A2");
    write_chart("songs/album/disc/c/c.tja", "TITLE:C");
    write_chart("songs/Album 2/d/d.tja", "TITLE:D");
    scratch_write("songs/broken/broken.tja", "nothing here");
    scratch_write("songs/empty/box.def", "#TITLE:Empty");
    scratch_write("songs/empty/inner/notes.txt", "");
    live *game = browse(ARGS("songs"));
    json_t *top = live_state(game);
    assert_listed(top, "Two|Ten|album|Album 2|broken.tja|" GENERATED);
    assert_text(top, "songs", "7");
    assert_text(top, "items.0.parent", "0");
    assert_text(top, "items.0.has_oni", "0");
    assert_text(top, "items.0.has_ura", "1");
    assert_text(top, "items.2.songs", "4");
    assert_contains(text_at(top, "items.4.reason"), "no #START");
    json_t *album = order(game, "open 2");
    assert_listed(album, "A|A2|B|disc");
    assert_text(album, "items.0.parent", text_at(top, "items.2.id"));
    assert_int_equal(live_finish(game)->status, 0);

    assert_text(live_state(browse(ARGS("songs"))), "items", text_at(top, "items"));
}

static void folder_files_describe_and_are_inherited(void **state) {
    (void)state;
    scratch_write("songs/a/Box.def",
                  "\xef\xbb\xbf#TITLE: Pops \r\n#titleja:ポップス\r\n#TITLEXX:No\r\n#GENRE:Pop\r\n"
                  "#BOXCOLOR:#11aaFF\r\n#FORECOLOR:#000000\r\n#BOXEXPLANATION2:a: b=c\r\n"
                  "#BOXEXPLANATIONJA2:説明");
    scratch_write("songs/a/genre.ini", "[Genre]\nGenreName=Ignored\n");
    scratch_write("songs/a/inner/genre.ini", "[Genre]\nGenreName = \x91\xbe\x8c\xdb\n"
                                             "GenreColor=#DC143C\nFontColor=#wrong\n");
    write_chart("songs/a/inner/x.tja", "TITLE:X\nTITLEJA:エックス\nSUBTITLE:--Sub\nGENRE:Own");
    write_chart("songs/b.tja", "TITLE:B\nGENRE:Own");
    live *game = browse(ARGS("songs"));
    json_t *top = live_state(game);
    assert_listed(top, "Pops|B|" GENERATED);
    assert_text(top, "items.0.box", "11aaffff");
    assert_text(top, "items.0.description", "a: b=c");
    assert_text(top, "items.1.genre", "Own");
    assert_text(top, "items.1.box", "0");
    top = order(game, "language ja");
    assert_listed(top, "ポップス|B|" GENERATED);
    assert_text(top, "items.0.description", "説明");
    assert_listed(order(game, "open 0"), "太鼓");
    json_t *inner = order(game, "open 0");
    assert_listed(inner, "エックス");
    assert_text(inner, "items.0.subtitle", "Sub");
    assert_text(inner, "items.0.genre", "太鼓");
    assert_text(inner, "items.0.box", "dc143cff");
    assert_text(inner, "items.0.fore", "ff");
}

static void a_song_carries_its_files_and_courses(void **state) {
    (void)state;
    scratch_write("songs/a/a.tja", "TITLE:A\nWAVE:MUSIC.ogg\nPREIMAGE:Art\\cover.png\nLEVEL:12\n"
                                   "DEMOSTART:1.5\nSONGVOL:50\n#START\n1,\n#BRANCHSTART p,1,2\n"
                                   "#N\n1,\n#E\n2,\n#M\n3,\n#END\n");
    write_chart("songs/b.tja", "TITLE:B\nWAVE:old name.ogg\nPREIMAGE:gone.png");
    static const char *const files[] = {"a/music.OGG", "a/art/Cover.png", "a/loading.png", "b.mp3"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        scratch_write(scratch_text("songs/%s", files[i]), "");
    assert_int_equal(mkfifo(scratch_path("songs/b.ogg"), 0600), 0);
    live *game = browse(ARGS("songs"));
    json_t *top = live_state(game);
    assert_contains(text_at(top, "items.0.audio"), "/songs/a/music.OGG");
    assert_contains(text_at(top, "items.0.jacket"), "/songs/a/art/Cover.png");
    assert_contains(text_at(top, "items.0.loading"), "/songs/a/loading.png");
    assert_text(top, "items.0.demo_us", "1500000");
    assert_text(top, "items.0.gain", "0.5");
    assert_text(top, "items.0.oni", "12");
    assert_text(top, "items.0.branched", "1");
    assert_contains(text_at(top, "items.1.audio"), "/songs/b.mp3");
    assert_text(top, "items.1.jacket", "null");
    assert_text(top, "items.1.loading", "null");
    assert_text(top, "items.1.branched", "0");

    scratch_write("songs/gone.png", "");
    assert_contains(text_at(live_state(game), "items.1.jacket"), "/songs/gone.png");
}

static void song_lists_go_by_title_and_subtitle(void **state) {
    (void)state;
    write_chart("songs/1.tja", "TITLE:Twin\nSUBTITLE:--First");
    write_chart("songs/2.tja", "TITLE:Twin\nSUBTITLE:--Second");
    write_chart("songs/3.tja", "TITLE:Drum\nTITLEJA:太鼓");
    scratch_write("songs/0 list/song_list.txt",
                  "abc|太鼓|\r\nshort|Twin\r\n|Missing|\r\nabc|Twin|--Second\r\nabc|Drum|Other");
    live *game = browse(ARGS("songs"));
    assert_text(live_state(game), "items.0.songs", "2");
    json_t *list = order(game, "open 0");
    assert_listed(list, "Drum|Twin");
    assert_text(list, "items.1.subtitle", "Second");
    assert_text(list, "songs", "3");
    assert_text(order(game, "mark Twin/Second"), "marked_index", "1");
    assert_text(order(game, "mark Twin/First"), "marked_index", "-1");
    assert_text(order(game, "mark Missing"), "marked", "null");
}

static void generated_folders_follow_the_player(void **state) {
    (void)state;
    static const int levels[] = {2, 7, 8, 8, 13};
    const struct timespec long_ago[] = {{0}, {.tv_sec = time(NULL) - 15L * 24 * 60 * 60}};
    for (int i = 0; i < 5; i++) {
        const char *chart = write_chart(scratch_text("songs/%c.tja", 'a' + i),
                                        scratch_text("TITLE:%c\nLEVEL:%d", 'A' + i, levels[i]));
        if (i != 1)
            assert_int_equal(utimensat(AT_FDCWD, chart, long_ago, 0), 0);
    }
    scratch_write("songs/loved/box.def", "#TITLE:Loved\n#COLLECTION:FAVORITE\n");
    live *game = browse(ARGS("songs"));
    assert_listed(live_state(game), "A|B|C|D|E|Loved|#2|#3|#4|#5|#6");
    order(game, "favourite D");
    assert_text(order(game, "favourite A"), "items.5.songs", "2");
    assert_listed(order(game, "open 5"), "A|D");
    order(game, "choose B");
    assert_listed(order(game, "collection 2"), "B");
    assert_listed(order(game, "choose E"), "E|B");
    assert_listed(order(game, "collection 3"), "B");
    assert_listed(order(game, "collection 4"), "A|B|C|D|E");
    assert_listed(order(game, "clear C"), "D|B|C");

    assert_listed(order(game, "oni 8"), "C|D");
    assert_listed(order(game, "oni 10"), "E");
    assert_listed(order(game, "search d"), "D");
    assert_text(order(game, "count"), "oni.8", "2 1 0");
    json_t *counted = order(game, "master D");
    assert_text(counted, "oni.8", "2 2 1");
    assert_text(counted, "oni.0", "5 2 1");
    assert_int_equal(live_finish(game)->status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(directories_become_boxes),
        scratch_test(folder_files_describe_and_are_inherited),
        scratch_test(a_song_carries_its_files_and_courses),
        scratch_test(song_lists_go_by_title_and_subtitle),
        scratch_test(generated_folders_follow_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
