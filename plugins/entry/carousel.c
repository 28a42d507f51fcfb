#include "carousel.h"

#include <bachi/ui/services.h>
#include <string.h>

enum { COSTUME_ORDER = 30, OWN_BOXES = 2 };

static ui_name element_for(const char *id) {
    return ui_format("menu_%s", id);
}

static bool suits(const bachi_menu_box *item, uint32_t seats) {
    return seats >= item->min_seats && (item->max_seats == 0 || seats <= item->max_seats);
}

static void add(entry_carousel *carousel, carousel_box box) {
    carousel->boxes[carousel->count++] = box;
}

static void add_own(entry_carousel *carousel, box_kind kind, const char *word) {
    add(carousel, (carousel_box){.kind = kind,
                                 .id = ui_format("%s", word),
                                 .element = ui_format("own_%s", word)});
}

/* A label may be of any length, and the host's copy goes when its plugin reloads. */
static const char *keep_text(bachi_ctx *ctx, const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = bachi.visit->alloc(ctx, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

/* The skin has an element for each of the game's own screens, which is how they are told apart. */
static void list_items(bachi_ctx *ctx, entry_carousel *carousel, uint32_t seats, bool in_skin) {
    const bachi_menu_box *item;
    for (uint32_t i = 0; (item = bachi.menu->box(ctx, i)); i++) {
        const ui_name element = element_for(item->screen);
        if (suits(item, seats) && bachi.skin->has_element(ctx, element.text) == in_skin &&
            carousel->count + (in_skin ? OWN_BOXES : 1) < carousel->capacity) {
            add(carousel, (carousel_box){
                              .order = item->order,
                              .id = ui_format("%s", item->screen),
                              .element = in_skin ? element : ui_format("plugin_box"),
                              .label = in_skin ? NULL : keep_text(ctx, item->label),
                              .icon = item->icon,
                          });
        }
    }
}

static void insert_costume(entry_carousel *carousel) {
    add_own(carousel, BOX_COSTUME, "costume");
    carousel_box *box = &carousel->boxes[carousel->count - 1];
    const carousel_box costume = *box;
    for (; box > carousel->boxes && box[-1].order > COSTUME_ORDER; box--) {
        *box = box[-1];
    }
    *box = costume;
}

void carousel_fill(bachi_ctx *ctx, entry_carousel *carousel, uint32_t seats, const char *id) {
    *carousel = (entry_carousel){.boxes = carousel->boxes, .capacity = carousel->capacity};
    list_items(ctx, carousel, seats, true);
    insert_costume(carousel);
    list_items(ctx, carousel, seats, false);
    add_own(carousel, BOX_BACK, "back");
    for (uint32_t i = carousel->count; i-- > 0;) {
        if (strcmp(carousel->boxes[i].id.text, id) == 0) {
            carousel->chosen = i;
        }
    }
}

const char *carousel_label(bachi_ctx *ctx, const carousel_box *box) {
    return box->label ? box->label : ui_words(ctx, box->element.text);
}

static const char *description(bachi_ctx *ctx, const carousel_box *box) {
    const ui_name element = ui_format("about_%s", box->element.text);
    return bachi.skin->has_element(ctx, element.text) ? ui_words(ctx, element.text) : "";
}

bool carousel_open(bachi_ctx *ctx, entry_carousel *carousel) {
    uint32_t items = 0;
    while (bachi.menu->box(ctx, items)) {
        items++;
    }
    carousel->capacity = items + OWN_BOXES;
    carousel->boxes = bachi.visit->alloc(ctx, carousel->capacity * sizeof *carousel->boxes);
    for (uint32_t seats = 1; carousel->boxes && seats <= BACHI_SEATS; seats++) {
        carousel_fill(ctx, carousel, seats, "");
        for (uint32_t i = 0; i < carousel->count; i++) {
            ui_prepare_text(ctx, "box_label", carousel_label(ctx, &carousel->boxes[i]));
            ui_prepare_text(ctx, "about", description(ctx, &carousel->boxes[i]));
        }
    }
    return carousel->boxes != NULL;
}

void carousel_move(entry_carousel *carousel, int32_t step, int64_t now_us) {
    carousel->chosen = (carousel->chosen + carousel->count + step) % carousel->count;
    carousel->lag = (motion){motion_at(&carousel->lag, now_us) + (float)step, 0, now_us};
}

/* A plugin's icon is scaled to fit the element, whatever its own size and shape. */
static void draw_icon(bachi_ctx *ctx, const carousel_box *box, float grow) {
    const bachi_element *room = bachi.skin->element(ctx, "box_icon");
    const bachi_picture icon =
        box->icon.id ? box->icon : bachi.skin->element(ctx, box->element.text)->picture;
    const bachi_extent size = bachi.gfx->extent(ctx, icon);
    if (size.width <= 0 || size.height <= 0) {
        return;
    }
    const bachi_element *fit = box->icon.id ? bachi.skin->element(ctx, "plugin_icon") : room;
    const float scale = fminf(fit->width / size.width, fit->height / size.height) * (1 + grow);
    bachi.gfx->sprite(ctx, &(bachi_sprite){BACHI_SIZED(bachi_sprite), .picture = icon, .x = room->x,
                                           .y = room->y, .grow_x = scale - 1, .grow_y = scale - 1});
}

/* `focus` is 1 for the box in the middle, and 0 from its neighbours on. */
static void draw_box(bachi_ctx *ctx, const carousel_box *box, float focus, int64_t ambient_us) {
    const float beat = ui_kick(ui_progress(ambient_us % 500000, 400));
    ui_picture(ctx, "box_halo", UI_POSE(.fade = 1 - ui_ease_in(focus)));
    ui_picture(ctx, "box_face",
               UI_POSE(.tint = bachi.skin->element(ctx, box->element.text)->colour));
    ui_picture(ctx, "box_frame", NULL);
    draw_icon(ctx, box, 0.05F * beat * focus);
    ui_label(ctx, "box_label", UI_POSE(.text = carousel_label(ctx, box)));
}

/* The layout gives the places 0 to 3 from the middle, and a box glides between them. */
static ui_pose pose_at(bachi_ctx *ctx, float place) {
    const float distance = fminf(fabsf(place), 2.999F);
    const bachi_element *inner =
        bachi.skin->element(ctx, ui_format("place_%d", (int)distance).text);
    const bachi_element *outer =
        bachi.skin->element(ctx, ui_format("place_%d", (int)distance + 1).text);
    const float t = distance - floorf(distance);
    return (ui_pose){
        .x = copysignf(ui_mix(inner->x, outer->x, t), place),
        .y = ui_mix(inner->y, outer->y, t),
        .grow = ui_mix(inner->width, outer->width, t) / 100 - 1,
    };
}

void carousel_draw(bachi_ctx *ctx, const entry_carousel *carousel, float presence, float departure,
                   int64_t now_us, int64_t ambient_us) {
    const float lag = motion_at(&carousel->lag, now_us);
    const int32_t count = (int32_t)carousel->count;
    const int32_t middle = (int32_t)lroundf(-lag);
    /* From the outside in, so that nearer boxes cover further ones. */
    const int32_t offsets[] = {-3, 3, -2, 2, -1, 1, 0};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        const int32_t offset = middle + offsets[i];
        const float place = (float)offset + lag;
        const float focus = 1 - fminf(fabsf(place), 1);
        ui_pose pose = pose_at(ctx, place * presence);
        pose.grow =
            (1 + pose_at(ctx, place).grow) * (1 + 0.2F * focus * ui_ease_out(departure)) - 1;
        pose.fade = fmaxf(fmaxf(1 - presence, ui_part(fabsf(place), 2.2F, 2.8F)),
                          offset == 0 ? ui_ease_in(departure) : ui_ease_out(departure));
        pose.rotation = -0.1F * ui_clamp(lag, -1, 1) +
                        0.02F * (1 - focus) * sinf((float)(ambient_us % 3000000) / 3e6F * UI_TURN);
        if (pose.fade < 1) {
            const int32_t index = (((int32_t)carousel->chosen + offset) % count + count) % count;
            ui_push(ctx, "carousel", &pose);
            ui_picture(ctx, "box_cord", NULL);
            ui_push(ctx, "box", NULL);
            draw_box(ctx, &carousel->boxes[index], focus, ambient_us);
            ui_pop(ctx);
            ui_pop(ctx);
        }
    }
    const char *about = description(ctx, carousel_choice(carousel));
    const float fade = fmaxf(1 - presence, ui_part(departure, 0, 0.2F));
    ui_picture(ctx, "about_plate", UI_POSE(.fade = about[0] ? fade : 1));
    ui_label(ctx, "about", UI_POSE(.text = about, .fade = fmaxf(fade, fabsf(lag))));
}
