/* What the readers of lyrics share. */
#ifndef TAIKO_LYRICS_H
#define TAIKO_LYRICS_H

#include "support.h"
#include "syntax.h"

/* A lyric being put together. Zero is empty. What does not fit is dropped. */
typedef struct lyric_draft {
    size_t size;
    char text[TAIKO_MAX_LYRIC_BYTES + 1]; /* one more, to see whether a cut splits a character */
} lyric_draft;

void lyric_append(lyric_draft *draft, const char *bytes, size_t size);

/* A terminated copy with no blanks or line breaks at its ends. NULL if the arena runs out. */
const char *lyric_keep(const lyric_draft *draft, taiko_arena arena);

/* Text with a time to come and a time to go. It may overlap others. */
typedef struct lyric_cue {
    int64_t start_us, end_us;
    const char *text;
} lyric_cue;

/* Each adds the cues that it finds to `cues`, and returns false if the arena runs out. */
bool lyrics_read_lrc(tja_text text, taiko_arena arena, taiko_list *cues);
bool lyrics_read_vtt(tja_text text, taiko_arena arena, taiko_list *cues);

#endif
