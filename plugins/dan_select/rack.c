#include "rack.h"

#include <bachi/ui/arguments.h>
#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <stdlib.h>

enum { SLIDE_MS = 200 };

static void put_cursor(bachi_ctx *ctx, dan_rack *rack, uint32_t place) {
    const bachi_item *course = rack_course(ctx, rack, place);
    rack->cursor = place;
    rack->highlighted = course ? course->id : 0;
    ui_set_number_argument(ctx, "course", rack->highlighted);
}

void rack_open(bachi_ctx *ctx, dan_rack *rack) {
    rack->folder = ui_number_argument(ctx, "folder");
    rack->highlighted = ui_number_argument(ctx, "course");
    rack->list = bachi.library->open(ctx, &(bachi_list_query){BACHI_SIZED(bachi_list_query),
                                                              .kind = BACHI_LIST_FOLDER,
                                                              .folder = rack->folder});
    rack->settling = true;
    rack_follow(ctx, rack);
    rack->slid_from = (float)rack->cursor;
}

void rack_follow(bachi_ctx *ctx, dan_rack *rack) {
    const bachi_item *folder = bachi.library->item(ctx, rack->folder);
    const bool is_dan =
        folder && (folder->kind == BACHI_ITEM_DAN || folder->kind == BACHI_ITEM_DAN_FOLDER);
    rack->count = 1 + (is_dan ? bachi.library->count(ctx, rack->list) : 0);
    if (rack->count == 1) {
        rack->cursor = 0;
        rack->settling = true;
        return;
    }
    const int32_t index = bachi.library->index_of(ctx, rack->list, rack->highlighted);
    if (index >= 0) {
        rack->cursor = (uint32_t)index + 1;
    } else if (rack->settling || rack->highlighted) {
        put_cursor(ctx, rack, (uint32_t)ui_clamp((float)rack->cursor, 1, (float)rack->count - 1));
    }
    rack->settling = false;
}

void rack_move(bachi_ctx *ctx, dan_rack *rack, int32_t by, int64_t now_us) {
    const int32_t count = (int32_t)rack->count, wanted = (int32_t)rack->cursor + by;
    rack->slid_from = rack_position(rack, now_us);
    rack->moved_us = now_us;
    put_cursor(ctx, rack,
               abs(by) == 1 ? (uint32_t)((wanted + count) % count)
                            : (uint32_t)ui_clamp((float)wanted, 0, (float)count - 1));
}

const bachi_item *rack_course(bachi_ctx *ctx, const dan_rack *rack, uint32_t place) {
    return place ? bachi.library->at(ctx, rack->list, place - 1) : NULL;
}

const char *rack_label(bachi_ctx *ctx, const bachi_item *course) {
    return course ? course->title : ui_words(ctx, "label_back");
}

float rack_position(const dan_rack *rack, int64_t now_us) {
    return ui_mix(rack->slid_from, (float)rack->cursor,
                  ui_ease_out(ui_progress(now_us - rack->moved_us, SLIDE_MS)));
}

const bachi_dan_song *course_missing_song(const bachi_item *course) {
    for (uint32_t i = 0; course->dan && i < course->dan->song_count; i++) {
        if (course->dan->songs[i]->missing) {
            return course->dan->songs[i];
        }
    }
    return NULL;
}
