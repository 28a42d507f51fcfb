/* The parts of the song select's picture, and what they share. */
#ifndef SELECT_VIEW_PARTS_H
#define SELECT_VIEW_PARTS_H

#include "../seats.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>

enum { VIEW_MOTION_MS = 220, VIEW_BANDS = 4 };

/* How far through an animation that began at that moment the screen is. */
static inline float view_since(const select_state *select, int64_t at, float length_ms) {
    return ui_progress(select->now_at - at, length_ms);
}

static inline const bachi_element *view_element(bachi_ctx *ctx, const char *name) {
    return bachi.skin->element(ctx, name);
}

/* shared.c */

/* How far a phase is on show: it eases up to 1 as the phase begins, and back to 0 after it. */
float view_presence(const select_state *select, select_phase phase);
/* 1 on each beat of the menu's music, dying away before the next. */
float view_pulse(const select_state *select);
/* A count that began to roll up from zero at that moment. */
int64_t view_rolled(const select_state *select, int64_t count, int64_t at);
/* A title in the element PLACE_title, or if it is long, on two lines in PLACE_long_title. */
void view_title(bachi_ctx *ctx, const char *place, ui_pose title);
/* An element's text with a number in place of its #. */
ui_name view_counted(bachi_ctx *ctx, const char *element, uint32_t count);
ui_name view_song_count(bachi_ctx *ctx, uint32_t count);
/* Centred text with no outline, drawn with the flags of a bachi_label. */
void view_text(bachi_ctx *ctx, const char *element, const char *text, uint32_t flags);
/* Draws an element's picture at another size, keeping its border. Zero `tint` is the element's. */
void view_stretch(bachi_ctx *ctx, const char *element, bachi_extent size, bachi_colour tint);
/* The growth that makes `content` as wide as `element`; none if that has no width. */
float view_fit(bachi_ctx *ctx, const char *element, const char *content);
/* Opens a group that shows only in one of the VIEW_BANDS round a hole centred on (x, y). Software
 * OpenGL pays for every pixel, even those that are clear or later covered. */
void push_band(bachi_ctx *ctx, int band, float x, float y, bachi_extent hole);
/* A bar that is `share` full: the elements NAME_track and NAME_bar. */
void view_bar(bachi_ctx *ctx, const char *name, float share);
/* Fits a picture file into an element's rectangle, over its colour. False if there is none yet. */
bool view_file_picture(bachi_ctx *ctx, const char *element, const char *path);
/* The name of a course's element and picture in common/. */
ui_name view_course(uint32_t course);
/* 0 for 1P, 1 for 2P. */
uint32_t view_side(bachi_ctx *ctx, uint32_t seat);
const bachi_element *view_side_style(bachi_ctx *ctx, uint32_t seat);
/* A seat's crown for a course, or an empty place for one. */
void view_crown(bachi_ctx *ctx, const char *element, const select_seat *seat,
                const bachi_item *song, uint32_t course);
bool view_is_favourite(bachi_ctx *ctx, const select_state *select, const bachi_item *song);
/* Lists the courses that this screen offers of a song, and returns how many. */
uint32_t view_courses(const bachi_item *song, uint32_t courses[SELECT_COURSES]);

/* colours.c. A NULL box is Back. */

/* The word for a box in the layout's names, such as "back" or "recent"; NULL for a song. */
const char *box_word(const bachi_item *box);
bachi_colour box_colour(bachi_ctx *ctx, const bachi_item *box);
/* The tint for a box's title. */
bachi_colour box_lettering(const bachi_item *box);
bachi_colour course_colour(bachi_ctx *ctx, uint32_t course);
bachi_colour colour_mix(bachi_colour from, bachi_colour to, float t);

/* background.c */
void background_update(bachi_ctx *ctx, select_state *select);
void background_draw(bachi_ctx *ctx, const select_state *select);

/* boxes.c */
void boxes_draw(bachi_ctx *ctx, const select_state *select);
ui_name box_icon(const bachi_item *box);

/* open_box.c. These draw about the box's centre. */
void open_box_draw_frame(bachi_ctx *ctx, const select_state *select, const bachi_item *box,
                         bachi_extent size, float glow);
/* The part of a frame of that size that surely hides what is behind it. */
bachi_extent open_box_solid_part(bachi_ctx *ctx, bachi_extent size);
void open_box_draw_titles(bachi_ctx *ctx, const bachi_item *box);
void open_box_draw_contents(bachi_ctx *ctx, const select_state *select, const bachi_item *box);
/* A song's jacket, at an element's position and scaled to its width if it has one. */
void jacket_draw(bachi_ctx *ctx, const select_state *select, const char *element,
                 const bachi_item *song);

/* How far the score history has slid into view, from 0 to 1. */
float history_presence(bachi_ctx *ctx, const select_state *select);
void history_draw(bachi_ctx *ctx, const select_state *select);
/* How far the board of stored plays has opened, from 0 to 1. */
float plays_presence(const select_state *select);
void plays_draw(bachi_ctx *ctx, const select_state *select);
/* The size of the selector just now, as it grows out of the open box. */
bachi_extent selector_size(bachi_ctx *ctx, const select_state *select);
void selector_draw(bachi_ctx *ctx, const select_state *select);
void panels_draw(bachi_ctx *ctx, const select_state *select, uint32_t index);
void sort_draw(bachi_ctx *ctx, const select_state *select);
bool transition_hides_all(bachi_ctx *ctx, const select_state *select);
void transition_draw(bachi_ctx *ctx, const select_state *select);

/* banners.c: what lies over the top of the wheel, and passing notices. */
bool welcome_is_shown(bachi_ctx *ctx, const select_state *select);
void welcome_draw(bachi_ctx *ctx, const select_state *select);
void search_box_draw(bachi_ctx *ctx, const select_state *select);
void notice_draw(bachi_ctx *ctx, const select_state *select);

/* frame.c */
void header_draw(bachi_ctx *ctx, const select_state *select);
void footer_draw(bachi_ctx *ctx, const select_state *select);
void overlays_draw(bachi_ctx *ctx, const select_state *select);

void doors_prepare(bachi_ctx *ctx, select_state *select);
/* From 0, shut, to 1, out of sight. */
float doors_openness(const select_state *select);
void doors_draw(bachi_ctx *ctx, const select_state *select);

#endif
