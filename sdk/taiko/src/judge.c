/* Which note a hit goes to, and how well it was timed. */
#include "rules.h"

#include <stdlib.h>

static note_queue queue_of(taiko_pad pad) {
    return taiko_pad_is_ka(pad) ? QUEUE_KA : QUEUE_DON;
}

static bool is_playable(const taiko_play *play, uint32_t index, note_queue queue) {
    return rules_in_queue(play, index, queue) &&
           taiko_play_shows(play, play->course->notes[index].path);
}

uint32_t rules_first_note_from(const taiko_course *course, int64_t time_us) {
    const int64_t before_us = taiko_max(time_us, -NEVER) - 1;
    return taiko_count_until(course->notes, course->note_count, sizeof *course->notes, before_us);
}

static int32_t oldest_within(taiko_play *play, note_queue queue, int64_t time_us,
                             taiko_judgement window) {
    const taiko_course *course = play->course;
    int64_t reach_us = rules_song_us(play, play->window_us[window]);
    uint32_t i = taiko_max(rules_queue_front(play, queue),
                           rules_first_note_from(course, time_us - reach_us));
    for (; i < course->note_count && course->notes[i].head.time_us <= time_us + reach_us; i++)
        if (is_playable(play, i, queue))
            return (int32_t)i;
    return TARGET_NOTHING;
}

static bool is_second_hand(const taiko_play *play, int64_t time_us, taiko_pad pad) {
    const big_hit *big = &play->now.big;
    if (big->note < 0 || llabs(time_us - big->time_us) > rules_song_us(play, SECOND_HAND_US))
        return false;
    bool same_colour = taiko_pad_is_ka(pad) == taiko_pad_is_ka(big->pad);
    if (play->records[big->note].kind == TAIKO_NOTE_PURPLE)
        return !same_colour;
    return same_colour && pad != big->pad;
}

int32_t rules_target(taiko_play *play, int64_t time_us, taiko_pad pad) {
    if (is_second_hand(play, time_us, pad))
        return TARGET_SECOND_HAND;
    int32_t target = play->now.status.live_note;
    if (target >= 0 && time_us >= rules_opening_us(&play->course->notes[target]))
        return target;
    target = oldest_within(play, queue_of(pad), time_us, TAIKO_OK);
    if (target < 0)
        target = oldest_within(play, QUEUE_EXTRA, time_us, TAIKO_OK);
    return target < 0 ? oldest_within(play, queue_of(pad), time_us, TAIKO_BAD) : target;
}

void rules_miss(taiko_play *play, uint32_t index, int64_t time_us, const taiko_listener *listener) {
    taiko_event event = {
        .time_us = time_us, .note = (int32_t)index, .judgement = TAIKO_BAD, .missed = true};
    rules_score_judgement(play, event, listener);
}

static void judge(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    const int64_t late_us = event.time_us - play->course->notes[event.note].head.time_us;
    event.error_us = (int64_t)((double)late_us / rules_song_speed(play));
    while (event.judgement < TAIKO_BAD && llabs(event.error_us) > play->window_us[event.judgement])
        event.judgement++;

    note_queue queue = queue_of(event.pad);
    for (uint32_t older = rules_queue_front(play, queue); older < (uint32_t)event.note; older++)
        if (is_playable(play, older, queue))
            rules_miss(play, older, event.time_us, listener);

    if (taiko_is_big_note(play->records[event.note].kind))
        play->now.big = (big_hit){.note = event.note, .time_us = event.time_us, .pad = event.pad};
    rules_score_judgement(play, event, listener);
}

static void strike_note(taiko_play *play, taiko_event event, const taiko_listener *listener) {
    note_record *record = &play->records[event.note];
    if (taiko_is_hit_note(record->kind)) {
        judge(play, event, listener);
    } else if (taiko_is_long_note(record->kind)) {
        if (taiko_is_roll(record->kind) || !taiko_pad_is_ka(event.pad))
            rules_score_long_hit(play, event, listener);
    } else if (record->kind == TAIKO_NOTE_BOMB) {
        rules_score_bomb(play, event, listener);
    } else {
        record->state = TAIKO_STATE_HIT;
        play->now.result.adlibs++;
        event.kind = TAIKO_EVENT_ADLIB;
        rules_report(listener, event);
    }
}

void taiko_play_hit(taiko_play *play, int64_t time_us, taiko_pad pad,
                    const taiko_listener *listener) {
    time_us = taiko_max(-2 * TAIKO_MAX_TIME_US, taiko_min(time_us, 2 * TAIKO_MAX_TIME_US));
    taiko_play_advance(play, time_us, listener);
    if (play->now.status.finished)
        return;
    taiko_event event = {.time_us = time_us, .note = rules_target(play, time_us, pad), .pad = pad};
    if (event.note == TARGET_SECOND_HAND)
        rules_score_second_hand(play, event, listener);
    else if (event.note != TARGET_NOTHING)
        strike_note(play, event, listener);
    /* The hit may have ended the play, or cleared the way for the next long note. */
    taiko_play_advance(play, play->now.clock_us, listener);
}
