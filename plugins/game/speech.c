#include "speech.h"

#include "view/view.h"
#include <bachi/ui/services.h>
#include <math.h>

enum { SETTLE_US = 220000, ROLL_STROKES_A_BEAT = 3 };

const char *speech_words_element(const game_caption *caption) {
    return caption->shows_note ? "speech_words_beside" : "speech_words";
}

static const char *key_name(bachi_ctx *ctx, const game_state *game, uint32_t seat, uint32_t zone) {
    return bachi.input->key_name(ctx, game->seats[seat].drum, zone);
}

void speech_prepare_keys(bachi_ctx *ctx, const game_state *game) {
    for (uint32_t key = 0; key < game->seat_count * BACHI_ZONES; key++) {
        ui_prepare_text(ctx, "speech_key_name",
                        key_name(ctx, game, key / BACHI_ZONES, key % BACHI_ZONES));
    }
}

static bool is_ka(taiko_note_kind note) {
    return note == TAIKO_NOTE_KA || note == TAIKO_NOTE_BIG_KA;
}

static void draw_note(bachi_ctx *ctx, taiko_note_kind note, float grow) {
    ui_push(ctx, "speech_note", UI_POSE(.grow = grow));
    if (note == TAIKO_NOTE_ROLL) {
        ui_picture(ctx, "speech_roll_body", NULL);
        ui_picture(ctx, "speech_long_head", UI_POSE(.picture = "note_roll"));
    } else if (note == TAIKO_NOTE_BALLOON) {
        ui_picture(ctx, "speech_balloon_tail", NULL);
        ui_picture(ctx, "speech_long_head", UI_POSE(.picture = "note_balloon"));
    } else {
        const ui_name picture = ui_format("note_%s%s", taiko_is_big_note(note) ? "big_" : "",
                                          is_ka(note) ? "ka" : "don");
        ui_picture(ctx, "speech_head", UI_POSE(.picture = picture.text));
    }
    ui_pop(ctx);
}

/* How freshly a hand has struck, from 1 down to 0. The hands take turns, but for a big note. */
static float stroke(taiko_note_kind note, double beat, bool right_hand) {
    const bool is_long = taiko_is_long_note(note);
    const double strokes = is_long ? beat * ROLL_STROKES_A_BEAT : beat;
    const bool its_turn = taiko_is_big_note(note) || (fmod(floor(strokes), 2) != 0) == right_hand;
    return its_turn ? (float)(1 - (strokes - floor(strokes))) : 0;
}

static void draw_hand(bachi_ctx *ctx, bool ka, bool right_hand, float struck) {
    ui_push(ctx, "speech_drum_middle", UI_POSE(.grow_x = right_hand ? -2 : 0));
    ui_picture(ctx, ka ? "speech_drum_ka" : "speech_drum_don",
               UI_POSE(.fade = 0.2f * (1 - struck)));
    ui_picture(ctx, ka ? "speech_stick_ka" : "speech_stick_don", UI_POSE(.step = 1 - struck));
    ui_pop(ctx);
}

static void draw_key(bachi_ctx *ctx, const char *name, uint32_t zone, const char *cap,
                     float struck) {
    ui_push(ctx, "speech_key_place", UI_POSE(.step = (float)zone, .y = 4 * struck));
    ui_picture(ctx, cap, NULL);
    ui_text(ctx, "speech_key_name", name, 0, NULL);
    ui_pop(ctx);
}

static void draw_how_to_hit(bachi_ctx *ctx, const game_state *game, taiko_note_kind note) {
    const double beat = taiko_course_pulse(game->song.course, game->now.song_us).beat;
    const bool ka = is_ka(note);
    const char *lit_cap = ka ? "speech_key_ka" : "speech_key_don";
    ui_push(ctx, "speech_drum_place", NULL);
    ui_picture(ctx, "speech_drum", NULL);
    draw_hand(ctx, ka, false, stroke(note, beat, false));
    draw_hand(ctx, ka, true, stroke(note, beat, true));
    ui_pop(ctx);

    for (uint32_t seat = 0; seat < game->seat_count; seat++) {
        ui_push(ctx, "speech_keys", UI_POSE(.step = (float)seat - (game->seat_count - 1.f) / 2));
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            const bool lit = bachi_is_ka(&(bachi_event){.action = zone}) == ka;
            draw_key(ctx, key_name(ctx, game, seat, zone), zone, lit ? lit_cap : "speech_key_idle",
                     lit ? stroke(note, beat, zone >= BACHI_RIGHT_DON) : 0);
        }
        ui_pop(ctx);
    }
}

void speech_draw(bachi_ctx *ctx, const game_state *game, const game_caption *caption,
                 int64_t age_us) {
    const float fresh = fmaxf(1 - (float)age_us / SETTLE_US, 0);
    if (view_lanes(game) == 1) {
        ui_picture(ctx, "speech_cloud", NULL);
    }
    const char *place = view_lanes(game) == 2 ? "speech_duet" : "speech";
    const float scale = bachi.skin->element(ctx, place)->width /
                        fmaxf(bachi.skin->element(ctx, "speech_bubble")->width, 1);
    ui_push(ctx, place, UI_POSE(.y = 12 * fresh * fresh, .grow = scale - 1));
    ui_picture(ctx, "speech_bubble", NULL);
    ui_picture(ctx, "speech_tail", NULL);
    if (caption->shows_note) {
        draw_note(ctx, caption->note, 0.4f * fresh);
        draw_how_to_hit(ctx, game, caption->note);
    }
    ui_text(ctx, speech_words_element(caption), caption->text, 0, NULL);
    ui_pop(ctx);
}
