#include "pages.h"

#include <bachi/ui/services.h>

static const settings_entry back = {.kind = ROW_BACK, .id = "back"};

static const settings_entry entries[] = {
    /* In order of drum and zone. */
    {PAGE_KEYS, ROW_KEY, .id = "keys.p1_left_ka"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p1_left_don"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p1_right_don"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p1_right_ka"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p2_left_ka"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p2_left_don"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p2_right_don"},
    {PAGE_KEYS, ROW_KEY, .id = "keys.p2_right_ka"},
    {PAGE_KEYS, ROW_RESET_KEYS, .id = "reset_keys"},
    {PAGE_KEYS, ROW_SCREEN, .id = "drums"},

    {PAGE_TIMING, ROW_SCREEN, .id = "calibration"},
    {PAGE_TIMING, ROW_SLIDER, "timing.audio_offset", .unit = "unit_ms"},
    {PAGE_TIMING, ROW_SLIDER, "timing.visual_offset", .unit = "unit_ms"},
    {PAGE_TIMING, ROW_SWITCH, .id = "timing.marks"},
    {PAGE_TIMING, ROW_SWITCH, .id = "timing.meter"},

    {PAGE_SOUND, ROW_SLIDER, "audio.master_volume", .unit = "unit_percent", .sound = "confirm"},
    {PAGE_SOUND, ROW_SLIDER, "audio.music_volume", .unit = "unit_percent"},
    {PAGE_SOUND, ROW_SLIDER, "audio.drum_volume", .unit = "unit_percent",
     .sound = "drums/taiko/don", .as_hit = true},
    {PAGE_SOUND, ROW_SLIDER, "audio.effect_volume", .unit = "unit_percent", .sound = "confirm"},
    {PAGE_SOUND, ROW_CHOICE, .id = "audio.device"},
    {PAGE_SOUND, ROW_CHOICE, .id = "audio.buffer"},
    {PAGE_SOUND, ROW_SWITCH, .id = "comfort.mute_drums"},

    {PAGE_DISPLAY, ROW_SWITCH, .id = "window.fullscreen"},
    {PAGE_DISPLAY, ROW_CHOICE, .id = "window.size"},
    {PAGE_DISPLAY, ROW_CHOICE, .id = "window.frame_limit"},
    {PAGE_DISPLAY, ROW_CHOICE, .id = "skin.name"},
    {PAGE_DISPLAY, ROW_SLIDER, "comfort.background_dim", .unit = "unit_percent"},
    {PAGE_DISPLAY, ROW_SWITCH, .id = "comfort.reduce_flashes"},

    {PAGE_SONGS, ROW_ADD_FOLDER, .id = "add_folder"},
    {PAGE_SONGS, ROW_MAIN_FOLDER, .id = "main_folder"},
    {PAGE_SONGS, ROW_FOLDER, .id = "songs.folder"},

    {PAGE_PLUGINS, ROW_PLUGIN, .id = "plugin"},

    {PAGE_PROFILES, ROW_DRUM_PROFILE, .id = "drum_profile"},
    {PAGE_PROFILES, ROW_NEW_PROFILE, .id = "new_profile"},
    {PAGE_PROFILES, ROW_PROFILE, .id = "profile"},
    {PAGE_PROFILE, ROW_NAME, .id = "profile_name"},
    {PAGE_PROFILE, ROW_TITLE, .id = "profile_title"},

    {PAGE_GAME, ROW_CHOICE, .id = "game.language"},
    {PAGE_GAME, ROW_CHOICE, .id = "game.scoring"},
    {PAGE_GAME, ROW_SWITCH, .id = "game.arcade"},
    {PAGE_GAME, ROW_COUNT, "game.songs_per_credit", .unit = "unit_songs"},

    {PAGE_OPTIONS, ROW_OPTION, .id = "option"},
};

enum { ENTRIES = sizeof entries / sizeof *entries };

const char *page_name(settings_page tab) {
    static const char names[SETTINGS_TABS][12] = {
        "back", "keys", "timing", "sound", "display", "songs", "plugins", "profiles", "game"};
    return names[tab];
}

static uint32_t rows_of(bachi_ctx *ctx, const settings_state *state, const settings_entry *entry) {
    uint32_t count = 0;
    switch (entry->kind) {
    case ROW_FOLDER:
        while (bachi.settings->item(ctx, entry->id, count)) {
            count++;
        }
        return count;
    case ROW_PROFILE:
        while (bachi.players->profile_at(ctx, count)) {
            count++;
        }
        return count;
    case ROW_OPTION:
    case ROW_PLUGIN:
        return state->option_count;
    case ROW_DRUM_PROFILE:
        return BACHI_DRUMS;
    case ROW_MAIN_FOLDER:
        return bachi.library->song_folder(ctx, 0) != NULL;
    default:
        return 1;
    }
}

uint32_t page_row_count(bachi_ctx *ctx, const settings_state *state, settings_page page) {
    uint32_t count = 1;
    for (const settings_entry *entry = entries; entry < entries + ENTRIES; entry++) {
        count += entry->page == page ? rows_of(ctx, state, entry) : 0;
    }
    return count;
}

settings_row page_row(bachi_ctx *ctx, const settings_state *state, settings_page page,
                      uint32_t position) {
    uint32_t first = 1;
    for (const settings_entry *entry = entries; position && entry < entries + ENTRIES; entry++) {
        const uint32_t count = entry->page == page ? rows_of(ctx, state, entry) : 0;
        if (position < first + count) {
            return (settings_row){entry, position - first};
        }
        first += count;
    }
    return (settings_row){&back, 0};
}
