#include "view.h"

#include <bachi/ui/services.h>

const char *lamp_word(entry_lamp lamp) {
    static const char names[ENTRY_LAMPS][8] = {"card", "payment", "camera"};
    return names[lamp];
}

static bool named_profile_has_joined(bachi_ctx *ctx) {
    for (uint32_t seat = 0; seat < bachi.players->joined(ctx); seat++) {
        if (bachi.players->profile(ctx, bachi.players->seat(ctx, seat).profile)->named) {
            return true;
        }
    }
    return false;
}

bool lamp_is_lit(bachi_ctx *ctx, entry_lamp lamp) {
    if (lamp == LAMP_CARD) {
        return named_profile_has_joined(ctx);
    }
    return lamp == LAMP_PAYMENT ? bachi.settings->number(ctx, "game.arcade") != 0
                                : bachi.cabinet->has_camera(ctx);
}

static const char *heading(bachi_ctx *ctx, entry_phase phase) {
    static const char names[ENTRY_PHASES][16] = {"heading_side", "heading_mode", "heading_costume"};
    return ui_words(ctx, names[phase]);
}

void view_prepare(bachi_ctx *ctx) {
    ui_prepare_widgets(ctx);
    ui_prepare_labels(ctx,
                      UI_NAMES("vacant_1p", "vacant_2p", "costume_owner_1p", "costume_owner_2p"));
    for (entry_phase phase = 0; phase < ENTRY_PHASES; phase++) {
        ui_prepare_text(ctx, "sign_label", heading(ctx, phase));
    }
    for (entry_lamp lamp = 0; lamp < ENTRY_LAMPS; lamp++) {
        ui_prepare_text(ctx, "lamp_label",
                        ui_words(ctx, ui_format("lamp_%s", lamp_word(lamp)).text));
    }
    costume_prepare(ctx);
}

static void call(bachi_ctx *ctx, const entry_state *entry, const char *method,
                 const bachi_value *args) {
    bachi.scenes->call(ctx, entry->script, method, args);
}

static float presence(const entry_state *entry, entry_phase phase) {
    return motion_at(&entry->presence[phase], entry->now_us);
}

static void draw_side_select(bachi_ctx *ctx, const entry_state *entry) {
    static const char highlights[][8] = {"", "1p", "cancel", "2p"};
    const float shown = presence(entry, SELECT_SIDE);
    if (shown <= 0) {
        return;
    }
    const bool direct = entry->highlight == SIDE_NONE;
    call(ctx, entry, "draw_side_select",
         BACHI_VALUES(BACHI_NUMBER(shown),
                      BACHI_STRING(ui_words(ctx, direct ? "side_lead" : "side_lead_highlighted"))));
    call(ctx, entry, "draw_side_select_buttons",
         BACHI_VALUES(BACHI_NUMBER(shown), BACHI_STRING(highlights[entry->highlight]),
                      BACHI_NUMBER((double)(entry->now_us - entry->highlighted_us) / 1000),
                      BACHI_STRING(ui_words(ctx, direct ? "side_left_don" : "side_left")),
                      BACHI_STRING(ui_words(ctx, "side_cancel")),
                      BACHI_STRING(ui_words(ctx, direct ? "side_right_don" : "side_right"))));
}

static const char *don_hint(const entry_state *entry) {
    if (entry->phase == SELECT_SIDE) {
        return entry->highlight == SIDE_CANCEL ? "hint_choose" : "hint_join";
    }
    const bool on_row = entry->phase == SELECT_COSTUME && entry->costume.row < UI_MASCOT_PARTS;
    return on_row ? "hint_next" : "hint_choose";
}

/* How somebody can take a side just now. With no keys, they cannot. */
typedef struct join_prompt {
    const char *text;
    ui_name keys;
} join_prompt;

