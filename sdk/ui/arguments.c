#include <bachi/ui/arguments.h>

#include <bachi/ui/services.h>
#include <inttypes.h>
#include <stdlib.h>

const bachi_arg *ui_arguments(bachi_ctx *ctx) {
    uint32_t count = 0;
    while (bachi.visit->arg_key(ctx, count)) {
        count++;
    }
    bachi_arg *args = bachi.visit->alloc(ctx, (count + 1) * sizeof *args);
    for (uint32_t i = 0; args && i < count; i++) {
        args[i].key = bachi.visit->arg_key(ctx, i);
        args[i].value = bachi.visit->arg(ctx, args[i].key);
    }
    return args;
}

uint64_t ui_number_argument(bachi_ctx *ctx, const char *key) {
    const char *value = bachi.visit->arg(ctx, key);
    return value ? strtoull(value, NULL, 10) : 0;
}

void ui_set_number_argument(bachi_ctx *ctx, const char *key, uint64_t number) {
    bachi.visit->set_arg(ctx, key, ui_format("%" PRIu64, number).text);
}

bool ui_go(bachi_ctx *ctx, const char *id, const bachi_arg *args) {
    bachi.visit->go(ctx, id, args);
    return bachi.visit->has_screen(ctx, id);
}
