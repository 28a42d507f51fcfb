#include "script/script.h"

#include "core/clock.h"
#include "core/errors.h"
#include "core/messages.h"
#include "dev/overlay.h"
#include "dev/stats.h"
#include "frames.h"
#include "screens/stage.h"
#include "script/reader.h"
#include "services/files.h"
#include "services/gfx/renderer.h"
#include "services/input/dropped.h"
#include "services/input/key_names.h"
#include "services/input/keyboard.h"
#include "services/input/presses.h"

#include <GLFW/glfw3.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WAIT_MS (24 * 3600 * 1000.0)
enum { VIRTUAL_PATIENCE_S = 15 * 60, REAL_PATIENCE_S = 30 };

/* Ends the first word of `text`, and returns what follows it. */
static char *split_word(char *text) {
    char *rest = text + strcspn(text, " \t");
    if (*rest)
        *rest++ = '\0';
    return g_strchug(rest);
}

static bool always(void *unused) {
    (void)unused;
    return true;
}

static void run_one_frame(void) {
    frames_until(always, NULL, 0, false);
}

static bool obey_wait(char *argument, GError **error) {
    char *end;
    double ms = g_ascii_strtod(argument, &end);
    if (end == argument || *end || !(ms >= 0 && ms <= MAX_WAIT_MS))
        return REFUSE(error, "wait takes milliseconds, from 0 to a day's worth, not \"%s\"",
                      argument);
    script_reader_finish_line(); /* a restart ends a wait */
    frames_pass(llround(ms * 1000));
    return true;
}

static bool obey_press(char *argument, GError **error) {
    static const char *const names[] = {
        [BACHI_LEFT_KA] = "left_ka",     [BACHI_LEFT_DON] = "left_don",
        [BACHI_RIGHT_DON] = "right_don", [BACHI_RIGHT_KA] = "right_ka",
        [BACHI_CONFIRM] = "confirm",     [BACHI_BACK] = "back",
        [BACHI_PAUSE] = "pause",         [BACHI_RESTART] = "restart",
        [BACHI_FAVOURITE] = "favourite", [BACHI_SEARCH] = "search",
        [BACHI_COIN] = "coin",           [BACHI_LEFT] = "left",
        [BACHI_RIGHT] = "right",         [BACHI_UP] = "up",
        [BACHI_DOWN] = "down",           [BACHI_PAGE_UP] = "page_up",
        [BACHI_PAGE_DOWN] = "page_down", [BACHI_ERASE] = "erase",
    };
    /* A press must not come twice, should it bring the process down. */
    script_reader_finish_line();
    if (g_regex_match_simple("^dev\\.[0-9]$", argument, G_REGEX_RAW, 0)) {
        presses_add(
            (bachi_event){.action = BACHI_DEVELOPER_KEY, .character = argument[strlen("dev.")]});
        return true;
    }
    bool second = g_str_has_prefix(argument, "p2.");
    bool on_drum = second || g_str_has_prefix(argument, "p1.");
    const char *name = on_drum ? argument + strlen("p1.") : argument;
    for (uint32_t action = 0; action < G_N_ELEMENTS(names); action++) {
        if (strcmp(name, names[action]) == 0 && on_drum == (action < BACHI_ZONES)) {
            presses_add((bachi_event){.action = action, .drum = second});
            /* So that a pause begins at the same moment at every frame rate. */
            if (!on_drum && clock_is_virtual())
                run_one_frame();
            return true;
        }
    }
    return REFUSE(error,
                  "\"%s\" cannot be pressed; use p1. or p2. with left_ka, left_don, right_don or "
                  "right_ka, or confirm, back, pause, restart, favourite, search, coin, left, "
                  "right, up, down, page_up, page_down or erase",
                  argument);
}

static bool obey_key(char *argument, GError **error) {
    int key = key_named(argument);
    if (key == KEY_NONE)
        return REFUSE(error, "there is no key \"%s\"", argument);
    run_one_frame(); /* the press that asks for a key may still be waiting */
    script_reader_finish_line();
    keyboard_key(key, GLFW_PRESS);
    if (clock_is_virtual())
        run_one_frame();
    return true;
}

static bool obey_type(char *argument, GError **error) {
    if (!g_utf8_validate(argument, -1, NULL))
        return REFUSE(error, "the text is not UTF-8");
    run_one_frame(); /* the press that opens a text box may still be waiting */
    presses_type(argument);
    return true;
}

