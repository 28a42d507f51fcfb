/* Tells a slip of the fingers from a name that another simulator uses. */
#include "checker.h"
#include "headers.h"

#include <stdlib.h>

/* These lists end with an empty name. A name that ends in * stands for all that start that way. */
static const tja_name foreign_commands[] = {"GAMETYPE",
                                            "RADIUS",
                                            "NEWLINE",
                                            "BREAK",
                                            "SPLITLANE",
                                            "MERGELANE",
                                            "ENABLEDORON",
                                            "DISABLEDORON",
                                            "BGAON",
                                            "BGAOFF",
                                            "CAM*",
                                            "OBJ*",
                                            "ADDOBJECT",
                                            "REMOVEOBJECT",
                                            "CHANGETEXTURE",
                                            "RESETTEXTURE",
                                            "SETCONFIG",
                                            "BORDERCOLOR",
                                            ""};
static const tja_name foreign_headers[] = {
    "STYLE",        "SIDE",     "SIDEREV", "TOTAL",         "GAUGEINCR",      "DANTICK",
    "TOWERTYPE",    "EXPLICIT", "PITCH",   "MODE",          "TIMING",         "EXAMSONG*",
    "TAIKOWEBSKIN", "SELECTBG", "BGA",     "NOTESDESIGNER", "NOTESDESIGNER5", "NOTESDESIGNER6",
    "HTTP",         "HTTPS",    ""};
/* The first pass reads these itself, so they are not among the fields. */
static const tja_name structure_headers[] = {"COURSE", "GAME", ""};

static bool is_listed(const tja_name *list, const char *name) {
    for (; **list; list++) {
        size_t stem = strcspn(*list, "*");
        if (strncmp(*list, name, (*list)[stem] ? stem : sizeof *list) == 0)
            return true;
    }
    return false;
}

/* Edits that turn one into the other, where swapping two neighbours counts as one. */
static int edit_distance(const char *a, const char *b) {
    const int a_size = (int)strlen(a), b_size = (int)strlen(b);
    int edits[sizeof(tja_name)][sizeof(tja_name)] = {0};
    for (int i = 0; i <= a_size; i++) {
        for (int j = 0; j <= b_size; j++) {
            if (!i || !j) {
                edits[i][j] = i + j;
                continue;
            }
            int64_t least = taiko_min(taiko_min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                      edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = taiko_min(least, edits[i - 2][j - 2] + 1);
            edits[i][j] = (int)least;
        }
    }
    return edits[a_size][b_size];
}

typedef struct guess {
    const char *written;
    const char *name; /* NULL until one is near enough */
    bool is_command;
    int cost;
} guess;

/* A name of the other kind, as in "#TITLE", is only taken if it is spelt right. */
static void consider(guess *best, const char *name, bool is_command, bool wants_command) {
    const int length = (int)strlen(name);
    const int allowed = is_command == wants_command ? (int)taiko_min(length / 3, 3) : 0;
    if (abs(length - (int)strlen(best->written)) > allowed)
        return;
    const int edits = edit_distance(best->written, name);
    if (edits <= allowed && (!best->name || edits < best->cost))
        *best = (guess){best->written, name, is_command, edits};
}

static guess guess_name(const char *written, bool wants_command) {
    if (wants_command && strcmp(written, "BPM") == 0)
        return (guess){.name = tja_command_name(TJA_BPMCHANGE), .is_command = true};
    guess best = {.written = written};
    for (tja_line_kind kind = TJA_SCROLL; kind < TJA_UNKNOWN_COMMAND; kind++)
        consider(&best, tja_command_name(kind), true, wants_command);
    for (size_t i = 0; tja_header_name(i); i++)
        consider(&best, tja_header_name(i), false, wants_command);
    for (const tja_name *name = structure_headers; **name; name++)
        consider(&best, *name, false, wants_command);
    return best;
}

void check_unknown_name(tja_checker *checker, const tja_line *line) {
    const bool is_command = line->kind != TJA_HEADER;
    if (is_listed(is_command ? foreign_commands : foreign_headers, line->name))
        return;
    const char *what = is_command ? "command" : "header";
    guess best = {0};
    if (!check_is_full(checker, line->start))
        best = guess_name(line->name, is_command);
    /* "# SCROLL" has no name, so show what follows. */
    const check_quote written =
        check_quoted((tja_text){line->start, *line->name ? line->rest.at : line->rest.end});
    if (best.name)
        check_warn(checker, line->start, "unknown %s \"%s\" is skipped; did you mean \"%s%s%s\"?",
                   what, written.text, best.is_command ? "#" : "", best.name,
                   best.is_command ? "" : ":");
    else
        check_warn(checker, line->start,
                   "unknown %s \"%s\" is skipped; correct it, or start a comment with //", what,
                   written.text);
}
