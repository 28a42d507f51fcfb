#include <bachi/taiko/utf8.h>
#include <bachi/ui/element.h>

#include <bachi/ui/services.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const ui_pose at_rest;

static bachi_transform place(const bachi_element *element, const ui_pose *pose) {
    return (bachi_transform){
        BACHI_SIZED(bachi_transform),
        .x = element->x + pose->x + pose->step * element->step_x,
        .y = element->y + pose->y + pose->step * element->step_y,
        .grow_x = (1 + pose->grow) * (1 + pose->grow_x) - 1,
        .grow_y = (1 + pose->grow) * (1 + pose->grow_y) - 1,
        .rotation = pose->rotation,
        .fade = pose->fade,
    };
}

void ui_picture(bachi_ctx *ctx, const char *element, const ui_pose *pose) {
    pose = pose ? pose : &at_rest;
    if (pose->fade >= 1) {
        return;
    }
    const bachi_element *entry = bachi.skin->element(ctx, element);
    const bachi_transform at = place(entry, pose);
    const bachi_sprite sprite = {
        BACHI_SIZED(bachi_sprite),
        .flags = pose->flags,
        .picture = pose->picture ? bachi.skin->picture(ctx, pose->picture) : entry->picture,
        .x = at.x,
        .y = at.y,
        .anchor = entry->anchor,
        .width = pose->width > 0 ? pose->width : entry->width,
        .height = pose->height > 0 ? pose->height : entry->height,
        .border = entry->border,
        .grow_x = at.grow_x,
        .grow_y = at.grow_y,
        .rotation = at.rotation,
        .fade = at.fade,
        .tint = pose->tint ? pose->tint : entry->colour,
    };
    bachi.gfx->sprite(ctx, &sprite);
}

typedef struct box {
    float left, top, width, height;
} box;

static box box_of(const bachi_element *entry, const ui_pose *pose) {
    const bachi_transform at = place(entry, pose);
    const float width = pose->width > 0 ? pose->width : entry->width;
    return (box){at.x - width * (entry->anchor.x + 1) / 2,
                 at.y - entry->height * (entry->anchor.y + 1) / 2, width, entry->height};
}

void ui_fill(bachi_ctx *ctx, const char *element, const ui_pose *pose) {
    pose = pose ? pose : &at_rest;
    const bachi_element *entry = bachi.skin->element(ctx, element);
    const bachi_colour colour = pose->tint ? pose->tint : entry->colour;
    const float alpha = (float)(colour & 0xff) * (1 - pose->fade);
    if (alpha >= 1) {
        const box area = box_of(entry, pose);
        bachi.gfx->rect(ctx, area.left, area.top, area.width, area.height,
                        (colour & 0xffffff00) | (uint8_t)alpha);
    }
}

static bachi_label label_of(const bachi_element *entry, const char *text, uint32_t flags) {
    return (bachi_label){
        BACHI_SIZED(bachi_label),
        .flags = flags,
        .text = text ? text : entry->text,
        .anchor = entry->anchor,
        .text_size = entry->text_size,
        .outline = entry->outline,
        .colour = entry->colour,
        .outline_colour = entry->outline_colour,
        .width = entry->width,
    };
}

bachi_extent ui_text(bachi_ctx *ctx, const char *element, const char *text, uint32_t flags,
                     const ui_pose *pose) {
    pose = pose ? pose : &at_rest;
    const bachi_element *entry = bachi.skin->element(ctx, element);
    bachi_label label = label_of(entry, text, flags);
    if (pose->fade >= 1 || !label.text[0]) {
        return (bachi_extent){0};
    }
    label.tint = pose->tint;
    const bachi_transform at = place(entry, pose);
    bachi.gfx->push(ctx, &at);
    const bachi_extent extent = bachi.text->draw(ctx, &label);
    bachi.gfx->pop(ctx);
    return extent;
}

bachi_extent ui_label(bachi_ctx *ctx, const char *element, const ui_pose *pose) {
    return ui_text(ctx, element, pose ? pose->text : NULL, 0, pose);
}

void ui_counter(bachi_ctx *ctx, const char *element, int64_t number, const ui_pose *pose) {
    ui_text(ctx, element, ui_format("%" PRId64, number).text, BACHI_TEXT_COUNTER, pose);
}

void ui_hint(bachi_ctx *ctx, const char *element, float fade) {
    ui_picture(ctx, element, UI_POSE(.fade = fade, .tint = 0xffffffff));
    ui_label(ctx, element, UI_POSE(.fade = fade, .step = 1));
}

void ui_push(bachi_ctx *ctx, const char *element, const ui_pose *pose) {
    const bachi_transform at = place(bachi.skin->element(ctx, element), pose ? pose : &at_rest);
    bachi.gfx->push(ctx, &at);
}

void ui_push_clip(bachi_ctx *ctx, const char *element) {
    const box area = box_of(bachi.skin->element(ctx, element), &at_rest);
    bachi.gfx->push(ctx, NULL);
    bachi.gfx->clip(ctx, area.left, area.top, area.width, area.height);
}

void ui_pop(bachi_ctx *ctx) {
    bachi.gfx->pop(ctx);
}

static void prepare(bachi_ctx *ctx, const char *element, const char *text, uint32_t flags) {
    const bachi_label label = label_of(bachi.skin->element(ctx, element), text, flags);
    if (label.text[0]) {
        bachi.text->prepare(ctx, &label);
    }
}

void ui_prepare_text(bachi_ctx *ctx, const char *element, const char *text) {
    prepare(ctx, element, text, 0);
}

void ui_prepare_labels(bachi_ctx *ctx, const char *const *elements) {
    for (; *elements; elements++) {
        prepare(ctx, *elements, NULL, 0);
    }
}

void ui_prepare_counters(bachi_ctx *ctx, const char *const *elements) {
    for (; *elements; elements++) {
        prepare(ctx, *elements, "0", BACHI_TEXT_COUNTER);
    }
}

void ui_prepare_signed_counter(bachi_ctx *ctx, const char *element) {
    prepare(ctx, element, "+-", BACHI_TEXT_COUNTER);
}

bachi_extent ui_expect_text(bachi_ctx *ctx, const char *element, const char *text) {
    bachi_label label = label_of(bachi.skin->element(ctx, element), text, 0);
    label.fade = 1;
    return bachi.text->draw(ctx, &label);
}

ui_name ui_format(const char *format, ...) {
    ui_name name = {0}; /* screens keep these, and stack litter could pass for a pointer */
    char longer[sizeof name.text + 1]; /* by the byte that tells whether a cut splits a character */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(longer, sizeof longer, format, arguments);
    va_end(arguments);
    const size_t length = strlen(longer);
    memcpy(name.text, longer,
           length < sizeof name.text ? length : taiko_utf8_start(longer, length - 1));
    return name;
}

ui_name ui_signed(int32_t number) {
    return ui_format("%s%jd", number > 0 ? "+" : number < 0 ? "−" : "", imaxabs(number));
}

const char *ui_words(bachi_ctx *ctx, const char *element) {
    return bachi.skin->element(ctx, element)->text;
}

ui_name ui_phrase(bachi_ctx *ctx, const char *element, const char *filling) {
    const char *text = ui_words(ctx, element), *mark = strchr(text, '#');
    return mark ? ui_format("%.*s%s%s", (int)(mark - text), text, filling, mark + 1)
                : ui_format("%s", text);
}
