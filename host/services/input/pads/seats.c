#include "services/input/pads/seats.h"

#include <glib.h>
#include <string.h>

static struct seat {
    char model[sizeof(((bachi_pad *)0)->model)];
    uint32_t slot;
    bool is_taken;
} seats[BACHI_DRUMS];

static uint32_t sit(uint32_t drum, uint32_t slot, const char *model) {
    seats[drum] = (struct seat){.slot = slot, .is_taken = true};
    g_strlcpy(seats[drum].model, model, sizeof seats[drum].model);
    return drum;
}

/* Two of one model cannot be told apart, so with both away, the first back is the first drum. */
uint32_t seats_take_back(uint32_t slot, const char *model) {
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++)
        if (!seats[drum].is_taken && strcmp(seats[drum].model, model) == 0)
            return sit(drum, slot, model);
    return BACHI_PAD_NONE;
}

uint32_t seats_take(uint32_t slot, const char *model) {
    uint32_t kept = seats_take_back(slot, model);
    if (kept != BACHI_PAD_NONE)
        return kept;
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++)
        if (!seats[drum].is_taken)
            return sit(drum, slot, model);
    return 0;
}

uint32_t seats_move(uint32_t slot, const char *model, uint32_t drum) {
    struct seat displaced = seats[drum], *other = &seats[!drum];
    if (displaced.is_taken && displaced.slot == slot)
        return BACHI_PAD_NONE;
    sit(drum, slot, model);
    if (other->is_taken && other->slot != slot && !displaced.is_taken)
        return BACHI_PAD_NONE;
    *other = displaced;
    return displaced.is_taken ? displaced.slot : BACHI_PAD_NONE;
}

void seats_leave(uint32_t slot) {
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++)
        seats[drum].is_taken &= seats[drum].slot != slot;
}
