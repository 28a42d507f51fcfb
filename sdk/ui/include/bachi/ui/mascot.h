/* The mascot, a 3D model that the skin's common/mascot.lua builds and animates. A screen keeps one
 * ui_mascot in its state for each seat. Zeroed, it is closed, and calls on it do nothing. */
#ifndef BACHI_UI_MASCOT_H
#define BACHI_UI_MASCOT_H

#include <bachi/input.h>
#include <bachi/scene.h>
#include <bachi/ui/element.h>

/* What a player can choose about his look. */
typedef enum ui_mascot_part {
    UI_MASCOT_OUTFIT,
    UI_MASCOT_FUR,   /* its colour */
    UI_MASCOT_CLOTH, /* the outfit's colour */
    UI_MASCOT_PARTS,
} ui_mascot_part;

/* Lasts until the next mood. */
typedef enum ui_mascot_mood {
    UI_MASCOT_IDLE,
    UI_MASCOT_HAPPY,
    UI_MASCOT_DANCING,
    UI_MASCOT_CHEERING,
    UI_MASCOT_SLUMPED,
} ui_mascot_mood;

/* Over within a second or two, after which his mood shows again. */
typedef enum ui_mascot_act {
    UI_MASCOT_WAVE,
    UI_MASCOT_JUMP,
    UI_MASCOT_FLINCH,
    UI_MASCOT_SPIN,
    UI_MASCOT_POP, /* his balloon bursts */
} ui_mascot_act;

typedef struct ui_mascot {
    bachi_scene scene;
    uint32_t drum, side, profile;
    uint32_t choices[UI_MASCOT_PARTS]; /* on show, each from 0; for reading only */
} ui_mascot;

/* Opens him afresh, dressed as the profile in this seat of bachi.players. He stays with that
 * profile if the seats change order. Leaving the screen closes him. */
void ui_mascot_open(bachi_ctx *ctx, ui_mascot *mascot, uint32_t seat);
void ui_mascot_close(bachi_ctx *ctx, ui_mascot *mascot);

/* Call each frame, before his acts. `beat` counts beats, with a fraction, and may jump. */
void ui_mascot_update(bachi_ctx *ctx, const ui_mascot *mascot, int64_t time_us, double beat);

/* The same, to ui_menu_beat, for a screen with no song. */
void ui_mascot_update_in_menu(bachi_ctx *ctx, const ui_mascot *mascot, int64_t time_us);

/* These two may be repeated each frame. A balloon's `fullness` is 0 to 1, and below 0 for none. */
void ui_mascot_set_mood(bachi_ctx *ctx, const ui_mascot *mascot, ui_mascot_mood mood);
void ui_mascot_set_balloon(bachi_ctx *ctx, const ui_mascot *mascot, float fullness);

void ui_mascot_perform(bachi_ctx *ctx, const ui_mascot *mascot, ui_mascot_act act);

/* He strikes his belly, on the player's left or right: its middle for a don, its edge for a ka. */
void ui_mascot_strike(bachi_ctx *ctx, const ui_mascot *mascot, bool right_hand, bool ka);

/* He copies the press, if it is a hit on his own drum. */
void ui_mascot_hear(bachi_ctx *ctx, const ui_mascot *mascot, const bachi_event *event);

/* His feet are at the element's position, and he is as tall as its `height`, and about as wide.
 * Hats and jumps reach a quarter higher. He turns towards its `anchor`, "left" or "right"; with
 * neither, to the right on the 1P side and to the left on the 2P side. `pose` may be NULL. */
void ui_mascot_draw(bachi_ctx *ctx, const ui_mascot *mascot, const char *element,
                    const ui_pose *pose);

/* How many choices the skin has for a part; at least 1. */
uint32_t ui_mascot_choice_count(bachi_ctx *ctx, ui_mascot_part part);

/* The element of common/layout.lua whose `text` names a choice, and whose `colour` shows it. */
ui_name ui_mascot_choice_element(ui_mascot_part part, uint32_t choice);

/* He spins into the choice, which wraps round at both ends. Nothing is stored yet. */
void ui_mascot_preview(bachi_ctx *ctx, ui_mascot *mascot, ui_mascot_part part, int32_t choice);

/* Stores what is on show in the profile, or goes back to what the profile has. */
void ui_mascot_keep(bachi_ctx *ctx, const ui_mascot *mascot);
void ui_mascot_drop(bachi_ctx *ctx, ui_mascot *mascot);

#endif
