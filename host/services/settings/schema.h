/* Every setting: its name, the values that it takes, its default and its comment in the file. */
#ifndef HOST_SETTINGS_SCHEMA_H
#define HOST_SETTINGS_SCHEMA_H

#include <bachi/settings.h>
#include <glib.h>

typedef struct setting {
    const char *key;      /* "section.name" */
    const char *fallback; /* as the file has it */
    const char *comment;
    const char *choices; /* with | between them */
    uint32_t kind;       /* a list's name is repeated for each value */
    int low, high, step; /* a choice with a range also takes any number in it */
    const char *unit;    /* which people may type after a number */
    /* Stands in for the reading that its kind would get; see values_read(). */
    char *(*read)(const char *typed, GError **error);
    /* What a blank `fallback` stands for. */
    const char *(*find_fallback)(void);
} setting;

/* In the order of the file. Ends with a NULL key. */
extern const setting schema[];

/* Letter case is ignored. NULL if there is none. */
const setting *schema_find(const char *key);

#endif
