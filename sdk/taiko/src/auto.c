/* Auto rehearses on a play of its own, so it takes the route and dodges the traps that the real
 * rules set, and writes down each hit. */
#include <bachi/taiko/auto.h>

#include "rules.h"

enum {
    ROLL_INTERVAL_US = 60000,
    NOTES_LOOKED_AHEAD = 64, /* keeps a huge stack of notes from taking quadratic time */
    /* Sixteen hours of rolling: only a chart with absurd times or counts asks for more. */
    MOST_LONG_NOTE_HITS = 1000000,
};

typedef struct drummer {
    taiko_arena arena;
    taiko_play *play;
    taiko_list hits;
    bool out_of_memory;
    bool right_hand_next;
    int32_t drummed_note; /* the long note that `stroke_us` belongs to */
    int64_t stroke_us;    /* when to hit it next */
} drummer;

static taiko_pad pad_of(bool ka, bool right) {
    return (taiko_pad)((ka ? TAIKO_LEFT_KA : TAIKO_LEFT_DON) + right);
}

static bool is_right(taiko_pad pad) {
    return pad == TAIKO_RIGHT_DON || pad == TAIKO_RIGHT_KA;
}

static int64_t clock_us(const drummer *self) {
    return self->play->now.clock_us;
}

static void wait_until(drummer *self, int64_t time_us) {
    taiko_play_advance(self->play, time_us, NULL);
}

static void strike(drummer *self, taiko_pad pad, bool second_hand) {
    taiko_hit *hit = taiko_list_push(&self->hits, self->arena, sizeof *hit);
    int32_t live = self->play->now.status.live_note;
    bool on_kusudama =
        !second_hand && live >= 0 && self->play->records[live].kind == TAIKO_NOTE_KUSUDAMA;
    if (hit)
        *hit = (taiko_hit){clock_us(self), pad, second_hand, on_kusudama};
    self->out_of_memory |= !hit;
    taiko_play_hit(self->play, clock_us(self), pad, NULL);
}

/* Hits the note now with the next hand, or the other if only that one would reach it. */
static bool try_colour(drummer *self, uint32_t index, bool ka) {
    for (int swap = 0; swap < 2; swap++) {
        taiko_pad pad = pad_of(ka, self->right_hand_next != swap);
        if (rules_target(self->play, clock_us(self), pad) == (int32_t)index) {
            strike(self, pad, false);
            self->right_hand_next = !is_right(pad);
            return true;
        }
    }
    return false;
}

static bool has_strength(const drummer *self) {
    return !self->out_of_memory && self->play->now.result.roll_hits < MOST_LONG_NOTE_HITS;
}

/* Balloons are hit at the pace of a roll, or as much faster as it takes to pop them in time. */
static int64_t stroke_interval_us(const drummer *self, uint32_t index, int64_t deadline_us) {
    const note_record *record = &self->play->records[index];
    if (taiko_is_roll(record->kind))
        return ROLL_INTERVAL_US;
    const taiko_span *span = rules_span(self->play, index);
    int64_t time_left_us = taiko_min(span->end.time_us, deadline_us) - clock_us(self);
    int64_t hits_left = taiko_max((int64_t)span->hits_needed - record->hits, 0);
    return taiko_max(0, taiko_min(time_left_us / (hits_left + 1), ROLL_INTERVAL_US));
}

static int64_t first_stroke_us(const drummer *self, uint32_t index) {
    const taiko_note *note = &self->play->course->notes[index];
    if (taiko_is_roll(note->kind))
        return note->head.time_us;
    int64_t end_us = rules_span(self->play, index)->end.time_us;
    return taiko_min(note->head.time_us, end_us - BALLOON_LEAD_US);
}

/* Plays long notes until just before `limit_us`, aiming to pop balloons by `deadline_us`. */
static void drum_until(drummer *self, int64_t limit_us, int64_t deadline_us) {
    taiko_play *play = self->play;
    while (has_strength(self)) {
        uint32_t index = rules_queue_front(play, QUEUE_LONG);
        if (index == play->course->note_count)
            return;
        if (rules_is_undecided(play, play->course->notes[index].path)) {
            if (rules_decision_us(play) >= limit_us)
                return;
            wait_until(self, rules_decision_us(play));
            continue;
        }
        if (self->drummed_note != (int32_t)index) {
            self->drummed_note = (int32_t)index;
            self->stroke_us = first_stroke_us(self, index);
        }
        int64_t end_us = rules_span(play, index)->end.time_us;
        int64_t time_us = taiko_max(taiko_min(self->stroke_us, end_us), clock_us(self));
        if (time_us >= limit_us)
            return;
        wait_until(self, time_us);
        if (time_us >= self->stroke_us) {
            bool struck = try_colour(self, index, false);
            self->stroke_us =
                time_us + (struck ? stroke_interval_us(self, index, deadline_us) : 1000);
        }
    }
}

