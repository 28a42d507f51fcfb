/* Small things that several parts of the view need. */
#include "parts.h"

#include <bachi/taiko/utf8.h>
#include <string.h>

float view_presence(const select_state *select, select_phase phase) {
    const float t = ui_ease_out(view_since(select, select->phase_at, VIEW_MOTION_MS));
    if (select->phase == phase) {
        return t;
    }
    return select->previous_phase == phase ? 1 - t : 0;
}

float view_pulse(const select_state *select) {
    return ui_kick((float)fmod(select->view.beat, 1));
}

int64_t view_rolled(const select_state *select, int64_t count, int64_t at) {
    return llround((double)count * ui_ease_out(view_since(select, at, VIEW_MOTION_MS)));
}

/* The space nearest to the middle, or with none near, the start of the character there. */
static size_t line_break(const char *text, size_t length) {
    const size_t middle = length / 2;
    for (size_t away = 0; away < length / 6; away++) {
        if (text[middle + away] == ' ') {
            return middle + away;
        }
        if (text[middle - away] == ' ') {
            return middle - away;
        }
    }
    return taiko_utf8_start(text, middle);
}

void view_title(bachi_ctx *ctx, const char *place, ui_pose title) {
    enum { LONG_BYTES = 48, LINE_BYTES = 192 };
    const size_t length = strlen(title.text);
    if (length <= LONG_BYTES) {
        ui_label(ctx, ui_format("%s_title", place).text, &title);
        return;
    }
    const size_t split = line_break(title.text, length < LINE_BYTES ? length : LINE_BYTES);
    char first[LINE_BYTES] = {0};
    memcpy(first, title.text, split);
    const char *lines[] = {first, title.text + split + (title.text[split] == ' ')};
    const ui_name element = ui_format("%s_long_title", place);
    for (int line = 0; line < 2; line++) {
        title.text = lines[line];
        title.y = view_element(ctx, element.text)->height * ((float)line - 0.5F);
        ui_label(ctx, element.text, &title);
    }
}

ui_name view_counted(bachi_ctx *ctx, const char *element, uint32_t count) {
    return ui_phrase(ctx, element, ui_format("%u", count).text);
}

ui_name view_song_count(bachi_ctx *ctx, uint32_t count) {
    return view_counted(ctx, count == 1 ? "songs_one" : "songs_many", count);
}

void view_text(bachi_ctx *ctx, const char *element, const char *text, uint32_t flags) {
    const bachi_element *style = view_element(ctx, element);
    bachi.text->draw(ctx,
                     &(bachi_label){BACHI_SIZED(bachi_label), .flags = flags, .text = text,
                                    .x = style->x, .y = style->y, .text_size = style->text_size,
                                    .colour = style->colour, .width = style->width});
}

void view_stretch(bachi_ctx *ctx, const char *element, bachi_extent size, bachi_colour tint) {
    const bachi_element *entry = view_element(ctx, element);
    bachi.gfx->sprite(ctx, &(bachi_sprite){BACHI_SIZED(bachi_sprite), .picture = entry->picture,
                                           .anchor = entry->anchor, .width = size.width,
                                           .height = size.height, .border = entry->border,
                                           .tint = tint ? tint : entry->colour});
}

float view_fit(bachi_ctx *ctx, const char *element, const char *content) {
    const float width = view_element(ctx, element)->width;
    return width > 0 ? width / fmaxf(view_element(ctx, content)->width, 1) - 1 : 0;
}

void push_band(bachi_ctx *ctx, int band, float x, float y, bachi_extent hole) {
    const float left = x - hole.width / 2, top = y - hole.height / 2;
    const float far = BACHI_WIDTH;
    const float bands[VIEW_BANDS][4] = {
        {x - far, top - far, 2 * far, far},
        {x - far, top + hole.height, 2 * far, far},
        {left - far, top, far, hole.height},
        {left + hole.width, top, far, hole.height},
    };
    bachi.gfx->push(ctx, NULL);
    bachi.gfx->clip(ctx, bands[band][0], bands[band][1], bands[band][2], bands[band][3]);
}

void view_bar(bachi_ctx *ctx, const char *name, float share) {
    const ui_name bar = ui_format("%s_bar", name);
    const bachi_element *full = view_element(ctx, bar.text);
    ui_picture(ctx, ui_format("%s_track", name).text, NULL);
    if (share > 0) {
        ui_picture(ctx, bar.text, UI_POSE(.width = ui_mix(full->height, full->width, share)));
    }
}

bool view_file_picture(bachi_ctx *ctx, const char *element, const char *path) {
    if (!path) {
        return false;
    }
    const bachi_element *area = view_element(ctx, element);
    const bachi_picture picture = bachi.files->picture(ctx, path, area->width, area->height);
    const bachi_extent own = bachi.gfx->extent(ctx, picture);
    if (own.width <= 0 || own.height <= 0) {
        return false;
    }
    const float scale = fminf(area->width / own.width, area->height / own.height);
    ui_fill(ctx, element, NULL);
    bachi.gfx->sprite(ctx, &(bachi_sprite){BACHI_SIZED(bachi_sprite), .picture = picture,
                                           .x = area->x, .y = area->y, .width = own.width * scale,
                                           .height = own.height * scale});
    return true;
}

ui_name view_course(uint32_t course) {
    return ui_format("course_%s", taiko_difficulty_name(course).text);
}

uint32_t view_side(bachi_ctx *ctx, uint32_t seat) {
    return bachi.players->seat(ctx, seat).side;
}

const bachi_element *view_side_style(bachi_ctx *ctx, uint32_t seat) {
    return view_element(ctx, view_side(ctx, seat) == 0 ? "side_1" : "side_2");
}

void view_crown(bachi_ctx *ctx, const char *element, const select_seat *seat,
                const bachi_item *song, uint32_t course) {
    const taiko_crown crown =
        bachi.scores->record(ctx, seat_record_key(ctx, seat, song, course)).crown;
    if (crown != TAIKO_CROWN_NONE) {
        ui_crown(ctx, element, crown, NULL);
        return;
    }
    const float own_width = bachi.gfx->extent(ctx, bachi.skin->picture(ctx, "crown_none")).width;
    const float width = view_element(ctx, element)->width;
    if (own_width > 0) {
        ui_picture(
            ctx, element,
            UI_POSE(.picture = "crown_none", .width = own_width, .grow = width / own_width - 1));
    }
}

bool view_is_favourite(bachi_ctx *ctx, const select_state *select, const bachi_item *song) {
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        if (bachi.scores->is_favourite(ctx, select->seats[seat].profile, song->song_key)) {
            return true;
        }
    }
    return false;
}

uint32_t view_courses(const bachi_item *song, uint32_t courses[SELECT_COURSES]) {
    uint32_t count = 0;
    for (uint32_t course = 0; course < SELECT_COURSES; course++) {
        if (song->courses[course].present) {
            courses[count++] = course;
        }
    }
    return count;
}
