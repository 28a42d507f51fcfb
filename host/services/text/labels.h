/* Draws text from a cache of painted labels. Frame thread only. */
#ifndef HOST_LABELS_H
#define HOST_LABELS_H

#include <bachi/text.h>

/* Has a worker read the fonts, so that the first label need not wait for that. */
void labels_start(void);

/* These follow <bachi/text.h>. */
bachi_extent labels_draw(const bachi_label *label);
bachi_extent labels_prepare(const bachi_label *label);
/* The size that labels_draw() would return now. */
bachi_extent labels_measure(const bachi_label *label);

/* Lets go of all prepared labels. */
void labels_end_visit(void);
/* Frees the labels that only earlier visits have used. */
void labels_drop_old(void);
/* Call between frames: forgets the labels that have gone longest unused, down to a budget. */
void labels_trim(void);
/* How many labels have been sent for painting so far. */
unsigned labels_made(void);

#endif
