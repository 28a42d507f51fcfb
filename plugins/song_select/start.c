#include "start.h"

#include "machine.h"
#include "options.h"
#include "seats.h"
#include <bachi/ui/arguments.h>
#include <bachi/ui/background.h>
#include <bachi/ui/plays.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>
#include <inttypes.h>

enum { SHARED_ARGS = 5, SEAT_ARGS = 1 + SELECT_OPTION_COUNT };

typedef struct arg_list {
    bachi_arg args[SHARED_ARGS + BACHI_SEATS * SEAT_ARGS + 1];
    struct {
        ui_name key, value;
    } texts[BACHI_SEATS * SEAT_ARGS];
    uint32_t count, text_count;
} arg_list;

static void add_arg(arg_list *list, const char *key, const char *value) {
    list->args[list->count++] = (bachi_arg){key, value};
}

static void add_seat_arg(arg_list *list, uint32_t seat, const char *key, const char *value) {
    const uint32_t i = list->text_count++;
    list->texts[i].key = ui_seat_key(key, seat);
    list->texts[i].value = ui_format("%s", value);
    add_arg(list, list->texts[i].key.text, list->texts[i].value.text);
}

static const char *next_screen(bachi_ctx *ctx) {
    const char *next = bachi.visit->arg(ctx, "next");
    return next ? next : "game";
}

/* A chart too large to read within a frame goes without its background. */
void start_load_ahead(bachi_ctx *ctx, const bachi_item *song) {
    enum { QUICK_BYTES = 1 << 19 };
    const uint64_t mark = bachi.visit->memory_mark(ctx);
    const bachi_file file = bachi.files->read(ctx, song->path, QUICK_BYTES);
    const taiko_song *chart =
        file.bytes ? taiko_song_read(ui_arena(ctx), file.bytes, file.length, NULL) : NULL;
    const taiko_body *body = chart ? taiko_song_default_body(chart) : NULL;
    const ui_name script = body ? ui_background(ctx, chart, body, song->title) : (ui_name){0};
    bachi.visit->expect_script(ctx, next_screen(ctx), script.text);
    bachi.visit->free_between(ctx, mark, bachi.visit->memory_mark(ctx));
}

static void go_to_game(bachi_ctx *ctx, const select_state *select) {
    const ui_name ghost = ui_format("%" PRId64, select->ghost);
    const ui_name seats = ui_format("%u", select->rules.seats);
    arg_list list = {0};
    add_arg(&list, "chart", bachi.library->item(ctx, select->song.id)->path);
    const bachi_play *rival = select->ghost ? bachi.scores->play(ctx, select->ghost) : NULL;
    add_arg(&list, "scoring",
            rival ? ui_scoring_word(rival->key.scoring) : bachi.settings->get(ctx, "game.scoring"));
    add_arg(&list, "seats", seats.text);
    if (*select->rules.mode) {
        add_arg(&list, "mode", select->rules.mode);
    }
    if (select->ghost) {
        add_arg(&list, "ghost", ghost.text);
    }
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        const select_seat *seat = &select->seats[i];
        add_seat_arg(&list, i, "course", taiko_difficulty_name(seat->course).text);
        for (select_option option = 0; option < SELECT_OPTION_COUNT; option++) {
            add_seat_arg(&list, i, option_key(option), option_word(option, seat->options[option]));
        }
    }
    bachi.visit->go(ctx, next_screen(ctx), list.args);
}

/* Nothing is paid or remembered until here, so backing out earlier costs nothing. */
static void leave(bachi_ctx *ctx, select_state *select) {
    select->left = true;
    if (!bachi.visit->has_screen(ctx, next_screen(ctx))) {
        bachi.visit->fail(ctx, "there is no screen \"%s\" to play the song", next_screen(ctx));
        return;
    }
    bachi.cabinet->pay_for_song(ctx); /* start_confirm saw the credit */
    const uint64_t song_key = bachi.library->item(ctx, select->song.id)->song_key;
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        const select_seat *seat = &select->seats[i];
        bachi.scores->add_recent(ctx, seat->profile, song_key);
        bachi.players->set_preference(ctx, seat->profile, "course",
                                      taiko_difficulty_name(seat->course).text);
    }
    go_to_game(ctx, select);
}

void start_confirm(bachi_ctx *ctx, select_state *select, select_seat *seat) {
    if (ui_needs_coin(ctx)) {
        machine_refuse(ctx, select, SELECT_NOTICE_NO_CREDIT);
        return;
    }
    seat->confirmed_at = select->now_at;
    ui_sound(ctx, "voice_start");
}

void start_watching(bachi_ctx *ctx, select_state *select, const bachi_play *play) {
    const ui_name id = ui_format("%" PRId64, play->id);
    const select_seat *seat = &select->seats[select->plays.seat];
    const select_option sound = SELECT_OPTION_DRUM_SOUND;
    ui_sound(ctx, "start");
    select->left =
        ui_go(ctx, "game",
              (const bachi_arg[]){{"mode", "replay"},
                                  {"play", id.text},
                                  {"chart", bachi.library->item(ctx, select->song.id)->path},
                                  {option_key(sound), option_word(sound, seat->options[sound])},
                                  {NULL, NULL}});
}

void start_racing(bachi_ctx *ctx, select_state *select, const bachi_play *ghost) {
    if (select->rules.seats > 1 || *select->rules.mode) {
        machine_refuse(ctx, select, SELECT_NOTICE_RACE_ALONE);
        return;
    }
    start_confirm(ctx, select, select->seats);
    if (select->seats->confirmed_at) {
        select_seat *seat = select->seats;
        seat->course = (taiko_difficulty)ghost->key.difficulty;
        seat->position = seat->previous_position = SELECT_COLUMN_COURSE + select->plays.tab;
        select->ghost = ghost->id;
        select->plays.step = SELECT_PLAYS_CLOSED;
    }
}

static void begin_transition(bachi_ctx *ctx, select_state *select, int64_t at) {
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        select->seats[i].ready = true;
    }
    select->transition_at = at;
    ui_sound(ctx, "start");
}

void start_advance(bachi_ctx *ctx, select_state *select) {
    const int64_t voice_us = bachi.audio->length_us(ctx, bachi.skin->sound(ctx, "voice_start"));
    int64_t all_ready_at = 0;
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        select_seat *seat = &select->seats[i];
        const int64_t ready_at = seat->confirmed_at ? seat->confirmed_at + voice_us : INT64_MAX;
        seat->ready = seat->ready || ready_at <= select->now_at;
        all_ready_at = ready_at > all_ready_at ? ready_at : all_ready_at;
    }
    if (!select->transition_at && all_ready_at <= select->now_at) {
        begin_transition(ctx, select, all_ready_at);
    }
    if (select->transition_at &&
        select->now_at - select->transition_at >= INT64_C(1000) * SELECT_TRANSITION_MS) {
        leave(ctx, select);
    }
}

void start_hurry(bachi_ctx *ctx, select_state *select) {
    if (select->transition_at) {
        leave(ctx, select);
    } else if (seats_all_confirmed(select)) {
        begin_transition(ctx, select, select->now_at);
    }
}
