#include "core/rest.h"

#include <glib.h>
#include <stdatomic.h>

/* Long enough for what follows a press, such as a preview, and for the flash filter to settle. */
enum { STILL_US = 2000000 };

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

bool rest_follow(uint64_t picture_fingerprint, int64_t now_us) {
    static uint64_t last_fingerprint;
    static int64_t stirred_us;
    if (atomic_exchange(&is_disturbed, false) || picture_fingerprint != last_fingerprint)
        stirred_us = now_us;
    last_fingerprint = picture_fingerprint;
    return now_us - stirred_us > STILL_US;
}

void rest_sleep_until(int64_t monotonic_us) {
    g_mutex_lock(&lock);
    while (!is_interrupted && g_cond_wait_until(&woken, &lock, monotonic_us)) {
    }
    is_interrupted = false;
    g_mutex_unlock(&lock);
}
