#include "support/run.h"

#include <bachi/taiko/check.h>
#include <string.h>
#include <unistd.h>

#define BODY(lines) "#START\n" lines "#END\n"
#define PATHS "#N\n1,\n#E\n2,\n#M\n3,\n"
#define LEAD "1,\n5008,\n1,\n"
#define BRANCH(condition) BODY(LEAD "#BRANCHSTART " condition "\n" PATHS)

/* The findings as lines of "LINE: SEVERITY: TEXT". */
static const char *check_bytes(const void *bytes, size_t size) {
    taiko_heap heap = {0};
    const taiko_findings *findings = taiko_check(taiko_heap_arena(&heap), bytes, size, NULL);
    assert_non_null(findings);
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < findings->count; i++) {
        const taiko_finding *each = &findings->items[i];
        g_string_append_printf(text, "%u: %s: %s\n", each->line,
                               taiko_severity_name(each->severity).text, each->text);
    }
    taiko_heap_free(&heap);
    return scratch_keep(g_string_free(text, false), g_free);
}

static const char *check_text(const char *chart) {
    return check_bytes(chart, strlen(chart));
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void each_fault_gives_one_finding_on_its_line(void **state) {
    (void)state;
    static const struct {
        const char *chart, *start, *part;
    } faults[] = {
        {BODY("#GOGSTART\n"), "2: warning", "did you mean \"#GOGOSTART\"?"},
        {BODY("#scorll 2\n"), "2: warning", "did you mean \"#SCROLL\"?"},
        {BODY("#BPM 150\n"), "2: warning", "\"#BPMCHANGE\"?"},
        {BODY("#WIBBLE\n"), "2: warning", "unknown command \"#WIBBLE\" is skipped; correct"},
        {BODY("GOGOSTART\n,\n"), "2: warning", "read as notes; did you mean \"#GOGOSTART\"?"},
        {"SCOREDIEF:3\n" BODY(""), "1: warning", "\"SCOREDIFF:\"?"},
        {"#TITLE:x\n" BODY(""), "1: warning", "\"TITLE:\"?"},
        {"OFFSET -1.5\n" BODY(""), "1: warning", "\"OFFSET:\"?"},
        {"BPM:fast\n" BODY(""), "1: warning", "not a number"},
        {"BPM:0\n" BODY(""), "1: warning", "read as 120"},
        {"BPM:12O\n" BODY(""), "1: warning", "read as 12, without the \"O\""},
        {"LEVEL:-3\n" BODY(""), "1: warning", "below 0"},
        {"DANTICKCOLOR:red\n" BODY(""), "1: warning", "#rrggbb"},
        {"COURSE:Extreme\n" BODY(""), "1: warning", "read as Oni"},
        {"WAVE:a.ogg\n" BODY("1,\n"), "2: warning", "no BPM"},
        {BODY("#BPMCHANGE 0\n"), "2: warning", "other than 0"},
        {BODY("#MEASURE 3\n"), "2: warning", "#MEASURE 3/4"},
        {BODY("#SCROLL fast\n"), "2: warning", "a speed"},
        {BODY("#SCROLL 1.2.5\n"), "2: warning", "read as 1.2"},
        {BODY("#DELAY\n"), "2: warning", "seconds"},
        {BODY("#SUDDEN\n"), "2: warning", "two times"},
        {BODY("#DIRECTION 8\n"), "2: warning", "0 to 7"},
        {BODY("#SENOTECHANGE 13\n"), "2: warning", "1 to 12"},
        {BODY("#JPOSSCROLL 1\n"), "2: warning", "pixels"},
        {BODY("BPM:150\n"), "2: warning", "use #BPMCHANGE"},
        {"#GOGOSTART\n" BODY(""), "1: warning", "outside a course"},
        {BODY("") "1010,\n2020,\n", "3: warning", "not played"},
        {BODY("") "#END\n", "3: warning", "no #START"},
        {"\n#START\n1,\n", "2: warning", "no #END"},
        {"#START\n1,\nCOURSE:Easy\n" BODY(""), "1: warning", "no #END"},
        {BODY("") BODY(""), "3: warning", "duplicate oni course"},
        {BODY("1,\n1010\n// end\n"), "3: warning", "no closing comma"},
        {BODY("10l0,\n"), "2: warning", "at \"l0,\""},
        {BODY("1,#scroll\n"), "2: warning", "its own line"},
        {BODY("1O1O,\n"), "2: warning", "O is not a note"},
        {BODY("5,\n0,\n1,\n"), "2: warning", "unclosed roll runs until the next note"},
        {"BALLOON:3\n" BODY("7,\n0,\n"), "3: warning", "unclosed balloon runs until the end"},
        {BODY("5,\n7,\n8,\n"), "3: warning", "this 7 is skipped"},
        {BODY("58,\n08,\n"), "3: warning", "ends no roll"},
        {"BALLOON:3\n" BODY("78,\n78,\n98,\n"), "4: warning", "1 count for 3 balloons"},
        {"BALLOON:3,4,5\n" BODY("78,\n"), "1: warning", "2 unused counts"},
        {"BALLOONNOR:3\nBALLOONEXP:3\n" BODY("78,\n"), "4: warning", "BALLOONMAS has 0 counts"},
        {"BALLOONMAS:3\nBALLOON:3\n" BODY("78,\n") "COURSE:0\nBALLOON:9\n" BODY("78,\n"),
         "7: warning", "overrules"},
        {"#START P1\n#END\n#START P2\n8,\n#END\n", "4: warning", "ends no roll"},
        {BODY("#N\n1,\n"), "2: warning", "outside a branch"},
        {BODY("#BRANCHSTART x,1,2\n"), "2: warning", "cannot be read"},
        {BODY(LEAD "#BRANCHSTART p,1,2\n#N\n1,\n#M\n1,\n"), "5: warning", "no #E path"},
        {BODY(LEAD "#BRANCHSTART p,1,2\n" PATHS "#E\n1,\n"), "12: warning", "already has a #E"},
        {BODY(LEAD "#BRANCHSTART p,1,2\n#N\n1,\n#E\n1,\n1,\n#M\n1,\n"), "8: warning",
         "#E lasts 4 s and #M 2 s"},
        {BODY(LEAD "#BRANCHSTART p,1,2\n#N\n1\n#E\n1,\n#M\n1,\n"), "7: warning",
         "no closing comma"},
        {BODY("1,\n1,\n5,\n#BRANCHSTART p,1,2\n#N\n8,\n#E\n0,\n#M\n8,\n"), "4: warning",
         "unclosed"},
        {BRANCH("p,70,101"), "5: warning", "Master route is unreachable here, as accuracy"},
        {BRANCH("p,90,80"), "5: warning", "Expert route is unreachable here, as whoever"},
        {BRANCH("r,0,5"), "5: warning", "Normal route is unreachable"},
        {BODY("58,\n#SECTION\n1,\n1,\n#BRANCHSTART r,5,9\n#N\n1,\n#E\n,\n#M\n1,\n"), "6: warning",
         "no roll is counted"},
        {BODY("#LEVELHOLD\n" LEAD "#BRANCHSTART p,1,2\n#N\n1,\n#M\n1,\n"), "6: warning",
         "#LEVELHOLD keeps"},
        {"", "1: error", "empty"},
        {"TITLE:x\n", "1: error", "no #START"},
        {"COURSE:Dan\n" BODY("#NEXTSONG a,,,\nEXAM2:q,1,2,m\n1,\n"), "4: error", "EXAM2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        const char *found = check_text(faults[i].chart);
        if (count_lines(found) != 1 || !g_str_has_prefix(found, faults[i].start) ||
            !strstr(found, faults[i].part))
            fail_msg("%s\ngave\n%s", faults[i].chart, found);
    }
}

static void correct_charts_give_nothing(void **state) {
    (void)state;
    static const char *const charts[] = {
        "SIDE:Ex\nSTYLE:1\nGAME:Taiko\nEXAMSONG22:x\n" BODY("#CAMZOOM 2\n#SPLITLANE\n1,\n"),
        "=====\n#####\nTitle music by a friend\nhttps://example.org\n#HBSCROLL\n" BODY(""),
        "BPM: 180,5 // fast\nLEVEL:10+\nSCOREINIT:400,1000\nOFFSET:\ncourse:edit\n" BODY(""),
        BODY("#measure3/4\n#SCROLL 1+2i\n#SCROLL 2 // x\n#SENOTECHANGE 12\n#LYRIC la\n"),
        BODY("１０１０，\n10 20\t30,/100\n2210,, // rest\nABCFG,\n5C58,\n"),
        "BALLOON:9,4,\n" BODY("7778,\n9009008,\n") "COURSE:Easy\n" BODY("1,\n"),
        "BALLOON:0\n" BODY("1,\n"),
        "WAVE:a.ogg\n" BODY("#BPMCHANGE 150\n1,\n"),
        "#START\n#END\n#START P1\n#END\n#START 2P\n#END\n",
        "COURSE:Dan\nEXAM1:g,90,100,m\nEXAM2:,,,\n" BODY("#NEXTSONG a,,,\nEXAM3:jb,3,1,l\n1,\n"),
        BRANCH("p 70, 90"),
        BRANCH("r,1,2"),
        BRANCH("s,100,200"),
        BODY(LEAD "#SECTION\n#BRANCHSTART p,70,90\n" PATHS),
        BODY("#BRANCHSTART p,0,0\n#N\n#M\n1,\n"),
        BODY(LEAD "#BRANCHSTART p,1,2\n" PATHS "#BRANCHSTART p,101,102\n" PATHS
                  "#BRANCHSTART p,0,85\n" PATHS),
        BODY(LEAD "#BRANCHSTART p,1,2\n#N\n#LEVELHOLD\n1,\n1,\n#E\n1,\n1,\n#M\n1,\n1,\n"
                  "#BRANCHSTART p,1,2\n" PATHS),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(charts); i++)
        if (*check_text(charts[i]))
            fail_msg("%s\ngave\n%s", charts[i], check_text(charts[i]));
}

static void lines_are_counted_in_any_encoding(void **state) {
    (void)state;
    static const char *const encodings[] = {"UTF-8", "CP932", "UTF-16"};
    static const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings) * G_N_ELEMENTS(ends); i++) {
        g_autoptr(GString) chart = g_string_new("TITLE:表ソング\n\n\n#START\n// 能\n\n08,\n#END");
        g_string_replace(chart, "\n", ends[i % 3], 0);
        gsize size;
        g_autofree char *bytes =
            g_convert(chart->str, -1, encodings[i / 3], "UTF-8", NULL, &size, NULL);
        assert_true(g_str_has_prefix(check_bytes(bytes, size), "7: warning: this 8"));
    }
}

