#include "bookmark.h"

#include "wheel.h"
#include <bachi/ui/arguments.h>
#include <bachi/ui/services.h>
#include <stdio.h>

void bookmark_save(bachi_ctx *ctx, const select_wheel *wheel) {
    const select_place *place = &wheel->place;
    ui_set_number_argument(ctx, "list", place->kind);
    ui_set_number_argument(ctx, "list_folder", place->folder);
    ui_set_number_argument(ctx, "list_outer", place->outer);
    ui_set_number_argument(ctx, "list_outer_box", place->outer_box);
    ui_set_number_argument(ctx, "list_course", place->course);
    ui_set_number_argument(ctx, "list_stars", place->stars);
    bachi.visit->set_arg(ctx, "list_text", place->text);
    ui_set_number_argument(ctx, "list_box", wheel->settling ? wheel->awaited : wheel->highlighted);
}

void bookmark_open(bachi_ctx *ctx, select_wheel *wheel) {
    select_place place = {.kind = (uint32_t)ui_number_argument(ctx, "list"),
                          .folder = ui_number_argument(ctx, "list_folder"),
                          .outer = ui_number_argument(ctx, "list_outer"),
                          .outer_box = ui_number_argument(ctx, "list_outer_box"),
                          .course = (uint32_t)ui_number_argument(ctx, "list_course"),
                          .stars = (uint32_t)ui_number_argument(ctx, "list_stars")};
    const char *text = bachi.visit->arg(ctx, "list_text");
    (void)snprintf(place.text, sizeof place.text, "%s", text ? text : "");
    wheel_show(ctx, wheel, &place, ui_number_argument(ctx, "list_box"), SELECT_FIRST_MOMENT);
}
