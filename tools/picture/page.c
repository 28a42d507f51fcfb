/* Decides where rows break, and what falls in each. */
#include "page.h"

#include <math.h>

/* A row that would end sooner than this is filled with part of the next bar instead. */
enum { SHORTEST_ROW_BEATS = 4 };

static double note_place(const void *note) {
    return ((const taiko_note *)note)->head.beat;
}

static double sign_place(const void *sign) {
    return ((const taiko_sign *)sign)->place;
}

static int compare_notes(const void *left, const void *right) {
    double gap = note_place(*(void *const *)left) - note_place(*(void *const *)right);
    return (gap > 0) - (gap < 0);
}

static int compare_signs(const void *left, const void *right) {
    const taiko_sign *a = *(void *const *)left;
    const taiko_sign *b = *(void *const *)right;
    return a->place != b->place ? (a->place > b->place ? 1 : -1) : (int)a->kind - (int)b->kind;
}

static void list_route(page *page, taiko_route route) {
    const taiko_sheet *sheet = page->sheet;
    const taiko_course *course = sheet->course;
    for (uint32_t i = 0; i < course->note_count; i++)
        if (taiko_path_has(course->notes[i].path, route))
            g_ptr_array_add(page->notes[route], (void *)&course->notes[i]);
    for (uint32_t i = 0; i < sheet->sign_count; i++)
        if (taiko_path_has(sheet->signs[i].path, route))
            g_ptr_array_add(page->signs[route], (void *)&sheet->signs[i]);
    g_ptr_array_sort(page->notes[route], compare_notes);
    g_ptr_array_sort(page->signs[route], compare_signs);
}

/* Ends a row at the next song, or else the last bar line that fits. `next` is the first sign that
 * might lie in the row. */
static double row_end(const page *page, double start, uint32_t next) {
    const GPtrArray *signs = page->signs[TAIKO_ROUTE_MASTER];
    const double limit = start + ROW_BEATS;
    double end = limit;
    for (; next < signs->len && sign_place(signs->pdata[next]) < limit + SAME_PLACE; next++) {
        const taiko_sign *sign = signs->pdata[next];
        if (sign->kind == TAIKO_SIGN_SONG && sign->place > start + SAME_PLACE)
            return sign->place;
        if (sign->kind == TAIKO_SIGN_BAR && sign->place > start + SHORTEST_ROW_BEATS - SAME_PLACE)
            end = sign->place;
    }
    return page->sheet->end < limit + SAME_PLACE ? page->sheet->end : end;
}

static page_run take_run(const GPtrArray *list, uint32_t *next, double (*place_of)(const void *),
                         double before) {
    const uint32_t first = *next;
    while (*next < list->len && place_of(list->pdata[*next]) < before)
        ++*next;
    return *next > first ? (page_run){(const void *const *)list->pdata + first, *next - first}
                         : (page_run){0};
}

/* How far one route has been dealt out into rows. */
typedef struct dealer {
    uint32_t next_note, next_sign;
    page_lane opening; /* what the next row's lane begins with */
} dealer;

static void deal_lane(const page *page, page_row *row, taiko_route route, dealer *dealer) {
    const double before = row->end == page->sheet->end ? INFINITY : row->end - SAME_PLACE;
    page_lane *lane = &row->lanes[route];
    page_lane *next = &dealer->opening;
    *lane = *next;
    lane->notes = take_run(page->notes[route], &dealer->next_note, note_place, before);
    lane->signs = take_run(page->signs[route], &dealer->next_sign, sign_place, before);
    bool branched = false;
    for (uint32_t i = 0; i < lane->notes.count; i++) {
        const taiko_note *note = lane->notes.items[i];
        branched |= note->path.section >= 0;
        if (note->spans)
            next->carried = note;
    }
    if (next->carried && next->carried->spans[route].end.beat < row->end + SAME_PLACE)
        next->carried = NULL;
    for (uint32_t i = 0; i < lane->signs.count; i++) {
        const taiko_sign *sign = lane->signs.items[i];
        if (sign->kind == TAIKO_SIGN_GOGO)
            next->gogo = sign->value != 0;
        if (sign->kind == TAIKO_SIGN_BAR) {
            next->bars_before++;
            branched |= sign->path.section >= 0;
        }
    }
    if (branched)
        row->top_route = TAIKO_ROUTE_NORMAL;
}

/* Counts from the end, since only the first song can lack a #NEXTSONG. */
static void name_songs(page *page) {
    uint32_t unnamed = page->dan->song_count;
    for (page_row *row = page->rows + page->row_count; row-- > page->rows;) {
        const page_run signs = row->lanes[TAIKO_ROUTE_MASTER].signs;
        for (uint32_t i = signs.count; i-- && unnamed;) {
            if (((const taiko_sign *)signs.items[i])->kind != TAIKO_SIGN_SONG)
                continue;
            unnamed--;
            row->song = row->song ? row->song : &page->dan->songs[unnamed];
        }
    }
}

static bool break_rows(page *page) {
    dealer dealers[TAIKO_ROUTE_COUNT] = {0};
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        list_route(page, route);
    double start = page->sheet->start;
    do {
        if (page->row_count == PAGE_MAX_ROWS)
            return false;
        page_row *row = &page->rows[page->row_count++];
        row->start = start;
        row->end = start = row_end(page, start, dealers[TAIKO_ROUTE_MASTER].next_sign);
        row->top_route = TAIKO_ROUTE_MASTER;
        for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
            deal_lane(page, row, route, &dealers[route]);
    } while (start < page->sheet->end);
    return true;
}

page *page_create(taiko_arena arena, const taiko_body *body, taiko_error *error) {
    const taiko_sheet *sheet = taiko_sheet_build(arena, body, error);
    if (!sheet)
        return NULL;
    page *created = g_new0(page, 1);
    created->sheet = sheet;
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        created->notes[route] = g_ptr_array_new();
        created->signs[route] = g_ptr_array_new();
    }
    if (sheet->end - sheet->start > PAGE_MAX_ROWS * ROW_BEATS + SAME_PLACE ||
        !break_rows(created)) {
        g_snprintf(error->text, sizeof error->text,
                   "the course is too long for a picture: the limit is %d rows of %d beats",
                   PAGE_MAX_ROWS, ROW_BEATS);
    } else if (body->difficulty != TAIKO_DAN) {
        return created;
    } else {
        created->dan = taiko_dan_build(arena, body, error);
        if (created->dan) {
            name_songs(created);
            return created;
        }
    }
    page_free(created);
    return NULL;
}

void page_free(page *page) {
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        g_ptr_array_unref(page->notes[route]);
        g_ptr_array_unref(page->signs[route]);
        for (uint32_t i = 0; i < page->row_count; i++)
            g_clear_pointer(&page->rows[i].lanes[route].labels, g_array_unref);
    }
    g_free(page);
}

double page_x(const page_row *row, double place) {
    return ROW_LEFT + round((fmin(fmax(place, row->start), row->end) - row->start) * BEAT_WIDTH);
}

char *page_time_text(double seconds) {
    const long whole = lround(fabs(seconds));
    return g_strdup_printf("%s%ld:%02ld", whole && seconds < 0 ? "-" : "", whole / 60, whole % 60);
}
