/* Finds room for rectangles in a page, on shelves, and takes it back. It knows no OpenGL. */
#ifndef HOST_PACKER_H
#define HOST_PACKER_H

#include <stdbool.h>

typedef struct packer packer;

packer *packer_new(int width, int height);
void packer_free(packer *page);
/* While they come from the tallest down, any gap on a shelf is used, however much too tall. */
void packer_expect_sorted(packer *page, bool sorted);
bool packer_place(packer *page, int width, int height, int *x, int *y);
/* Frees the rectangle that was placed at (x, y). */
void packer_remove(packer *page, int x, int y);

#endif
