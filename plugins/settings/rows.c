#include "rows.h"

#include "flow.h"
#include <bachi/ui/sound.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    row_control control;
    settings_phase opens; /* at a don; zero for none */
    const char *hint, *icon;
} kinds[ROW_KINDS] = {
    [ROW_BACK] = {.hint = "hint_back", .icon = "icon_back"},
    [ROW_SWITCH] = {CONTROL_SWITCH, .hint = "hint_switch"},
    [ROW_SLIDER] = {CONTROL_SLIDER, PHASE_ADJUSTING, .hint = "hint_adjust"},
    [ROW_COUNT] = {CONTROL_STEPS, PHASE_ADJUSTING, .hint = "hint_adjust"},
    [ROW_CHOICE] = {CONTROL_STEPS, .hint = "hint_open"},
    [ROW_OPTION] = {CONTROL_TICK, .hint = "hint_choose"},
    [ROW_KEY] = {CONTROL_TEXT, PHASE_CAPTURING, .hint = "hint_adjust"},
    [ROW_RESET_KEYS] = {CONTROL_NONE, PHASE_CONFIRMING, "hint_choose", "icon_reset"},
    [ROW_ADD_FOLDER] = {CONTROL_NONE, PHASE_TYPING, "hint_type", "icon_add"},
    [ROW_MAIN_FOLDER] = {.hint = "hint_choose", .icon = "icon_game"},
    [ROW_FOLDER] = {CONTROL_NONE, PHASE_CONFIRMING, "hint_remove", "icon_songs"},
    [ROW_PLUGIN] = {CONTROL_SWITCH, .hint = "hint_switch", .icon = "icon_plugins"},
    [ROW_DRUM_PROFILE] = {CONTROL_STEPS, .hint = "hint_open", .icon = "icon_game"},
    [ROW_NEW_PROFILE] = {CONTROL_NONE, PHASE_TYPING, "hint_type", "icon_add"},
    [ROW_PROFILE] = {.hint = "hint_open", .icon = "icon_profiles"},
    [ROW_NAME] = {CONTROL_TEXT, PHASE_TYPING, "hint_type", "icon_rename"},
    [ROW_TITLE] = {CONTROL_TEXT, PHASE_TYPING, "hint_type", "icon_rename"},
    [ROW_SCREEN] = {.hint = "hint_open", .icon = "icon_game"},
};

static const bachi_profile *profile_on_drum(bachi_ctx *ctx, uint32_t drum) {
    const bachi_seat first = bachi.players->seat(ctx, 0);
    return bachi.players->profile(ctx, first.drum == drum ? first.profile
                                                          : bachi.players->seat(ctx, 1).profile);
}

static const bachi_profile *open_profile(bachi_ctx *ctx, const settings_state *state) {
    return bachi.players->profile_at(ctx, page_parent_row(ctx, state).index);
}

static const char *wording(bachi_ctx *ctx, const char *prefix, const char *id) {
    return ui_words(ctx, ui_format("%s_%s", prefix, id).text);
}

static void describe_number(bachi_ctx *ctx, const settings_entry *entry, row_face *face) {
    const int32_t number = (int32_t)bachi.settings->number(ctx, entry->id);
    const bachi_setting *range = bachi.settings->describe(ctx, entry->id);
    const float span = range->high - range->low;
    face->number = ui_format("%s%d%s", range->low < 0 && number > 0 ? "+" : "", number,
                             ui_words(ctx, entry->unit));
    face->level = (number - range->low) / span;
    face->rest = range->low < 0 ? -range->low / span : 0;
}

/* An option is explained by its own help, if the skin has one, or else by its setting's. */
static const char *option_help(bachi_ctx *ctx, const settings_state *state, uint32_t index) {
    const char *id = page_parent_row(ctx, state).entry->id;
    const ui_name own = ui_format("help_%s.%s", id, state->options[index].value);
    return bachi.skin->has_element(ctx, own.text) ? ui_words(ctx, own.text)
                                                  : wording(ctx, "help", id);
}

