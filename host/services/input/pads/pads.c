#include "services/input/pads/pads.h"

#include "core/clock.h"
#include "core/language.h"
#include "core/messages.h"
#include "core/rest.h"
#include "services/chime.h"
#include "services/input/pads/axis.h"
#include "services/input/pads/gamepad.h"
#include "services/input/pads/joystick.h"
#include "services/input/pads/seats.h"
#include "services/input/pads/setups.h"
#include "services/input/presses.h"

#include <stdatomic.h>
#include <string.h>

enum { KEPT_HITS = 256 };
#define LONG_AGO_US (INT64_MIN / 2)
/* A bound input this far down explains whatever the gamepad layout feels at the same moment. */
#define OVERRIDING_LEVEL 0.2f

typedef struct device {
    bachi_pad pad; /* the slot is empty while its `connection` is 0 */
    uint32_t slot;
    bool is_gamepad, was_explained;
    pad_axis axes[JOYSTICK_AXES];
    gamepad layout;
    int64_t counted_us[BACHI_ZONES];
} device;

/* Never held during a call of GLFW, nor for longer than a copy by the frame thread. */
static GMutex lock;
static device devices[BACHI_PAD_SLOTS];
static GArray *stored; /* of model_setup */
static uint32_t connections, captured_slot = BACHI_PAD_NONE;
static bool is_monitored;
static struct {
    bachi_pad_hit hit;
    int64_t time_us;
} kept[KEPT_HITS];
static uint64_t kept_count, taken_count;

static atomic_bool lacks_focus, is_drumming;
/* What last played each drum: one of these, or 1 more than a pad's slot. */
enum { BY_NOTHING = 0, BY_PAD_THAT_LEFT = BACHI_PAD_SLOTS + 1, BY_KEYS };
static atomic_uint played_by[BACHI_DRUMS];

/* A gamepad waits to be pressed, so that one lying idle does not take a drum's place. */
static void follow_setup(device *self) {
    bachi_pad *pad = &self->pad;
    const bachi_pad_setup *found = NULL;
    for (guint i = 0; stored && i < stored->len; i++)
        if (strcmp(g_array_index(stored, model_setup, i).model, pad->model) == 0)
            found = &g_array_index(stored, model_setup, i).setup;
    setups_apply(pad, self->is_gamepad, found);
    if (pad->kind == BACHI_PAD_UNKNOWN) {
        seats_leave(self->slot);
        pad->drum = BACHI_PAD_NONE;
    } else if (pad->drum == BACHI_PAD_NONE) {
        pad->drum = pad->kind == BACHI_PAD_GAMEPAD ? seats_take_back(self->slot, pad->model)
                                                   : seats_take(self->slot, pad->model);
    }
}

static void press(device *self, bachi_event event) {
    if (lacks_focus || self->slot == captured_slot)
        return;
    if (self->pad.drum == BACHI_PAD_NONE)
        self->pad.drum = seats_take(self->slot, self->pad.model);
    if (event.action < BACHI_ZONES)
        event.drum = self->pad.drum;
    presses_add(event);
    played_by[self->pad.drum] = self->slot + 1;
}

static void take_hit(device *self, uint32_t input, uint32_t role, int64_t now_us) {
    bachi_pad_hit hit = {.slot = self->slot, .input = input, .role = role};
    if (role < BACHI_ZONES)
        bachi_pad_filter(&self->pad.setup, self->counted_us, &hit, now_us);
    if (role < BACHI_PAD_ROLES && hit.verdict == BACHI_PAD_COUNTED)
        press(self, (bachi_event){.action = role == BACHI_PAD_PAUSE  ? BACHI_PAUSE
                                            : role == BACHI_PAD_BACK ? BACHI_BACK
                                                                     : role});
    if (is_monitored) {
        kept[kept_count % KEPT_HITS].hit = hit;
        kept[kept_count++ % KEPT_HITS].time_us = now_us;
        rest_disturb();
    } else if (self->pad.kind == BACHI_PAD_UNKNOWN && !self->was_explained && !lacks_focus) {
        self->was_explained = true;
        messages_flash(
            MESSAGE_NOTICE,
            worded("To play with %s, set it up in Settings > Keys > USB drums",
                   "%s で遊ぶには、せっていの「キー」にある「USBの太鼓」で設定してください"),
            self->pad.name);
    }
}

