#include <bachi/ui/footer.h>

#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <math.h>

enum { NARROWEST_TILE = 64 };

void ui_strip(bachi_ctx *ctx, const char *element) {
    const float width = fmaxf(bachi.skin->element(ctx, element)->step_x, NARROWEST_TILE);
    for (int tile = 0; width * (float)tile < BACHI_WIDTH; tile++) {
        ui_picture(ctx, element, UI_POSE(.step = tile));
    }
}

void ui_footer_hint(bachi_ctx *ctx, const char *element, const char *meaning, const char *keys) {
    ui_picture(ctx, element, NULL);
    ui_push(ctx, element, NULL);
    ui_label(ctx, "hint_words", UI_POSE(.text = meaning));
    ui_label(ctx, "hint_keys", UI_POSE(.text = keys));
    ui_pop(ctx);
}
