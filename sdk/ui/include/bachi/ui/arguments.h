/* Reading a visit's arguments, and passing arguments on to another screen. */
#ifndef BACHI_UI_ARGUMENTS_H
#define BACHI_UI_ARGUMENTS_H

#include <bachi/ui/element.h>
#include <bachi/visit.h>

/* All of them, as `go` and `replace` take them. Valid until one is set; NULL if out of memory. */
const bachi_arg *ui_arguments(bachi_ctx *ctx);

/* An argument that is a whole number, such as a library item's id. A missing one is zero. */
uint64_t ui_number_argument(bachi_ctx *ctx, const char *key);
void ui_set_number_argument(bachi_ctx *ctx, const char *key, uint64_t number);

/* Like `go`. False if no plugin has that screen: the host then says so, and this one stays. */
bool ui_go(bachi_ctx *ctx, const char *id, const bachi_arg *args);

/* The key of a seat's own argument: "course" for the first, and "course2" for the second. */
static inline ui_name ui_seat_key(const char *key, uint32_t seat) {
    return ui_format("%s%s", key, seat ? "2" : "");
}

#endif
