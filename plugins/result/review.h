/* The timing page's flow: its menu, which leads to practice and corrects the offsets. */
#ifndef RESULT_REVIEW_H
#define RESULT_REVIEW_H

#include "analysis.h"
#include <bachi/ui/show.h>

#define REVIEW_AUDIO_OFFSET "timing.audio_offset"

typedef enum review_choice {
    REVIEW_PRACTISE,
    REVIEW_PRACTISE_2P,
    REVIEW_FIX_SONG,
    REVIEW_FIX_ALL,
    REVIEW_CLEAR,
    REVIEW_SCORES,
    REVIEW_RETRY,
    REVIEW_CONTINUE,
    REVIEW_CHOICES
} review_choice;

typedef enum review_fix { REVIEW_UNFIXED, REVIEW_FIXED_SONG, REVIEW_FIXED_ALL } review_fix;

typedef struct result_review {
    result_analysis analysis;
    bool is_open;
    int64_t turned_us, moved_us; /* on the show's clock */
    review_choice cursor;
    review_fix fix;
    bachi_event last_hit;
} result_review;

/* As ui_show_update, for both pages. */
bool review_update(bachi_ctx *ctx, result_review *review, ui_show *show, const bachi_frame *frame);

/* Whether the menu holds this just now. */
bool review_offers(bachi_ctx *ctx, const result_review *review, review_choice choice);

/* The song's own offset as it is now. */
int32_t review_song_offset_ms(bachi_ctx *ctx, const result_review *review);

/* What a correction would add to either offset. Zero if none is on offer. */
int32_t review_correction_ms(bachi_ctx *ctx, const result_review *review);

/* Its name in the report and in the layout. */
const char *review_word(review_choice choice);

void review_report(bachi_ctx *ctx, const result_review *review);

#endif
