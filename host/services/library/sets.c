#include "services/library/sets.h"

#include "services/files.h"
#include "services/library/reader.h"
#include "services/library/walk.h"

#include <bachi/taiko/osu.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Moving a chart off the course that it is named for costs this many moves of one that is not. */
enum { NAMED_WEIGHT = 8 };

typedef struct member {
    record *file;
    record_set set;
    const char *path;
    size_t folder_length;
    int wish; /* the course that suits it best */
} member;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_sets(const member *a, const member *b) {
    int order = ORDER(a->set.key, b->set.key);
    order = order ? order : ORDER(a->folder_length, b->folder_length);
    return order ? order : memcmp(a->path, b->path, a->folder_length);
}

static bool is_playable(const member *chart) {
    return chart->file->facts.kind == RECORD_SONG;
}

/* Within a set: by id, then the charts that have none, then those of other modes. */
static int compare_members(const void *first, const void *second) {
    const member *a = first, *b = second;
    int order = compare_sets(a, b);
    order = order ? order : is_playable(b) - is_playable(a);
    order = order ? order : ORDER(b->set.id, a->set.id);
    return order ? order : strcmp(a->path, b->path);
}

static int compare_hardness(const void *first, const void *second) {
    const member *a = first, *b = second;
    int order = a->wish - b->wish;
    order = order ? order : ORDER(a->set.density, b->set.density);
    return order ? order : strcmp(a->path, b->path);
}

/* A chart with no usual name goes among the named ones where its density puts it. */
static void make_wishes(member *charts, size_t count) {
    float densities[SET_COURSES] = {0};
    for (const member *each = charts; each < charts + count; each++)
        if (each->set.is_named)
            densities[each->wish] = fmaxf(densities[each->wish], each->set.density);
    for (member *each = charts; each < charts + count; each++) {
        for (int course = 0; course < SET_COURSES && !each->set.is_named; course++)
            if (densities[course])
                each->wish = each->set.density >= densities[course] ? MAX(each->wish, course)
                                                                    : MIN(each->wish, course);
    }
}

/* The courses, a bit for each, that keep these charts in order and nearest to their wishes. */
static unsigned choose_courses(const member *charts, int count) {
    unsigned best = 0;
    int least_cost = INT_MAX;
    for (unsigned courses = 1; courses < 1U << SET_COURSES; courses++) {
        if (__builtin_popcount(courses) != count)
            continue;
        int cost = 0;
        const member *chart = charts;
        for (unsigned left = courses; left; left &= left - 1, chart++)
            cost +=
                abs(__builtin_ctz(left) - chart->wish) * (chart->set.is_named ? NAMED_WEIGHT : 1);
        if (cost <= least_cost) { /* of two Oni charts, the harder goes up to Ura */
            least_cost = cost;
            best = courses;
        }
    }
    return best;
}

/* `number` counts the set's songs from 1. */
static record *make_song(const member *charts, int count, uint32_t set_id, unsigned number) {
    record_draft draft = record_redraft(charts->file);
    record_facts *facts = &draft.facts;
    bachi_item_course *courses = draft.details.courses;
    memset(courses, 0, sizeof draft.details.courses);
    const member *chart = charts;
    for (unsigned left = choose_courses(charts, count); left; left &= left - 1, chart++) {
        const int course = __builtin_ctz(left);
        courses[course] = record_details_of(chart->file).courses[chart->set.difficulty];
        courses[course].level = taiko_osu_stars(chart->set.density, course);
        facts->added = MAX(facts->added, chart->file->facts.added);
        draft.fields[FIELD_COURSE_PATH + course] = chart->path;
    }
    /* Favourites are stored under this, so it may never change. It outlasts any one file. */
    facts->song_key = (charts->set.key * 31 + set_id) * 31 + number;
    char *titles[LANGUAGE_COUNT] = {0};
    for (record_language language = 0; number > 1 && language < LANGUAGE_COUNT; language++)
        draft.fields[FIELD_TITLE + language] = titles[language] =
            g_strdup_printf("%s (%u)", draft.fields[FIELD_TITLE + language], number);
    record *song = record_new(&draft);
    for (record_language language = 0; language < LANGUAGE_COUNT; language++)
        g_free(titles[language]);
    g_autofree char *name = g_strdup_printf("%.*s//%" G_GUINT64_FORMAT, (int)charts->folder_length,
                                            charts->path, facts->song_key);
    song->facts.id = record_id(name, strlen(name));
    return song;
}

