#include "services/text/labels.h"

#include "core/clock.h"
#include "core/jobs.h"
#include "services/gfx/canvas.h"
#include "services/text/lettering.h"

#include <math.h>
#include <string.h>

/* What may stay cached beyond the labels in use, as layout area and as a count. */
#define SPARE_AREA (1.0F * BACHI_WIDTH * BACHI_HEIGHT)
enum { SPARE_COUNT = 512 };

typedef struct label_key {
    const lettering_style *style;
    const char *text;
    size_t length;
} label_key;

typedef struct cached_label {
    label_key key; /* points into the image's recipe */
    image picture;
    uint64_t used_frame;
    bool prepared;
    GList link; /* in `by_use`, unless prepared */
} cached_label;

static GHashTable *cache;
static GQueue by_use = G_QUEUE_INIT;
static uint64_t frame_number, ended_frame;
static unsigned made, made_at_trim;

static guint hash_bytes(guint hash, const void *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        hash = hash * 33 + ((const unsigned char *)bytes)[i];
    return hash;
}

static guint hash_key(gconstpointer data) {
    const label_key *key = data;
    return hash_bytes(hash_bytes(0, key->style, sizeof *key->style), key->text, key->length);
}

static gboolean keys_equal(gconstpointer first, gconstpointer second) {
    const label_key *a = first, *b = second;
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0 &&
           memcmp((const char *)a->style, (const char *)b->style, sizeof *a->style) == 0;
}

void labels_start(void) {
    jobs_submit(JOB_PROMPT, lettering_read_fonts, g_free, NULL);
}

static cached_label *add(const label_key *key) {
    size_t size = sizeof *key->style + key->length;
    lettering_style *recipe = g_malloc(size);
    *recipe = *key->style;
    memcpy(recipe + 1, key->text, key->length);

    cached_label *entry = g_new0(cached_label, 1);
    entry->key = (label_key){recipe, (const char *)(recipe + 1), key->length};
    entry->link.data = entry;
    entry->picture.urgency = JOB_PROMPT;
    g_queue_push_head_link(&by_use, &entry->link);
    g_hash_table_add(cache, entry);
    made++;
    image_paint(&entry->picture, lettering_paint, g_bytes_new_take(recipe, size));
    if (clock_is_virtual())
        jobs_collect();
    return entry;
}

static const image *find(const lettering_style *style, const char *text, size_t length,
                         bool prepare) {
    if (!cache)
        cache = g_hash_table_new(hash_key, keys_equal);
    label_key key = {style, text, length};
    cached_label *entry = g_hash_table_lookup(cache, &key);
    if (!entry)
        entry = add(&key);
    entry->used_frame = frame_number;
    if (!entry->prepared) {
        g_queue_unlink(&by_use, &entry->link);
        entry->prepared = prepare;
        if (!prepare)
            g_queue_push_head_link(&by_use, &entry->link);
    }
    return &entry->picture;
}

static float within(float value, float low, float high, float otherwise) {
    return value > 0 ? fminf(fmaxf(value, low), high) : otherwise;
}

static lettering_style style_of(const bachi_label *label) {
    bool counter = label->flags & BACHI_TEXT_COUNTER;
    bool wrap = label->flags & BACHI_TEXT_WRAP && !counter;
    return (lettering_style){
        .flags = LETTERING_OUTLINE | LETTERING_FILL | (wrap ? LETTERING_WRAP : 0),
        .size = within(label->text_size, 1, 400, 24),
        .outline = within(label->outline, 0, 40, 0),
        .width = within(counter ? 0 : label->width, 1, 2 * BACHI_WIDTH, BACHI_WIDTH),
        .align = counter || label->anchor.x == 0 ? 0 : copysignf(1, label->anchor.x),
        .colour = label->colour ? label->colour : 0xffffffff,
        .outline_colour = label->outline_colour ? label->outline_colour : 0x000000ff,
    };
}

/* A counter's outlines and fills are separate pictures, so that no outline covers a neighbour. */
static const image *find_glyph(lettering_style style, uint32_t part, char glyph, bool prepare) {
    style.flags = part;
    return find(&style, &glyph, 1, prepare);
}

/* Digits all take the width of a zero, so that a counting number does not shake. */
static float advance_of(const lettering_style *style, char glyph) {
    const image *fill =
        find_glyph(*style, LETTERING_FILL, g_ascii_isdigit(glyph) ? '0' : glyph, false);
    return fill->ready ? fill->extent.width - 2 * style->outline : 0;
}

