#include "services/input/pads/setups.h"

#include "core/errors.h"
#include "core/language.h"
#include "core/typed.h"

#include <string.h>

/* Shorter than the gap in any roll that sticks can play on one zone. The crosstalk filter is off
 * unless asked for, as a purple note takes a don and a ka at the same instant. */
enum { DEFAULT_DOUBLE_MS = 12, GUID_LENGTH = 32 };

static const char *const role_words[BACHI_PAD_ROLES] = {"left_ka",  "left_don", "right_don",
                                                        "right_ka", "pause",    "back"};

static bachi_pad_setup blank_setup(void) {
    bachi_pad_setup setup = {.double_ms = DEFAULT_DOUBLE_MS};
    memset(setup.roles, BACHI_PAD_NONE, sizeof setup.roles);
    return setup;
}

typedef struct input_word {
    char text[16];
} input_word;

/* Counted from 1, as the set-up screen shows them. */
static input_word word_for(unsigned input) {
    static const char *const sides[] = {"up", "right", "down", "left"};
    unsigned hat = input - BACHI_PAD_FIRST_HAT, axis = input - BACHI_PAD_FIRST_AXIS;
    input_word word;
    if (input < BACHI_PAD_FIRST_HAT)
        g_snprintf(word.text, sizeof word.text, "button%u", input + 1);
    else if (input < BACHI_PAD_FIRST_AXIS)
        g_snprintf(word.text, sizeof word.text, "hat%u%s", hat / 4 + 1, sides[hat % 4]);
    else
        g_snprintf(word.text, sizeof word.text, "axis%u%c", axis / 2 + 1, "+-"[axis % 2]);
    return word;
}

static bool take_input(const char *word, uint8_t role, bachi_pad_setup *setup, GError **error) {
    unsigned input = 0;
    while (input < BACHI_PAD_INPUTS && strcmp(word, word_for(input).text) != 0)
        input++;
    if (input == BACHI_PAD_INPUTS)
        return REFUSE(error,
                      worded("\"%.40s\" is not an input such as button3, hat1up or axis2+",
                             "「%.40s」は button3、hat1up、axis2+ のような入力ではありません"),
                      word);
    if (setup->roles[input] != BACHI_PAD_NONE && setup->roles[input] != role)
        return REFUSE(error, worded("%s has two uses", "%s に二つの役割があります"), word);
    setup->roles[input] = role;
    return true;
}

static bool take_time(const char *word, uint32_t *ms, GError **error) {
    guint64 number;
    if (!g_ascii_string_to_unsigned(word, 10, 0, BACHI_PAD_MAX_FILTER_MS, &number, NULL))
        return REFUSE(error,
                      worded("a filter's time is from 0 to %d ms, not \"%.40s\"",
                             "フィルターの時間は 0〜%d ms です。「%.40s」は使えません"),
                      BACHI_PAD_MAX_FILTER_MS, word);
    *ms = (uint32_t)number;
    return true;
}

/* Each word is a field's name, or a value for the field last named. */
static bool take_words(char **words, bachi_pad_setup *setup, GError **error) {
    uint8_t role = BACHI_PAD_NONE;
    uint32_t *time = NULL;
    for (; *words; words++) {
        const char *word = *words;
        uint8_t named = 0;
        while (named < BACHI_PAD_ROLES && strcmp(word, role_words[named]) != 0)
            named++;
        if (!*word || strcmp(word, "ms") == 0)
            continue;
        if (named < BACHI_PAD_ROLES) {
            role = named;
            time = NULL;
        } else if (strcmp(word, "double") == 0 || strcmp(word, "crosstalk") == 0) {
            role = BACHI_PAD_NONE;
            time = word[0] == 'd' ? &setup->double_ms : &setup->crosstalk_ms;
        } else if (!time && role == BACHI_PAD_NONE) {
            return REFUSE(error,
                          worded("\"%.40s\" is not a zone, pause, back, double or crosstalk",
                                 "「%.40s」は面や縁の名前、pause、back、double、crosstalk "
                                 "のどれでもありません"),
                          word);
        } else if (time ? !take_time(word, time, error) : !take_input(word, role, setup, error)) {
            return false;
        }
    }
    return true;
}

bool setups_parse(const char *text, model_setup *out, GError **error) {
    *out = (model_setup){.setup = blank_setup()};
    size_t length = strcspn(text, "#");
    if (text[length])
        g_strlcpy(out->name, text + length + 1, sizeof out->name);
    g_strstrip(out->name);
    g_autofree char *fields = g_ascii_strdown(text, (gssize)length);
    g_autofree char *bare = typed_bare(fields);
    g_auto(GStrv) words = g_strsplit_set(bare, " \t,=", -1);
    if (!*words || strlen(*words) != GUID_LENGTH ||
        strspn(*words, "0123456789abcdef") != GUID_LENGTH)
        return REFUSE(error, "%s",
                      worded("a model begins with its id of 32 letters and digits",
                             "機種は 32 文字の ID で始めてください"));
    g_strlcpy(out->model, *words, sizeof out->model);
    return take_words(words + 1, &out->setup, error);
}

char *setups_format(const model_setup *entry) {
    GString *text = g_string_new(entry->model);
    for (unsigned role = 0; role < BACHI_PAD_ROLES; role++) {
        bool is_first = true;
        for (unsigned input = 0; input < BACHI_PAD_INPUTS; input++) {
            if (entry->setup.roles[input] != role)
                continue;
            g_string_append_printf(text, is_first ? " %s=" : ",", role_words[role]);
            g_string_append(text, word_for(input).text);
            is_first = false;
        }
    }
    g_string_append_printf(text, " double=%u crosstalk=%u%s%s", entry->setup.double_ms,
                           entry->setup.crosstalk_ms, *entry->name ? " # " : "", entry->name);
    return g_string_free(text, FALSE);
}

char *setups_read(const char *typed, GError **error) {
    model_setup entry;
    return setups_parse(typed, &entry, error) ? setups_format(&entry) : NULL;
}

/* HORI's drums for the Switch and the PlayStation 4 give the rims as the lower shoulder buttons,
 * and the face as the sticks' clicks. A GUID holds the bus, vendor and product, low bytes first. */
static bool take_known_drum(bachi_pad *pad) {
    static const uint8_t buttons[BACHI_PAD_ROLES] = {6, 10, 11, 7, 9, 8};
    bool is_known = g_str_has_prefix(pad->model, "030000000d0f0000f0000000") ||
                    g_str_has_prefix(pad->model, "030000000d0f0000c9000000");
    for (uint8_t role = 0; is_known && role < BACHI_PAD_ROLES; role++)
        pad->setup.roles[buttons[role]] = role;
    return is_known;
}

void setups_apply(bachi_pad *pad, bool is_gamepad, const bachi_pad_setup *stored) {
    bachi_pad_setup blank = blank_setup();
    pad->setup = stored ? *stored : blank;
    if (memcmp(pad->setup.roles, blank.roles, sizeof blank.roles) != 0)
        pad->kind = BACHI_PAD_SET_UP;
    else if (take_known_drum(pad))
        pad->kind = BACHI_PAD_KNOWN_DRUM;
    else
        pad->kind = is_gamepad ? BACHI_PAD_GAMEPAD : BACHI_PAD_UNKNOWN;
    /* Buttons do not bounce, and two fingers may land on one zone together. */
    if (!stored && pad->kind == BACHI_PAD_GAMEPAD)
        pad->setup.double_ms = 0;
}
