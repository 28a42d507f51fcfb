/* A model's set-up as a value of the "pads.model" setting, and the built-in ones. Any thread. */
#ifndef HOST_PADS_SETUPS_H
#define HOST_PADS_SETUPS_H

#include <bachi/pads.h>
#include <glib.h>

#define SETUPS_KEY "pads.model"

typedef struct model_setup {
    char model[sizeof(((bachi_pad *)0)->model)];
    char name[sizeof(((bachi_pad *)0)->name)];
    bachi_pad_setup setup;
} model_setup;

bool setups_parse(const char *text, model_setup *out, GError **error);
/* The caller frees what these two return. */
char *setups_format(const model_setup *entry);
/* For the schema: gives the plain form. */
char *setups_read(const char *typed, GError **error);

/* Gives the pad its `setup` and `kind`. `stored` may be NULL. */
void setups_apply(bachi_pad *pad, bool is_gamepad, const bachi_pad_setup *stored);

#endif