/* Brings the levels up to date, and marks the inputs that have just gone down. */
static void follow_inputs(device *self, const joystick_reading *reading, int64_t now_us,
                          bool fired[BACHI_PAD_INPUTS]) {
    bachi_pad *pad = &self->pad;
    for (uint32_t input = 0; input < BACHI_PAD_FIRST_AXIS; input++) {
        fired[input] = reading->switches[input] && pad->levels[input] == 0;
        pad->levels[input] = reading->switches[input];
    }
    for (uint32_t i = 0; i < pad->axes; i++) {
        uint32_t first = BACHI_PAD_FIRST_AXIS + AXIS_SIDES * i;
        bool below_is_bound = pad->setup.roles[first + AXIS_BELOW] != BACHI_PAD_NONE;
        unsigned fired_side = axis_follow(&self->axes[i], reading->axes[i], below_is_bound, now_us);
        for (unsigned side = 0; side < AXIS_SIDES; side++) {
            fired[first + side] = side == fired_side;
            pad->levels[first + side] = axis_level(&self->axes[i], side);
        }
    }
}

/* A pad with a layout of its own keeps the standard one's menu buttons, where it has not bound
 * them. */
static void follow_layout(device *self, const GLFWgamepadstate *state, int64_t now_us) {
    bachi_event presses[GAMEPAD_CONTROLS];
    unsigned count = gamepad_follow(&self->layout, state, is_drumming, now_us, presses);
    for (uint32_t input = 0; count && input < BACHI_PAD_INPUTS; input++) {
        if (self->pad.setup.roles[input] != BACHI_PAD_NONE &&
            self->pad.levels[input] > OVERRIDING_LEVEL) {
            gamepad_stop_repeating(&self->layout);
            return;
        }
    }
    for (unsigned i = 0; i < count; i++) {
        if (presses[i].action >= BACHI_ZONES)
            press(self, presses[i]);
        else if (self->pad.kind == BACHI_PAD_GAMEPAD)
            take_hit(self, BACHI_PAD_NONE, presses[i].action, now_us);
    }
}

static void follow(device *self, const joystick_reading *reading) {
    int64_t now_us = clock_now();
    bool fired[BACHI_PAD_INPUTS] = {false};
    follow_inputs(self, reading, now_us, fired);
    /* Of a don and a ka in one report, the don goes first, and so is the one that a filter keeps.
     */
    for (int dons = 1; dons >= 0; dons--) {
        for (uint32_t input = 0; input < BACHI_PAD_INPUTS; input++) {
            uint32_t role = self->pad.setup.roles[input];
            if (fired[input] && bachi_is_don(&(bachi_event){.action = role}) == dons)
                take_hit(self, input, role, now_us);
        }
    }
    if (self->is_gamepad)
        follow_layout(self, &reading->gamepad, now_us);
}

/* Until anything has been played, any drum may be about to be. */
static bool is_in_use(uint32_t slot, uint32_t drum) {
    return played_by[drum] == slot + 1 || played_by[drum] == BY_PAD_THAT_LEFT ||
           (played_by[0] == BY_NOTHING && played_by[1] == BY_NOTHING);
}

static void depart(device *self) {
    g_mutex_lock(&lock);
    bachi_pad gone = self->pad;
    self->pad.connection = 0;
    seats_leave(self->slot);
    captured_slot = captured_slot == self->slot ? BACHI_PAD_NONE : captured_slot;
    g_mutex_unlock(&lock);
    if (gone.drum != BACHI_PAD_NONE && is_in_use(self->slot, gone.drum)) {
        played_by[gone.drum] = BY_PAD_THAT_LEFT;
        presses_add((bachi_event){.action = BACHI_DRUM_UNPLUGGED, .drum = gone.drum});
    }
    chime_ask("unplug");
    messages_flash_briefly("pads", worded("%s was unplugged", "%s が外れました"), gone.name);
}

/* Whatever is held as a pad arrives is no hit. */
static void arrive(uint32_t slot, bool is_news) {
    device fresh = {.slot = slot, .pad.drum = BACHI_PAD_NONE};
    joystick_reading reading;
    if (!joystick_describe(slot, &fresh.pad, &fresh.is_gamepad) ||
        !joystick_read(slot, fresh.is_gamepad, &reading))
        return;
    int64_t now_us = clock_now();
    for (uint32_t i = 0; i < fresh.pad.axes; i++)
        fresh.axes[i] = axis_start(reading.axes[i], now_us);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++)
        fresh.counted_us[zone] = LONG_AGO_US;
    follow_inputs(&fresh, &reading, now_us, (bool[BACHI_PAD_INPUTS]){false});
    gamepad_follow(&fresh.layout, &reading.gamepad, false, now_us,
                   (bachi_event[GAMEPAD_CONTROLS]){{0}});
    gamepad_stop_repeating(&fresh.layout);

    g_mutex_lock(&lock);
    fresh.pad.connection = ++connections;
    follow_setup(&fresh);
    devices[slot] = fresh;
    g_mutex_unlock(&lock);
    if (is_news)
        chime_ask("plug_in");
    if (is_news && fresh.pad.drum == BACHI_PAD_NONE)
        messages_flash_briefly("pads", worded("%s is plugged in", "%s がつながりました"),
                               fresh.pad.name);
    else if (is_news)
        messages_flash_briefly(
            "pads", worded("%s is plugged in as drum %u", "%s が太鼓 %u としてつながりました"),
            fresh.pad.name, fresh.pad.drum + 1);
}