static join_prompt prompt_for(bachi_ctx *ctx, const entry_state *entry, uint32_t side) {
    const char *kind = "first";
    ui_name keys = {0};
    if (entry->phase == SELECT_MODE && !entry->players[side].joined) {
        kind = "second";
        keys = ui_key_pair(ctx, bachi.players->seat(ctx, 1).drum, BACHI_LEFT_DON, BACHI_RIGHT_DON);
    } else if (entry->highlight == (side == 0 ? SIDE_1P : SIDE_2P)) {
        kind = "highlighted";
        keys = ui_key_pair(ctx, 0, BACHI_LEFT_DON, BACHI_RIGHT_DON);
    } else if (entry->phase == SELECT_SIDE && entry->highlight == SIDE_NONE) {
        const uint32_t zone = side == 0 ? BACHI_LEFT_DON : BACHI_RIGHT_DON;
        const ui_name first = ui_format("%s", bachi.input->key_name(ctx, 0, zone));
        keys = ui_format("%s / %s", first.text, bachi.input->key_name(ctx, 1, zone));
    }
    return (join_prompt){ui_words(ctx, ui_format("prompt_%s_%up", kind, side + 1).text), keys};
}

static void draw_footer(bachi_ctx *ctx, const entry_state *entry) {
    const bool dressing = entry->phase == SELECT_COSTUME;
    const uint32_t drum =
        dressing ? entry->players[entry->costume.side].drum : bachi.players->seat(ctx, 0).drum;
    const bool changing = dressing && entry->costume.row < UI_MASCOT_PARTS;
    const ui_name ka_keys = ui_key_pair(ctx, drum, BACHI_LEFT_KA, BACHI_RIGHT_KA);
    const ui_name don_keys = ui_key_pair(ctx, drum, BACHI_LEFT_DON, BACHI_RIGHT_DON);
    const join_prompt left = prompt_for(ctx, entry, 0);
    const join_prompt right = prompt_for(ctx, entry, 1);
    call(ctx, entry, "draw_footer",
         BACHI_VALUES(BACHI_STRING(ui_words(ctx, changing ? "hint_change" : "hint_move")),
                      BACHI_STRING(ka_keys.text), BACHI_STRING(ui_words(ctx, don_hint(entry))),
                      BACHI_STRING(don_keys.text), BACHI_STRING(left.text),
                      BACHI_STRING(left.keys.text), BACHI_STRING(right.text),
                      BACHI_STRING(right.keys.text)));
}

static void draw_lamps(bachi_ctx *ctx) {
    ui_picture(ctx, "lamp_plate", NULL);
    for (entry_lamp lamp = 0; lamp < ENTRY_LAMPS; lamp++) {
        const ui_name element = ui_format("lamp_%s", lamp_word(lamp));
        const bachi_colour tint =
            lamp_is_lit(ctx, lamp) ? 0 : bachi.skin->element(ctx, "lamp_unlit")->colour;
        ui_push(ctx, "lamps", UI_POSE(.step = lamp));
        ui_picture(ctx, element.text, UI_POSE(.tint = tint));
        ui_label(ctx, "lamp_label", UI_POSE(.text = ui_words(ctx, element.text), .tint = tint));
        ui_pop(ctx);
    }
}

static float departure(const entry_state *entry) {
    const bool leaving = entry->exit != EXIT_NONE && entry->phase == SELECT_MODE;
    return leaving ? ui_progress(entry->now_us - entry->confirmed_us, FADE_OUT_MS) : 0;
}

void view_draw(bachi_ctx *ctx, const entry_state *entry) {
    call(ctx, entry, "draw_background", NULL);
    ui_picture(ctx, "sign", NULL);
    ui_label(ctx, "sign_label",
             UI_POSE(.text = heading(ctx, entry->phase),
                     .grow = 0.15F * (1 - presence(entry, entry->phase))));
    draw_side_select(ctx, entry);
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        player_draw(ctx, &entry->players[side], entry->now_us, entry->ambient_us);
    }
    if (presence(entry, SELECT_MODE) > 0) {
        carousel_draw(ctx, &entry->carousel, presence(entry, SELECT_MODE), departure(entry),
                      entry->now_us, entry->ambient_us);
    }
    if (presence(entry, SELECT_COSTUME) > 0) {
        costume_draw(ctx, &entry->costume, &entry->players[entry->costume.side].mascot,
                     presence(entry, SELECT_COSTUME), entry->now_us);
    }
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        player_draw_plates(ctx, &entry->players[side], entry->now_us);
    }
    draw_footer(ctx, entry);
    draw_lamps(ctx);
    ui_coin_overlay(ctx, "coin_overlay", NULL);
    ui_network_icon(ctx, "network_icon", NULL);
    ui_timer_draw(ctx, "idle_timer", &entry->timer, NULL);
}
