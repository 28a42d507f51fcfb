#include "core/rest.h"

#include <glib.h>
#include <stdatomic.h>

enum {
    /* Long enough for what follows a press, such as a preview, and for the flash filter. */
    AWAKE_US = 2000000,
    /* An animation of four or more pictures a second keeps exact time. */
    STILL_US = 270000,
};

static atomic_bool is_disturbed;
static GMutex lock;
static GCond woken;
static bool is_interrupted;

void rest_disturb(void) {
    is_disturbed = true;
    rest_interrupt();
}

void rest_interrupt(void) {
    g_mutex_lock(&lock);
    is_interrupted = true;
    g_cond_signal(&woken);
    g_mutex_unlock(&lock);
}

rest_depth rest_follow(uint64_t picture_fingerprint, bool lingers, int64_t now_us) {
    static uint64_t last_fingerprint;
    static int64_t stirred_us, changed_us;
    bool has_changed = picture_fingerprint != last_fingerprint;
    last_fingerprint = picture_fingerprint;
    if (has_changed)
        changed_us = now_us;
    if (atomic_exchange(&is_disturbed, false) || (has_changed && lingers))
        stirred_us = now_us;
    if (has_changed || now_us - stirred_us < AWAKE_US)
        return REST_AWAKE;
    return now_us - changed_us < STILL_US ? REST_STILL : REST_ASLEEP;
}

void rest_sleep_until(int64_t monotonic_us) {
    g_mutex_lock(&lock);
    while (!is_interrupted && g_cond_wait_until(&woken, &lock, monotonic_us)) {
    }
    is_interrupted = false;
    g_mutex_unlock(&lock);
}