/* A long note that opens just before this note, or on it, would take its hit: get in first. */
static int64_t aim_us(drummer *self, uint32_t index) {
    taiko_play *play = self->play;
    int64_t time_us = play->course->notes[index].head.time_us;
    uint32_t first = rules_queue_front(play, QUEUE_LONG);
    uint32_t stop = taiko_min(first + NOTES_LOOKED_AHEAD, play->course->note_count);
    for (uint32_t i = first; i < stop; i++) {
        const taiko_note *rival = &play->course->notes[i];
        if (rival->head.time_us - BALLOON_LEAD_US > time_us)
            break;
        bool is_coming = rival->spans && play->records[i].state == TAIKO_STATE_WAITING &&
                         taiko_play_shows(play, rival->path);
        /* A balloon that is written first is popped instead. */
        if (is_coming && rules_span(play, i)->end.time_us > time_us &&
            (taiko_is_roll(rival->kind) || i > index))
            return taiko_min(time_us, rules_opening_us(rival) - 1);
    }
    return time_us;
}

/* Pops a balloon at once, or sits out a roll that ends by `latest_us`. */
static void clear_the_way(drummer *self, int64_t latest_us) {
    for (int32_t live; (live = self->play->now.status.live_note) >= 0;) {
        if (taiko_is_balloon(self->play->records[live].kind) && has_strength(self) &&
            try_colour(self, live, false))
            continue;
        int64_t end_us = rules_span(self->play, live)->end.time_us;
        if (end_us > latest_us)
            return;
        wait_until(self, end_us);
    }
}

static bool try_note(drummer *self, uint32_t index) {
    const taiko_play *play = self->play;
    taiko_note_kind kind = play->records[index].kind;
    if (kind != TAIKO_NOTE_PURPLE && kind != TAIKO_NOTE_ADLIB)
        return try_colour(self, index, rules_is_ka(kind));
    /* A purple note swallows the other colour, so lead with the colour of the note after it. */
    bool ka = index + 1 < play->course->note_count && rules_is_ka(play->records[index + 1].kind);
    return try_colour(self, index, ka) || try_colour(self, index, !ka);
}

static void add_second_hand(drummer *self, taiko_note_kind kind) {
    taiko_pad first = self->play->now.big.pad;
    bool ka = taiko_pad_is_ka(first) != (kind == TAIKO_NOTE_PURPLE);
    strike(self, pad_of(ka, !is_right(first)), true);
}

static void play_note(drummer *self, uint32_t index) {
    taiko_play *play = self->play;
    const taiko_note *note = &play->course->notes[index];
    int64_t time_us = note->head.time_us;
    while (rules_is_undecided(play, note->path) && rules_decision_us(play) <= time_us) {
        int64_t decision_us = rules_decision_us(play);
        drum_until(self, decision_us, NEVER);
        wait_until(self, decision_us);
    }
    if (!taiko_play_shows(play, note->path))
        return;
    if (note->kind == TAIKO_NOTE_ADLIB) { /* worth nothing, so nothing gives way to it */
        drum_until(self, time_us, NEVER);
        wait_until(self, time_us);
        try_note(self, index);
        return;
    }

    drum_until(self, time_us - play->window_us[TAIKO_GOOD], time_us);
    wait_until(self, time_us - play->window_us[TAIKO_GOOD]);
    int64_t aim = aim_us(self, index);
    drum_until(self, aim, aim);
    wait_until(self, aim);
    int64_t latest_us = time_us + play->window_us[TAIKO_OK];
    clear_the_way(self, latest_us);
    bool struck = try_note(self, index);
    if (!struck && play->now.big.note >= 0) { /* both hands may still belong to a big note */
        wait_until(self, taiko_min(play->now.big.time_us + SECOND_HAND_US + 1, latest_us));
        struck = try_note(self, index);
    }
    if (struck && taiko_is_big_note(note->kind))
        add_second_hand(self, note->kind);
}

bool taiko_auto_hits(taiko_arena arena, const taiko_course *course, const taiko_options *options,
                     taiko_hits *hits) {
    /* The hits cover the whole course, since a practice goes on where lives would run out. */
    taiko_options rules = options ? *options : (taiko_options){0};
    rules.without_lives = true;
    rules.song_speed = 1;
    drummer self = {.arena = arena,
                    .play = taiko_play_create(arena, course, &rules),
                    .right_hand_next = true,
                    .drummed_note = -1};
    if (!self.play)
        return false;
    for (uint32_t i = 0; i < course->note_count && !self.out_of_memory; i++)
        if (taiko_is_hit_note(course->notes[i].kind) || course->notes[i].kind == TAIKO_NOTE_ADLIB)
            play_note(&self, i);
    drum_until(&self, NEVER, NEVER);
    *hits = (taiko_hits){self.hits.items, self.hits.count};
    return !self.out_of_memory;
}