static void quoted_text_is_short_and_inert(void **state) {
    (void)state;
    /* The bytes of CSI, and of a right-to-left override, are split up for the compiler's sake. */
    assert_contains(
        check_text(scratch_text("COURSE:\033[2J\a\xC2\x9B%%s\xE2\x80%c!\n" BODY(""), 0xAE)),
        "\"?[2J??%s?!\"");
    g_autoptr(GString) chart = g_string_new("COURSE:x");
    for (int i = 0; i < 500; i++)
        g_string_append(chart, "鬼");
    const char *found = check_text(g_string_append(chart, "\n" BODY(""))->str);
    assert_contains(found, "鬼...\" is read as Oni");
    assert_true(g_utf8_validate(found, -1, NULL));
}

static const run *run_check(const char *first, const char *second) {
    return run_program(ARGS(build_path("bin/bachi-chart"), "check", first, second), NULL);
}

static void the_cap_keeps_the_first_findings_and_every_error(void **state) {
    (void)state;
    g_autoptr(GString) chart = g_string_new("COURSE:Dan\n#START\n8,\n");
    for (int i = 0; i < 300; i++)
        g_string_append(chart, "#WIBBLE\n");
    scratch_write("many.tja", g_string_append(chart, "EXAM1:x\n#END\n")->str);
    const run *result = run_check("many.tja", NULL);
    assert_int_equal(result->status, 1);
    assert_int_equal(count_lines(result->out), TAIKO_MAX_FINDINGS + 1);
    assert_true(g_str_has_prefix(result->out, "many.tja:3: warning: this 8"));
    assert_contains(result->out, "many.tja:304: error: ");
    assert_contains(result->out, "102 more not shown");
    assert_int_equal(count_lines(run_check("--quiet", "many.tja")->out), 1);
}

