#include "services/library/dans.h"

#include "services/library/dan_file.h"

typedef struct listed_dan {
    bachi_dan dan[LANGUAGE_COUNT];
    json_t *outline; /* holds the text */
    GPtrArray *blocks;
} listed_dan;

static void *allocate(listed_dan *self, size_t count, size_t size) {
    void *block = g_malloc0_n(count, size);
    g_ptr_array_add(self->blocks, block);
    return block;
}

/* Returns their hash. */
static uint64_t list_exams(listed_dan *self, bachi_dan *dan, const json_t *rows) {
    dan->exam_count = json_array_size(rows);
    bachi_exam *listed = allocate(self, dan->exam_count, sizeof *listed);
    taiko_exam *exams = allocate(self, dan->exam_count, sizeof *exams);
    for (uint32_t i = 0; i < dan->exam_count; i++) {
        int type = 0, less = 0;
        bachi_exam *exam = &listed[i];
        json_unpack(json_array_get(rows, i), DAN_EXAM_ROW, &type, &less, &exam->pass, &exam->gold,
                    &exam->song, &exam->number);
        exam->type = type;
        exam->less = less;
        exams[i] = (taiko_exam){type, less, exam->pass, exam->gold, exam->song, exam->number};
    }
    dan->exams = listed;
    return taiko_dan_hash_exams(exams, dan->exam_count);
}

/* Returns the hash of the song's course. */
static uint64_t look_up(const catalogue *songs, bachi_dan_song *song, record_language language) {
    const node *found = catalogue_find_name(songs, record_name_of(song->title, song->subtitle));
    const bachi_item_course course =
        found ? record_details_of(found->record).courses[song->difficulty] : (bachi_item_course){0};
    song->missing = !course.present;
    if (!found || song->missing)
        return 0;
    song->title = record_text(found->record, FIELD_TITLE + language);
    song->subtitle = record_text(found->record, FIELD_SUBTITLE + language);
    song->path = found->path;
    song->level = course.level;
    return course.hash;
}

static void list_songs(listed_dan *self, const catalogue *songs, const json_t *rows,
                       record_language language, bool are_elsewhere) {
    bachi_dan *dan = &self->dan[language];
    dan->song_count = json_array_size(rows);
    const bachi_dan_song **list = allocate(self, dan->song_count, sizeof(const bachi_dan_song *));
    for (uint32_t i = 0; i < dan->song_count; i++) {
        bachi_dan_song *song = allocate(self, 1, sizeof *song);
        json_unpack(json_array_get(rows, i), DAN_SONG_ROW, &song->title, &song->subtitle,
                    &song->difficulty, &song->level, &song->hidden);
        if (are_elsewhere)
            dan->hash =
                taiko_dan_hash_song(dan->hash, look_up(songs, song, language), song->difficulty);
        dan->missing_count += song->missing;
        list[i] = song;
    }
    dan->songs = list;
    dan->hash = dan->missing_count ? 0 : dan->hash;
}

static listed_dan *list_dan(const catalogue *songs, const record *source) {
    listed_dan *self = g_new0(listed_dan, 1);
    self->blocks = g_ptr_array_new_with_free_func(g_free);
    self->outline = json_loads(record_text(source, FIELD_DAN), 0, NULL);
    const record_details details = record_details_of(source);
    bachi_dan common = {.colour = details.colours[0]};
    json_t *exams, *rows;
    if (!self->outline || json_unpack(self->outline, DAN_OUTLINE, "rung", &common.rung, "exams",
                                      &exams, "songs", &rows) != 0)
        return self;
    const uint64_t exams_hash = list_exams(self, &common, exams);
    const uint64_t own_hash = details.courses[TAIKO_DAN].hash;
    common.hash = own_hash ? own_hash : exams_hash;
    for (record_language language = 0; language < LANGUAGE_COUNT; language++) {
        self->dan[language] = common;
        list_songs(self, songs, rows, language, !own_hash);
    }
    return self;
}

void dans_free(void *self) {
    listed_dan *listed = self;
    json_decref(listed->outline);
    g_ptr_array_unref(listed->blocks);
    g_free(listed);
}

const bachi_dan *dans_describe(const catalogue *songs, const node *course,
                               record_language language) {
    listed_dan *listed = g_hash_table_lookup(songs->listed_dans, course);
    if (!listed) {
        listed = list_dan(songs, course->record);
        g_hash_table_insert(songs->listed_dans, (gpointer)course, listed);
    }
    return &listed->dan[language];
}
