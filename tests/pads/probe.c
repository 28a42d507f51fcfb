/* A screen that reports the presses and the monitored hits since its last report, and the pads.
 * Scripted presses work the service: restart toggles the monitor, search captures slot 0, coin sets
 * slot 0 up with buttons 4 to 7, erase resets it, and page_down makes it the second drum. */
#include <bachi/ui/services.h>

#include <stdio.h>
#include <string.h>

typedef struct probe {
    bool monitors;
} probe;

/* Outside the state, as a report empties them. */
static char presses[1024], hits[1024];

static void add_word(char *text, const char *word) {
    size_t length = strlen(text);
    snprintf(text + length, sizeof presses - length, "%s%s", length ? " " : "", word);
}

static void note_press(const bachi_event *event) {
    static const char *const names[BACHI_DRUM_UNPLUGGED + 1] = {"k",
                                                                "d",
                                                                "D",
                                                                "K",
                                                                [BACHI_BACK] = "back",
                                                                [BACHI_PAUSE] = "pause",
                                                                [BACHI_LEFT] = "left",
                                                                [BACHI_DOWN] = "down",
                                                                [BACHI_DRUM_UNPLUGGED] = "gone"};
    char word[16];
    if (!names[event->action])
        return;
    bool has_drum = event->action < BACHI_ZONES || event->action == BACHI_DRUM_UNPLUGGED;
    snprintf(word, sizeof word, has_drum ? "%s%u" : "%s", names[event->action], event->drum + 1);
    add_word(presses, word);
}

static void obey(bachi_ctx *ctx, probe *self, uint32_t action) {
    if (action == BACHI_RESTART) {
        self->monitors = !self->monitors;
        bachi.pads->monitor(ctx, self->monitors);
    } else if (action == BACHI_SEARCH) {
        bachi.pads->capture(ctx, 0);
    } else if (action == BACHI_COIN) {
        bachi_pad_setup setup = bachi.pads->pad(ctx, 0)->setup;
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++)
            setup.roles[4 + zone] = (uint8_t)zone;
        bachi.pads->set_up(ctx, 0, &setup);
    } else if (action == BACHI_ERASE) {
        bachi.pads->set_up(ctx, 0, NULL);
    } else if (action == BACHI_PAGE_DOWN) {
        bachi.pads->set_drum(ctx, 0, 1);
    }
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    for (uint32_t i = 0; i < frame->event_count; i++) {
        note_press(bachi_frame_event(frame, i));
        obey(ctx, state, bachi_frame_event(frame, i)->action);
    }
    for (const bachi_pad_hit *hit; (hit = bachi.pads->next_hit(ctx));) {
        static const char *const verdicts[] = {"counted", "double", "crosstalk"};
        char word[80];
        snprintf(word, sizeof word, "%s:%s:%d", bachi.pads->input_name(ctx, hit->input),
                 verdicts[hit->verdict], (int)(hit->gap_us / 1000));
        add_word(hits, word);
    }
}

static void draw(bachi_ctx *ctx, const void *state) {
    (void)ctx, (void)state;
}

static void report(bachi_ctx *ctx, const void *state) {
    (void)state;
    bachi.report->text(ctx, "presses", presses);
    bachi.report->text(ctx, "hits", hits);
    presses[0] = hits[0] = '\0';
    const bachi_pad *pad = bachi.pads->pad(ctx, 0);
    bachi.report->text(ctx, "name", pad ? pad->name : "");
    bachi.report->number(ctx, "level", pad ? pad->levels[BACHI_PAD_FIRST_AXIS] : 0);
}

static const bachi_screen screen = {BACHI_SIZED(bachi_screen),
                                    .state_size = sizeof(probe),
                                    .id = "pads_probe",
                                    .update = update,
                                    .draw = draw,
                                    .report = report};

BACHI_ONE_SCREEN_PLUGIN("pads_probe", NULL, screen);
