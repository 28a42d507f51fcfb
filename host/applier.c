#include "applier.h"

#include "core/clock.h"
#include "dev/overlay.h"
#include "dev/reload.h"
#include "faults/note.h"
#include "screens/stage.h"
#include "services/gfx/veil.h"
#include "services/input/keyboard.h"
#include "services/input/pads/pads.h"
#include "services/input/pads/setups.h"
#include "services/input/presses.h"
#include "services/layers.h"
#include "services/settings/bindings.h"
#include "services/settings/settings.h"
#include "services/settings/skins.h"
#include "services/settings/values.h"
#include "window.h"

#include <stdatomic.h>
#include <string.h>

static const options *given;
static unsigned seen_revision;
static const char *seen_device;
static int buffer_frames, frame_rate;
static atomic_bool toggle_wanted;

/* The values last seen of the settings that are acted on only when they change. Interned. */
static struct { const char *language, *skin, *enabled, *disabled, *fullscreen, *size; } seen;

static bool has_changed(const char *key, const char **last) {
    g_autofree char *all = g_strjoinv("\n", (char **)settings_items(key));
    const char *before = *last;
    *last = g_intern_string(all);
    return before && before != *last;
}

/* Squared, so that equal steps sound about equal. */
static float gain_of(const char *key) {
    float share = (float)settings_number(key) / 100;
    return share * share;
}

static void apply_sound(void) {
    float master = gain_of("audio.master_volume");
    audio_set_level(AUDIO_MUSIC, master * gain_of("audio.music_volume"));
    audio_set_level(AUDIO_DRUMS, master * gain_of("audio.drum_volume"));
    audio_set_level(AUDIO_EFFECTS, master * gain_of("audio.effect_volume"));
    const char *device = settings_get("audio.device");
    audio_choose_device(strcmp(device, "default") == 0 ? NULL : device);
    const char *before = seen_device;
    seen_device = audio_device_name();
    settings_use_device(seen_device);
    /* A device may go in the middle of a play, whose clock must not jump. */
    audio_set_offset(settings_number("timing.audio_offset") * INT64_C(1000), seen_device != before);
}

static void apply_keys(void) {
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++) {
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            g_autofree int *keys = bindings_keys(settings_get(bindings_of(drum, zone)->key));
            keyboard_bind(drum, zone, keys);
        }
    }
}

static void apply_window(void) {
    if (has_changed("window.size", &seen.size) && !given->width) {
        int width, height;
        values_split_size(seen.size, &width, &height);
        window_resize(width, height);
    }
    if (has_changed("window.fullscreen", &seen.fullscreen))
        window_set_fullscreen(settings_number("window.fullscreen"));
    veil_switch(settings_number("comfort.reduce_flashes"));
    bool takes_limit = !given->fps && !clock_is_virtual();
    const int fps = takes_limit ? settings_number("window.frame_limit") : given->fps;
    frame_rate = fps ? fps : clock_is_virtual() ? 60 : 0;
}

static void choose_skin(void) {
    g_autofree char *folder = skins_find(settings_get("skin.name"));
    layers_change_skin(folder);
}

static void apply_skin(void) {
    bool other_skin = has_changed("skin.name", &seen.skin) && !given->skin;
    if (other_skin) {
        note->skin_dropped = false;
        choose_skin();
    }
    if (has_changed("game.language", &seen.language) || other_skin)
        reload_whole_skin();
}

static void apply_plugins(void) {
    bool others_enabled = has_changed("plugins.enabled", &seen.enabled);
    if (has_changed("plugins.disabled", &seen.disabled) || others_enabled)
        stage_follow_switches();
}

static void apply_all(void) {
    seen_revision = settings_revision();
    apply_sound();
    apply_keys();
    pads_configure(settings_items(SETUPS_KEY));
    apply_window();
    apply_skin();
    apply_plugins();
}

static void toggle_fullscreen(void) {
    toggle_wanted = true;
}

void applier_start(const options *chosen) {
    given = chosen;
    keyboard_start((keyboard_hooks){overlay_toggle, reload_ask_for_restart, toggle_fullscreen,
                                    overlay_is_open});
    buffer_frames = settings_number("audio.buffer");
    if (!given->skin && !note->skin_dropped)
        choose_skin();
    apply_all();
}

void applier_plan_window(void) {
    int width = given->width, height = given->height;
    if (!width)
        values_split_size(settings_get("window.size"), &width, &height);
    /* Whoever gives a size wants a window. */
    bool fullscreen = given->fullscreen || (!given->width && settings_number("window.fullscreen"));
    window_plan(width, height, fullscreen);
}

void applier_poll(void) {
    if (atomic_exchange(&toggle_wanted, false)) {
        bool on = !window_is_fullscreen();
        window_set_fullscreen(on);
        settings_set("window.fullscreen", on ? "on" : "off", NULL);
    }
    if (settings_revision() != seen_revision || audio_device_name() != seen_device)
        apply_all();
}

int applier_frame_rate(void) {
    return frame_rate;
}

bool applier_needs_restart(void) {
    /* A new process would know only what is in the file. */
    return settings_revision() != seen_revision && !clock_is_virtual() && settings_are_saved() &&
           settings_number("audio.buffer") != buffer_frames;
}
