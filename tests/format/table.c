#include "table.h"

#include <string.h>

static void describe_notes(GString *text, const taiko_course *course) {
    const char *normal = rig_notes(course, TAIKO_ROUTE_NORMAL);
    const char *expert = rig_notes(course, TAIKO_ROUTE_EXPERT);
    const char *master = rig_notes(course, TAIKO_ROUTE_MASTER);
    if (strcmp(normal, expert) != 0 || strcmp(expert, master) != 0)
        g_string_append_printf(text, "%s / %s / ", normal, expert);
    g_string_append(text, master);
}

static void describe_kinds(GString *text, const taiko_course *course) {
    static const char *const names[TAIKO_NOTE_KIND_COUNT] = {
        "don",   "ka",   "big_don",  "big_ka",  "purple",   "bomb",
        "adlib", "roll", "big_roll", "balloon", "kusudama", "fuse"};
    for (uint32_t i = 0; i < course->note_count; i++)
        g_string_append_printf(text, "%s ", names[course->notes[i].kind]);
}

static void describe_bars(GString *text, const taiko_course *course) {
    for (const taiko_bar *bar = course->bars; bar < course->bars + course->bar_count; bar++)
        if (!bar->hidden && taiko_path_has(bar->path, TAIKO_ROUTE_MASTER))
            g_string_append_printf(text, "%g%s ", (double)bar->mark.time_us / 1000,
                                   bar->starts_branch ? "+branch" : "");
}

static void describe_looks(GString *text, const taiko_course *course) {
    static const char *const syllables[] = {"", "+don", "+do", "+ko", "+katsu", "+ka"};
    static const char *const modes[] = {"", "+hb", "+bm"};
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_note *note = &course->notes[i];
        const taiko_motion *motion = note->head.motion;
        g_string_append_printf(text, "%gx%g%s%s%s%s%s ", motion->bpm, motion->scroll_x,
                               note->gogo ? "+gogo" : "", syllables[note->forced_syllable],
                               modes[motion->mode], motion->appear_us ? "+sudden" : "",
                               motion->direction ? "+turned" : "");
    }
}

static void describe_bodies(GString *text, const taiko_song *song) {
    static const char *const sides[] = {"", "/P1", "/P2"};
    for (const taiko_body *body = song->bodies; body < song->bodies + song->body_count; body++) {
        const taiko_word name = taiko_difficulty_name(body->difficulty);
        g_string_append_printf(text, "%s%s:%d ", name.text, sides[body->side], body->headers.level);
    }
}

static void describe_headers(GString *text, const taiko_headers *headers) {
    g_string_append_printf(text, "%s|%s|%g|%g", headers->title[TAIKO_LANGUAGE_PLAIN], headers->wave,
                           headers->bpm, (double)headers->offset_us / 1000);
}

static void describe_followed(GString *text, const taiko_play *play) {
    const taiko_course *course = taiko_play_course(play);
    for (uint32_t i = 0; i < course->note_count; i++)
        if (taiko_is_hit_note(course->notes[i].kind) &&
            taiko_play_note(play, i).state != TAIKO_STATE_PASSED)
            g_string_append_c(text, course->notes[i].symbol);
}

static void describe_result(GString *text, taiko_result result) {
    static const char *const names[] = {"good", "ok", "bad", "rolls", "bombs", "adlibs", "combo"};
    const uint32_t figures[] = {result.good,  result.ok,     result.bad,      result.roll_hits,
                                result.bombs, result.adlibs, result.max_combo};
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++)
        if (figures[i])
            g_string_append_printf(text, "%s%s %u", text->len ? ", " : "", names[i], figures[i]);
}

void format_check_row(void **state) {
    const format_row *row = *state;
    g_autofree char *chart = *row->chart == '!' ? g_strdup(row->chart + 1)
                                                : g_strdup_printf("#START|%s|#END", row->chart);
    taiko_play *play = rig_play(chart, NULL);
    const taiko_course *course = taiko_play_course(play);
    rig_hit(play, row->hits ? row->hits : "", NULL);
    taiko_play_finish(play, NULL);

    g_autoptr(GString) text = g_string_new("");
    switch (row->aspect) {
    case NOTES:
        describe_notes(text, course);
        break;
    case KINDS:
        describe_kinds(text, course);
        break;
    case BARS:
        describe_bars(text, course);
        break;
    case LOOKS:
        describe_looks(text, course);
        break;
    case BODIES:
        describe_bodies(text, rig_song(chart));
        break;
    case HEADERS:
        describe_headers(text, &course->body->headers);
        break;
    case FOLLOWED:
        describe_followed(text, play);
        break;
    case RESULT:
        describe_result(text, taiko_play_result(play));
        break;
    }
    assert_string_equal(g_strchomp(text->str), row->expected);
}
