/* An .osu file's timing points and objects, as bar lines, cues and notes. */
#include "osu.h"

#include <math.h>

enum {
    GAP_BEFORE_NOTE_US = 50000,
    SHORTEST_BAR_US = 1000, /* under a gimmick tempo, more lines than this would add nothing */
};

static const double usual_slider_multiplier = 1.4; /* which scrolls as a plain TJA chart does */
static const double hits_per_spin = 1.65;

/* Moves through the chart in order of time. */
typedef struct osu_walk {
    body_reader *reader;
    const osu_map *map;
    uint32_t next_point;
    osu_point red; /* the one in force */
    double red_beat;
    double speed;
    double next_bar;      /* how many bars after `red` it comes */
    int64_t first_bar_us; /* a red point may lie hours before the song */
} osu_walk;

static void move_to(osu_walk *walk, int64_t time_us) {
    body_reader *reader = walk->reader;
    reader->now.time_us = (double)(time_us - reader->start_us);
    reader->now.beat = walk->red_beat + (double)(time_us - walk->red.time_us) / walk->red.beat_us;
}

static taiko_mark mark_at(osu_walk *walk, int64_t time_us) {
    body_position *now = &walk->reader->now;
    move_to(walk, time_us);
    const double bpm = 6e7 / walk->red.beat_us;
    const double scroll = walk->speed * walk->map->slider_multiplier / usual_slider_multiplier;
    if (!now->kept_motion || now->kept_motion->bpm != bpm || now->kept_motion->scroll_x != scroll) {
        taiko_motion *kept = body_allocate(walk->reader, 1, sizeof *kept);
        if (kept)
            *kept = (taiko_motion){.bpm = bpm, .scroll_x = scroll};
        now->kept_motion = kept;
    }
    return (taiko_mark){.time_us = time_us, .beat = now->beat, .motion = now->kept_motion};
}

static void add_bars_before(osu_walk *walk, int64_t end_us) {
    body_reader *reader = walk->reader;
    const osu_point *red = &walk->red;
    const double bar_us = red->beat_us * red->metre;
    walk->next_bar =
        fmax(walk->next_bar, ceil((double)(walk->first_bar_us - red->time_us) / bar_us));
    while (!reader->failed && (bar_us >= SHORTEST_BAR_US || walk->next_bar == 0)) {
        const int64_t time_us = taiko_round_us((double)red->time_us + walk->next_bar * bar_us);
        taiko_bar *bar =
            time_us < end_us ? body_push(reader, &reader->bars, sizeof *bar, "measures") : NULL;
        if (!bar)
            return;
        *bar = (taiko_bar){.mark = mark_at(walk, time_us),
                           .path = reader->path,
                           .hidden = red->omits_bar && walk->next_bar == 0};
        walk->next_bar++;
    }
}

static void begin_red(osu_walk *walk, const osu_point *red) {
    body_reader *reader = walk->reader;
    if (red->beat_us != walk->red.beat_us) {
        reader->now.motion.bpm = 6e7 / red->beat_us;
        body_add_cue(reader, TAIKO_CUE_TEMPO);
    }
    walk->red_beat = reader->now.beat;
    walk->red = *red;
    walk->next_bar = 0;
}

/* Takes all the points of one instant. A green one overrules a red one, whichever comes first. */
static void take_points(osu_walk *walk) {
    body_reader *reader = walk->reader;
    const osu_point *points = walk->map->points.items;
    const osu_point *ruling = &points[walk->next_point], *red = NULL;
    const int64_t time_us = ruling->time_us;
    for (; walk->next_point < walk->map->points.count; walk->next_point++) {
        const osu_point *point = &points[walk->next_point];
        if (point->time_us != time_us)
            break;
        if (point->beat_us)
            red = point;
        if (!point->beat_us || ruling->beat_us)
            ruling = point;
    }
    /* Times are whole milliseconds, so the old tempo's last bar line may fall just short. */
    add_bars_before(walk, red ? time_us - SHORTEST_BAR_US : time_us);
    move_to(walk, time_us);
    if (red)
        begin_red(walk, red);
    walk->speed = ruling->speed;
    if (reader->now.gogo != ruling->kiai)
        body_add_cue(reader, ruling->kiai ? TAIKO_CUE_GOGO_START : TAIKO_CUE_GOGO_END);
    reader->now.gogo = ruling->kiai;
}

