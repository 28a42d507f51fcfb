#include <bachi/ui/mascot.h>

#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>
#include <stdlib.h>
#include <string.h>

#define SCRIPT "common/mascot"

/* The stem of each part's elements, and its key in a profile. Both count choices from 1. */
static const char part_names[UI_MASCOT_PARTS][16] = {"mascot_outfit", "mascot_fur", "mascot_cloth"};

ui_name ui_mascot_choice_element(ui_mascot_part part, uint32_t choice) {
    return ui_format("%s_%u", part_names[part], choice + 1);
}

uint32_t ui_mascot_choice_count(bachi_ctx *ctx, ui_mascot_part part) {
    uint32_t count = 1;
    while (bachi.skin->has_element(ctx, ui_mascot_choice_element(part, count).text)) {
        count++;
    }
    return count;
}

static void call(bachi_ctx *ctx, const ui_mascot *mascot, const char *method,
                 const bachi_value *args) {
    if (mascot->scene.id) {
        bachi.scenes->call(ctx, mascot->scene, method, args);
    }
}

static void tell(bachi_ctx *ctx, const ui_mascot *mascot, const char *method,
                 const bachi_value *args) {
    if (mascot->scene.id) {
        bachi.scenes->tell(ctx, mascot->scene, method, 0, args);
    }
}

/* With none stored, or one that this skin lacks, each drum has a choice of its own. */
static uint32_t stored_choice(bachi_ctx *ctx, const ui_mascot *mascot, ui_mascot_part part) {
    const uint32_t count = ui_mascot_choice_count(ctx, part);
    const char *stored = bachi.players->preference(ctx, mascot->profile, part_names[part]);
    const unsigned long number = stored ? strtoul(stored, NULL, 10) : 0;
    return number >= 1 && number <= count ? (uint32_t)number - 1 : mascot->drum % count;
}

static bachi_value chosen_colour(bachi_ctx *ctx, const ui_mascot *mascot, ui_mascot_part part) {
    const ui_name element = ui_mascot_choice_element(part, mascot->choices[part]);
    return BACHI_NUMBER(bachi.skin->element(ctx, element.text)->colour >> 8);
}

static void dress(bachi_ctx *ctx, const ui_mascot *mascot) {
    tell(ctx, mascot, "dress",
         BACHI_VALUES(BACHI_NUMBER(mascot->choices[UI_MASCOT_OUTFIT] + 1),
                      chosen_colour(ctx, mascot, UI_MASCOT_FUR),
                      chosen_colour(ctx, mascot, UI_MASCOT_CLOTH)));
}

static void dress_as_stored(bachi_ctx *ctx, ui_mascot *mascot) {
    for (ui_mascot_part part = 0; part < UI_MASCOT_PARTS; part++) {
        mascot->choices[part] = stored_choice(ctx, mascot, part);
    }
    dress(ctx, mascot);
}

void ui_mascot_open(bachi_ctx *ctx, ui_mascot *mascot, uint32_t seat) {
    ui_mascot_close(ctx, mascot);
    const bachi_seat place = bachi.players->seat(ctx, seat);
    *mascot = (ui_mascot){.scene = bachi.scenes->open(ctx, SCRIPT, SCRIPT, NULL),
                          .drum = place.drum,
                          .side = place.side,
                          .profile = place.profile};
    dress_as_stored(ctx, mascot);
}

void ui_mascot_close(bachi_ctx *ctx, ui_mascot *mascot) {
    if (mascot->scene.id) {
        bachi.scenes->close(ctx, mascot->scene);
    }
    *mascot = (ui_mascot){0};
}

void ui_mascot_update(bachi_ctx *ctx, const ui_mascot *mascot, int64_t time_us, double beat) {
    call(ctx, mascot, "update",
         BACHI_VALUES(BACHI_NUMBER((double)time_us / 1000), BACHI_NUMBER(beat)));
}

void ui_mascot_update_in_menu(bachi_ctx *ctx, const ui_mascot *mascot, int64_t time_us) {
    ui_mascot_update(ctx, mascot, time_us, ui_menu_beat(ctx, time_us));
}

void ui_mascot_set_mood(bachi_ctx *ctx, const ui_mascot *mascot, ui_mascot_mood mood) {
    static const char moods[][12] = {"idle", "happy", "dancing", "cheering", "slumped"};
    tell(ctx, mascot, "set_mood", BACHI_VALUES(BACHI_STRING(moods[mood])));
}

void ui_mascot_set_balloon(bachi_ctx *ctx, const ui_mascot *mascot, float fullness) {
    tell(ctx, mascot, "set_balloon", fullness < 0 ? NULL : BACHI_VALUES(BACHI_NUMBER(fullness)));
}

void ui_mascot_perform(bachi_ctx *ctx, const ui_mascot *mascot, ui_mascot_act act) {
    static const char acts[][8] = {"wave", "jump", "flinch", "spin", "pop"};
    call(ctx, mascot, "perform", BACHI_VALUES(BACHI_STRING(acts[act])));
}

void ui_mascot_strike(bachi_ctx *ctx, const ui_mascot *mascot, bool right_hand, bool ka) {
    call(
        ctx, mascot, "strike",
        BACHI_VALUES(BACHI_STRING(right_hand ? "right" : "left"), BACHI_STRING(ka ? "ka" : "don")));
}

void ui_mascot_hear(bachi_ctx *ctx, const ui_mascot *mascot, const bachi_event *event) {
    if (event->action < BACHI_ZONES && event->drum == mascot->drum) {
        ui_mascot_strike(ctx, mascot, event->action >= BACHI_RIGHT_DON, bachi_is_ka(event));
    }
}

void ui_mascot_draw(bachi_ctx *ctx, const ui_mascot *mascot, const char *element,
                    const ui_pose *pose) {
    if (!mascot->scene.id || (pose && pose->fade >= 1)) {
        return;
    }
    const bachi_element *entry = bachi.skin->element(ctx, element);
    const bool faces_left = entry->anchor.x == 0 ? mascot->side == 1 : entry->anchor.x < 0;
    const float height = entry->height;
    ui_push(ctx, element, pose);
    call(ctx, mascot, "draw",
         BACHI_VALUES(BACHI_NUMBER(height), BACHI_NUMBER(faces_left ? -1 : 1)));
    ui_pop(ctx);
}

void ui_mascot_preview(bachi_ctx *ctx, ui_mascot *mascot, ui_mascot_part part, int32_t choice) {
    const int32_t count = (int32_t)ui_mascot_choice_count(ctx, part);
    mascot->choices[part] = (uint32_t)((choice % count + count) % count);
    dress(ctx, mascot);
    ui_mascot_perform(ctx, mascot, UI_MASCOT_SPIN);
}

void ui_mascot_keep(bachi_ctx *ctx, const ui_mascot *mascot) {
    for (ui_mascot_part part = 0; part < UI_MASCOT_PARTS && mascot->scene.id; part++) {
        /* An untouched part keeps what it has, which may be a choice of another skin. */
        if (mascot->choices[part] != stored_choice(ctx, mascot, part)) {
            bachi.players->set_preference(ctx, mascot->profile, part_names[part],
                                          ui_format("%u", mascot->choices[part] + 1).text);
        }
    }
}

void ui_mascot_drop(bachi_ctx *ctx, ui_mascot *mascot) {
    if (!mascot->scene.id) {
        return;
    }
    const ui_mascot before = *mascot;
    dress_as_stored(ctx, mascot);
    if (memcmp(before.choices, mascot->choices, sizeof before.choices) != 0) {
        ui_mascot_perform(ctx, mascot, UI_MASCOT_SPIN);
    }
}
