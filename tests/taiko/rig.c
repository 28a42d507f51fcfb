#include "rig.h"

#include <math.h>
#include <string.h>

static GSList *allocations;

/* One allocation for each request, so that AddressSanitizer sees where each one ends. */
static void *allocate(G_GNUC_UNUSED void *owner, size_t bytes) {
    allocations = g_slist_prepend(allocations, g_malloc0(bytes));
    return allocations->data;
}

taiko_arena rig_arena(void) {
    return (taiko_arena){.allocate = allocate};
}

int rig_tear_down(G_GNUC_UNUSED void **unused) {
    g_clear_slist(&allocations, g_free);
    return 0;
}

static char *keep(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(allocate(NULL, size), text, size);
}

const taiko_song *rig_song(const char *chart) {
    const char *text = g_strdelimit(keep(chart), "|", '\n');
    taiko_error error = {""};
    const taiko_song *song = taiko_song_read(rig_arena(), text, strlen(text), &error);
    assert_string_equal(error.text, "");
    return song;
}

const taiko_course *rig_course(const char *chart) {
    const taiko_course *course = taiko_course_build(rig_arena(), rig_song(chart)->bodies, NULL);
    assert_non_null(course);
    return course;
}

const char *rig_notes(const taiko_course *course, taiko_route route) {
    g_autoptr(GString) text = g_string_new("");
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_note *note = &course->notes[i];
        if (!taiko_path_has(note->path, route))
            continue;
        g_string_append_printf(text, "%s%c@%g", text->len ? " " : "", note->symbol,
                               (double)note->head.time_us / 1000);
        if (taiko_is_long_note(note->kind))
            g_string_append_printf(text, "-%g", (double)note->spans[route].end.time_us / 1000);
        if (taiko_is_balloon(note->kind))
            g_string_append_printf(text, "x%u", note->spans[route].hits_needed);
    }
    return keep(text->str);
}

void rig_hit(taiko_play *play, const char *hits, const taiko_listener *listener) {
    static const char pads[] = "DdKk";
    while (*hits) {
        char *end;
        int64_t time_us = llround(g_ascii_strtod(hits + 1, &end) * 1000);
        taiko_play_hit(play, time_us, (taiko_pad)(strchr(pads, *hits) - pads), listener);
        hits = end + strspn(end, " ");
    }
}

static taiko_play *play_of(const taiko_course *course, const taiko_options *options) {
    taiko_play *play = taiko_play_create(rig_arena(), course, options);
    assert_non_null(play);
    return play;
}

taiko_play *rig_play(const char *chart, const taiko_options *options) {
    return play_of(rig_course(chart), options);
}

static taiko_result finish(taiko_play *play) {
    taiko_play_finish(play, NULL);
    assert_true(taiko_play_status(play).finished);
    return taiko_play_result(play);
}

taiko_result rig_result(const char *chart, const char *hits, const taiko_options *options) {
    taiko_play *play = rig_play(chart, options);
    rig_hit(play, hits, NULL);
    return finish(play);
}

taiko_hits rig_auto_hits(const taiko_course *course, const taiko_options *options) {
    taiko_hits hits;
    assert_true(taiko_auto_hits(rig_arena(), course, options, &hits));
    for (uint32_t i = 1; i < hits.count; i++)
        assert_true(hits.items[i - 1].time_us <= hits.items[i].time_us);
    return hits;
}

taiko_result rig_auto_result(const taiko_course *course, const taiko_options *options) {
    taiko_hits hits = rig_auto_hits(course, options);
    taiko_play *play = play_of(course, options);
    for (uint32_t i = 0; i < hits.count; i++)
        taiko_play_hit(play, hits.items[i].time_us, hits.items[i].pad, NULL);
    return finish(play);
}

static void log_event(void *log, const taiko_event *event) {
    static const char *const names[] = {"judged", "second", "roll",  "balloon", "pop",
                                        "end",    "bomb",   "adlib", "combo",   "gauge",
                                        "gogo",   "chosen", "route", "finished"};
    g_string_append_printf(log, "%.10g %s note %d count %d", (double)event->time_us / 1000,
                           names[event->kind], event->note, event->count);
    if (event->missed)
        g_string_append(log, " missed");
    else if (event->kind == TAIKO_EVENT_JUDGEMENT)
        g_string_append_printf(log, " as %d by %g", event->judgement,
                               (double)event->error_us / 1000);
    g_string_append_c(log, '\n');
}

taiko_listener rig_logger(GString *log) {
    return (taiko_listener){log_event, log};
}

void rig_assert_judged(taiko_result result, uint32_t good, uint32_t ok, uint32_t bad) {
    assert_int_equal(result.good, good);
    assert_int_equal(result.ok, ok);
    assert_int_equal(result.bad, bad);
}

GString *rig_random_chart(GRand *random) {
    static const char *const commands[] = {"#BPMCHANGE 333",
                                           "#BPMCHANGE 2000",
                                           "#BPMCHANGE 150",
                                           "#MEASURE 0/4",
                                           "#MEASURE 3/4",
                                           "#MEASURE 1/16",
                                           "#DELAY -0.3",
                                           "#DELAY 0.1",
                                           "#GOGOSTART",
                                           "#GOGOEND",
                                           "#SCROLL 1-2i",
                                           "#SCROLL 0",
                                           "#SECTION",
                                           "#LEVELHOLD",
                                           "#BRANCHSTART p,20,40",
                                           "#BRANCHSTART r,1,3",
                                           "#BRANCHSTART s,100,9000",
                                           "#N",
                                           "#E",
                                           "#M",
                                           "#N",
                                           "#E",
                                           "#M",
                                           "#BRANCHEND"};
    static const char symbols[] = {'0', '0', '1', '1', '2', '2', '3', '4', '5', '6',
                                   '7', '8', '8', '9', 'C', 'D', 'F', 'G', ',', ','};
    GString *chart = g_string_new("BPM:240\nBALLOON:2,1,9\nSCOREINIT:300\nSCOREDIFF:70\n#START\n");
    for (int line = 0; line < 30; line++) {
        g_string_append_printf(chart, "%s\n", PICK(random, commands));
        for (int left = g_rand_int_range(random, 0, 9); left > 0; left--)
            g_string_append_c(chart, PICK(random, symbols));
        g_string_append_c(chart, '\n');
    }
    return chart;
}

taiko_options rig_random_options(GRand *random) {
    return (taiko_options){.scoring = g_rand_int_range(random, 0, 2),
                           .strict_big_notes = g_rand_boolean(random),
                           .inverse = g_rand_boolean(random),
                           .random = g_rand_int_range(random, 0, 3),
                           .seed = g_rand_int(random)};
}