typedef struct expectation {
    const char *key, *value;
    char *found;
} expectation;

static char *dump(const json_t *value) {
    return json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(13));
}

static bool state_matches(void *data) {
    expectation *wanted = data;
    json_auto_t *state = stage_report();
    const json_t *value = json_object_get(state, wanted->key);
    free(wanted->found);
    wanted->found = json_is_string(value) ? strdup(json_string_value(value)) : dump(value);
    return wanted->found && strcmp(wanted->found, wanted->value) == 0;
}

static bool obey_until(char *argument, GError **error) {
    expectation wanted = {argument, split_word(argument), NULL};
    if (!*wanted.key)
        return REFUSE(error, "until takes a key and a value");
    int patience_s = clock_is_virtual() ? VIRTUAL_PATIENCE_S : REAL_PATIENCE_S;
    bool met = frames_until(state_matches, &wanted, (int64_t)patience_s * G_USEC_PER_SEC, false);
    g_autofree char *found = wanted.found;
    return met || frames_are_over() ||
           REFUSE(error, "%s was not %s within %d seconds; it is %s", wanted.key, wanted.value,
                  patience_s, found ? found : "not reported");
}

typedef struct description {
    json_t *(*report)(void);
    char *line;
} description;

static bool describe(void *data) {
    description *wanted = data;
    json_auto_t *value = wanted->report();
    wanted->line = dump(value);
    return true;
}

/* Printing here keeps a slow reader from stalling the frames. */
static bool print_report(json_t *(*report)(void), bool seen, GError **error) {
    description wanted = {report, NULL};
    frames_until(describe, &wanted, 0, seen);
    g_autofree char *line = wanted.line;
    return !line || (puts(line) >= 0 && fflush(stdout) == 0) ||
           REFUSE(error, "cannot print: %s", g_strerror(errno));
}

static bool obey_state(char *argument, GError **error) {
    (void)argument;
    return print_report(stage_report, false, error);
}

static bool obey_stats(char *argument, GError **error) {
    (void)argument;
    return print_report(stats_report, true, error);
}

static bool obey_overlay(char *argument, GError **error) {
    (void)argument, (void)error;
    overlay_toggle();
    return true;
}

typedef struct screenshot {
    const char *path;
    GError **error;
} screenshot;

static bool save_frame(void *data) {
    const screenshot *shot = data;
    return renderer_save(shot->path, shot->error);
}

static bool obey_screenshot(char *argument, GError **error) {
    if (!*argument)
        return REFUSE(error, "screenshot takes a file name");
    frames_until(save_frame, &(screenshot){argument, error}, 0, true);
    return !*error;
}

static bool obey_drop(char *argument, GError **error) {
    if (!*argument)
        return REFUSE(error, "drop takes a path");
    dropped_add(argument);
    return true;
}

static bool obey_quit(char *argument, GError **error) {
    (void)argument, (void)error;
    frames_end(EXIT_SUCCESS);
    return true;
}

static bool obey(char *line, GError **error) {
    static const struct {
        const char *name;
        bool (*obey)(char *argument, GError **error);
    } commands[] = {
        {"wait", obey_wait},   {"press", obey_press},     {"type", obey_type},
        {"until", obey_until}, {"state", obey_state},     {"screenshot", obey_screenshot},
        {"stats", obey_stats}, {"overlay", obey_overlay}, {"drop", obey_drop},
        {"key", obey_key},     {"quit", obey_quit}};
    line = g_strstrip((char *)files_skip_mark(line));
    if (!*line || *line == '#')
        return true;
    char *argument = split_word(line);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_ascii_strcasecmp(line, commands[i].name) == 0)
            return commands[i].obey(argument, error);
    return REFUSE(
        error,
        "\"%.40s\" is unknown; use wait, press, key, type, until, state, stats, screenshot, "
        "overlay, drop or quit",
        line);
}

void script_run(void) {
    run_one_frame();
    g_autoptr(GError) error = NULL;
    while (!frames_are_over()) {
        g_autofree char *line = script_reader_line(&error);
        if (!line || frames_are_over() || !obey(line, &error))
            break;
        script_reader_finish_line();
    }
    if (error)
        messages_log("%s: %s", script_reader_place(), error->message);
    frames_end(error ? EXIT_FAILURE : EXIT_SUCCESS);
}
