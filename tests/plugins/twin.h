/* A private type that two source files have, with the same name, place and size. */
#ifndef TESTS_TWIN_H
#define TESTS_TWIN_H

typedef struct {
#ifdef TWIN_IS_SWAPPED
    int right, left;
#else
    int left, right;
#endif
} twin;

#endif
