/* The screens that Back leads through, with their arguments. A copy is kept in the fault note, so
 * that a restart comes back to the same place. Frame thread only. */
#ifndef HOST_HISTORY_H
#define HOST_HISTORY_H

#include <glib.h>
#include <stdbool.h>

typedef struct place {
    char *id;
    GHashTable *args;
} place;

/* Shares `args` with the caller. */
place *place_new(const char *id, GHashTable *args);
void place_free(place *old);

/* Takes the place, which becomes the present one. */
void history_push(place *next);
void history_pop(void);
/* NULL if the history is empty. */
const place *history_present(void);
/* Where Back leads, or NULL. */
const place *history_previous(void);
unsigned history_length(void);

/* Call after changing the present place's arguments. */
void history_save(void);
/* Takes over the history of the process that this one replaces, and returns whether it had one. */
bool history_restore(void);

#endif
