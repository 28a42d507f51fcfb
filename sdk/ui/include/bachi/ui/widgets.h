/* Small things that several screens show. Each is centred on an element of the calling screen's
 * layout, which needs only an x and a y, and takes its look from common/. A pose moves, grows or
 * fades the whole of it, and may be NULL. The sizes given are the default skin's. */
#ifndef BACHI_UI_WIDGETS_H
#define BACHI_UI_WIDGETS_H

#include <bachi/input.h>
#include <bachi/players.h>
#include <bachi/taiko/dan.h>
#include <bachi/ui/element.h>

/* Call in `enter`, so that no widget's text shows a frame late. */
void ui_prepare_widgets(bachi_ctx *ctx);

/* The name, title and best Dan grade of whoever has this seat of bachi.players. 280 x 64. */
void ui_nameplate(bachi_ctx *ctx, const char *element, uint32_t seat, const ui_pose *pose);

/* The same, but showing this profile, which need not be a stored one. */
void ui_nameplate_of(bachi_ctx *ctx, const char *element, uint32_t seat,
                     const bachi_profile *profile, const ui_pose *pose);

/* How many songs the seat has played since joining. 140 x 40. */
void ui_play_count(bachi_ctx *ctx, const char *element, uint32_t seat, const ui_pose *pose);

/* "Free play", or the credits in arcade mode. 180 x 32. */
void ui_coin_overlay(bachi_ctx *ctx, const char *element, const ui_pose *pose);

/* Whether arcade mode wants a coin before the next song. */
bool ui_needs_coin(bachi_ctx *ctx);

/* Whether the system has a network. 36 x 36. */
void ui_network_icon(bachi_ctx *ctx, const char *element, const ui_pose *pose);

/* A crown, 104 x 88, or a rank's medal, 128 x 128, scaled to the element's `width` if it has one.
 * Having none draws nothing; the picture "crown_none" is an empty place for a crown. */
void ui_crown(bachi_ctx *ctx, const char *element, taiko_crown crown, const ui_pose *pose);
void ui_rank(bachi_ctx *ctx, const char *element, taiko_rank rank, const ui_pose *pose);

/* The seal of a Dan grade, scaled to the element's `width`. An open one draws nothing. */
void ui_seal(bachi_ctx *ctx, const char *element, taiko_standing grade, const ui_pose *pose);

/* A countdown for a screen to keep in its state. Zeroed, it is stopped. */
typedef struct ui_timer {
    int64_t left_us;
} ui_timer;

/* Starts it afresh. */
void ui_timer_reset(ui_timer *timer, int32_t seconds);

/* Lets a frame's time pass, with a warning at ten seconds and then ticks. True once, as it reaches
 * zero; it then stands still until it is reset. */
bool ui_timer_update(bachi_ctx *ctx, ui_timer *timer, int64_t delta_us);

/* The whole seconds on show, rounded up. */
int32_t ui_timer_seconds(const ui_timer *timer);

/* 96 x 96. */
void ui_timer_draw(bachi_ctx *ctx, const char *element, const ui_timer *timer, const ui_pose *pose);

/* What a press means in a menu, whether it comes from a drum or from the keys. */
typedef enum ui_move {
    UI_NO_MOVE,
    UI_PREVIOUS, /* left ka, Left, Up */
    UI_NEXT,     /* right ka, Right, Down */
    UI_CONFIRM,  /* either don, Enter */
    UI_BACK,
} ui_move;

ui_move ui_menu_move(const bachi_event *event);
/* -1 for UI_PREVIOUS, 1 for UI_NEXT, and otherwise 0. */
int32_t ui_menu_step(const bachi_event *event);

/* The beat, with a fraction, of music that began with the screen at the layout's `tempo`. */
double ui_menu_beat(bachi_ctx *ctx, int64_t time_us);

/* Whether `event` lands so soon after the hit `first`, on another zone, that they are one hit. */
bool ui_is_second_stick(const bachi_event *first, const bachi_event *event);

/* Each drum's last don, for a screen to keep in its state, zeroed at first. */
typedef struct ui_dons {
    bachi_event last[BACHI_DRUMS];
} ui_dons;

/* Call for each press. True for the second stick of a don with both, which a menu should ignore. */
bool ui_is_second_don(ui_dons *dons, const bachi_event *event);

/* The keys for two zones of a drum, such as "F / J". */
ui_name ui_key_pair(bachi_ctx *ctx, uint32_t drum, uint32_t left, uint32_t right);

#endif
