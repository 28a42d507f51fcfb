#include "views/art.h"

#include "services/gfx/canvas.h"
#include "services/skin/picture_file.h"
#include "views/palette.h"

#include <string.h>

#define SVG(view_box, shapes)                                                                      \
    "<svg xmlns='http://www.w3.org/2000/svg' stroke-linejoin='round' stroke-linecap='round' "      \
    "viewBox='" view_box "'>" shapes "</svg>"

static const char *const drawings[ART_PIECES] = {
    [ART_PLATE] =
        SVG("0 0 48 48", "<rect width='48' height='48' rx='16' fill='#1d1420'/>"
                         "<rect x='3' y='3' width='42' height='42' rx='13' fill='#e2c596'/>"
                         "<rect x='3' y='3' width='42' height='38' rx='13' fill='#fff4df'/>"),
    [ART_BAR] = SVG("0 0 20 10", "<rect width='20' height='10' rx='5' fill='#fff'/>"),
    [ART_ERROR_BADGE] =
        SVG("-16 -16 32 32", "<circle r='14.5' fill='#f2482b' stroke='#1d1420' stroke-width='3'/>"
                             "<path d='M0-7V1M0 7.5v0' stroke='#fff4df' stroke-width='4.5'/>"),
    [ART_NOTICE_BADGE] =
        SVG("-16 -16 32 32", "<circle r='14.5' fill='#2f9db4' stroke='#1d1420' stroke-width='3'/>"
                             "<path d='M0 7V-1M0-7.5v0' stroke='#fff4df' stroke-width='4.5'/>"),
    [ART_NIGHT] = SVG(
        "0 0 1280 720",
        "<defs><linearGradient id='sky' x2='0' y2='1'><stop stop-color='#141a45'/>"
        "<stop offset='.5' stop-color='#2c2f7c'/><stop offset='.85' stop-color='#7a3f92'/>"
        "</linearGradient>"
        "<pattern id='checks' width='40' height='40' patternUnits='userSpaceOnUse'>"
        "<path d='M0 0h40v40H0z' fill='#1b2550'/><path d='M0 0h20v40h20v-20H0z' fill='#222e62'/>"
        "</pattern><pattern id='awning' width='80' height='90' patternUnits='userSpaceOnUse'>"
        "<g stroke='#1d1420' stroke-width='3'><path d='M0 30H40V52Q20 72 0 52Z' fill='#dc3e26'/>"
        "<path d='M40 30H80V52Q60 72 40 52Z' fill='#fff4df'/></g></pattern>"
        "<g id='wave' fill='#22509c' stroke='#39b8cf' stroke-width='4'>"
        "<circle r='78' stroke='#d9f6f4'/><circle r='82' fill='none' stroke='#1d1420'/>"
        "<circle r='58'/><circle r='38'/><circle r='18'/></g><g id='three'><use href='#wave'/>"
        "<use href='#wave' x='160'/><use href='#wave' x='320'/></g><g id='row'>"
        "<use href='#three'/><use href='#three' x='480'/><use href='#three' x='960'/></g></defs>"
        "<path d='M0 0H1280V720H0Z' fill='url(#sky)'/>"
        "<circle cx='200' cy='330' r='186' fill='#ffb0d0' opacity='.12'/>"
        "<circle cx='200' cy='330' r='156' fill='#fff0bd' stroke='#1d1420' stroke-width='5'/>"
        "<use href='#row' y='620'/><use href='#row' x='80' y='660'/><use href='#row' y='700'/>"
        "<path d='M-9 556H352L376 596H-9Z' fill='#c98a4b' stroke='#1d1420' stroke-width='4'/>"
        "<path d='M0 30H1280V70H0Z' fill='url(#awning)'/>"
        "<path d='M0 0H1280V40H0ZM0 660H1280V720H0Z' fill='url(#checks)'/>"
        "<path d='M0 40H1280M0 660H1280' stroke='#1d1420' stroke-width='9'/>"
        "<path d='M0 40H1280M0 660H1280' stroke='#ffb547' stroke-width='3'/>"),
    [ART_BROKEN_DRUM] = SVG(
        "-150 -136 300 340",
        "<g stroke='#1d1420' stroke-width='5'>"
        "<path d='M-100 196L-56 70H56L100 196H68L48 150H-48L-68 196Z' fill='#6b3f26'/>"
        "<circle r='126' fill='#b8642f'/>"
        "<circle r='111' fill='none' stroke='#ffc61a' stroke-width='9' stroke-dasharray='0 29.06'/>"
        "<circle r='96' fill='#fff4df'/>"
        "<path d='M-58 2q16 14 34 0M24 2q18 14 34 0M-24 52q8-12 16 0t16 0 16 0' fill='none' "
        "stroke-width='6'/>"
        "<path d='M-52 18q-14 22 0 26 14-4 0-26z' fill='#39b8cf' stroke-width='3'/>"
        "<g transform='translate(38 -54) rotate(35)' fill='#ffb547' stroke-width='4'>"
        "<rect x='-40' y='-12' width='80' height='24' rx='9'/>"
        "<rect x='-12' y='-40' width='24' height='80' rx='9'/></g></g>"),
};

const image *art_prepare(art_piece piece) {
    static image *images[ART_PIECES];
    if (!images[piece]) {
        images[piece] = g_new0(image, 1);
        image_paint(images[piece], picture_file_paint_svg,
                    g_bytes_new_static(drawings[piece], strlen(drawings[piece])));
    }
    return images[piece];
}

bool art_draw(art_piece piece, bachi_sprite sprite) {
    const image *picture = art_prepare(piece);
    if (picture->ready)
        canvas_image(picture, &sprite);
    return picture->ready;
}

void art_draw_plate(float x, float y, float width, float height) {
    const bachi_sprite plate = {
        .x = x, .y = y, .anchor = {-1, -1}, .width = width, .height = height, .border = 18};
    if (!art_draw(ART_PLATE, plate))
        canvas_rect(x, y, width, height, PALETTE_PAPER);
}
