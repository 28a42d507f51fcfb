/* Shapes and text in Bachi's colours, on one band of the picture at a time. Units are pixels. */
#ifndef PICTURE_PEN_H
#define PICTURE_PEN_H

#include <pango/pangocairo.h>
#include <stdint.h>

enum { PICTURE_WIDTH = 1440, PICTURE_MARGIN = 24 };

/* 0xRRGGBB */
enum {
    INK = 0x1d1420,
    NIGHT = 0x1b2550,
    NAVY = 0x232f66,
    DEEP = 0x111838,
    MIST = 0xa9b4e8,
    CREAM = 0xfff4df,
    GOLD = 0xffc61a,
    AMBER = 0xffb547,
    RED = 0xf2482b,
    BLUE = 0x39b8cf,
    GOGO = 0x7a3030,
};

typedef struct pen {
    cairo_t *cairo; /* NULL outside a band, where text can only be measured */
    PangoLayout *layout;
} pen;

typedef struct text_style {
    double size;
    uint32_t colour;
    double outline; /* in ink */
    double align;   /* 0 starts at x, 0.5 is centred on it, 1 ends there */
    double room;    /* wider text ends in an ellipsis; 0 for no limit */
} text_style;

pen pen_create(void);
void pen_free(pen *pen);

void pen_colour(pen *pen, uint32_t colour, double opacity);
void pen_fill(pen *pen, uint32_t colour);
void pen_box(pen *pen, double x, double y, double width, double height, uint32_t colour);
void pen_plate(pen *pen, double x, double y, double width, double height, double radius,
               uint32_t colour);
void pen_disc(pen *pen, double x, double y, double radius, uint32_t colour);

/* Text is any bytes, on one line, and never markup. Both return its width. */
double pen_measure(pen *pen, text_style style, const char *text);
double pen_text(pen *pen, double x, double middle_y, text_style style, const char *text);

#endif
