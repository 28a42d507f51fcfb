#include "services/library/reader.h"

#include "services/files.h"
#include "services/library/dan_file.h"
#include "services/library/names.h"

#include <bachi/taiko/course.h>
#include <bachi/taiko/osu.h>
#include <bachi/taiko/text.h>
#include <stdlib.h>
#include <string.h>

G_STATIC_ASSERT((int)BACHI_LIBRARY_COURSES == TAIKO_DIFFICULTY_COUNT);
G_STATIC_ASSERT((int)BACHI_DESCRIPTION_LINES == TAIKO_DESCRIPTION_LINES);
G_STATIC_ASSERT((int)BACHI_COLLECTION_SEARCH == TAIKO_COLLECTION_SEARCH);

typedef struct reading {
    record_draft draft;
    taiko_arena arena;
    taiko_error error;
    const char *bytes;
    size_t size;
    GArray *names; /* of record_name */
    GString *search;
    char *stem;
    dan_file dan;
} reading;

/* Shortens UTF-8 that belongs to this reading. */
static const char *clipped(const char *text) {
    if (strnlen(text, MAX_TEXT_BYTES + 1) > MAX_TEXT_BYTES)
        *g_utf8_find_prev_char(text, text + MAX_TEXT_BYTES + 1) = '\0';
    return text;
}

/* Fills in a field for each of the game's languages. */
static void translate(const char **fields, const char *const texts[TAIKO_LANGUAGE_COUNT]) {
    static const taiko_language spoken[LANGUAGE_COUNT] = {TAIKO_LANGUAGE_EN, TAIKO_LANGUAGE_JA};
    for (record_language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *text = texts[spoken[language]];
        fields[language] = clipped(*text ? text : texts[TAIKO_LANGUAGE_PLAIN]);
    }
}

static void add_name(GArray *names, const char *title, const char *subtitle) {
    const record_name name = record_name_of(title, subtitle);
    if (*title)
        g_array_append_val(names, name);
}

static void add_searched(GString *search, const char *text) {
    if (!*text)
        return;
    names_fold(search, text);
    g_string_append_c(search, '\n');
}

static void read_titles(reading *self, const taiko_headers *headers) {
    const char *titles[TAIKO_LANGUAGE_COUNT];
    memcpy(titles, headers->title, sizeof titles);
    if (!*titles[TAIKO_LANGUAGE_PLAIN]) {
        const char *name = strrchr(self->draft.fields[FIELD_PATH], '/') + 1;
        titles[TAIKO_LANGUAGE_PLAIN] = self->stem =
            names_display(name, strlen(name) - strlen(".tja"));
    }
    translate(self->draft.fields + FIELD_TITLE, titles);
    translate(self->draft.fields + FIELD_SUBTITLE, headers->subtitle);
    for (taiko_language language = 0; language < TAIKO_LANGUAGE_COUNT; language++) {
        const char *subtitle = headers->subtitle[language];
        add_name(self->names, titles[language],
                 *subtitle ? subtitle : headers->subtitle[TAIKO_LANGUAGE_PLAIN]);
        add_searched(self->search, titles[language]);
        add_searched(self->search, subtitle);
    }
    add_searched(self->search, headers->maker);
}

static bool read_courses(reading *self, const taiko_song *song) {
    record_facts *facts = &self->draft.facts;
    uint64_t hashes[TAIKO_DIFFICULTY_COUNT] = {0};
    bool playable = false;
    g_strlcpy(self->error.text, "the chart has no course for one player", sizeof self->error.text);
    for (taiko_difficulty each = 0; each < TAIKO_DIFFICULTY_COUNT; each++) {
        const taiko_body *body = taiko_song_body(song, each, TAIKO_SOLO);
        const taiko_course *course =
            body ? taiko_course_build(self->arena, body, &self->error) : NULL;
        if (!course)
            continue;
        hashes[each] = taiko_course_hash(course);
        self->draft.details.courses[each] =
            (bachi_item_course){hashes[each], body->headers.level, true,
                                body->branched && !body->headers.hidden_branch};
        playable = true;
    }
    /* Favourites are stored under this, so it may never change. */
    for (taiko_difficulty each = 0; each < TAIKO_DIFFICULTY_COUNT; each++)
        facts->song_key = facts->song_key * 31 + hashes[each];
    return playable;
}

/* A malformed course is still a Dan course, so that it stays with the others in its folder. */
static bool keep_dan(reading *self, bool is_sound) {
    record_draft *draft = &self->draft;
    draft->facts.kind = RECORD_DAN;
    draft->details.colours[0] = self->dan.colour;
    draft->details.courses[TAIKO_DAN].hash = self->dan.hash;
    draft->fields[FIELD_DAN] = self->dan.outline;
    draft->fields[FIELD_REASON] = is_sound ? NULL : self->error.text;
    return true;
}

static bool read_dan_json(reading *self) {
    const char *text = taiko_text_decode(self->arena, self->bytes, self->size, &self->error);
    const bool is_sound = text && dan_file_from_json(&self->dan, text, &self->error);
    g_autofree char *folder = g_path_get_dirname(self->draft.fields[FIELD_PATH]);
    const char *name = strrchr(folder, '/') + 1;
    self->stem = names_display(name, strlen(name));
    for (record_language language = 0; language < LANGUAGE_COUNT; language++)
        self->draft.fields[FIELD_TITLE + language] =
            self->dan.title ? clipped(self->dan.title) : self->stem;
    return keep_dan(self, is_sound);
}