static bachi_extent measure_counter(const lettering_style *style, const char *text) {
    bachi_extent extent = {2 * style->outline, style->size + 2 * style->outline};
    for (const char *glyph = text; *glyph; glyph++)
        extent.width += advance_of(style, *glyph);
    return extent;
}

static bachi_extent draw_counter(const bachi_label *label, const lettering_style *style) {
    bachi_extent extent = measure_counter(style, label->text);
    float shrink = label->width > 0 ? fminf(label->width / extent.width, 1) : 1;
    int depth = canvas_depth();
    canvas_push(&(bachi_transform){.x = label->x, .y = label->y, .grow_x = shrink - 1});
    for (uint32_t part = style->outline > 0 ? LETTERING_OUTLINE : LETTERING_FILL;
         part <= LETTERING_FILL; part++) {
        float x = style->outline - extent.width * (label->anchor.x + 1) / 2;
        for (const char *glyph = label->text; *glyph; glyph++) {
            float advance = advance_of(style, *glyph);
            canvas_image(find_glyph(*style, part, *glyph, false),
                         &(bachi_sprite){.x = roundf(x + advance / 2),
                                         .anchor = {0, label->anchor.y},
                                         .fade = label->fade,
                                         .tint = label->tint});
            x += advance;
        }
    }
    canvas_unwind(depth);
    extent.width *= shrink;
    return extent;
}

static bool is_counter(const bachi_label *label) {
    return label->flags & BACHI_TEXT_COUNTER && g_str_is_ascii(label->text);
}

static const image *find_whole(const bachi_label *label, bool prepare) {
    lettering_style style = style_of(label);
    return find(&style, label->text, strnlen(label->text, LETTERING_MAX_BYTES), prepare);
}

static bool is_blank(const bachi_label *label) {
    return !label->text || !*label->text;
}

bachi_extent labels_measure(const bachi_label *label) {
    if (is_blank(label))
        return (bachi_extent){0};
    lettering_style style = style_of(label);
    return is_counter(label) ? measure_counter(&style, label->text)
                             : find_whole(label, false)->extent;
}

bachi_extent labels_draw(const bachi_label *label) {
    if (is_blank(label) || !canvas_is_seen())
        return (bachi_extent){0};
    if (is_counter(label)) {
        lettering_style style = style_of(label);
        return draw_counter(label, &style);
    }
    const image *picture = find_whole(label, false);
    canvas_image(picture, &(bachi_sprite){.x = label->x,
                                          .y = label->y,
                                          .anchor = label->anchor,
                                          .fade = label->fade,
                                          .tint = label->tint});
    return picture->extent;
}

static void prepare_glyphs(const lettering_style *style, const char *glyphs) {
    for (const char *glyph = glyphs; *glyph; glyph++) {
        find_glyph(*style, LETTERING_FILL, *glyph, true);
        if (style->outline > 0)
            find_glyph(*style, LETTERING_OUTLINE, *glyph, true);
    }
}

bachi_extent labels_prepare(const bachi_label *label) {
    lettering_style style = style_of(label);
    if (label->flags & BACHI_TEXT_COUNTER)
        prepare_glyphs(&style, "0123456789");
    if (is_blank(label))
        return (bachi_extent){0};
    if (is_counter(label))
        prepare_glyphs(&style, label->text);
    else
        find_whole(label, true);
    return labels_measure(label);
}

static void unprepare(gpointer key, gpointer value, gpointer unused) {
    (void)key, (void)unused;
    cached_label *entry = value;
    if (entry->prepared)
        g_queue_push_head_link(&by_use, &entry->link);
    entry->prepared = false;
}

void labels_end_visit(void) {
    ended_frame = ++frame_number;
    if (cache)
        g_hash_table_foreach(cache, unprepare, NULL);
}

static void drop(cached_label *entry) {
    g_queue_unlink(&by_use, &entry->link);
    g_hash_table_remove(cache, entry);
    image_clear(&entry->picture);
    g_free(entry);
}

void labels_drop_old(void) {
    while (by_use.tail && ((cached_label *)by_use.tail->data)->used_frame < ended_frame)
        drop(by_use.tail->data);
}

void labels_trim(void) {
    float area = 0;
    int count = 0;
    for (GList *link = made != made_at_trim ? by_use.head : NULL, *next; link; link = next) {
        next = link->next;
        cached_label *entry = link->data;
        if (entry->used_frame == frame_number)
            continue;
        area += entry->picture.extent.width * entry->picture.extent.height;
        if (area > SPARE_AREA || ++count > SPARE_COUNT)
            drop(entry);
    }
    made_at_trim = made;
    frame_number++;
}

unsigned labels_made(void) {
    return made;
}
