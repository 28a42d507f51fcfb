/* The queue of paths that have been dropped on the window. Any thread. */
#ifndef HOST_DROPPED_H
#define HOST_DROPPED_H

void dropped_add(const char *path);
/* The oldest, made absolute, or NULL. The caller frees it. */
char *dropped_take(void);

#endif
