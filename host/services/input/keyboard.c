#include "services/input/keyboard.h"

#include "services/input/key_names.h"
#include "services/input/pads/pads.h"
#include "services/input/presses.h"

#include <GLFW/glfw3.h>
#include <stdatomic.h>

static const struct {
    int key;
    uint32_t action;
} menu_keys[] = {
    {GLFW_KEY_ENTER, BACHI_CONFIRM},   {GLFW_KEY_KP_ENTER, BACHI_CONFIRM},
    {GLFW_KEY_ESCAPE, BACHI_BACK},     {GLFW_KEY_SPACE, BACHI_PAUSE},
    {GLFW_KEY_SPACE, BACHI_FAVOURITE}, {GLFW_KEY_SLASH, BACHI_SEARCH},
    {GLFW_KEY_F1, BACHI_RESTART},      {GLFW_KEY_INSERT, BACHI_COIN},
    {GLFW_KEY_LEFT, BACHI_LEFT},       {GLFW_KEY_RIGHT, BACHI_RIGHT},
    {GLFW_KEY_UP, BACHI_UP},           {GLFW_KEY_DOWN, BACHI_DOWN},
    {GLFW_KEY_PAGE_UP, BACHI_PAGE_UP}, {GLFW_KEY_PAGE_DOWN, BACHI_PAGE_DOWN},
    {GLFW_KEY_BACKSPACE, BACHI_ERASE},
};

static keyboard_hooks hooks;

static const struct {
    int key;
    void (*const *act)(void);
} host_keys[] = {{GLFW_KEY_F3, &hooks.toggle_overlay},
                 {GLFW_KEY_F5, &hooks.restart},
                 {GLFW_KEY_F11, &hooks.toggle_fullscreen}};

/* For each key: 0, or 1 more than its zone's place among those of both drums. */
static atomic_uint zone_of_key[KEY_COUNT];
static atomic_int first_keys[BACHI_DRUMS][BACHI_ZONES];

void keyboard_start(keyboard_hooks given) {
    hooks = given;
}

static bool key_prints(int key) {
    return key < GLFW_KEY_ESCAPE || (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_ADD);
}

/* A captured key does not repeat, however long it is then held. */
static bool capture(int key, bool repeat) {
    static atomic_int captured;
    if (repeat)
        return key == captured || presses_are_captured();
    bool wanted = presses_are_captured() && key != GLFW_KEY_ESCAPE;
    captured = wanted ? key : KEY_NONE;
    if (wanted)
        presses_add((bachi_event){.action = BACHI_KEY_CAPTURED, .character = key});
    return wanted;
}

void keyboard_key(int key, int glfw_action) {
    bool repeat = glfw_action == GLFW_REPEAT;
    if (glfw_action == GLFW_RELEASE || key == GLFW_KEY_UNKNOWN || capture(key, repeat) ||
        (presses_take_text() && key_prints(key)))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(host_keys); i++)
        if (host_keys[i].key == key && !repeat)
            (*host_keys[i].act)();
    if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9 && hooks.overlay_is_open())
        presses_add(
            (bachi_event){.action = BACHI_DEVELOPER_KEY, .character = key, .repeat = repeat});
    unsigned place = repeat ? 0 : zone_of_key[key];
    if (place) {
        uint32_t drum = (place - 1) / BACHI_ZONES;
        presses_add((bachi_event){.action = (place - 1) % BACHI_ZONES, .drum = drum});
        pads_note_key(drum);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(menu_keys); i++)
        if (menu_keys[i].key == key && (!repeat || menu_keys[i].action >= BACHI_LEFT))
            presses_add((bachi_event){.action = menu_keys[i].action, .repeat = repeat});
}

void keyboard_character(unsigned code_point) {
    char utf8[8] = "";
    g_unichar_to_utf8(code_point, utf8);
    presses_type(utf8);
}

bool keyboard_is_reserved(int key) {
    bool reserved = false;
    for (size_t i = 0; i < G_N_ELEMENTS(menu_keys); i++)
        reserved |= menu_keys[i].key == key;
    for (size_t i = 0; i < G_N_ELEMENTS(host_keys); i++)
        reserved |= host_keys[i].key == key;
    return reserved;
}

void keyboard_bind(uint32_t drum, uint32_t zone, const int *keys) {
    unsigned place = 1 + drum * BACHI_ZONES + zone;
    bool wanted[KEY_COUNT] = {false};
    first_keys[drum][zone] = *keys;
    for (; *keys != KEY_NONE; keys++)
        wanted[*keys] = true;
    /* A key that stays is never unbound, even for an instant. */
    for (int key = 0; key < KEY_COUNT; key++)
        if (wanted[key] || zone_of_key[key] == place)
            zone_of_key[key] = wanted[key] ? place : 0;
}

const char *keyboard_zone_name(uint32_t drum, uint32_t zone) {
    const char *label = key_label(first_keys[drum][zone]);
    return label ? label : "?";
}
