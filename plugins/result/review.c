#include "review.h"

#include <bachi/ui/arguments.h>
#include <bachi/ui/ease.h>
#include <bachi/ui/song_offset.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>

const char *review_word(review_choice choice) {
    static const char words[REVIEW_CHOICES][12] = {
        "practise", "practise_2p", "fix_song", "fix_all", "clear", "scores", "retry", "continue"};
    return words[choice];
}

int32_t review_song_offset_ms(bachi_ctx *ctx, const result_review *review) {
    return review->analysis.has_song ? ui_song_offset_ms(ctx, review->analysis.song) : 0;
}

int32_t review_correction_ms(bachi_ctx *ctx, const result_review *review) {
    const result_analysis *analysis = &review->analysis;
    /* An offset that has been cleared since the play is left for the correction to make up. */
    return analysis->is_steady && review->fix == REVIEW_UNFIXED
               ? analysis->bias_ms + analysis->played_offset_ms - review_song_offset_ms(ctx, review)
               : 0;
}

bool review_offers(bachi_ctx *ctx, const result_review *review, review_choice choice) {
    switch (choice) {
    case REVIEW_PRACTISE:
    case REVIEW_PRACTISE_2P:
        return review->analysis.seats[choice - REVIEW_PRACTISE].timing.worst.first_bar;
    case REVIEW_FIX_SONG:
    case REVIEW_FIX_ALL:
        return review_correction_ms(ctx, review) != 0;
    case REVIEW_CLEAR:
        return review_song_offset_ms(ctx, review) != 0;
    default:
        return true;
    }
}

static void move(bachi_ctx *ctx, result_review *review, int way) {
    do {
        review->cursor =
            (review_choice)(((int)review->cursor + REVIEW_CHOICES + way) % REVIEW_CHOICES);
    } while (!review_offers(ctx, review, review->cursor));
}

static void turn_page(bachi_ctx *ctx, result_review *review, int64_t now_us) {
    review->is_open = !review->is_open;
    review->turned_us = now_us;
    review->cursor = REVIEW_CONTINUE;
    move(ctx, review, 1);
    /* A don that was meant to go on should never throw an offset away. */
    if (review->cursor == REVIEW_CLEAR) {
        review->cursor = REVIEW_CONTINUE;
    }
    ui_sound(ctx, "page");
}

/* Practice takes this screen's place, so Back from it leads to the song list. */
static bool practise(bachi_ctx *ctx, const result_review *review, uint32_t seat) {
    static const char routes[TAIKO_ROUTE_COUNT][8] = {"normal", "expert", "master"};
    static const char kept[][12] = {"speed", "hidden", "inverse", "random", "drum_sound"};
    enum { KEPT = sizeof kept / sizeof *kept, GIVEN = 5 };
    const seat_analysis *analysis = &review->analysis.seats[seat];
    const taiko_passage *worst = &analysis->timing.worst;
    const bachi_play *play = bachi.scores->finish(ctx, seat)->play;
    const taiko_word course = taiko_difficulty_name((taiko_difficulty)play->key.difficulty);
    const ui_name from = ui_format("%.3f", (double)worst->from_us / 1000);
    const ui_name to = ui_format("%.3f", (double)worst->to_us / 1000);
    bachi_arg args[GIVEN + KEPT + 3] = {{"chart", play->path},
                                        {"course", course.text},
                                        {"mode", "practice"},
                                        {"loop_from_ms", from.text},
                                        {"loop_to_ms", to.text}};
    bachi_arg *next = args + GIVEN;
    if (analysis->branches) {
        *next++ = (bachi_arg){"route", routes[worst->route]};
    }
    if (analysis->side != TAIKO_SOLO) {
        *next++ = (bachi_arg){"part", analysis->side == TAIKO_P1 ? "p1" : "p2"};
    }
    for (int i = 0; i < KEPT; i++) {
        const char *value = bachi.visit->arg(ctx, ui_seat_key(kept[i], seat).text);
        if (value) {
            *next++ = (bachi_arg){kept[i], value};
        }
    }
    return ui_show_play(ctx, args);
}

static void fix_all(bachi_ctx *ctx, result_review *review, int32_t correction_ms) {
    const float wanted_ms =
        (float)bachi.settings->number(ctx, REVIEW_AUDIO_OFFSET) + (float)correction_ms;
    const bachi_setting *range = bachi.settings->describe(ctx, REVIEW_AUDIO_OFFSET);
    const int offset_ms = (int)ui_clamp(wanted_ms, (float)range->low, (float)range->high);
    const char *refusal =
        bachi.settings->set(ctx, REVIEW_AUDIO_OFFSET, ui_format("%d", offset_ms).text);
    if (refusal) {
        bachi.visit->warn(ctx, "%s", refusal);
    } else {
        review->fix = REVIEW_FIXED_ALL;
    }
}

