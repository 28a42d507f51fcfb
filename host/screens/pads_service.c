#include "screens/pads_service.h"

#include "core/context.h"
#include "core/language.h"
#include "services/input/pads/pads.h"
#include "services/input/pads/setups.h"
#include "services/input/service.h"
#include "services/settings/settings.h"

#include <string.h>

static const bachi_pad *pad(bachi_ctx *ctx, uint32_t slot) {
    (void)ctx;
    static bachi_pad copy;
    return pads_describe(slot, &copy) ? &copy : NULL;
}

static const char *input_name(bachi_ctx *ctx, uint32_t input) {
    (void)ctx;
    static char name[48];
    const char *const sides[] = {worded("up", "上"), worded("right", "右"), worded("down", "下"),
                                 worded("left", "左")};
    uint32_t hat = input - BACHI_PAD_FIRST_HAT, axis = input - BACHI_PAD_FIRST_AXIS;
    if (input < BACHI_PAD_FIRST_HAT)
        g_snprintf(name, sizeof name, worded("Button %u", "ボタン %u"), input + 1);
    else if (input < BACHI_PAD_FIRST_AXIS)
        g_snprintf(name, sizeof name, worded("Hat %u %s", "十字キー %u %s"), hat / 4 + 1,
                   sides[hat % 4]);
    else
        g_snprintf(name, sizeof name, worded("Axis %u %s", "軸 %u %s"), axis / 2 + 1,
                   axis % 2 ? "−" : "+");
    return input < BACHI_PAD_INPUTS ? name : "";
}

static void monitor(bachi_ctx *ctx, bool on) {
    (void)ctx;
    pads_set_monitor(on);
}

static const bachi_pad_hit *next_hit(bachi_ctx *ctx) {
    (void)ctx;
    static bachi_pad_hit hit;
    return pads_next_hit(&hit) ? &hit : NULL;
}

static void capture(bachi_ctx *ctx, uint32_t slot) {
    (void)ctx;
    pads_set_capture(slot);
}

/* The new line goes in before the old ones go out, so that a crash between them loses nothing. */
static bool store(const char *model, const char *line, GError **error) {
    g_auto(GStrv) before = g_strdupv((char **)settings_items(SETUPS_KEY));
    if (line && !settings_add(SETUPS_KEY, line, error))
        return false;
    for (char **old = before; *old; old++)
        if (g_str_has_prefix(*old, model) && g_strcmp0(*old, line) != 0)
            settings_remove(SETUPS_KEY, *old, NULL);
    pads_configure(settings_items(SETUPS_KEY));
    return true;
}

static const char *set_up(bachi_ctx *ctx, uint32_t slot, const bachi_pad_setup *setup) {
    (void)ctx;
    static GError *refusal;
    bachi_pad target;
    if (!pads_describe(slot, &target))
        return worded("It is no longer plugged in.", "接続されていません。");
    model_setup entry = {.setup = setup ? *setup : target.setup};
    memcpy(entry.model, target.model, sizeof entry.model);
    memcpy(entry.name, target.name, sizeof entry.name);
    g_autofree char *line = setup ? setups_format(&entry) : NULL;
    g_clear_error(&refusal);
    return store(entry.model, line, &refusal) ? NULL : refusal->message;
}

static void set_drum(bachi_ctx *ctx, uint32_t slot, uint32_t drum) {
    if (input_has_zone(ctx, drum, 0))
        pads_set_drum(slot, drum);
}

static void drumming(bachi_ctx *ctx, bool on) {
    (void)ctx;
    pads_set_drumming(on);
}

const bachi_pads pads_service = {
    sizeof(bachi_pads), pad, input_name, monitor, next_hit, capture, set_up, set_drum, drumming};
