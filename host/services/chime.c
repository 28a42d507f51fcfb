#include "services/chime.h"

#include <stdatomic.h>
#include <stddef.h>

static const char *_Atomic asked;

void chime_ask(const char *sound) {
    atomic_store(&asked, sound);
}

const char *chime_take(void) {
    return atomic_exchange(&asked, NULL);
}
