/* Lyrics and Tower lives, in the chart library. */
#include "taiko/rig.h"

#include <bachi/taiko/dan.h>
#include <bachi/taiko/lyrics.h>
#include <bachi/taiko/tower.h>
#include <string.h>

#define TOWER(life) "BPM:60|COURSE:Tower|" life "|#START|1111,|1111,|1,|,|#END"

/* `expected` is each line as "MS=TEXT|". */
static void assert_lines(const char *bytes, size_t size, const char *expected) {
    taiko_error error;
    const taiko_lyrics *lyrics = taiko_lyrics_read(rig_arena(), bytes, size, &error);
    assert_non_null(lyrics);
    g_autoptr(GString) found = g_string_new(NULL);
    for (uint32_t i = 0; i < lyrics->count; i++)
        g_string_append_printf(found, "%d=%s|", (int)(lyrics->lines[i].time_us / 1000),
                               lyrics->lines[i].text);
    assert_string_equal(found->str, expected);
}

static void assert_read(const char *text, const char *expected) {
    assert_lines(text, strlen(text), expected);
}

static void lrc_has_repeats_an_offset_and_word_stamps(void **state G_GNUC_UNUSED) {
    assert_read("[ti:Song]\n[00:05.5][00:01.25] <00:01.25> one <00:02.00> two[00:03.00]\n"
                "[00:03]\n[01:00:50][Chorus] <3\n[01:00.500]twin\n[offset:+250]",
                "1000=one two|2750=|5250=one two|60250=[Chorus] <3\ntwin|");
}

static void lrc_reads_the_same_in_every_encoding(void **state G_GNUC_UNUSED) {
    static const char *const encodings[] = {"UTF-8", "CP932", "UTF-16"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize size;
        g_autofree char *bytes = g_convert("[00:01.00]祭りの表\r\n[00:02.00]\r\n", -1, encodings[i],
                                           "UTF-8", NULL, &size, NULL);
        assert_lines(bytes, size, "1000=祭りの表|2000=|");
    }
}

static void vtt_drops_markup_and_stacks_overlaps(void **state G_GNUC_UNUSED) {
    assert_read(
        "\xEF\xBB\xBFWEBVTT\r\n\r\nSTYLE\r\n::cue { color: red }\r\n\r\nNOTE 00:00.000\r\n\r\n"
        "last\r\n1:00:00.000 --> 1:00:01.000\r\n<ruby>祭<rt>まつり</rt></ruby>&#x308A;\r\n\r\n"
        "2\r\n00:01.000 --> 00:04.000 align:start\r\n<v Pon><b>a</b> &amp;lt; &\r\nb\r\n\r\n"
        "00:02.000 --> 00:03.000\r\n1 < 2 &#62; 0",
        "1000=a &lt; &\nb|2000=a &lt; &\nb\n1 < 2 > 0|3000=a &lt; &\nb|4000=|"
        "3600000=祭り|3601000=|");
}

static void bad_lyrics_are_refused_with_the_cause(void **state G_GNUC_UNUSED) {
    taiko_error error;
    assert_null(taiko_lyrics_read(rig_arena(), "la la", 5, &error));
    assert_non_null(strstr(error.text, "no line has a time"));
    g_autofree char *large = g_strnfill(TAIKO_MAX_LYRICS_BYTES + 1, 'a');
    assert_null(taiko_lyrics_read(rig_arena(), large, strlen(large), &error));
    assert_non_null(strstr(error.text, "limit of 1 MiB"));
}

static void a_long_line_is_cut_between_characters(void **state G_GNUC_UNUSED) {
    g_autofree char *kept = g_strnfill(TAIKO_MAX_LYRIC_BYTES - 1, 'a');
    g_autofree char *file = g_strdup_printf("[00:00]%s祭り", kept);
    g_autofree char *expected = g_strdup_printf("0=%s|", kept);
    assert_read(file, expected);
}

