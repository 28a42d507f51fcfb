/* Which of the skin's backgrounds a song is played on. */
#ifndef BACHI_UI_BACKGROUND_H
#define BACHI_UI_BACKGROUND_H

#include <bachi/taiko/chart.h>
#include <bachi/ui/element.h>

/* The script that the body's SCENEPRESET names, or else one that the song's title picks, as in
 * "backgrounds/snow". `title` stands in for a plain title that the chart lacks. The text is empty
 * if the skin has no backgrounds. */
ui_name ui_background(bachi_ctx *ctx, const taiko_song *song, const taiko_body *body,
                      const char *title);

#endif
