/* Making and resetting a play, and the questions that can be asked of one. */
#include "rules.h"

#include <string.h>

static void set_windows(taiko_play *play) {
    static const int64_t wide_us[] = {41708, 108442, 125125};
    static const int64_t narrow_us[] = {25025, 75075, 108442};
    bool is_wide = play->course->body->difficulty <= TAIKO_NORMAL;
    memcpy(play->window_us, is_wide ? wide_us : narrow_us, sizeof play->window_us);
}

static taiko_note_kind modified_kind(const taiko_options *options, taiko_note_kind kind,
                                     uint32_t index) {
    static const unsigned percent[] = {[TAIKO_RANDOM_KIMAGURE] = 20, [TAIKO_RANDOM_DETARAME] = 50};
    static const taiko_note_kind opposite[] = {TAIKO_NOTE_KA, TAIKO_NOTE_DON, TAIKO_NOTE_BIG_KA,
                                               TAIKO_NOTE_BIG_DON};
    if (kind >= COUNT_OF(opposite))
        return kind;
    bool drawn = taiko_mix(taiko_mix(options->seed) + index) % 100 < percent[options->random];
    return drawn != options->inverse ? opposite[kind] : kind;
}

taiko_play *taiko_play_create(taiko_arena arena, const taiko_course *course,
                              const taiko_options *options) {
    taiko_play *play = taiko_allocate(arena, 1, sizeof *play);
    if (!play)
        return NULL;
    play->course = course;
    play->records = taiko_allocate(arena, course->note_count, sizeof *play->records);
    play->section_routes = taiko_allocate(arena, course->section_count, 1);
    if (!play->records || !play->section_routes)
        return NULL;

    if (options)
        play->options = *options;
    play->options.speed = play->options.speed > 0 ? taiko_bound(play->options.speed, 100) : 1;
    for (uint32_t i = 0; i < course->note_count; i++)
        play->records[i].kind = modified_kind(&play->options, course->notes[i].kind, i);
    set_windows(play);
    rules_prepare_scoring(play);
    taiko_play_reset(play);
    return rules_assign_syllables(play, arena) && rules_prepare_tower(play, arena) ? play : NULL;
}

void taiko_play_adjust(taiko_play *play, double song_speed, taiko_routing routing) {
    play->options.song_speed = song_speed;
    play->options.routing = routing;
}

double rules_song_speed(const taiko_play *play) {
    return play->options.song_speed > 0 ? play->options.song_speed : 1;
}

int64_t rules_song_us(const taiko_play *play, int64_t real_us) {
    return (int64_t)((double)real_us * rules_song_speed(play));
}

void rules_reset_progress(taiko_play *play) {
    const taiko_route route = rules_routed(play, TAIKO_ROUTE_NORMAL);
    play->now = (play_progress){
        .clock_us = -2 * TAIKO_MAX_TIME_US,
        .earliest_finish_us = INT64_MIN,
        .chosen_route = route,
        .postponed_us = NEVER,
        .big.note = -1,
        .status = {.clear_line = play->clear_line, .route = route, .live_note = -1},
        .result.scoring = play->scoring,
    };
}

void taiko_play_reset(taiko_play *play) {
    rules_reset_progress(play);
    for (uint32_t i = 0; i < play->course->note_count; i++) {
        play->records[i].state = TAIKO_STATE_WAITING;
        play->records[i].hits = 0;
        play->records[i].partner_hits = 0;
        play->records[i].partner_hits_needed = 0;
    }
}

taiko_route taiko_play_shown_route(const taiko_play *play, taiko_path path) {
    if (path.section < 0)
        return play->now.status.route;
    return rules_is_undecided(play, path) ? play->now.chosen_route
                                          : play->section_routes[path.section];
}

bool taiko_play_shows(const taiko_play *play, taiko_path path) {
    return taiko_path_has(path, taiko_play_shown_route(play, path));
}

static bool is_ruled_out(const taiko_play *play, taiko_path path) {
    return !rules_is_undecided(play, path) && !taiko_play_shows(play, path);
}

bool rules_in_queue(const taiko_play *play, uint32_t index, note_queue queue) {
    enum {
        DON = 1 << TAIKO_NOTE_DON | 1 << TAIKO_NOTE_BIG_DON | 1 << TAIKO_NOTE_PURPLE,
        KA = 1 << TAIKO_NOTE_KA | 1 << TAIKO_NOTE_BIG_KA | 1 << TAIKO_NOTE_PURPLE,
        EXTRA = 1 << TAIKO_NOTE_BOMB | 1 << TAIKO_NOTE_ADLIB,
        SHORT = DON | KA | EXTRA,
    };
    static const int kinds[QUEUE_COUNT] = {DON, KA, EXTRA, SHORT, ~SHORT};
    const note_record *record = &play->records[index];
    return (kinds[queue] & 1 << record->kind) && record->state <= TAIKO_STATE_LIVE &&
           !is_ruled_out(play, play->course->notes[index].path);
}

uint32_t rules_queue_front(taiko_play *play, note_queue queue) {
    uint32_t *front = &play->now.queue[queue];
    while (*front < play->course->note_count && !rules_in_queue(play, *front, queue))
        ++*front;
    return *front;
}

const taiko_span *rules_span(const taiko_play *play, uint32_t index) {
    const taiko_note *note = &play->course->notes[index];
    return &note->spans[taiko_play_shown_route(play, note->path)];
}

int64_t rules_opening_us(const taiko_note *long_note) {
    return long_note->head.time_us - (taiko_is_balloon(long_note->kind) ? BALLOON_LEAD_US : 0);
}

void rules_report(const taiko_listener *listener, taiko_event event) {
    if (listener && listener->hear)
        listener->hear(listener->owner, &event);
}

taiko_note_view taiko_play_note(const taiko_play *play, uint32_t index) {
    const taiko_note *note = &play->course->notes[index];
    const note_record *record = &play->records[index];
    taiko_span span = note->spans ? *rules_span(play, index) : (taiko_span){.end = note->head};
    return (taiko_note_view){
        .kind = record->kind,
        .syllable = record->syllable[taiko_play_shown_route(play, note->path)],
        .state = is_ruled_out(play, note->path) ? TAIKO_STATE_PASSED : record->state,
        .body_hidden = play->options.hidden || record->kind == TAIKO_NOTE_ADLIB,
        .head = note->head,
        .end = span.end,
        .hits = record->hits + record->partner_hits,
        .hits_needed = span.hits_needed + record->partner_hits_needed,
        .shared = record->partner_hits_needed > 0,
    };
}

taiko_status taiko_play_status(const taiko_play *play) {
    return play->now.status;
}

int64_t taiko_play_clock_us(const taiko_play *play) {
    return play->now.clock_us;
}

const taiko_course *taiko_play_course(const taiko_play *play) {
    return play->course;
}

taiko_options taiko_play_options(const taiko_play *play) {
    return play->options;
}

taiko_word taiko_crown_name(taiko_crown crown) {
    static const taiko_word names[] = {{"none"}, {"silver"}, {"gold"}, {"rainbow"}};
    return names[crown];
}

taiko_word taiko_rank_name(taiko_rank rank) {
    static const taiko_word names[] = {{"none"}, {"white"}, {"bronze"}, {"silver"},
                                       {"gold"}, {"pink"},  {"purple"}, {"rainbow"}};
    return names[rank];
}

taiko_word taiko_pad_name(taiko_pad pad) {
    static const taiko_word names[] = {{"left_don"}, {"right_don"}, {"left_ka"}, {"right_ka"}};
    return names[pad];
}
