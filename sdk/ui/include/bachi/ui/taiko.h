/* Joins the taiko library to the host's services. */
#ifndef BACHI_UI_TAIKO_H
#define BACHI_UI_TAIKO_H

#include <bachi/scores.h>
#include <bachi/taiko/play.h>

/* Memory that lasts until the visit ends. Pass it on; do not store it. */
taiko_arena ui_arena(bachi_ctx *ctx);

/* A stored result, as the rules gave it. */
taiko_result ui_result(const bachi_result *stored);

/* Adds a result to the report, as an object. Only in the `report` callback. */
void ui_report_result(bachi_ctx *ctx, const char *key, const taiko_result *result);
/* The same for a play as it stands, with a Tower's lives and floors. */
void ui_report_play(bachi_ctx *ctx, const char *key, const taiko_play *play);

/* Of a chart's titles or subtitles, the one in the player's language, or else the plain one. */
const char *ui_translation(bachi_ctx *ctx, const char *const texts[TAIKO_LANGUAGE_COUNT]);

#endif
