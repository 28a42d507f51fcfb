/* The Dan select's flow: choose a course from the rack, and start it if nothing is in the way. */
#include "state.h"
#include <bachi/ui/arguments.h>
#include <bachi/ui/exams.h>
#include <bachi/ui/sound.h>

enum { CHOOSING_SECONDS = 100, JUMP_PLAQUES = 10, MUSIC_FADE_US = 400000 };

static const bachi_item *highlighted(bachi_ctx *ctx, const dan_select *select) {
    return rack_course(ctx, &select->rack, select->rack.cursor);
}

static bool enter(bachi_ctx *ctx, void *state) {
    dan_select *select = state;
    select->arcade = bachi.settings->number(ctx, "game.arcade") != 0;
    ui_timer_reset(&select->timer, CHOOSING_SECONDS);
    rack_open(ctx, &select->rack);
    select->hall = bachi.scenes->open(ctx, "dojo/hall", "dojo/hall", NULL);
    select->doors = bachi.scenes->open(ctx, "dojo/doors", "dojo/doors", NULL);
    ui_mascot_open(ctx, &select->mascot, 0);
    view_prepare(ctx, select);
    bachi.audio->music(ctx, "dan", 1, MUSIC_FADE_US);
    bachi.visit->expect(ctx, "game");
    return true;
}

static void go_back(bachi_ctx *ctx, dan_select *select) {
    ui_sound(ctx, "cancel");
    select->left = true;
    bachi.visit->back_or(ctx, "song_select");
}

/* Nothing is paid until here, so backing out earlier costs nothing. */
static void go_to_game(bachi_ctx *ctx, dan_select *select) {
    const bachi_profile *profile = bachi.players->profile(ctx, bachi.players->seat(ctx, 0).profile);
    const char *sound = bachi.players->preference(ctx, profile->id, "drum_sound");
    select->left = ui_go(ctx, "game",
                         (const bachi_arg[]){{"chart", highlighted(ctx, select)->path},
                                             {"mode", "dan"},
                                             {"grade", profile->dan},
                                             {"grade_gold", profile->dan_gold ? "1" : "0"},
                                             {sound ? "drum_sound" : NULL, sound},
                                             {NULL, NULL}});
    if (select->left) {
        bachi.cabinet->pay_for_song(ctx); /* `choose` saw the credit */
    } else {
        select->starting = false;
    }
}

static void choose(bachi_ctx *ctx, dan_select *select) {
    const bachi_item *course = highlighted(ctx, select);
    if (!course) {
        go_back(ctx, select);
        return;
    }
    select->refusal = course_obstacle(ctx, course);
    if (select->refusal) {
        select->refused_us = select->now_us;
        ui_sound(ctx, "refuse");
        ui_mascot_perform(ctx, &select->mascot, UI_MASCOT_FLINCH);
        return;
    }
    select->starting = true;
    select->started_us = select->now_us;
    ui_sound(ctx, "gong");
    ui_mascot_perform(ctx, &select->mascot, UI_MASCOT_JUMP);
}

static void move(bachi_ctx *ctx, dan_select *select, int32_t by, const char *sound) {
    rack_move(ctx, &select->rack, by, select->now_us);
    select->refusal = DAN_NO_OBSTACLE;
    ui_sound(ctx, sound);
}

static void press_starting(bachi_ctx *ctx, dan_select *select, const bachi_event *event) {
    const ui_move meaning = ui_menu_move(event);
    if (meaning == UI_BACK) {
        select->starting = false;
        ui_sound(ctx, "cancel");
    } else if (meaning != UI_NO_MOVE && !event->repeat) {
        go_to_game(ctx, select);
    }
}

static void press_browsing(bachi_ctx *ctx, dan_select *select, const bachi_event *event) {
    const ui_move meaning = ui_menu_move(event);
    ui_mascot_hear(ctx, &select->mascot, event);
    if (meaning == UI_PREVIOUS || meaning == UI_NEXT) {
        move(ctx, select, meaning == UI_NEXT ? 1 : -1, "move");
    } else if (event->action == BACHI_PAGE_UP || event->action == BACHI_PAGE_DOWN) {
        move(ctx, select, event->action == BACHI_PAGE_UP ? -JUMP_PLAQUES : JUMP_PLAQUES, "jump");
    } else if (meaning == UI_CONFIRM) {
        choose(ctx, select);
    } else if (meaning == UI_BACK) {
        go_back(ctx, select);
    }
}

