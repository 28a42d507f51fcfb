/* Describes a play, for the screens that show one. */
#ifndef BACHI_UI_PLAYS_H
#define BACHI_UI_PLAYS_H

#include <bachi/taiko/play.h>
#include <bachi/ui/element.h>

/* Seconds since 1970 as local time, such as "2027-01-31 18:05"; "" if that is no date. */
ui_name ui_date(int64_t seconds);

/* As the game's `scoring` argument takes it. */
static inline const char *ui_scoring_word(taiko_scoring scoring) {
    return scoring == TAIKO_SCORING_COMBO ? "combo" : "shinuchi";
}

/* Pictures in common/. For a changed speed the first is blank, to have the factor written on it. */
typedef struct ui_modifiers {
    const char *pictures[4];
    uint32_t count;
} ui_modifiers;

ui_modifiers ui_modifiers_of(const taiko_options *options);

#endif
