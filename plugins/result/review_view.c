#include "review_view.h"

#include "graphs.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>
#include <stdlib.h>

enum { OPENING_MS = 300, MOVE_MS = 150 };

static ui_name leaning(bachi_ctx *ctx, const char *group, int32_t error_ms) {
    return ui_phrase(ctx, ui_format("%s_%s", group, error_ms < 0 ? "early" : "late").text,
                     ui_format("%d", abs(error_ms)).text);
}

static ui_name song_offset(bachi_ctx *ctx, const result_review *review) {
    return ui_signed(review_song_offset_ms(ctx, review));
}

static ui_name advice_for(bachi_ctx *ctx, const result_review *review, uint32_t seat) {
    const taiko_timing *timing = &review->analysis.seats[seat].timing;
    if (review->fix == REVIEW_FIXED_SONG) {
        return ui_phrase(ctx, "advice_fixed_song", song_offset(ctx, review).text);
    }
    if (review->fix == REVIEW_FIXED_ALL) {
        const int offset_ms = (int)bachi.settings->number(ctx, REVIEW_AUDIO_OFFSET);
        return ui_phrase(ctx, "advice_fixed_all", ui_signed(offset_ms).text);
    }
    if (taiko_timing_is_steady(timing)) {
        return leaning(ctx, "advice", (int32_t)lround(timing->all.mean_us / 1000));
    }
    return ui_format("%s", review->analysis.seats[seat].measured
                               ? bachi.skin->element(ctx, "advice_unbiased")->text
                               : "");
}

static ui_name bars_of(bachi_ctx *ctx, const taiko_passage *passage) {
    return passage->first_bar == passage->last_bar
               ? ui_phrase(ctx, "menu_bar", ui_format("%u", passage->first_bar).text)
               : ui_phrase(ctx, "menu_bars",
                           ui_format("%u–%u", passage->first_bar, passage->last_bar).text);
}

/* The second line of a choice; empty for none. */
static ui_name detail_of(bachi_ctx *ctx, const result_review *review, review_choice choice) {
    if (choice <= REVIEW_PRACTISE_2P) {
        const uint32_t seat = choice - REVIEW_PRACTISE;
        const ui_name bars = bars_of(ctx, &review->analysis.seats[seat].timing.worst);
        return review->analysis.seat_count > 1 ? ui_format("%uP  %s", seat + 1, bars.text) : bars;
    }
    if (choice == REVIEW_FIX_SONG || choice == REVIEW_FIX_ALL) {
        return ui_phrase(ctx, "menu_correction", ui_signed(review_correction_ms(ctx, review)).text);
    }
    return choice == REVIEW_CLEAR ? ui_phrase(ctx, "menu_offset", song_offset(ctx, review).text)
                                  : ui_format("%s", "");
}

static void draw_choice(bachi_ctx *ctx, const result_review *review, review_choice choice,
                        bool is_chosen) {
    const ui_name detail = detail_of(ctx, review, choice);
    const bool wants_coin = choice == REVIEW_RETRY && ui_needs_coin(ctx);
    ui_picture(ctx, is_chosen ? "menu_button_chosen" : "menu_button", NULL);
    ui_label(ctx, ui_format("menu_%s", wants_coin ? "coin" : review_word(choice)).text,
             UI_POSE(.step = detail.text[0] ? 1 : 0));
    ui_label(ctx, "menu_detail", UI_POSE(.text = detail.text));
}

static void draw_menu(bachi_ctx *ctx, const result_review *review, const ui_show *show) {
    const float kick = ui_kick(ui_progress(show->now_us - review->moved_us, MOVE_MS));
    float row = 0.5F; /* they are centred on the menu's place */
    for (review_choice each = 0; each < REVIEW_CHOICES; each++) {
        row -= review_offers(ctx, review, each) ? 0.5F : 0;
    }
    ui_picture(ctx, "drawer", NULL);
    for (review_choice each = 0; each < REVIEW_CHOICES; each++) {
        if (review_offers(ctx, review, each)) {
            const bool is_chosen = each == review->cursor;
            ui_push(ctx, review->analysis.seat_count > 1 ? "duet_menu" : "solo_menu",
                    UI_POSE(.step = row++, .grow = is_chosen ? 0.05F * kick : 0));
            draw_choice(ctx, review, each, is_chosen);
            ui_pop(ctx);
        }
    }
}

void review_draw(bachi_ctx *ctx, const result_review *review, const ui_show *show) {
    const float grown = ui_ease_out(ui_progress(show->now_us - review->turned_us, OPENING_MS));
    for (uint32_t seat = 0; seat < review->analysis.seat_count; seat++) {
        graphs_draw(ctx, &review->analysis, seat, grown, advice_for(ctx, review, seat).text);
    }
    draw_menu(ctx, review, show);
}

static void draw_menu_hints(bachi_ctx *ctx) {
    ui_hint(ctx, "menu_hint_move", 0);
    ui_hint(ctx, "menu_hint_choose", 0);
}

/* The way to the timing page rises to make room for the key that goes straight to practice. */
static void draw_timing_hint(bachi_ctx *ctx, const result_review *review, float fade) {
    const bool biased = review_correction_ms(ctx, review);
    const char *element = biased ? "hint_bias" : "hint_timing";
    const ui_name bias = leaning(ctx, "hint_bias", review->analysis.bias_ms);
    float rise = 0;
    if (review_offers(ctx, review, REVIEW_PRACTISE) ||
        review_offers(ctx, review, REVIEW_PRACTISE_2P)) {
        ui_label(ctx, "hint_practise", UI_POSE(.fade = fade));
        rise = bachi.skin->element(ctx, "hint_practise")->step_y;
    }
    ui_picture(ctx, element, UI_POSE(.fade = fade, .tint = 0xffffffff));
    ui_label(ctx, element,
             UI_POSE(.fade = fade, .step = 1, .y = rise, .text = biased ? bias.text : NULL));
}

static void draw_score_hints(bachi_ctx *ctx, const result_review *review, float fade) {
    draw_timing_hint(ctx, review, fade);
    ui_hint(ctx, ui_needs_coin(ctx) ? "hint_coin" : "hint_retry", fade);
    ui_hint(ctx, "hint_leave", fade);
}

void review_draw_ahead(bachi_ctx *ctx, const result_review *review, const ui_show *show) {
    if (!review->analysis.has_song) {
        return;
    }
    bachi.gfx->push(ctx, &(bachi_transform){BACHI_SIZED(bachi_transform), .fade = 1});
    review_draw(ctx, review, show);
    draw_menu_hints(ctx);
    draw_score_hints(ctx, review, 0);
    ui_pop(ctx);
}

void review_draw_footer(bachi_ctx *ctx, const result_review *review, const ui_show *show,
                        uint32_t seat_count) {
    if (ui_show_is_counting(show) || !review->analysis.has_song) {
        ui_show_draw_footer(ctx, show, seat_count);
        return;
    }
    ui_show_draw_indicators(ctx, seat_count);
    if (review->is_open) {
        draw_menu_hints(ctx);
    } else {
        draw_score_hints(ctx, review, 1 - ui_show_progress(show, (int)show->last_at_ms, 200));
    }
}