/* A start is called off if its course goes, or can no longer be played. */
static void follow_library(bachi_ctx *ctx, dan_select *select) {
    const bachi_item_id chosen = select->rack.highlighted;
    rack_follow(ctx, &select->rack);
    const bachi_item *course = highlighted(ctx, select);
    if (select->starting && (!course || course->id != chosen || course_obstacle(ctx, course))) {
        select->starting = false;
        ui_sound(ctx, "refuse");
    }
}

static void pass_time(bachi_ctx *ctx, dan_select *select, int64_t delta_us) {
    if (select->starting) {
        if (select->now_us - select->started_us >= INT64_C(1000) * DAN_START_MS) {
            go_to_game(ctx, select);
        }
    } else if (select->arcade && ui_timer_update(ctx, &select->timer, delta_us)) {
        ui_timer_reset(&select->timer, CHOOSING_SECONDS);
        choose(ctx, select);
    }
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    dan_select *select = state;
    follow_library(ctx, select);
    ui_mascot_update_in_menu(ctx, &select->mascot, frame->ambient_us);
    for (uint32_t i = 0; i < frame->event_count && !select->left; i++) {
        const bachi_event *event = bachi_frame_event(frame, i);
        select->now_us = event->time_us;
        if (!ui_is_second_don(&select->dons, event)) {
            (select->starting ? press_starting : press_browsing)(ctx, select, event);
        }
    }
    select->now_us = frame->time_us;
    select->ambient_us = frame->ambient_us;
    if (!select->left) {
        pass_time(ctx, select, frame->delta_us);
    }
    bachi.scenes->call(ctx, select->hall, "update",
                       BACHI_VALUES(BACHI_NUMBER((double)frame->ambient_us / 1000)));
}

static void report_course(bachi_ctx *ctx, const bachi_item *course) {
    const bachi_dan_song *missing = course_missing_song(course);
    const bachi_dan_record record = course_record(ctx, course);
    bachi.report->text(ctx, "reason", course->reason[0] ? course->reason : NULL);
    bachi.report->text(ctx, "missing", missing ? missing->title : NULL);
    bachi.report->text(ctx, "best", record.grade ? taiko_standing_name(record.grade).text : NULL);
    if (!course_is_readable(course)) {
        return;
    }
    bachi.report->begin_list(ctx, "songs");
    for (uint32_t i = 0; i < course->dan->song_count; i++) {
        bachi.report->text(ctx, NULL, details_song_title(ctx, course, i));
    }
    bachi.report->end(ctx);
    ui_report_exams(ctx, &(ui_exams){.list = course->dan->exams, .count = course->dan->exam_count});
}

static void report(bachi_ctx *ctx, const void *state) {
    static const char *const refusals[] = {[DAN_UNREADABLE] = "unreadable",
                                           [DAN_SONG_MISSING] = "song_missing",
                                           [DAN_NO_CREDIT] = "no_credit"};
    const dan_select *select = state;
    const bachi_item *course = highlighted(ctx, select);
    bachi.report->text(ctx, "state", select->starting ? "STARTING" : "BROWSING");
    bachi.report->text(ctx, "selection", rack_label(ctx, course));
    bachi.report->number(ctx, "items", select->rack.count - 1);
    bachi.report->text(ctx, "refusal", refusals[select->refusal]);
    bachi.report->text(ctx, "nameplate_grade",
                       bachi.players->profile(ctx, bachi.players->seat(ctx, 0).profile)->dan);
    if (course) {
        report_course(ctx, course);
    }
    if (select->arcade) {
        bachi.report->number(ctx, "timer", ui_timer_seconds(&select->timer));
        bachi.report->number(ctx, "credits", bachi.cabinet->credits(ctx));
        bachi.report->number(ctx, "songs_left", bachi.cabinet->songs_left(ctx));
    }
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen), .state_size = sizeof(dan_select),
    .id = "dan_select",        .enter = enter,
    .update = update,          .draw = view_draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("dan_select", BACHI_VERSION, screen);