/* The Dan course of a chart that has no other; otherwise NULL. */
static const taiko_body *lone_dan(const taiko_song *song) {
    for (uint32_t i = 0; i < song->body_count; i++)
        if (song->bodies[i].difficulty != TAIKO_DAN)
            return NULL;
    return taiko_song_body(song, TAIKO_DAN, TAIKO_SOLO);
}

static void read_set(reading *self, const taiko_song *song) {
    record_set *set = &self->draft.details.set;
    const taiko_osu *osu = song ? song->bodies->osu : NULL;
    if (osu) {
        *set = (record_set){osu->set_key, osu->set_id, osu->density, song->bodies->difficulty,
                            osu->is_named};
    } else if (!song) {
        bool is_taiko;
        const uint64_t key = taiko_osu_peek(self->arena, self->bytes, self->size, &is_taiko);
        set->key = is_taiko ? 0 : key;
    }
}

static bool read_song(reading *self) {
    const taiko_song *song = taiko_song_read(self->arena, self->bytes, self->size, &self->error);
    const taiko_body *dan = song ? lone_dan(song) : NULL;
    if (dan) {
        const bool is_sound = dan_file_from_chart(&self->dan, self->arena, dan, &self->error);
        read_titles(self, &song->headers);
        return keep_dan(self, is_sound);
    }
    if (song && !read_courses(self, song))
        return false;
    read_set(self, song);
    if (!song)
        return false;
    const taiko_headers *headers = &song->headers;
    read_titles(self, headers);
    const char **fields = self->draft.fields;
    fields[FIELD_GENRE] = clipped(headers->genre);
    fields[FIELD_MAKER] = clipped(headers->maker);
    fields[FIELD_WAVE] = clipped(headers->wave);
    fields[FIELD_PREIMAGE] = clipped(headers->jacket);
    self->draft.details.demo_start_us = headers->demo_start_us;
    self->draft.facts.gain = (float)headers->song_gain;
    return true;
}

static bool read_box(reading *self) {
    const taiko_box *box = taiko_box_read(self->arena, self->bytes, self->size, &self->error);
    if (!box)
        return false;
    const char **fields = self->draft.fields;
    translate(fields + FIELD_TITLE, box->title);
    for (int line = 0; line < TAIKO_DESCRIPTION_LINES; line++)
        translate(fields + FIELD_DESCRIPTION + line * LANGUAGE_COUNT, box->description[line]);
    fields[FIELD_GENRE] = clipped(box->genre);
    fields[FIELD_PREIMAGE] = g_strdelimit((char *)clipped(box->default_jacket), "\\", '/');
    memcpy(self->draft.details.colours, box->colours, sizeof box->colours);
    self->draft.facts.collection = box->collection;
    return true;
}

static bool read_song_list(reading *self) {
    const taiko_song_list *list =
        taiko_song_list_read(self->arena, self->bytes, self->size, &self->error);
    for (uint32_t i = 0; list && i < list->count; i++)
        add_name(self->names, list->songs[i].title, list->songs[i].subtitle);
    return list != NULL;
}

static record *unreadable(const char *path, record_facts facts, record_set set,
                          const char *reason) {
    const char *name = strrchr(path, '/') + 1;
    g_autofree char *title = names_display(name, strlen(name));
    record_draft draft = {
        .facts = {.kind = RECORD_UNREADABLE, .stamp = facts.stamp, .added = facts.added},
        .details.set = set,
        .fields = {[FIELD_PATH] = path, [FIELD_REASON] = reason}};
    for (record_language language = 0; language < LANGUAGE_COUNT; language++)
        draft.fields[FIELD_TITLE + language] = title;
    return record_new(&draft);
}

record *reader_refuse(const char *path, const char *reason) {
    return unreadable(path, (record_facts){0}, (record_set){0}, reason);
}

record *reader_read(const char *path, record_facts facts, taiko_heap *heap) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = files_load(path, TAIKO_MAX_CHART_BYTES, &error);
    if (!file)
        return reader_refuse(path, error->message);
    g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(record_name));
    g_autoptr(GString) search = g_string_sized_new(256);
    reading self = {.draft = {.facts = facts, .fields[FIELD_PATH] = path},
                    .arena = taiko_heap_arena(heap),
                    .names = names,
                    .search = search};
    self.bytes = g_bytes_get_data(file, &self.size);
    bool read = facts.kind == RECORD_SONG  ? read_song(&self)
                : facts.kind == RECORD_DAN ? read_dan_json(&self)
                : facts.kind == RECORD_BOX ? read_box(&self)
                                           : read_song_list(&self);
    self.draft.fields[FIELD_SEARCH] = search->str;
    self.draft.names = (const record_name *)names->data;
    self.draft.name_count = names->len;
    record *result =
        read ? record_new(&self.draft)
             : unreadable(path, self.draft.facts, self.draft.details.set, self.error.text);
    g_free(self.stem);
    free(self.dan.outline);
    free(self.dan.title);
    taiko_heap_recycle(heap);
    return result;
}