row_face row_describe(bachi_ctx *ctx, const settings_state *state, settings_row row) {
    const char *id = row.entry->id;
    const settings_kind kind = row.entry->kind;
    row_face face = {
        .control = kinds[kind].control, .hint = kinds[kind].hint, .icon = kinds[kind].icon};
    switch (kind) {
    case ROW_SLIDER:
    case ROW_COUNT:
        describe_number(ctx, row.entry, &face);
        break;
    case ROW_SWITCH:
        face.on = bachi.settings->number(ctx, id) != 0;
        break;
    case ROW_CHOICE:
    case ROW_KEY:
        face.value = bachi.settings->label(ctx, id);
        break;
    case ROW_OPTION:
    case ROW_PLUGIN: {
        const settings_option *option = &state->options[row.index];
        face.name = option->label;
        face.on = option->on;
        if (kind == ROW_PLUGIN && option->failed) {
            face.icon = "icon_warning";
            id = "plugin_failed";
        } else if (kind == ROW_PLUGIN && option->on && !option->enabled) {
            id = "plugin_installed";
        }
        break;
    }
    case ROW_MAIN_FOLDER:
        face.name = bachi.library->song_folder(ctx, 0);
        break;
    case ROW_FOLDER:
        face.name = bachi.settings->item(ctx, id, row.index);
        break;
    case ROW_DRUM_PROFILE:
        face.name = ui_words(ctx, ui_format("name_drum_%u", row.index + 1).text);
        face.value = profile_on_drum(ctx, row.index)->name;
        break;
    case ROW_PROFILE:
        face.name = bachi.players->profile_at(ctx, row.index)->name;
        break;
    case ROW_NAME:
        face.value = open_profile(ctx, state)->name;
        break;
    case ROW_TITLE:
        face.value = open_profile(ctx, state)->title;
        break;
    default:
        break;
    }
    if (face.control == CONTROL_SWITCH) {
        face.value = ui_words(ctx, face.on ? "value_on" : "value_off");
    }
    face.name = face.name ? face.name : wording(ctx, "name", id);
    face.help = kind == ROW_OPTION ? option_help(ctx, state, row.index) : wording(ctx, "help", id);
    return face;
}

/* Lists what the row offers, and returns which of them is in force. */
static uint32_t load_options(bachi_ctx *ctx, settings_state *state, settings_row row) {
    state->option_count = 0;
    if (row.entry->kind == ROW_DRUM_PROFILE) {
        const uint32_t in_force = profile_on_drum(ctx, row.index)->id;
        const bachi_profile *profile = NULL;
        for (uint32_t i = 0; (profile = bachi.players->profile_at(ctx, i)); i++) {
            flow_add_option(ctx, state, ui_format("%u", profile->id).text, profile->name,
                            profile->id == in_force);
        }
    } else {
        const char *in_force = bachi.settings->get(ctx, row.entry->id);
        const bachi_choice *choice = NULL;
        for (uint32_t i = 0; (choice = bachi.settings->choice(ctx, row.entry->id, i)); i++) {
            flow_add_option(ctx, state, choice->value, choice->label,
                            strcmp(choice->value, in_force) == 0);
        }
    }
    uint32_t index = 0;
    while (index + 1 < state->option_count && !state->options[index].on) {
        index++;
    }
    return index;
}

/* Only a sound that is scheduled in a song follows the drums' volume without being struck. */
static void play_as_hit(bachi_ctx *ctx, const char *sound) {
    enum { LEAD_US = 30000 }; /* for the new volume to take hold */
    bachi.audio->song_open(ctx, NULL, 0, 1);
    bachi.audio->schedule(ctx, bachi.skin->sound(ctx, sound), LEAD_US, 1);
    bachi.audio->song_play(ctx, 0);
}

static bool apply(bachi_ctx *ctx, settings_state *state, settings_row row, const char *value) {
    const char *refusal = NULL;
    if (row.entry->kind == ROW_DRUM_PROFILE) {
        bachi.players->assign(ctx, row.index, (uint32_t)strtoul(value, NULL, 10));
    } else {
        refusal = bachi.settings->set(ctx, row.entry->id, value);
    }
    if (row.entry->as_hit) {
        play_as_hit(ctx, row.entry->sound);
        return flow_answer(ctx, state, refusal, NULL);
    }
    return flow_answer(ctx, state, refusal, row.entry->sound ? row.entry->sound : "tick");
}

static void step_number(bachi_ctx *ctx, settings_state *state, settings_row row,
                        int32_t direction) {
    const int32_t number = (int32_t)bachi.settings->number(ctx, row.entry->id);
    const bachi_setting *range = bachi.settings->describe(ctx, row.entry->id);
    int32_t wanted = number + direction * range->step;
    wanted = wanted < range->low ? range->low : wanted;
    wanted = wanted > range->high ? range->high : wanted;
    apply(ctx, state, row, ui_format("%d", wanted).text);
}

