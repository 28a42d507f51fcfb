#include "seats.h"

#include "options.h"
#include <bachi/ui/sound.h>
#include <string.h>

static select_seat *seat_of_drum(select_state *select, uint32_t drum) {
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        if (select->seats[i].drum == drum) {
            return &select->seats[i];
        }
    }
    return &select->seats[0];
}

void seats_take(bachi_ctx *ctx, select_state *select) {
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        const bachi_seat taken = bachi.players->seat(ctx, i);
        select->seats[i] = (select_seat){.profile = taken.profile, .drum = taken.drum};
        options_load(ctx, &select->seats[i]);
    }
    seats_bind_drums(ctx, select);
}

void seats_bind_drums(bachi_ctx *ctx, select_state *select) {
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++) {
        const uint32_t choice = seat_of_drum(select, drum)->options[SELECT_OPTION_DRUM_SOUND];
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            const ui_name name =
                ui_format("drums/%s/%s", option_word(SELECT_OPTION_DRUM_SOUND, choice),
                          bachi_zone_is_ka(zone) ? "ka" : "don");
            bachi.audio->bind(ctx, drum, zone, bachi.skin->sound(ctx, name.text), 1);
        }
    }
}

static uint32_t first_undecided(const select_state *select) {
    uint32_t i = 0;
    while (i < select->rules.seats && select->seats[i].confirmed_at) {
        i++;
    }
    return i;
}

select_seat *seat_of_press(select_state *select, const bachi_event *event) {
    if (event->action < BACHI_ZONES) {
        return seat_of_drum(select, event->drum);
    }
    return &select->seats[seats_all_confirmed(select) ? 0 : first_undecided(select)];
}

bool seats_is_crossed(const select_state *select, const bachi_event *event) {
    enum { REACTION_US = 300000 };
    return select->rules.seats > 1 && bachi_is_don(event) && event->drum != select->turned_by &&
           select->now_at - select->turned_at < REACTION_US;
}

bool seats_all_confirmed(const select_state *select) {
    return first_undecided(select) == select->rules.seats;
}

void seat_toggle_favourite(bachi_ctx *ctx, select_seat *seat, const bachi_item *song, int64_t at) {
    const uint64_t key = song->song_key;
    const bool was = bachi.scores->is_favourite(ctx, seat->profile, key);
    bachi.scores->set_favourite(ctx, seat->profile, key, !was);
    seat->favourite_at = at;
    ui_sound(ctx, was ? "cancel" : "favourite");
}

bachi_record_key seat_record_key(bachi_ctx *ctx, const select_seat *seat, const bachi_item *song,
                                 uint32_t course) {
    const bool by_combo = strcmp(bachi.settings->get(ctx, "game.scoring"), "combo") == 0;
    return (bachi_record_key){.course = song->courses[course].hash,
                              .profile = seat->profile,
                              .difficulty = course,
                              .scoring = by_combo ? TAIKO_SCORING_COMBO : TAIKO_SCORING_SHINUCHI};
}
