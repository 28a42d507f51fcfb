/* All that the entry screen remembers during a visit. */
#ifndef ENTRY_STATE_H
#define ENTRY_STATE_H

#include "carousel.h"
#include "costume.h"
#include "player.h"
#include <bachi/players.h>
#include <bachi/ui/widgets.h>

enum { FADE_OUT_MS = 250 };

typedef enum entry_phase { SELECT_SIDE, SELECT_MODE, SELECT_COSTUME, ENTRY_PHASES } entry_phase;

/* The side-select buttons, from left to right. */
typedef enum side_button { SIDE_NONE, SIDE_1P, SIDE_CANCEL, SIDE_2P } side_button;

typedef enum entry_exit {
    EXIT_NONE,
    EXIT_FADING, /* a box is confirmed */
    EXIT_TAKEN,  /* the host has been asked for another screen */
} entry_exit;

typedef struct entry_state {
    entry_phase phase;
    motion presence[ENTRY_PHASES]; /* of each phase's panel, from 0 to 1 */
    side_button highlight;
    int64_t highlighted_us;
    entry_player players[BACHI_SEATS]; /* by side */
    entry_carousel carousel;
    costume_menu costume;
    entry_exit exit;
    int64_t confirmed_us;
    ui_dons dons;
    ui_timer timer;
    bachi_scene script;
    int64_t now_us, ambient_us;
} entry_state;

#endif
