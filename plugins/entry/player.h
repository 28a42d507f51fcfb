/* One side of the gate: a cloud and, once somebody has joined there, their drum, mascot, nameplate
 * and indicator. Each element of a side is moved by its step for the 2P side. */
#ifndef ENTRY_PLAYER_H
#define ENTRY_PLAYER_H

#include "motion.h"
#include <bachi/ui/mascot.h>

typedef struct entry_player {
    uint32_t side, drum;
    bool joined;
    int64_t puffed_us; /* when the smoke of joining or leaving rose */
    int64_t struck_us[BACHI_ZONES];
    ui_mascot mascot;
} entry_player;

/* Starts the side's cloud, with whoever has that seat already. */
void player_open(bachi_ctx *ctx, entry_player *player, uint32_t side);

/* False if the side is taken or the drum has a seat. */
bool player_join(bachi_ctx *ctx, entry_player *player, uint32_t drum, int64_t now_us,
                 int64_t ambient_us);

/* Harmless if nobody has joined. */
void player_leave(bachi_ctx *ctx, entry_player *player, int64_t now_us);

/* Shows the press, if it is a hit on this player's drum. */
void player_hear(bachi_ctx *ctx, entry_player *player, const bachi_event *event);

/* The index of a joined player in bachi.players. */
uint32_t player_seat(bachi_ctx *ctx, const entry_player *player);

/* The drum, the clouds and the mascot. */
void player_draw(bachi_ctx *ctx, const entry_player *player, int64_t now_us, int64_t ambient_us);

/* The nameplate and the indicator. */
void player_draw_plates(bachi_ctx *ctx, const entry_player *player, int64_t now_us);

#endif
