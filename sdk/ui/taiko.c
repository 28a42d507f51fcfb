#include <bachi/ui/element.h>
#include <bachi/ui/taiko.h>

#include <bachi/ui/services.h>
#include <bachi/ui/tower.h>
#include <string.h>

static void *allocate(void *ctx, size_t bytes) {
    return bachi.visit->alloc(ctx, bytes);
}

taiko_arena ui_arena(bachi_ctx *ctx) {
    return (taiko_arena){allocate, ctx};
}

taiko_result ui_result(const bachi_result *stored) {
    return (taiko_result){.good = stored->good,
                          .ok = stored->ok,
                          .bad = stored->bad,
                          .roll_hits = stored->roll_hits,
                          .bombs = stored->bombs,
                          .adlibs = stored->adlibs,
                          .max_combo = stored->max_combo,
                          .gauge = stored->gauge,
                          .score = stored->score,
                          .scoring = stored->scoring,
                          .crown = stored->crown,
                          .rank = stored->rank};
}

static void report_figures(bachi_ctx *ctx, const taiko_result *result) {
    const bachi_report *report = bachi.report;
    report->number(ctx, "good", result->good);
    report->number(ctx, "ok", result->ok);
    report->number(ctx, "bad", result->bad);
    report->number(ctx, "roll_hits", result->roll_hits);
    report->number(ctx, "max_combo", result->max_combo);
    report->number(ctx, "score", (double)result->score);
    report->number(ctx, "gauge", result->gauge);
    report->text(ctx, "crown", taiko_crown_name(result->crown).text);
    report->text(ctx, "rank", taiko_rank_name(result->rank).text);
}

void ui_report_result(bachi_ctx *ctx, const char *key, const taiko_result *result) {
    bachi.report->begin_object(ctx, key);
    report_figures(ctx, result);
    bachi.report->end(ctx);
}

void ui_report_play(bachi_ctx *ctx, const char *key, const taiko_play *play) {
    const taiko_result result = taiko_play_result(play);
    bachi.report->begin_object(ctx, key);
    report_figures(ctx, &result);
    ui_report_tower(ctx, taiko_play_tower(play));
    bachi.report->end(ctx);
}

const char *ui_translation(bachi_ctx *ctx, const char *const texts[TAIKO_LANGUAGE_COUNT]) {
    const bool japanese = strcmp(ui_words(ctx, "language"), "ja") == 0;
    const char *translated = texts[japanese ? TAIKO_LANGUAGE_JA : TAIKO_LANGUAGE_EN];
    return translated[0] ? translated : texts[TAIKO_LANGUAGE_PLAIN];
}
