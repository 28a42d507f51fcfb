/* Small versions of screenshots, and how far two of them differ. Call from a scratch_test(). */
#ifndef TESTS_GALLERY_STILLS_H
#define TESTS_GALLERY_STILLS_H

#define STILL_SCREENSHOT_SIZE "640x360"

/* Another renderer, or a sister font, makes up to 58. A blank icon makes over 100, and most
 * pictures over 70 when moved by ten units. */
#define STILL_TOLERANCE 64

typedef struct still_gap {
    double level; /* the mean difference in the worst patch's worst channel, from 0 to 255 */
    int x, y;     /* that patch's middle, in layout units */
} still_gap;

void still_store(const char *screenshot_path, const char *still_path);
still_gap still_compare(const char *screenshot_path, const char *still_path);

#endif
