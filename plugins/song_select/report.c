#include "report.h"

#include "options.h"
#include "plays.h"
#include "wheel.h"
#include <bachi/ui/services.h>

static const char *const phase_names[] = {
    [SELECT_BROWSING] = "BROWSING",         [SELECT_SONG_SELECTED] = "SONG_SELECTED",
    [SELECT_DIFF_SORTING] = "DIFF_SORTING", [SELECT_SEARCHING] = "SEARCHING",
    [SELECT_DAN_SELECTED] = "DAN_SELECTED",
};

static const char *const column_names[] = {
    [SELECT_COLUMN_BACK] = "back",
    [SELECT_COLUMN_FAVOURITE] = "favourite",
    [SELECT_COLUMN_MODIFIERS] = "modifiers",
    [SELECT_COLUMN_DRUM_SOUND] = "drum_sound",
};

static const char *const notice_names[] = {
    [SELECT_NOTICE_NO_CREDIT] = "no_credit", [SELECT_NOTICE_UNREADABLE] = "unreadable",
    [SELECT_NOTICE_DAN_ALONE] = "dan_alone", [SELECT_NOTICE_DAN_PRACTICE] = "dan_practice",
    [SELECT_NOTICE_SONG_GONE] = "song_gone", [SELECT_NOTICE_RACE_ALONE] = "race_alone",
};

static void report_seat(bachi_ctx *ctx, const select_state *select, const select_seat *seat) {
    const bool open = select->phase == SELECT_SONG_SELECTED;
    const taiko_word course = taiko_difficulty_name(seat->course);
    const char *column =
        seat->position < SELECT_COLUMN_COURSE ? column_names[seat->position] : course.text;
    const bachi_item *box = wheel_box(ctx, &select->wheel, 0);

    bachi.report->begin_object(ctx, NULL);
    bachi.report->text(ctx, "course", open && column == course.text ? column : NULL);
    bachi.report->boolean(ctx, "ready", seat->ready);
    bachi.report->boolean(ctx, "confirmed", seat->confirmed_at != 0);
    bachi.report->text(ctx, "column", open ? column : NULL);
    bachi.report->text(ctx, "row", seat->panel ? option_key(seat->row) : NULL);
    bachi.report->boolean(ctx, "favourite",
                          box && box->kind == BACHI_ITEM_SONG &&
                              bachi.scores->is_favourite(ctx, seat->profile, box->song_key));
    for (select_option option = 0; option < SELECT_OPTION_COUNT; option++) {
        bachi.report->text(ctx, option_key(option), option_word(option, seat->options[option]));
    }
    bachi.report->end(ctx);
}

static void report_sort(bachi_ctx *ctx, const select_sort *sort) {
    const bool on_stars = sort->step == SELECT_SORT_STARS;
    const bool on_back = on_stars ? sort->stars == 0 : sort->course < 0;
    const int32_t stars = on_stars ? sort->stars : 0;
    const bachi_library_statistics *statistics = bachi.library->statistics(ctx, sort->statistics);

    bachi.report->begin_object(ctx, "sort");
    bachi.report->text(ctx, "step", on_stars ? "stars" : "course");
    bachi.report->text(
        ctx, "course",
        sort->course < 0 ? NULL : taiko_difficulty_name((taiko_difficulty)sort->course).text);
    bachi.report->number(ctx, "stars", stars);
    if (statistics && !on_back) {
        const bachi_star_tally *tally = &statistics->tally[sort->course][stars];
        bachi.report->number(ctx, "total", tally->total);
        bachi.report->number(ctx, "cleared", tally->cleared);
        bachi.report->number(ctx, "full_combo", tally->full_combo);
    }
    bachi.report->end(ctx);
}

static void report_wheel(bachi_ctx *ctx, const select_wheel *wheel) {
    const bachi_item *box = wheel_box(ctx, wheel, 0);
    const bachi_item *folder = bachi.library->item(ctx, wheel->place.folder);
    bachi.report->text(ctx, "selection", wheel_label(ctx, box));
    bachi.report->text(ctx, "reason", box && *box->reason ? box->reason : NULL);
    bachi.report->text(ctx, "folder", folder ? wheel_label(ctx, folder) : NULL);
    bachi.report->number(ctx, "items", wheel->box_count - 1);
    bachi.report->text(ctx, "search",
                       wheel->place.kind == BACHI_LIST_SEARCH ? wheel->place.text : NULL);
}

void select_report(bachi_ctx *ctx, const void *state) {
    const select_state *select = state;
    bachi.report->text(ctx, "state", phase_names[select->phase]);
    report_wheel(ctx, &select->wheel);
    bachi.report->number(ctx, "songs", bachi.library->status(ctx)->songs);
    bachi.report->begin_list(ctx, "seats");
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        report_seat(ctx, select, &select->seats[i]);
    }
    bachi.report->end(ctx);

    const bachi_item *heard = bachi.library->item(ctx, select->preview.song);
    bachi.report->text(ctx, "preview", heard ? heard->title : NULL);
    bachi.report->text(ctx, "refusal", notice_names[select->notice]);
    plays_report(ctx, select);
    if (select->phase == SELECT_DIFF_SORTING) {
        report_sort(ctx, &select->sort);
    }
    if (select->arcade) {
        const bool open = select->phase == SELECT_SONG_SELECTED;
        bachi.report->number(
            ctx, "timer", ui_timer_seconds(open ? &select->selector_timer : &select->browse_timer));
        bachi.report->number(ctx, "credits", bachi.cabinet->credits(ctx));
        bachi.report->number(ctx, "songs_left", bachi.cabinet->songs_left(ctx));
    }
}
