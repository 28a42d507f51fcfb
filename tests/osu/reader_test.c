/* One .osu file, as notes, bar lines and headers. */
#include "support/run.h"

#include <bachi/taiko/check.h>
#include <bachi/taiko/course.h>
#include <bachi/taiko/osu.h>
#include <string.h>

#define HEAD "osu file format v14\n[General]\nMode: 1\n"
#define RED "0,500,4,1,0,100,1,0\n"

static void free_heap(void *heap) {
    taiko_heap_free(heap);
    g_free(heap);
}

static taiko_arena arena(void) {
    return taiko_heap_arena(scratch_keep(g_new0(taiko_heap, 1), free_heap));
}

static const char *chart(const char *keys, const char *points, const char *objects) {
    return scratch_text(HEAD "%s\n[TimingPoints]\n%s\n[HitObjects]\n%s", keys, points, objects);
}

static const taiko_course *try_building(const char *text, taiko_error *error) {
    const taiko_song *song = taiko_song_read(arena(), text, strlen(text), error);
    return song ? taiko_course_build(arena(), song->bodies, error) : NULL;
}

static const taiko_course *build(const char *text) {
    taiko_error error;
    const taiko_course *course = try_building(text, &error);
    if (!course)
        fail_msg("%s", error.text);
    return course;
}

static const char *refusal(const char *text) {
    taiko_error error;
    assert_null(try_building(text, &error));
    return scratch_text("%s", error.text);
}

static double ms(taiko_mark mark) {
    return (double)mark.time_us / 1000;
}

/* Each as SYMBOL@TIME, with -END for a long note, xHITS for a balloon and ! in go-go. */
static const char *notes_of(const taiko_course *course) {
    const char *text = "";
    for (const taiko_note *note = course->notes; note < course->notes + course->note_count; note++)
        text = scratch_text(
            "%s%s%c@%.10g%s%s%s", text, *text ? " " : "", note->symbol, ms(note->head),
            note->spans ? scratch_text("-%.10g", ms(note->spans->end)) : "",
            note->spans && note->spans->hits_needed ? scratch_text("x%u", note->spans->hits_needed)
                                                    : "",
            note->gogo ? "!" : "");
    return text;
}

static const char *bars_of(const taiko_course *course) {
    const char *text = "";
    for (const taiko_bar *bar = course->bars; bar < course->bars + course->bar_count; bar++)
        if (!bar->hidden)
            text = scratch_text("%s%s%g", text, *text ? " " : "", ms(bar->mark));
    return text;
}

#define assert_notes(keys, points, objects, notes)                                                 \
    assert_string_equal(notes_of(build(chart(keys, points, objects))), notes)

static void hit_sounds_choose_the_note(void **state) {
    (void)state;
    assert_notes("", RED,
                 "0,0,-7,1,0\n0,0,101,5,1\n0,0,202,1,2\n0,0,303,1,8\n0,0,404,1,10\n"
                 "0,0,505,21,4,0:0:0:0:\n0,0,606,1,6\n0,0,707.25,1,12",
                 "1@-7 1@101 2@202 2@303 2@404 3@505 4@606 4@707.25");
}

static void sliders_are_rolls(void **state) {
    (void)state;
    assert_notes("SliderMultiplier:2", RED "4000,-50,4,1,0,100,0,0\n8000,250,4,1,0,100,1,0",
                 "0,0,0,2,0,L|9:9,1,200\n0,0,1000,2,4,B|1:1|2:2,3,200,0|0,0:0|0:0\n"
                 "0,0,4000,2,2,L|9:9,1,200\n0,0,8000,2,0,L|9:9,1,200",
                 "5@0-500 6@1000-2500 5@4000-4250 5@8000-8250");
    assert_notes("", RED, "0,0,0,2,0,L|9:9,1,1400\n0,0,1000,1,0", "5@0-950 1@1000");
}

static void spinners_are_balloons(void **state) {
    (void)state;
    assert_notes("OverallDifficulty:0", RED, "0,0,0,12,0,2000", "7@0-2000x9");
    assert_notes("", RED, "0,0,0,12,0,2000", "7@0-2000x16");
    assert_notes("OverallDifficulty:10", RED, "0,0,0,12,0,2000", "7@0-2000x24");
    assert_notes("", RED, "0,0,500,8,0,100", "7@500-500x1");
}

