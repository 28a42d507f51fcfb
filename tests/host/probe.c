/* A screen that makes the calls that a test types to it, and reports what it sees. Search opens its
 * text box, and Confirm obeys the line in it: a verb, a word and the rest. */
#include <bachi/ui/services.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct probe {
    char line[512], reason[512], captured[32];
    uint32_t hits, last_drum, last_zone, others;
    int64_t song_us, press_us, paused_us, visual_offset_us;
} probe;

static char *split_word(char *text) {
    char *rest = text + strcspn(text, " ");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static bool is(const char *verb, const char *wanted) {
    return strcmp(verb, wanted) == 0;
}

static const char *change_setting(bachi_ctx *ctx, const char *verb, const char *key,
                                  const char *value) {
    if (is(verb, "set"))
        return bachi.settings->set(ctx, key, value);
    if (is(verb, "add"))
        return bachi.settings->add(ctx, key, value);
    if (is(verb, "remove"))
        return bachi.settings->remove(ctx, key, value);
    if (is(verb, "reset"))
        return bachi.settings->reset(ctx, key);
    return is(verb, "switch") ? bachi.settings->switch_plugin(ctx, key, is(value, "on")) : NULL;
}

/* One second apart: the song, a scheduled sound, and then whatever the test plays or strikes. */
static void start_song(bachi_ctx *ctx, const char *path) {
    bachi_sound beep = bachi.skin->sound(ctx, "beep");
    bachi.audio->song_open(ctx, path, -1000000, 1);
    bachi.audio->schedule(ctx, beep, 1000000, 1);
    bachi.audio->bind(ctx, 0, BACHI_LEFT_DON, beep, 1);
    bachi.audio->song_play(ctx, 0);
}

static void obey(bachi_ctx *ctx, probe *self) {
    char *verb = self->line, *word = split_word(verb), *rest = split_word(word);
    const char *reason = change_setting(ctx, verb, word, rest);
    snprintf(self->reason, sizeof self->reason, "%s", reason ? reason : "");
    if (is(verb, "show"))
        bachi.visit->set_arg(ctx, "shown", word);
    else if (is(verb, "go"))
        bachi.visit->go(ctx, word, NULL);
    else if (is(verb, "capture"))
        bachi.input->capture_key(ctx, true);
    else if (is(verb, "join"))
        bachi.players->join(ctx, 1, 0);
    else if (is(verb, "song"))
        start_song(ctx, word);
    else if (is(verb, "seek"))
        bachi.audio->song_seek(ctx, strtol(word, NULL, 10) * 1000);
    else if (is(verb, "pause"))
        self->paused_us = bachi.audio->song_pause(ctx);
    else if (is(verb, "beep"))
        bachi.audio->play(ctx, bachi.skin->sound(ctx, "beep"), 1);
    else if (is(verb, "music"))
        bachi.audio->music(ctx, word, 1, 0);
    memset(self->line, 0, sizeof self->line);
}

static void press(bachi_ctx *ctx, probe *self, const bachi_event *event) {
    if (event->action < BACHI_ZONES) {
        self->hits++;
        self->last_drum = event->drum;
        self->last_zone = event->action;
        self->press_us = event->song_us;
    } else if (event->action == BACHI_KEY_CAPTURED) {
        snprintf(self->captured, sizeof self->captured, "%s",
                 bachi.input->captured_key(ctx, event));
    } else if (event->action == BACHI_TYPED && strlen(self->line) + 1 < sizeof self->line) {
        self->line[strlen(self->line)] = (char)event->character;
    } else if (event->action == BACHI_SEARCH) {
        bachi.input->text_input(ctx, true);
    } else if (event->action == BACHI_CONFIRM && self->line[0]) {
        bachi.input->text_input(ctx, false);
        obey(ctx, self);
    } else if (event->action != BACHI_FOCUS_LOST) {
        self->others++;
    }
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    probe *self = state;
    self->song_us = frame->song_us;
    self->visual_offset_us = frame->visual_offset_us;
    for (uint32_t i = 0; i < frame->event_count; i++)
        press(ctx, self, bachi_frame_event(frame, i));
}

static void draw(bachi_ctx *ctx, const void *state) {
    (void)state;
    bachi_picture picture = bachi.skin->element(ctx, "square")->picture;
    if (picture.id)
        bachi.gfx->sprite(ctx, &(bachi_sprite){BACHI_SIZED(bachi_sprite), .picture = picture,
                                               .x = 100, .y = 400});
}

static void report_setting(bachi_ctx *ctx, const char *key) {
    const bachi_setting *described = bachi.settings->describe(ctx, key);
    bool is_list = described->kind == BACHI_SETTING_LIST;
    bachi.report->text(ctx, "value",
                       is_list ? bachi.settings->item(ctx, key, 0) : bachi.settings->get(ctx, key));
    bachi.report->text(ctx, "label", is_list ? NULL : bachi.settings->label(ctx, key));
    bachi.report->text(ctx, "fallback", described->fallback);
    bachi.report->number(ctx, "high", described->high);
    bachi.report->begin_list(ctx, "choices");
    const bachi_choice *choice;
    for (uint32_t i = 0; (choice = bachi.settings->choice(ctx, key, i)); i++)
        bachi.report->text(ctx, NULL, choice->value);
    bachi.report->end(ctx);
}

static void report(bachi_ctx *ctx, const void *state) {
    const probe *self = state;
    if (bachi.visit->arg(ctx, "shown"))
        report_setting(ctx, bachi.visit->arg(ctx, "shown"));
    const bachi_installed_plugin *plugin = bachi.settings->plugin(ctx, 0);
    bachi.report->text(ctx, "plugin", plugin ? plugin->name : NULL);
    bachi.report->boolean(ctx, "in_service", plugin && plugin->in_service);
    bachi.report->text(ctx, "reason", self->reason);
    bachi.report->text(ctx, "captured", self->captured);
    bachi.report->text(ctx, "key_name", bachi.input->key_name(ctx, 0, BACHI_LEFT_KA));
    bachi.report->text(ctx, "word", bachi.skin->element(ctx, "square")->text);
    bachi.report->number(ctx, "hits", self->hits);
    bachi.report->number(ctx, "drum", self->last_drum);
    bachi.report->number(ctx, "zone", self->last_zone);
    bachi.report->number(ctx, "others", self->others);
    bachi.report->number(ctx, "song_us", (double)self->song_us);
    bachi.report->number(ctx, "press_us", (double)self->press_us);
    bachi.report->number(ctx, "paused_us", (double)self->paused_us);
    bachi.report->number(ctx, "visual_offset_us", (double)self->visual_offset_us);
    bachi.report->number(ctx, "joined", bachi.players->joined(ctx));
    bachi.report->number(ctx, "credits", bachi.cabinet->credits(ctx));
}

static const bachi_screen screen = {BACHI_SIZED(bachi_screen),
                                    .state_size = sizeof(probe),
                                    .id = "probe",
                                    .update = update,
                                    .draw = draw,
                                    .report = report};

BACHI_ONE_SCREEN_PLUGIN("probe", NULL, screen);
