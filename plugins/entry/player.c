#include "player.h"

#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>

enum { PUFFS = 7, PUFF_MS = 520, ARRIVAL_MS = 250, FLASH_MS = 200, FLOAT_US = 4000000 };

uint32_t player_seat(bachi_ctx *ctx, const entry_player *player) {
    return bachi.players->seat(ctx, 0).side == player->side ? 0 : 1;
}

static void sit_down(bachi_ctx *ctx, entry_player *player) {
    const uint32_t seat = player_seat(ctx, player);
    player->joined = true;
    player->drum = bachi.players->seat(ctx, seat).drum;
    ui_mascot_open(ctx, &player->mascot, seat);
}

void player_open(bachi_ctx *ctx, entry_player *player, uint32_t side) {
    *player = (entry_player){.side = side, .puffed_us = LONG_AGO_US};
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        player->struck_us[zone] = LONG_AGO_US;
    }
    if (player_seat(ctx, player) < bachi.players->joined(ctx)) {
        sit_down(ctx, player);
    }
}

bool player_join(bachi_ctx *ctx, entry_player *player, uint32_t drum, int64_t now_us,
                 int64_t ambient_us) {
    if (!bachi.players->join(ctx, drum, player->side)) {
        return false;
    }
    sit_down(ctx, player);
    player->puffed_us = now_us;
    ui_mascot_update_in_menu(ctx, &player->mascot, ambient_us);
    ui_mascot_perform(ctx, &player->mascot, UI_MASCOT_WAVE);
    ui_sound(ctx, "join");
    ui_sound(ctx, "cloud");
    ui_sound(ctx, "voice_welcome");
    return true;
}

void player_leave(bachi_ctx *ctx, entry_player *player, int64_t now_us) {
    if (player->joined) {
        bachi.players->leave(ctx, player->drum);
        ui_mascot_close(ctx, &player->mascot);
        player->joined = false;
        player->puffed_us = now_us;
    }
}

void player_hear(bachi_ctx *ctx, entry_player *player, const bachi_event *event) {
    if (player->joined && event->action < BACHI_ZONES && event->drum == player->drum) {
        player->struck_us[event->action] = event->time_us;
        ui_mascot_hear(ctx, &player->mascot, event);
    }
}

static void draw_drum(bachi_ctx *ctx, const entry_player *player, float grow, int64_t now_us) {
    ui_push(ctx, "player_drum", UI_POSE(.step = player->side, .grow = grow));
    ui_picture(ctx, "drum", NULL);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        const bool ka = bachi_zone_is_ka(zone);
        const float faded = ui_ease_in(ui_progress(now_us - player->struck_us[zone], FLASH_MS));
        ui_picture(ctx, ka ? "drum_ka" : "drum_don",
                   UI_POSE(.grow_x = zone >= BACHI_RIGHT_DON ? -2 : 0, .fade = faded));
    }
    ui_pop(ctx);
}

/* A tanuki comes and goes in a burst of smoke. */
static void draw_puffs(bachi_ctx *ctx, const entry_player *player, int64_t now_us) {
    const float t = ui_progress(now_us - player->puffed_us, PUFF_MS);
    for (int puff = 0; puff < PUFFS && t < 1; puff++) {
        const float angle = UI_TURN * (float)puff / PUFFS;
        const float reach = ui_mix(30, 125, ui_ease_out(t));
        ui_picture(ctx, "puff",
                   UI_POSE(.step = player->side, .x = reach * sinf(angle),
                           .y = -reach * cosf(angle), .grow = -t * t, .rotation = angle + t));
    }
}

static float arrival(const entry_player *player, int64_t now_us) {
    return ui_progress(now_us - player->puffed_us, ARRIVAL_MS);
}

void player_draw(bachi_ctx *ctx, const entry_player *player, int64_t now_us, int64_t ambient_us) {
    const float side = (float)player->side;
    const float sway = sinf(UI_TURN * ((float)(ambient_us % FLOAT_US) / FLOAT_US + side / 3));
    const float grow = ui_ease_back(arrival(player, now_us)) - 1;
    ui_push(ctx, "sides", UI_POSE(.y = 4 * sway));
    if (player->joined) {
        draw_drum(ctx, player, grow, now_us);
    } else {
        ui_picture(ctx, "leaf", UI_POSE(.step = side, .grow = grow, .rotation = 0.2F * sway));
    }
    ui_picture(ctx, "cloud", UI_POSE(.step = side, .grow_x = -2 * side));
    ui_label(ctx, ui_format("vacant_%up", player->side + 1).text,
             UI_POSE(.step = side, .grow = grow, .fade = player->joined));
    ui_mascot_draw(ctx, &player->mascot, "player_mascot", UI_POSE(.step = side, .grow = grow));
    draw_puffs(ctx, player, now_us);
    ui_pop(ctx);
}

void player_draw_plates(bachi_ctx *ctx, const entry_player *player, int64_t now_us) {
    if (player->joined) {
        const float away = 1 - ui_ease_out(arrival(player, now_us));
        const ui_pose pose = {.step = (float)player->side, .y = 60 * away, .fade = away};
        ui_nameplate(ctx, "nameplate", player_seat(ctx, player), &pose);
        ui_play_count(ctx, "play_count", player_seat(ctx, player), &pose);
    }
}
