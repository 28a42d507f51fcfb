#include "frames.h"

#include "applier.h"
#include "core/clock.h"
#include "core/jobs.h"
#include "core/pacing.h"
#include "core/rest.h"
#include "dev/overlay.h"
#include "dev/reload.h"
#include "dev/stats.h"
#include "drops.h"
#include "screens/history.h"
#include "screens/stage.h"
#include "screens/visit.h"
#include "services/audio/audio.h"
#include "services/gfx/canvas.h"
#include "services/gfx/renderer.h"
#include "services/gfx/veil.h"
#include "services/library/library.h"
#include "services/scenes/scenes.h"
#include "services/text/labels.h"
#include "views/message_view.h"
#include "window.h"

#include <stdatomic.h>

enum { RUNNING = -1, OPENING_PERIOD_US = 1000, RESTING_PERIOD_US = 100000, SCRIPT_SLACK_US = 5000 };

typedef struct request {
    bool (*check)(void *data);
    void *data;
    int64_t deadline_us;
    bool passed;
} request;

static bool is_developing, may_rest;
static atomic_int status = RUNNING;

/* The script thread's question, while it waits for the answer. */
static GMutex lock;
static GCond answered;
static request *asked;

static void begin_canvas(bool seen) {
    int width, height;
    window_size(&width, &height);
    canvas_begin(width, height, seen);
}

void frames_configure(bool developing, bool resting_allowed) {
    begin_canvas(false); /* so that the first screen's pictures are painted at the right scale */
    is_developing = developing;
    may_rest = resting_allowed;
    visit_keep_lively(developing);
}

void frames_end(int exit_status) {
    atomic_compare_exchange_strong(&status, &(int){RUNNING}, exit_status);
    rest_interrupt();
}

bool frames_are_over(void) {
    return status != RUNNING;
}

int frames_exit_status(void) {
    return status;
}

static void run_frame(bool seen) {
    labels_trim();
    begin_canvas(seen);
    applier_poll();
    reload_poll();
    drops_poll();
    library_poll();
    jobs_collect();
    scenes_begin_frame();
    int exit_status;
    if (!stage_update(&exit_status))
        frames_end(exit_status);
    if (applier_needs_restart())
        frames_end(FRAMES_RESTART);
    stage_draw();
    overlay_draw();
    const bool in_play = history_present() && g_str_equal(history_present()->id, SCREEN_FOR_CHART);
    message_view_draw(is_developing, in_play);
}

static request *take_question(void) {
    g_mutex_lock(&lock);
    request *question = asked;
    g_mutex_unlock(&lock);
    return question;
}

static void answer(request *question) {
    question->passed = !frames_are_over() && question->check(question->data);
    if (!question->passed && !frames_are_over() && clock_now() < question->deadline_us)
        return;
    g_mutex_lock(&lock);
    asked = NULL;
    g_cond_signal(&answered);
    g_mutex_unlock(&lock);
}

/* What the frame that has just been recorded is worth. */
static rest_depth judge_frame(bool seen) {
    if (!stage_has_opened())
        return REST_STILL;
    if (!seen || window_is_hidden())
        return REST_ASLEEP;
    /* The flash filter learns from the frames that are drawn. */
    return may_rest ? rest_follow(canvas_fingerprint(), veil_is_on(), clock_now()) : REST_AWAKE;
}

/* Returns when the next frame is due. */
static int64_t await_next_frame(int64_t due_us, rest_depth rest) {
    if (rest == REST_ASLEEP && !stage_is_loading() && !take_question()) {
        rest_sleep_until(due_us + RESTING_PERIOD_US);
        return clock_now();
    }
    const int rate = applier_frame_rate();
    bool in_step = rest == REST_AWAKE && (!rate || rate == window_refresh_rate());
    int64_t period_us = stage_has_opened() ? G_USEC_PER_SEC / (rate ? rate : window_refresh_rate())
                                           : OPENING_PERIOD_US;
    due_us = pacing_next_due(due_us, clock_now(), period_us, in_step);
    clock_sleep_until(due_us);
    return due_us;
}

void frames_run(void) {
    int64_t due_us = clock_now();
    while (!frames_are_over()) {
        request *question = take_question();
        int64_t began_us = clock_now();
        bool seen = question || !window_is_hidden();
        run_frame(seen);
        int64_t own_us = clock_now() - began_us;
        if (!frames_are_over() && stage_has_opened())
            window_show();
        /* Left unanswered, its line is obeyed again by the next process. */
        if (question && !stage_is_loading() && status != FRAMES_RESTART)
            answer(question);
        rest_depth rest = judge_frame(seen);
        window_set_resting(rest != REST_AWAKE);
        if (rest == REST_AWAKE) {
            renderer_present();
            window_swap(applier_frame_rate() <= window_refresh_rate());
            stats_add_frame(clock_now() - began_us, own_us);
        }
        due_us = await_next_frame(due_us, rest);
    }
}

static void move_virtual_time(int64_t now_us) {
    audio_advance(now_us);
    clock_set(now_us);
}

/* Virtual frames fall on a fixed grid, wherever a script's waits end. */
static int64_t next_virtual_frame_us(void) {
    const int rate = applier_frame_rate();
    int64_t number = clock_now() * rate / G_USEC_PER_SEC + 1;
    return (number * G_USEC_PER_SEC + rate - 1) / rate;
}

void frames_pass(int64_t duration_us) {
    if (!clock_is_virtual()) {
        /* Counting from the end of the previous wait keeps a long run of them from drifting. */
        static int64_t end_us;
        int64_t now_us = clock_now();
        end_us = (now_us - end_us < SCRIPT_SLACK_US ? end_us : now_us) + duration_us;
        clock_sleep_until(end_us);
        return;
    }
    int64_t end_us = clock_now() + duration_us;
    while (next_virtual_frame_us() <= end_us && !frames_are_over()) {
        move_virtual_time(next_virtual_frame_us());
        run_frame(false);
    }
    if (!frames_are_over())
        move_virtual_time(end_us);
}

static bool run_virtual_until(const request *question, bool seen) {
    for (;;) {
        do
            run_frame(seen);
        while (stage_is_loading() && !frames_are_over());
        if (frames_are_over())
            return false;
        if (question->check(question->data))
            return true;
        if (clock_now() >= question->deadline_us)
            return false;
        move_virtual_time(next_virtual_frame_us());
    }
}

bool frames_until(bool (*check)(void *data), void *data, int64_t limit_us, bool seen) {
    request question = {check, data, clock_now() + limit_us, false};
    if (clock_is_virtual())
        return run_virtual_until(&question, seen);
    g_mutex_lock(&lock);
    asked = &question;
    rest_interrupt();
    while (asked)
        g_cond_wait(&answered, &lock);
    g_mutex_unlock(&lock);
    return question.passed;
}
