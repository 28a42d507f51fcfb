/* All that the settings screen remembers. Times are on the frame's clock. */
#ifndef SETTINGS_STATE_H
#define SETTINGS_STATE_H

#include <bachi/players.h>
#include <bachi/ui/keyboard.h>
#include <bachi/ui/mascot.h>
#include <bachi/ui/widgets.h>

enum {
    SETTINGS_TEXT_BYTES = 4096, /* the longest path */
    SETTINGS_OPTION_BYTES = 512,
    SETTINGS_CAPTURE_MS = 5000,
};

typedef enum settings_page {
    /* The tabs, from the top. */
    PAGE_EXIT,
    PAGE_KEYS,
    PAGE_TIMING,
    PAGE_SOUND,
    PAGE_DISPLAY,
    PAGE_SONGS,
    PAGE_PLUGINS,
    PAGE_PROFILES,
    PAGE_GAME,
    SETTINGS_TABS,
    /* These open from a row of a tab. */
    PAGE_OPTIONS = SETTINGS_TABS,
    PAGE_PROFILE,
} settings_page;

typedef enum settings_phase {
    PHASE_SECTIONS,
    PHASE_ROWS,
    PHASE_ADJUSTING, /* ka changes the highlighted number */
    /* Dialogues, each about the highlighted row. */
    PHASE_CAPTURING,
    PHASE_TYPING,
    PHASE_CONFIRMING,
} settings_phase;

/* A value on offer, or a plugin. */
typedef struct settings_option {
    char value[SETTINGS_OPTION_BYTES], label[SETTINGS_OPTION_BYTES];
    bool on;
    bool enabled, failed; /* of a plugin that is on */
} settings_option;

/* A page, and the player's place on it. Row 0 is Back. */
typedef struct settings_list {
    settings_page page;
    uint32_t cursor;
    uint32_t top; /* the first row in view */
} settings_list;

typedef struct settings_state {
    settings_phase phase;
    settings_list list;
    settings_list tab; /* where an inner page was opened from; otherwise only its `page` counts */

    /* Copied, because the host looks through folders and devices to list them. */
    settings_option *options;
    uint32_t option_count, option_room;
    bool plugins_switched; /* the host acts on that between frames */

    ui_keyboard keyboard;
    char text[SETTINGS_TEXT_BYTES];
    bool agreed;                      /* the highlighted answer of a confirmation */
    char notice[SETTINGS_TEXT_BYTES]; /* why the last press was refused, or "" */
    ui_dons dons;
    bool left;

    int64_t now_us, phase_us, page_us, moved_us, changed_us, notice_us;
    int64_t struck_us[BACHI_DRUMS][BACHI_ZONES];
    double beat;
    settings_phase last_dialogue; /* the one that is open, or else is fading away */
    int64_t dialogue_seen_us;     /* 0 until there has been one */
    int32_t changed_by;
    float shown_top; /* follows list.top smoothly */
    uint32_t drum;   /* the last one struck, whose keys the hints name */
    ui_mascot mascots[BACHI_SEATS];
} settings_state;

#endif
