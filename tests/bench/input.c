/* Times real key presses from the moment that they are sent to the X server to their stamps. The
 * yardstick is the frame that delivers each: the stamp that polling once a frame would give. */
#include "bench/measure.h"
#include "bench/row.h"

#include <X11/extensions/XTest.h>
#include <X11/keysym.h>

enum { PRESSES = 600 };

static void strike_keys(double *sent_us) {
    Display *display = XOpenDisplay(private_display());
    assert_non_null(display);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < PRESSES; i++) {
        KeyCode key = XKeysymToKeycode(display, i % 2 ? XK_f : XK_j);
        g_usleep(g_rand_int_range(random, 10000, 40000));
        XTestFakeKeyEvent(display, key, True, CurrentTime);
        sent_us[i] = (double)g_get_monotonic_time();
        XFlush(display);
        g_usleep(4000);
        XTestFakeKeyEvent(display, key, False, CurrentTime);
        XFlush(display);
    }
    XCloseDisplay(display);
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    live *game = live_start(ARGS(PROBE("probe"), AT_60_HZ));
    live_send(game, "wait 1000");
    live_state(game);
    double sent_us[PRESSES], stamped_ms[PRESSES], polled_ms[PRESSES];
    strike_keys(sent_us);
    json_t *state = live_await(game, "presses", scratch_text("%d", PRESSES));
    for (int i = 0; i < PRESSES; i++) {
        stamped_ms[i] = (number_at(state, scratch_text("stamped_us.%d", i)) - sent_us[i]) / 1000;
        polled_ms[i] = (number_at(state, scratch_text("delivered_us.%d", i)) - sent_us[i]) / 1000;
    }
    live_finish(game);
    rows_group("The keyboard, while drawing at 60 Hz");
    ROW("Key press to its timestamp, median", quantile(stamped_ms, PRESSES, 0.5),
        AGAINST("polling once a frame", quantile(polled_ms, PRESSES, 0.5)), .target = 1.0 / 50);
    ROW("Key press to its timestamp, p99", quantile(stamped_ms, PRESSES, 0.99),
        AGAINST("polling once a frame", quantile(polled_ms, PRESSES, 0.99)), .target = 1.0 / 10);
    return rows_end();
}