bool pads_poll(void) {
    static bool has_polled;
    bool has_drum = false;
    /* All that have gone, before any that have come, which may be the same pads in other slots. */
    bool changed[BACHI_PAD_SLOTS];
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
        changed[slot] = joystick_has_changed(slot);
        if (changed[slot] && devices[slot].pad.connection)
            depart(&devices[slot]);
    }
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
        device *self = &devices[slot];
        joystick_reading reading;
        if (changed[slot]) {
            arrive(slot, has_polled);
        } else if (self->pad.connection && joystick_read(slot, self->is_gamepad, &reading)) {
            g_mutex_lock(&lock);
            follow(self, &reading);
            has_drum |= self->pad.drum != BACHI_PAD_NONE;
            g_mutex_unlock(&lock);
        }
    }
    has_polled = true;
    return has_drum;
}

bool pads_are_connected(void) {
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++)
        if (devices[slot].pad.connection)
            return true;
    return false;
}

void pads_set_focus(bool focused) {
    lacks_focus = !focused;
}

void pads_note_key(uint32_t drum) {
    played_by[drum] = BY_KEYS;
}

void pads_configure(const char *const *setups) {
    GArray *fresh = g_array_new(FALSE, FALSE, sizeof(model_setup));
    for (model_setup entry; *setups; setups++)
        if (setups_parse(*setups, &entry, NULL))
            g_array_append_val(fresh, entry);
    g_mutex_lock(&lock);
    g_clear_pointer(&stored, g_array_unref);
    stored = fresh;
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++)
        if (devices[slot].pad.connection)
            follow_setup(&devices[slot]);
    g_mutex_unlock(&lock);
}

bool pads_describe(uint32_t slot, bachi_pad *out) {
    if (slot >= BACHI_PAD_SLOTS)
        return false;
    g_mutex_lock(&lock);
    *out = devices[slot].pad;
    g_mutex_unlock(&lock);
    return out->connection != 0;
}

bool pads_next_hit(bachi_pad_hit *out) {
    g_mutex_lock(&lock);
    if (kept_count - taken_count > KEPT_HITS)
        taken_count = kept_count - KEPT_HITS;
    bool has_one = taken_count < kept_count;
    if (has_one) {
        *out = kept[taken_count % KEPT_HITS].hit;
        out->age_us = clock_now() - kept[taken_count++ % KEPT_HITS].time_us;
    }
    g_mutex_unlock(&lock);
    return has_one;
}

void pads_set_monitor(bool on) {
    g_mutex_lock(&lock);
    is_monitored = on;
    taken_count = on ? taken_count : kept_count;
    g_mutex_unlock(&lock);
}

void pads_set_capture(uint32_t slot) {
    g_mutex_lock(&lock);
    captured_slot = slot < BACHI_PAD_SLOTS && devices[slot].pad.connection ? slot : BACHI_PAD_NONE;
    g_mutex_unlock(&lock);
}

void pads_set_drum(uint32_t slot, uint32_t drum) {
    g_mutex_lock(&lock);
    bachi_pad *pad = slot < BACHI_PAD_SLOTS ? &devices[slot].pad : NULL;
    if (pad && pad->connection && pad->kind != BACHI_PAD_UNKNOWN) {
        uint32_t displaced = seats_move(slot, pad->model, drum);
        pad->drum = drum;
        if (displaced != BACHI_PAD_NONE)
            devices[displaced].pad.drum = !drum;
        played_by[0] = played_by[1] = BY_NOTHING;
    }
    g_mutex_unlock(&lock);
}

void pads_set_drumming(bool on) {
    is_drumming = on;
}

bool pads_are_drumming(void) {
    return is_drumming;
}

void pads_end_visit(void) {
    pads_set_monitor(false);
    pads_set_capture(BACHI_PAD_NONE);
    pads_set_drumming(false);
}