static void a_charts_lyrics_follow_the_route_at_any_time(void **state G_GNUC_UNUSED) {
    static const char chart[] = "BPM:240|#START|#LYRIC a\\nb // aside|1,|,|#BRANCHSTART p,50,100|"
                                "#N|#LYRIC low|1,|#M|#LYRIC high|1,|#BRANCHEND|#LYRIC|1,|#END";
    for (int hits = 0; hits < 2; hits++) {
        taiko_play *play = rig_play(chart, NULL);
        rig_hit(play, hits ? "D0" : "K0", NULL);
        taiko_play_finish(play, NULL);
        const taiko_lyrics *lyrics = &taiko_play_course(play)->lyrics;
        assert_string_equal(taiko_lyrics_at(lyrics, play, 3000000)->text, "");
        assert_string_equal(taiko_lyrics_at(lyrics, play, 2000000)->text, hits ? "high" : "low");
        assert_string_equal(taiko_lyrics_at(lyrics, play, 1999999)->text, "a\nb");
        assert_null(taiko_lyrics_at(lyrics, play, -1));
    }
}

static void each_song_of_a_dan_takes_its_entry(void **state G_GNUC_UNUSED) {
    const taiko_song *song = rig_song("LYRICFILE:, b.lrc|COURSE:Dan|#START|#NEXTSONG A|1,|"
                                      "#NEXTSONG B|1,|#NEXTSONG C|1,|#END");
    const taiko_dan *dan = taiko_dan_build(rig_arena(), song->bodies, NULL);
    for (int i = 0; i < 3; i++)
        assert_string_equal(dan->songs[i].course->body->headers.lyrics, i == 1 ? "b.lrc" : "");
}

static void the_last_life_ends_the_play_where_it_was_lost(void **state G_GNUC_UNUSED) {
    taiko_play *play = rig_play(TOWER(""), NULL);
    taiko_play_advance(play, 4100000, NULL);
    assert_int_equal(taiko_play_tower(play).lives, 1);
    rig_hit(play, "D5000", NULL);
    assert_true(taiko_play_status(play).finished);
    taiko_play_finish(play, NULL);
    const taiko_tower fallen = {.lives = 0, .full_lives = 5, .floor = 2, .floors = 3};
    const taiko_tower tower = taiko_play_tower(play);
    assert_memory_equal(&tower, &fallen, sizeof tower);
    rig_assert_judged(taiko_play_result(play), 0, 0, 5);
    assert_int_equal(taiko_play_result(play).crown, TAIKO_CROWN_NONE);
    taiko_play_reset(play);
    assert_int_equal(taiko_play_tower(play).lives, 5);
}

static void nothing_counts_after_the_last_life(void **state G_GNUC_UNUSED) {
    rig_assert_judged(rig_result("BPM:2400|COURSE:Tower|LIFE:1|#START|1111,|#END", "D130", NULL), 0,
                      0, 1);
    rig_assert_judged(rig_result("BPM:2400|COURSE:Tower|LIFE:1|#START|1111,|#END", "D105", NULL), 0,
                      0, 1);
}

static void lives_and_not_the_gauge_decide_the_crown(void **state G_GNUC_UNUSED) {
    static const char all_but_one[] = "D0 D1000 D2000 D3000 D4000 D5000 D6000 D7000";
    assert_int_equal(rig_result(TOWER("LIFE:9"), "D0", NULL).crown, TAIKO_CROWN_SILVER);
    assert_int_equal(rig_result(TOWER("LIFE:1"), all_but_one, NULL).crown, TAIKO_CROWN_NONE);
    assert_int_equal(rig_auto_result(rig_course(TOWER("LIFE:1")), NULL).crown, TAIKO_CROWN_RAINBOW);
}

static void only_a_tower_in_earnest_has_lives(void **state G_GNUC_UNUSED) {
    assert_int_equal(rig_result("LIFE:1|#START|111,|#END", "", NULL).bad, 3);
    assert_int_equal(rig_result(TOWER("LIFE:1"), "", &(taiko_options){.without_lives = true}).bad,
                     9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(lrc_has_repeats_an_offset_and_word_stamps),
        RIG_TEST(lrc_reads_the_same_in_every_encoding),
        RIG_TEST(vtt_drops_markup_and_stacks_overlaps),
        RIG_TEST(bad_lyrics_are_refused_with_the_cause),
        RIG_TEST(a_long_line_is_cut_between_characters),
        RIG_TEST(a_charts_lyrics_follow_the_route_at_any_time),
        RIG_TEST(each_song_of_a_dan_takes_its_entry),
        RIG_TEST(the_last_life_ends_the_play_where_it_was_lost),
        RIG_TEST(nothing_counts_after_the_last_life),
        RIG_TEST(lives_and_not_the_gauge_decide_the_crown),
        RIG_TEST(only_a_tower_in_earnest_has_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
