/* Our own files, saved again as editors and people save them. */
#include "table.h"

#include <bachi/taiko/folder.h>
#include <string.h>

typedef struct saving {
    const char *name;
    const char *pattern, *replacement; /* a regular expression, for each line */
    gunichar (*retype)(gunichar);      /* for all but text values */
    const char *encoding;
} saving;

static gunichar full_width(gunichar c) {
    return c == ' ' ? 0x3000 : c > ' ' && c <= '~' && c != '/' && c != '|' ? c + 0xFEE0 : c;
}

static const saving savings[] = {
    {"CRLF", "\n", "\r\n", NULL, NULL},
    {"CR", "\n", "\r", NULL, NULL},
    {"CRLF converted twice", "\n", "\r\r\n", NULL, NULL},
    {"a byte order mark", "\\A", "\uFEFF", NULL, NULL},
    {"two byte order marks", "\\A", "\uFEFF\uFEFF", NULL, NULL},
    {"UTF-16LE", "\\A", "\uFEFF", NULL, "UTF-16LE"},
    {"UTF-16BE", "\\A", "\uFEFF", NULL, "UTF-16BE"},
    {"CP932", "\n", "\r\n", NULL, "CP932"},
    {"GBK", "\n", "\r\n", NULL, "GBK"},
    {"no last newline", "\n\\z", "", NULL, NULL},
    {"trailing blanks", "\n", " \t\u3000\n", NULL, NULL},
    {"indented", "^", "\t ", NULL, NULL},
    {"Ctrl-Z on the last line", "\n\\z", "\x1A", NULL, NULL},
    {"Ctrl-Z after it", "\n\\z", "\r\n\x1A", NULL, NULL},
    {"no-break spaces at the ends", "^(.*)$", "\u00A0\\1\u00A0", NULL, NULL},
    {"no-break spaces before values", "^(#?\\w+[:=]|#\\w+) ?", "\\1\u00A0", NULL, NULL},
    {"full-width", NULL, NULL, full_width, NULL},
    {"lower case", NULL, NULL, g_unichar_tolower, NULL},
};

static char *retyped(const char *text, gunichar (*retype)(gunichar)) {
    GString *result = g_string_new("");
    const char *line = text;
    bool is_text = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        const gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(result, is_text ? c : retype(c));
        if (c == '\n') {
            line = at + 1;
            is_text = false;
        } else if (!is_text && strchr(":=|", *at)) {
            g_autofree char *key = g_strndup(line, at + 1 - line);
            is_text = g_regex_match_simple("TITLE|WAVE|GENRE:|Name|MAKER|EXPLA|\\|", key, 0, 0);
        }
    }
    return g_string_free(result, false);
}

static GBytes *saved(const char *clean, const saving *how) {
    g_autoptr(GRegex) pattern =
        how->pattern ? g_regex_new(how->pattern, G_REGEX_MULTILINE, 0, NULL) : NULL;
    g_autofree char *text = pattern
                                ? g_regex_replace(pattern, clean, -1, 0, how->replacement, 0, NULL)
                                : retyped(clean, how->retype);
    gsize size = 0;
    char *bytes =
        g_convert(text, -1, how->encoding ? how->encoding : "UTF-8", "UTF-8", NULL, &size, NULL);
    assert_non_null(bytes);
    return g_bytes_new_take(bytes, size);
}

typedef void describer(GString *text, const void *bytes, size_t size);

static void describe_chart(GString *text, const void *bytes, size_t size) {
    const taiko_song *song = taiko_song_read(rig_arena(), bytes, size, NULL);
    for (uint32_t i = 0; song && i < song->body_count; i++) {
        const taiko_body *body = &song->bodies[i];
        const taiko_headers *headers = &body->headers;
        const taiko_course *course = taiko_course_build(rig_arena(), body, NULL);
        const taiko_result result =
            rig_auto_result(course, &(taiko_options){.scoring = TAIKO_SCORING_COMBO});
        g_string_append_printf(
            text, "%s|%s|%s|%s|%s|%d %d %u %g %g %" G_GUINT64_FORMAT "\n",
            headers->title[TAIKO_LANGUAGE_PLAIN], headers->title[TAIKO_LANGUAGE_JA],
            headers->subtitle[TAIKO_LANGUAGE_JA], headers->genre, headers->wave, body->difficulty,
            headers->level, course->bar_count, (double)course->start_us, (double)result.score,
            taiko_course_hash(course));
    }
}

static void describe_box(GString *text, const void *bytes, size_t size) {
    const taiko_box *box = taiko_box_read(rig_arena(), bytes, size, NULL);
    if (box)
        g_string_printf(text, "%s|%s|%s|%s|%X %X %d", box->title[TAIKO_LANGUAGE_PLAIN],
                        box->title[TAIKO_LANGUAGE_JA], box->genre,
                        box->description[1][TAIKO_LANGUAGE_JA], box->colours[TAIKO_COLOUR_BOX],
                        box->colours[TAIKO_COLOUR_FORE], box->collection);
}

static void describe_list(GString *text, const void *bytes, size_t size) {
    const taiko_song_list *list = taiko_song_list_read(rig_arena(), bytes, size, NULL);
    for (uint32_t i = 0; list && i < list->count; i++)
        g_string_append_printf(text, "%s (%s) ", list->songs[i].title, list->songs[i].subtitle);
}

/* What the clean file gives must start with `expected`. */
static void check_savings(const char *clean, describer *describe, const char *expected) {
    g_autoptr(GString) wanted = g_string_new("");
    describe(wanted, clean, strlen(clean));
    if (!g_str_has_prefix(wanted->str, expected))
        fail_msg("the clean file gives %s", wanted->str);
    for (const saving *how = savings; how < savings + G_N_ELEMENTS(savings); how++) {
        g_autoptr(GBytes) bytes = saved(clean, how);
        g_autoptr(GString) found = g_string_new("");
        describe(found, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        if (!g_string_equal(found, wanted))
            fail_msg("%s gives\n%s\nand not\n%s", how->name, found->str, wanted->str);
    }
}

void charts_read_the_same_however_they_are_saved(G_GNUC_UNUSED void **state) {
    g_autofree char *file = NULL;
    assert_true(g_file_get_contents(BACHI_SOURCE_DIR "/songs/Folk/soran-bushi/soran-bushi.tja",
                                    &file, NULL, NULL));
    g_autoptr(GString) chart = g_string_new(file);
    g_string_replace(chart, "ō", "o", 0); /* CP932 has no macron */
    check_savings(chart->str, describe_chart,
                  "Soran Bushi|ソーラン節|北海道民謡|Folk|soran-bushi.ogg|0 2 ");
}

void folder_files_read_the_same_however_they_are_saved(G_GNUC_UNUSED void **state) {
    check_savings("#TITLE:Folk: old & new\n#TITLEJA:民謡\n#BOXCOLOR:#E8542c\n#FORECOLOR:#ffffff\n"
                  "#COLLECTION:RECENT\n#BOXEXPLANATIONJA2:ソーラン節\n#GENRE:Folk\n",
                  describe_box, "Folk: old & new|民謡|Folk|ソーラン節|E8542CFF FFFFFFFF 2");
    check_savings("[Genre]\nGenreColor=#E8542C\nFontColor=#000000\nGenreName=ソーラン節\n",
                  describe_box, "ソーラン節||ソーラン節||E8542CFF FF 0");
    check_savings("0|ソーラン節|--祭り\nno song\n1|First Steps|for two\n", describe_list,
                  "ソーラン節 (祭り) First Steps (for two) ");
}