static void change_offset(bachi_ctx *ctx, result_review *review) {
    const uint64_t song = review->analysis.song;
    const int32_t correction_ms = review_correction_ms(ctx, review);
    if (review->cursor == REVIEW_FIX_ALL) {
        fix_all(ctx, review, correction_ms);
    } else if (review->cursor == REVIEW_FIX_SONG) {
        ui_set_song_offset(ctx, song, review_song_offset_ms(ctx, review) + correction_ms);
        review->fix = REVIEW_FIXED_SONG;
    } else {
        ui_set_song_offset(ctx, song, 0);
        review->fix = review->fix == REVIEW_FIXED_SONG ? REVIEW_UNFIXED : review->fix;
    }
    review->cursor = REVIEW_CONTINUE;
    ui_sound(ctx, "success");
}

/* These return true once the screen is leaving. */
static bool choose(bachi_ctx *ctx, result_review *review, ui_show *show, const bachi_event *event) {
    switch (review->cursor) {
    case REVIEW_PRACTISE:
    case REVIEW_PRACTISE_2P:
        return practise(ctx, review, review->cursor - REVIEW_PRACTISE);
    case REVIEW_SCORES:
        turn_page(ctx, review, event->time_us);
        return false;
    case REVIEW_RETRY:
        return ui_show_play(ctx, ui_arguments(ctx));
    case REVIEW_CONTINUE:
        return ui_show_press(ctx, show, event);
    default:
        change_offset(ctx, review);
        return false;
    }
}

static bool press_in_menu(bachi_ctx *ctx, result_review *review, ui_show *show,
                          const bachi_event *event) {
    const ui_move meaning = ui_menu_move(event);
    if (meaning == UI_PREVIOUS || meaning == UI_NEXT) {
        move(ctx, review, meaning == UI_NEXT ? 1 : -1);
        review->moved_us = event->time_us;
        ui_sound(ctx, "move");
    } else if (meaning == UI_BACK) {
        turn_page(ctx, review, event->time_us);
    } else {
        return meaning == UI_CONFIRM ? choose(ctx, review, show, event)
                                     : ui_show_press(ctx, show, event);
    }
    return false;
}

static bool press(bachi_ctx *ctx, result_review *review, ui_show *show, const bachi_event *event) {
    if (event->action == BACHI_FAVOURITE) {
        const uint32_t seat = !review_offers(ctx, review, REVIEW_PRACTISE);
        return review_offers(ctx, review, (review_choice)(REVIEW_PRACTISE + seat)) &&
               practise(ctx, review, seat);
    }
    if (ui_show_is_counting(show) || ui_show_ignores(show, event) || !review->analysis.has_song) {
        return ui_show_press(ctx, show, event);
    }
    if (ui_is_second_stick(&review->last_hit, event)) {
        return false;
    }
    review->last_hit = *event;
    if (review->is_open) {
        return press_in_menu(ctx, review, show, event);
    }
    const ui_move meaning = ui_menu_move(event);
    if (meaning == UI_PREVIOUS || (meaning == UI_NEXT && !bachi_is_ka(event))) {
        turn_page(ctx, review, event->time_us);
        return false;
    }
    return ui_show_press(ctx, show, event);
}

bool review_update(bachi_ctx *ctx, result_review *review, ui_show *show, const bachi_frame *frame) {
    for (uint32_t i = 0; i < frame->event_count; i++) {
        const bachi_event *event = bachi_frame_event(frame, i);
        show->now_us = event->time_us;
        if (press(ctx, review, show, event)) {
            return true;
        }
    }
    show->now_us = frame->time_us;
    show->ambient_us = frame->ambient_us;
    return false;
}

void review_report(bachi_ctx *ctx, const result_review *review) {
    const bachi_report *report = bachi.report;
    report->text(ctx, "page", review->is_open ? "timing" : "scores");
    report->text(ctx, "choice", review->is_open ? review_word(review->cursor) : NULL);
    report->begin_list(ctx, "choices");
    for (review_choice each = 0; review->analysis.has_song && each < REVIEW_CHOICES; each++) {
        if (review_offers(ctx, review, each)) {
            report->text(ctx, NULL, review_word(each));
        }
    }
    report->end(ctx);
    report->number(ctx, "correction_ms", review_correction_ms(ctx, review));
    report->number(ctx, "song_offset_ms", review_song_offset_ms(ctx, review));
    report->number(ctx, "audio_offset_ms", bachi.settings->number(ctx, REVIEW_AUDIO_OFFSET));
    analysis_report(ctx, &review->analysis);
}