/* Each song takes the easiest chart left for every course, and fills up with the easiest others. */
static void add_songs(GPtrArray *listed, member *charts, size_t count) {
    const uint32_t set_id = charts->set.id;
    make_wishes(charts, count);
    qsort(charts, count, sizeof *charts, compare_hardness);
    const member *next[SET_COURSES] = {0}, *end = charts + count;
    for (size_t i = count; i-- > 0;)
        next[charts[i].wish] = &charts[i];
    for (unsigned number = 1; count; number++) {
        member taken[SET_COURSES];
        const int wanted = (int)MIN(count, SET_COURSES);
        for (int turn = 0, have = 0; have < wanted; turn++) {
            const int course = turn % SET_COURSES;
            if (next[course] && next[course] < end && next[course]->wish == course)
                taken[have++] = *next[course]++;
        }
        qsort(taken, wanted, sizeof *taken, compare_hardness);
        g_ptr_array_add(listed, make_song(taken, wanted, set_id, number));
        count -= wanted;
    }
}

static bool belongs_with(const member *first, const member *other) {
    return compare_sets(first, other) == 0 && (!other->set.id || other->set.id == first->set.id);
}

static void add_sets(GPtrArray *listed, GArray *members) {
    g_array_sort(members, compare_members);
    for (guint start = 0, end = 0; start < members->len; start = end) {
        member *first = &g_array_index(members, member, start);
        size_t playable = 0;
        for (; end < members->len && belongs_with(first, first + (end - start)); end++)
            playable += is_playable(first + (end - start));
        if (playable)
            add_songs(listed, first, playable);
        else
            g_ptr_array_add(listed, record_ref(first->file));
    }
}

GPtrArray *sets_arrange(const GPtrArray *records) {
    GPtrArray *listed = g_ptr_array_new_full(records->len, record_unref);
    g_autoptr(GArray) members = g_array_new(FALSE, FALSE, sizeof(member));
    for (guint i = 0; i < records->len; i++) {
        record *file = records->pdata[i];
        const record_set set = record_details_of(file).set;
        if (!set.key) {
            g_ptr_array_add(listed, record_ref(file));
            continue;
        }
        const char *path = record_text(file, FIELD_PATH);
        const member chart = {file, set, path, strrchr(path, '/') - path, (int)set.difficulty};
        g_array_append_val(members, chart);
    }
    add_sets(listed, members);
    return listed;
}

bool sets_song_has(const record *song, const char *path) {
    for (int course = 0; course < SET_COURSES; course++)
        if (g_str_equal(record_text(song, FIELD_COURSE_PATH + course), path))
            return true;
    return false;
}

record *sets_read_beside(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) stream = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) records = g_ptr_array_new_with_free_func(record_unref);
    taiko_heap heap = {0};
    for (const char *name; stream && (name = g_dir_read_name(stream));) {
        if (!files_has_extension(name, ".osu") || walk_is_litter(name, false))
            continue;
        g_autofree char *file = g_build_filename(folder, name, NULL);
        g_ptr_array_add(records, reader_read(file, (record_facts){.kind = RECORD_SONG}, &heap));
    }
    taiko_heap_free(&heap);
    g_autoptr(GPtrArray) listed = sets_arrange(records);
    for (guint i = 0; i < listed->len; i++)
        if (sets_song_has(listed->pdata[i], path))
            return record_ref(listed->pdata[i]);
    return NULL;
}