static void walk_to(osu_walk *walk, int64_t time_us) {
    const osu_point *points = walk->map->points.items;
    while (!walk->reader->failed && walk->next_point < walk->map->points.count &&
           points[walk->next_point].time_us <= time_us)
        take_points(walk);
}

static uint32_t spinner_hits(const osu_map *map, int64_t length_us) {
    const double above_middle = map->overall_difficulty - 5;
    const double spins_a_second = 5 + above_middle * (above_middle > 0 ? 0.5 : 0.4);
    const double hits = (double)length_us / 1e6 * spins_a_second * hits_per_spin;
    return (uint32_t)fmin(fmax(hits, 1), TAIKO_MAX_BALLOON_HITS);
}

static double written_length_us(const osu_walk *walk, const osu_object *object) {
    if (!taiko_is_roll(object->kind))
        return object->length;
    const double pixels_a_beat = 100 * walk->map->slider_multiplier * fmax(walk->speed, 0.1);
    return object->length / pixels_a_beat * walk->red.beat_us;
}

/* A long note takes every hit while it lasts, so it has to end before the next note. Its end keeps
 * the speed of its head, as in osu!. */
static taiko_span span_of(osu_walk *walk, const osu_object *object, int64_t next_us) {
    int64_t length_us = taiko_round_us(written_length_us(walk, object));
    if (object->time_us + length_us >= next_us)
        length_us = taiko_max(next_us - GAP_BEFORE_NOTE_US - object->time_us, 0);
    return (taiko_span){
        .end = mark_at(walk, object->time_us + length_us),
        .hits_needed = taiko_is_balloon(object->kind) ? spinner_hits(walk->map, length_us) : 0};
}

/* Returns the time at which it ends. */
static int64_t add_note(osu_walk *walk, const osu_object *object, int64_t next_us) {
    static const char symbols[] = {
        [TAIKO_NOTE_DON] = '1',    [TAIKO_NOTE_KA] = '2',   [TAIKO_NOTE_BIG_DON] = '3',
        [TAIKO_NOTE_BIG_KA] = '4', [TAIKO_NOTE_ROLL] = '5', [TAIKO_NOTE_BIG_ROLL] = '6',
        [TAIKO_NOTE_BALLOON] = '7'};
    body_reader *reader = walk->reader;
    taiko_note *note = body_push(reader, &reader->notes, sizeof *note, "notes");
    if (!note)
        return object->time_us;
    *note = (taiko_note){.head = mark_at(walk, object->time_us),
                         .path = reader->path,
                         .kind = object->kind,
                         .symbol = symbols[object->kind],
                         .gogo = reader->now.gogo};
    reader->kind_counts[ALL_ROUTES][object->kind]++;
    taiko_span *spans = taiko_is_long_note(object->kind)
                            ? body_allocate(reader, TAIKO_ROUTE_COUNT, sizeof *spans)
                            : NULL;
    if (!spans)
        return object->time_us;
    spans[0] = spans[1] = spans[2] = span_of(walk, object, next_us);
    note->spans = spans;
    return spans->end.time_us;
}

void osu_read_body(body_reader *reader, const taiko_osu *summary) {
    const osu_map *map = (const osu_map *)summary;
    const osu_object *objects = map->objects.items;
    osu_walk walk = {.reader = reader,
                     .map = map,
                     .red = map->opening,
                     .speed = 1,
                     .first_bar_us = taiko_min(objects->time_us, 0)};
    int64_t end_us = 0;
    for (uint32_t i = 0; i < map->objects.count && !reader->failed; i++) {
        walk_to(&walk, objects[i].time_us);
        end_us = add_note(&walk, &objects[i],
                          i + 1 < map->objects.count ? objects[i + 1].time_us
                                                     : TAIKO_OSU_MAX_HOURS * INT64_C(3600000000));
    }
    walk_to(&walk, end_us);
    add_bars_before(&walk, end_us + SHORTEST_BAR_US);
    move_to(&walk, end_us);
}