static void red_points_set_tempo_and_bars(void **state) {
    (void)state;
    const taiko_course *course =
        build(chart("", "-1900,500,4,1,0,100,1,0\n4100.4,250,3,1,0,100,1,0\n5000,250,4,1,0,100,1,8",
                    "0,0,100,1,0\n0,0,4500,1,0\n0,0,7000,1,0"));
    assert_string_equal(bars_of(course), "100 2100 4100.4 4850.4 6000 7000");
    assert_true(course->notes[0].head.motion->bpm == 120);
    assert_true(course->notes[1].head.motion->bpm == 240);
    assert_true(taiko_course_pulse(course, 4500000).bpm == 240);
    assert_true(taiko_course_pulse(course, 100000).beat == 4);
}

static void green_points_set_speed_and_kiai(void **state) {
    (void)state;
    const taiko_course *course =
        build(chart("SliderMultiplier:2.8",
                    RED "1000,-50,4,1,0,100,0,1\n2000,500,4,1,0,100,1,0\n"
                        "3000,-200,4,1,0,100,0,1\n3000,500,4,1,0,100,1,0\n4000,NaN,4,1,0,100,0,0",
                    "0,0,999,1,0\n0,0,1000,1,0\n0,0,2000,1,0\n0,0,3000,1,0\n0,0,4000,1,0"));
    assert_string_equal(notes_of(course), "1@999 1@1000! 1@2000 1@3000! 1@4000");
    static const double scrolls[] = {2, 4, 2, 1, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(scrolls); i++)
        assert_true(course->notes[i].head.motion->scroll_x == scrolls[i]);
    assert_int_equal(course->cue_count, 4);
    assert_int_equal(course->cues[0].kind, TAIKO_CUE_GOGO_START);
    assert_int_equal(course->cues[0].time_us, 1000000);
}

static void headers_are_read(void **state) {
    (void)state;
    const taiko_body *body =
        build(chart("AudioFilename: a\\b.mp3 \nPreviewTime: 1500\n[Metadata]\nTitle:Re: //Road\n"
                    "TitleUnicode:道\nArtist:Pon\nArtistUnicode:ポン\nCreator:Kon\nBeatmapSetID:7\n"
                    "[Events]\n//0,0,no\n1,0,\"v.avi\"\n0,0,\"sky, blue.png\",0,0",
                    RED, "0,0,0,1,0"))
            ->body;
    const taiko_headers *read = &body->headers;
    assert_string_equal(scratch_text("%s|%s|%s|%s|%s|%s|%s", read->title[TAIKO_LANGUAGE_PLAIN],
                                     read->title[TAIKO_LANGUAGE_JA],
                                     read->subtitle[TAIKO_LANGUAGE_PLAIN],
                                     read->subtitle[TAIKO_LANGUAGE_JA], read->maker, read->wave,
                                     read->background_image),
                        "Re: //Road|道|Pon|ポン|Kon|a/b.mp3|sky, blue.png");
    assert_int_equal(read->demo_start_us, 1500000);
    assert_int_equal(body->osu->set_id, 7);
    assert_int_equal(build(chart("PreviewTime: -1", RED, "0,0,0,1,0"))->body->headers.demo_start_us,
                     0);
}

static void names_choose_the_course(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"KANTAN", "easy"},     {"Pon's Futsuu", "normal"},  {"Muzukashii", "hard"},
        {"Ura's Oni", "oni"},   {"Taiko Inner Oni", "ura"},  {"Ura Oni", "ura"},
        {"むずかしい", "hard"}, {"Sakura Harmonics", "easy"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *text = chart(scratch_text("Version:%s", cases[i][0]), RED, "0,0,0,1,0");
        assert_string_equal(taiko_difficulty_name(build(text)->body->difficulty).text, cases[i][1]);
    }
}

