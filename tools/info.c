/* bachi-chart info: a line of JSON for each chart. */
#include "tool.h"

static json_t *milliseconds_of(const taiko_note *note) {
    return note ? json_real((double)note->head.time_us / 1000) : json_null();
}

/* Counts along the Master route, and only the symbols that every simulator knows. */
static json_t *describe_course(const taiko_course *course) {
    int notes = 0;
    int rolls = 0;
    int balloons = 0;
    const taiko_note *first = NULL;
    const taiko_note *last = NULL;
    for (uint32_t i = 0; i < course->note_count; i++) {
        const taiko_note *note = &course->notes[i];
        if (!taiko_path_has(note->path, TAIKO_ROUTE_MASTER))
            continue;
        rolls += note->symbol == '5' || note->symbol == '6';
        balloons += note->symbol == '7' || note->symbol == '9';
        if (note->kind <= TAIKO_NOTE_BIG_KA) {
            notes++;
            first = first ? first : note;
            last = note;
        }
    }
    const taiko_body *body = course->body;
    taiko_word name = taiko_difficulty_name(body->difficulty);
    return json_pack("{ss si sb si so so si si}", "course", name.text, "level", body->headers.level,
                     "branched", body->branched, "notes", notes, "first_ms", milliseconds_of(first),
                     "last_ms", milliseconds_of(last), "rolls", rolls, "balloons", balloons);
}

static json_t *title_of(const taiko_song *song, const char *path) {
    const char *title = song->headers.title[TAIKO_LANGUAGE_PLAIN];
    if (*title)
        return tool_json_text(title);
    g_autofree char *stem = tool_file_stem(path);
    return tool_json_text(stem);
}

/* Only one course at a time is kept, in `notes`, so that several huge ones do not add up. */
static json_t *describe_chart(taiko_arena arena, taiko_heap *notes, const char *path,
                              taiko_error *error) {
    const taiko_song *song = tool_read_song(arena, path, error);
    if (!song)
        return NULL;
    json_auto_t *courses = json_array();
    for (taiko_difficulty difficulty = 0; difficulty < TAIKO_DIFFICULTY_COUNT; difficulty++) {
        const taiko_body *body = taiko_song_body(song, difficulty, TAIKO_SOLO);
        if (!body)
            continue;
        taiko_heap_recycle(notes);
        const taiko_course *course = taiko_course_build(taiko_heap_arena(notes), body, error);
        if (!course)
            return NULL;
        json_array_append_new(courses, describe_course(course));
    }
    return json_pack("{so so sO}", "file", tool_json_text(path), "title", title_of(song, path),
                     "courses", courses);
}

static tool_status run_info(char **files, taiko_heap *heap) {
    tool_status status = TOOL_DONE;
    taiko_heap notes = {0};
    for (; *files; files++) {
        taiko_error error;
        json_t *line = describe_chart(taiko_heap_arena(heap), &notes, *files, &error);
        if (!line) {
            status = tool_bad_input(*files, &error);
            line = json_pack("{so so}", "file", tool_json_text(*files), "error",
                             tool_json_text(error.text));
        }
        tool_print_json(line);
        taiko_heap_recycle(heap);
    }
    taiko_heap_free(&notes);
    return status;
}

const tool_command tool_info = {
    .name = "info",
    .arguments = "FILE...",
    .summary = "Prints each chart's title and courses as a line of JSON.",
    .run = run_info,
};
