/* The highlighted box: a song with its courses, or anything else with what there is to say of it.
 */
#include "../dan.h"
#include "../wheel.h"
#include "parts.h"
#include <string.h>

bachi_extent open_box_solid_part(bachi_ctx *ctx, bachi_extent size) {
    const bachi_element *inset = view_element(ctx, "open_solid");
    return (bachi_extent){fmaxf(size.width - 2 * inset->x, 0),
                          fmaxf(size.height - 2 * inset->y, 0)};
}

void open_box_draw_frame(bachi_ctx *ctx, const select_state *select, const bachi_item *box,
                         bachi_extent size, float glow) {
    const bachi_element *halo = view_element(ctx, "open_glow");
    const float reach = 2 * glow * (halo->x + halo->step_x * view_pulse(select));
    view_stretch(ctx, "open_box", size, box_colour(ctx, box));
    for (int band = 0; band < VIEW_BANDS; band++) {
        push_band(ctx, band, 0, 0, open_box_solid_part(ctx, size));
        if (glow > 0) {
            view_stretch(ctx, "open_glow", (bachi_extent){size.width + reach, size.height + reach},
                         0);
        }
        view_stretch(ctx, "open_rim", size, 0);
        ui_pop(ctx);
    }
    const float fade = 1 - ui_part(size.height / view_element(ctx, "open_box")->height, 0.6F, 1);
    ui_picture(ctx, "open_trim", UI_POSE(.x = size.width / 2, .y = -size.height / 2, .fade = fade));
}

void jacket_draw(bachi_ctx *ctx, const select_state *select, const char *element,
                 const bachi_item *song) {
    ui_push(ctx, element, UI_POSE(.grow = view_fit(ctx, element, "jacket_frame")));
    if (!view_file_picture(ctx, "jacket", song->jacket)) {
        ui_picture(ctx, "no_jacket", UI_POSE(.tint = box_colour(ctx, song)));
        ui_picture(ctx, "no_jacket_drum", UI_POSE(.grow = 0.04F * view_pulse(select)));
    }
    ui_picture(ctx, "jacket_frame", NULL);
    if (view_is_favourite(ctx, select, song)) {
        float age = 1;
        for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
            age = fminf(age, view_since(select, select->seats[seat].favourite_at, 250));
        }
        ui_picture(ctx, "jacket_favourite", UI_POSE(.grow = 0.8F * ui_kick(age)));
    }
    ui_pop(ctx);
}

static void draw_card(bachi_ctx *ctx, const select_state *select, const bachi_item *song,
                      uint32_t course) {
    const ui_name name = view_course(course);
    ui_picture(ctx, "card", UI_POSE(.tint = course_colour(ctx, course)));
    ui_picture(ctx, "card_icon", UI_POSE(.picture = name.text));
    view_crown(ctx, "card_crown", &select->seats[0], song, course);
    ui_label(ctx, "card_name", UI_POSE(.text = ui_words(ctx, name.text)));
    ui_picture(ctx, "card_star", NULL);
    ui_counter(ctx, "card_level", song->courses[course].level, NULL);
    if (song->courses[course].branched) {
        ui_picture(ctx, "card_branch", NULL);
    }
}

static void draw_cards(bachi_ctx *ctx, const select_state *select, const bachi_item *song) {
    uint32_t courses[SELECT_COURSES];
    const uint32_t count = view_courses(song, courses);
    const bachi_element *row = view_element(ctx, "open_courses");
    const float scale = fminf(row->width / (row->step_x * count), 1);
    for (uint32_t i = 0; i < count; i++) {
        ui_push(ctx, "open_courses",
                UI_POSE(.step = scale * (i - (count - 1) / 2.0F), .grow = scale - 1));
        draw_card(ctx, select, song, courses[i]);
        ui_pop(ctx);
    }
}

static void draw_reason(bachi_ctx *ctx, const char *reason) {
    ui_push_clip(ctx, "open_note_plate");
    view_text(ctx, "open_reason", reason, BACHI_TEXT_WRAP);
    ui_pop(ctx);
}

static ui_name notes_count(bachi_ctx *ctx, const bachi_item *box) {
    if (!box_is_dan(box)) {
        return view_song_count(ctx, box ? box->song_count : 0);
    }
    const uint32_t courses = box->dan ? 1 : box->song_count;
    return view_counted(ctx, courses == 1 ? "dans_one" : "dans_many", courses);
}

static void draw_notes(bachi_ctx *ctx, const bachi_item *box) {
    const char *lines[BACHI_DESCRIPTION_LINES + 1];
    uint32_t count = 0;
    for (uint32_t i = 0; box && i < BACHI_DESCRIPTION_LINES; i++) {
        if (box->description[i][0]) {
            lines[count++] = box->description[i];
        }
    }
    if (count == 0 && (!box || box_is_dan(box) || box->collection != BACHI_COLLECTION_NONE)) {
        lines[count++] = ui_words(ctx, ui_format("about_%s", box_word(box)).text);
    }
    const uint32_t described = count;
    const char *count_element = described ? "open_count" : "open_lone_count";
    const ui_name songs = notes_count(ctx, box);
    if (box && box->collection < BACHI_COLLECTION_DIFFICULTY) {
        lines[count++] = songs.text;
    }
    for (uint32_t i = 0; i < count; i++) {
        ui_label(ctx, i < described ? "open_note" : count_element,
                 UI_POSE(.text = lines[i], .step = i - (count - 1) / 2.0F));
    }
}

void open_box_draw_titles(bachi_ctx *ctx, const bachi_item *box) {
    ui_pose title = {.text = wheel_label(ctx, box), .tint = box_lettering(box)};
    if (!box || box->kind != BACHI_ITEM_SONG) {
        ui_label(ctx, "open_heading", &title);
        return;
    }
    title.step = !box->subtitle[0];
    view_title(ctx, "open", title);
    ui_label(ctx, "open_subtitle", UI_POSE(.text = box->subtitle));
}

/* A chart gives its genre in one language only, so the skin words those of the bundled songs. */
static const char *genre_name(bachi_ctx *ctx, const char *genre) {
    static const char worded[][12] = {"Classical", "Dance", "Folk"};
    for (size_t i = 0; i < sizeof worded / sizeof worded[0]; i++) {
        if (strcmp(genre, worded[i]) == 0) {
            return ui_words(ctx, ui_format("genre_name_%s", genre).text);
        }
    }
    return genre;
}

void open_box_draw_contents(bachi_ctx *ctx, const select_state *select, const bachi_item *box) {
    open_box_draw_titles(ctx, box);
    if (box && box->kind == BACHI_ITEM_SONG) {
        jacket_draw(ctx, select, "open_jacket", box);
        draw_cards(ctx, select, box);
        if (box->genre[0]) {
            ui_picture(ctx, "open_genre_plate", NULL);
            ui_label(ctx, "open_genre", UI_POSE(.text = genre_name(ctx, box->genre)));
        }
        return;
    }
    ui_picture(ctx, "open_rosette", UI_POSE(.grow = 0.04F * view_pulse(select)));
    ui_picture(ctx, "open_icon",
               UI_POSE(.picture = box_icon(box).text, .grow = 0.06F * view_pulse(select)));
    ui_picture(ctx, "open_note_plate", NULL);
    if (box && box->kind == BACHI_ITEM_UNREADABLE) {
        draw_reason(ctx, box->reason);
    } else {
        draw_notes(ctx, box);
    }
}