static void untidy_files_read_the_same(void **state) {
    (void)state;
    const taiko_course *clean = build(chart("", RED "1000,-50,4,1,0,100,0,0",
                                            "0,0,0,1,0\n0,0,1000,2,0,L|1:1,1,280\n0,0,2000,1,2"));
    assert_string_equal(notes_of(clean), "1@0 5@1000-1500 2@2000");
    const taiko_course *untidy =
        build("\xEF\xBB\xBF\r\nosu file format v5\r\n\r\n[HitObjects] \r\n0,0,2000,1,2,\r\n"
              " 0, 0, 1000, 2, 0, L|1:1, 1, 280\r\n// intro\r\n0,0,0,1,0\r\n"
              "[TimingPoints]\r\n1000,-50\r\n0,500\r\n[General]\r\nMode :1");
    assert_string_equal(notes_of(untidy), notes_of(clean));
    assert_string_equal(bars_of(untidy), "0 2000");
    assert_int_equal(taiko_course_hash(untidy), taiko_course_hash(clean));
    assert_string_equal(bars_of(build(chart("", "", "0,0,4000,1,0"))), "0 2000 4000");
}

static taiko_file_state find_nothing(void *owner, const char *name, bool is_audio) {
    (void)owner;
    (void)name;
    (void)is_audio;
    return TAIKO_FILE_MISSING;
}

static void check_tells_of_missing_audio(void **state) {
    (void)state;
    const char *text = chart("AudioFilename: a.ogg", RED, "0,0,0,1,0\nwhat");
    const taiko_findings *findings =
        taiko_check(arena(), text, strlen(text), &(taiko_file_finder){find_nothing, NULL});
    assert_int_equal(findings->count, 2);
    assert_contains(findings->items[0].text, "\"a.ogg\" is missing");
    assert_int_equal(findings->items[1].line, 10);
}

static void odd_numbers_do_no_harm(void **state) {
    (void)state;
    const char *text = chart("SliderMultiplier:NaN", "0,NaN,4,1,0,100,1,0\nInfinity,1\n" RED,
                             "0,0,NaN,1,0\n0,0,5,1,0\n0,0,9,128,0\n0,0,100,2,0,L,1e99,1e99\n"
                             "0,0,900,8,0,1e99\n0,0,2000,2,0,L,-1,NaN");
    assert_string_equal(notes_of(build(text)), "1@5 5@100-850 7@900-1950x8 5@2000-2000");
    const taiko_findings *findings = taiko_check(arena(), text, strlen(text), NULL);
    assert_int_equal(findings->count, 1);
    assert_int_equal(findings->items->line, 6);
    assert_contains(findings->items->text, "4 in all");
    assert_string_equal(bars_of(build(chart("", "0,1e-300\n10,1e300,1e99", "0,0,60000,1,0"))),
                        "0 10");
    assert_int_equal(build(chart("", "-4e8,500", "0,0,1000,1,0"))->bar_count, 1);
}

static void refusals_name_their_cause(void **state) {
    (void)state;
    assert_contains(refusal("osu file format v3\n[HitObjects]\n0,0,0,1,0"), "for osu!standard");
    assert_contains(refusal(chart("Mode: 3", RED, "0,0,0,1,0")), "for osu!mania");
    assert_contains(refusal(chart("", RED, "")), "no notes");
    assert_contains(refusal(chart("", "", "0,0,1e99,1,0")), "line 8 lies beyond the limit of 24");
    assert_contains(refusal(chart("", "0,1,1", "0,0,2000000,1,0")), "limit of 1000000 measures");
    g_autoptr(GString) notes = g_string_new(NULL);
    for (int i = 0; i <= TAIKO_MAX_NOTES; i++)
        g_string_append(notes, ",,1,1\n");
    assert_contains(refusal(chart("", RED, notes->str)), "limit of 1000000 notes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(hit_sounds_choose_the_note),      scratch_test(sliders_are_rolls),
        scratch_test(spinners_are_balloons),           scratch_test(red_points_set_tempo_and_bars),
        scratch_test(green_points_set_speed_and_kiai), scratch_test(headers_are_read),
        scratch_test(names_choose_the_course),         scratch_test(untidy_files_read_the_same),
        scratch_test(odd_numbers_do_no_harm),          scratch_test(check_tells_of_missing_audio),
        scratch_test(refusals_name_their_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