static void switch_plugin(bachi_ctx *ctx, settings_state *state, settings_option *plugin, bool on) {
    if (flow_answer(ctx, state, bachi.settings->switch_plugin(ctx, plugin->value, on), "tick")) {
        plugin->on = plugin->enabled = on;
        state->plugins_switched = true;
    }
}

void row_change(bachi_ctx *ctx, settings_state *state, int32_t direction) {
    const settings_row row = page_cursor_row(ctx, state);
    const row_face face = row_describe(ctx, state, row);
    if (face.control == CONTROL_SWITCH && face.on == (direction > 0)) {
        return;
    }
    state->changed_by = direction > 0 ? 1 : -1;
    switch (row.entry->kind) {
    case ROW_SLIDER:
    case ROW_COUNT:
        step_number(ctx, state, row, direction);
        break;
    case ROW_SWITCH:
        apply(ctx, state, row, face.on ? "off" : "on");
        break;
    case ROW_PLUGIN:
        switch_plugin(ctx, state, &state->options[row.index], !face.on);
        break;
    case ROW_CHOICE:
    case ROW_DRUM_PROFILE: {
        const uint32_t in_force = load_options(ctx, state, row);
        const uint32_t count = state->option_count;
        if (count > 0) {
            apply(ctx, state, row, state->options[(in_force + count + direction) % count].value);
        }
        break;
    }
    default:
        break;
    }
}

void row_choose(bachi_ctx *ctx, settings_state *state, const bachi_event *event) {
    const settings_row row = page_cursor_row(ctx, state);
    const row_face face = row_describe(ctx, state, row);
    const settings_phase opens = kinds[row.entry->kind].opens;
    switch (row.entry->kind) {
    case ROW_BACK:
        ui_sound(ctx, "cancel");
        flow_close_page(ctx, state);
        break;
    case ROW_SWITCH:
    case ROW_PLUGIN:
        row_change(ctx, state, face.on ? -1 : 1);
        break;
    case ROW_CHOICE:
    case ROW_DRUM_PROFILE:
        flow_open_inner(ctx, state, PAGE_OPTIONS, load_options(ctx, state, row) + 1);
        break;
    case ROW_OPTION:
        if (apply(ctx, state, page_parent_row(ctx, state), state->options[row.index].value)) {
            flow_close_page(ctx, state);
        }
        break;
    case ROW_PROFILE:
        flow_open_inner(ctx, state, PAGE_PROFILE, 1);
        break;
    case ROW_SCREEN:
        ui_sound(ctx, "confirm");
        bachi.visit->go(ctx, row.entry->id, NULL);
        break;
    case ROW_MAIN_FOLDER:
        flow_answer(ctx, state, ui_words(ctx, "refusal_main_folder"), NULL);
        break;
    default:
        ui_sound(ctx, "confirm");
        flow_set_phase(ctx, state, opens);
        state->agreed = false;
        /* A folder is named now, as a drop may change the list before the answer comes. */
        const char *text = row.entry->kind == ROW_FOLDER ? face.name : face.value;
        (void)snprintf(state->text, sizeof state->text, "%s", text ? text : "");
        if (opens == PHASE_TYPING) {
            ui_keyboard_open(ctx, &state->keyboard, event);
        }
    }
}

/* Returns NULL, or the reason for refusing. */
static const char *commit(bachi_ctx *ctx, settings_state *state, const char *text) {
    const settings_row row = page_cursor_row(ctx, state);
    const char *bad_name = ui_words(ctx, "refusal_name");
    switch (row.entry->kind) {
    case ROW_RESET_KEYS:
        return bachi.settings->reset(ctx, "keys");
    case ROW_ADD_FOLDER:
        return bachi.settings->add(ctx, "songs.folder", text);
    case ROW_FOLDER:
        return bachi.settings->remove(ctx, row.entry->id, text);
    case ROW_NEW_PROFILE:
        if (!bachi.players->create(ctx, text)) {
            return bad_name;
        }
        state->list.cursor = page_row_count(ctx, state, state->list.page) - 1;
        return NULL;
    case ROW_NAME:
        return bachi.players->rename(ctx, open_profile(ctx, state)->id, text) ? NULL : bad_name;
    case ROW_TITLE:
        return bachi.players->set_title(ctx, open_profile(ctx, state)->id, text)
                   ? NULL
                   : ui_words(ctx, "refusal_title");
    default:
        return bachi.settings->set(ctx, row.entry->id, text);
    }
}

bool row_commit(bachi_ctx *ctx, settings_state *state, const char *text) {
    return flow_answer(ctx, state, commit(ctx, state, text), "confirm");
}