static void named_files_are_looked_for(void **state) {
    (void)state;
    scratch_write("secret.png", "");
    scratch_write("pack/song/Words.LRC", "");
    scratch_write("pack/song/a.ogg", "");
    assert_int_equal(symlink("../../secret.png", scratch_path("pack/song/link.png")), 0);
    scratch_write("pack/song/a.tja",
                  "BPM:99\nWAVE:old.ogg\nPREIMAGE:..\\..\\secret.png\nBGIMAGE:link.png\n"
                  "LYRICS:words.lrc\n" BODY("") "COURSE:Easy\n" BODY(""));
    scratch_write("pack/song/d\033.tja",
                  "BPM:99\nCOURSE:Dan\nLYRICS:,no.vtt\nPREIMAGE:no.png\n" BODY(
                      "#NEXTSONG a,,,A.OGG\n1,\n#NEXTSONG b,,,b.ogg\n1,\n"));
    const run *result = run_check("pack/song/a.tja", "pack/song/d\033.tja");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "a.tja:2: warning: the audio file \"old.ogg\" is missing, so the");
    assert_contains(result->out,
                    "a.tja:3: warning: the jacket file \"../../secret.png\" is outside");
    assert_contains(result->out, "a.tja:4: warning: the background file \"link.png\" is outside");
    assert_contains(result->out, "d?.tja:3: warning: the lyrics file \"no.vtt\" is missing");
    assert_contains(result->out, "d?.tja:4: warning: the jacket file \"no.png\" is missing");
    assert_contains(result->out, "d?.tja:8: warning: the audio file \"b.ogg\" is missing");
    assert_int_equal(count_lines(result->out), 6);
    assert_string_equal(run_check("--quiet", "pack/song/a.tja")->out, "");
}

