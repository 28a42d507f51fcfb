/* Draws the entries of a skin's layout.lua by name. The skin says where and how an element rests;
 * the screen adds its motion with a pose. Only the `prepare` calls may be made outside `draw`. */
#ifndef BACHI_UI_ELEMENT_H
#define BACHI_UI_ELEMENT_H

#include <bachi/base.h>

/* How an element differs from its entry just now. Zero, or NULL, is no difference. */
typedef struct ui_pose {
    float x, y;           /* added to its position */
    float step;           /* which copy: moves it by this many of its step_x and step_y */
    float grow;           /* about its anchor: 1 doubles, -1 vanishes */
    float grow_x, grow_y; /* on top of `grow`; -2 mirrors */
    float rotation, fade; /* as in bachi_sprite */
    bachi_colour tint;    /* replaces a picture's or a fill's colour; multiplies a label's */
    uint32_t flags;       /* of bachi_sprite */
    float width;          /* replaces a picture's or a fill's */
    float height;         /* replaces a picture's */
    const char *picture;  /* replaces its picture */
    const char *text;     /* replaces its text */
} ui_pose;

#define UI_POSE(...) (&(const ui_pose){__VA_ARGS__})

/* The element's picture, multiplied by its colour. */
void ui_picture(bachi_ctx *ctx, const char *element, const ui_pose *pose);

/* The element's rectangle in its colour. Takes no growth or rotation from the pose. */
void ui_fill(bachi_ctx *ctx, const char *element, const ui_pose *pose);

/* The element's text. Returns its size before growth, which is zero until it is ready. */
bachi_extent ui_label(bachi_ctx *ctx, const char *element, const ui_pose *pose);

/* Other text in the element's style, with the flags of bachi_label. Returns as ui_label does. */
bachi_extent ui_text(bachi_ctx *ctx, const char *element, const char *text, uint32_t flags,
                     const ui_pose *pose);

/* A number that changes, in the element's style. */
void ui_counter(bachi_ctx *ctx, const char *element, int64_t number, const ui_pose *pose);

/* The element's picture as it is, with its text one step away: a small drum and what it does. */
void ui_hint(bachi_ctx *ctx, const char *element, float fade);

/* Opens a group whose origin is the element's position. Close it with ui_pop. */
void ui_push(bachi_ctx *ctx, const char *element, const ui_pose *pose);

/* Opens a group that shows only inside the element's rectangle. Close it with ui_pop. */
void ui_push_clip(bachi_ctx *ctx, const char *element);

void ui_pop(bachi_ctx *ctx);

/* Call these in `enter`, so that no text shows a frame late. NULL `text` is the element's own, and
 * a list of elements ends with NULL. */
void ui_prepare_text(bachi_ctx *ctx, const char *element, const char *text);
void ui_prepare_labels(bachi_ctx *ctx, const char *const *elements);
void ui_prepare_counters(bachi_ctx *ctx, const char *const *elements);
void ui_prepare_signed_counter(bachi_ctx *ctx, const char *element);

/* For `draw`: has text rasterised that will soon show, and keeps it while it is asked for. Returns
 * as ui_label does. */
bachi_extent ui_expect_text(bachi_ctx *ctx, const char *element, const char *text);

#define UI_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A name made by printf rules, as in ui_format("course_%s", word).text. If it is too long, it is
 * cut between two characters. */
typedef struct ui_name {
    char text[128];
} ui_name;

ui_name ui_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A number with its sign, such as "+30", "−5" or "0". */
ui_name ui_signed(int32_t number);

/* The element's text, in the player's language. Valid until the callback returns. */
const char *ui_words(bachi_ctx *ctx, const char *element);
/* The element's text, with `filling` in place of its #. */
ui_name ui_phrase(bachi_ctx *ctx, const char *element, const char *filling);

#endif