static void audio_may_be_shared_with_other_songs(void **state) {
    (void)state;
    scratch_write("pack/shared-audio/x.ogg", "");
    scratch_write("pack/song/a.tja",
                  "BPM:99\nWAVE:../shared-audio/x.ogg\nPREIMAGE:../no.png\n" BODY(""));
    const run *result = run_check("pack/song/a.tja", NULL);
    assert_contains(result->out, "a.tja:3: warning: the jacket file \"../no.png\" is missing");
    assert_int_equal(count_lines(result->out), 1);
}

static void a_file_name_in_an_error_is_inert(void **state) {
    (void)state;
    const run *result =
        run_program(ARGS(build_path("bin/bachi-chart"), "info", "a\033[2J.tja"), NULL);
    assert_contains(result->err, "a?[2J.tja: cannot read");
}

static void a_missing_chart_fails_and_the_rest_go_on(void **state) {
    (void)state;
    scratch_write("b.tja", BODY("8,\n"));
    const run *result = run_check("a.tja", "b.tja");
    assert_int_equal(result->status, 1);
    assert_contains(result->out, "a.tja:1: error: cannot read the file");
    assert_contains(result->out, "b.tja:2: warning: ");
    assert_int_equal(run_check("--quiet", NULL)->status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_fault_gives_one_finding_on_its_line),
        scratch_test(correct_charts_give_nothing),
        scratch_test(lines_are_counted_in_any_encoding),
        scratch_test(quoted_text_is_short_and_inert),
        scratch_test(the_cap_keeps_the_first_findings_and_every_error),
        scratch_test(named_files_are_looked_for),
        scratch_test(audio_may_be_shared_with_other_songs),
        scratch_test(a_file_name_in_an_error_is_inert),
        scratch_test(a_missing_chart_fails_and_the_rest_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
