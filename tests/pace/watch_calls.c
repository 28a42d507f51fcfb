/* Stands in for the C library's functions, for this program and every library that it loads. */
#include "watch.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <stddef.h>
#include <string.h>

enum { MAX_DEPTH = 48, STANDARD_ERROR = 2 };

_Thread_local bool watch_is_on;
static watch_tally tally;
static void *first_stack[MAX_DEPTH];
static int first_depth;

static bool is_in_driver(void *const *stack, int depth) {
    for (int i = 0; i < depth; i++) {
        struct dl_find_object place;
        const char *file = _dl_find_object(stack[i], &place) ? "" : place.dlfo_link_map->l_name;
        if (strstr(file, "_dri.so") || strstr(file, "/libgallium") || strstr(file, "/libLLVM") ||
            strstr(file, "/libGLX"))
            return true;
    }
    return false;
}

static void count(unsigned *counter) {
    if (!watch_is_on)
        return;
    watch_is_on = false;
    void *stack[MAX_DEPTH];
    int depth = backtrace(stack, MAX_DEPTH);
    if (!is_in_driver(stack, depth)) {
        ++*counter;
        if (!first_depth)
            memcpy(first_stack, stack, (first_depth = depth) * sizeof *stack);
    }
    watch_is_on = true;
}

watch_tally watch_take(bool explain) {
    if (explain)
        backtrace_symbols_fd(first_stack, first_depth, STANDARD_ERROR);
    watch_tally taken = tally;
    tally = (watch_tally){0};
    first_depth = 0;
    return taken;
}

/* Each of these takes at most six whole numbers or pointers, so one signature passes them all on.
 */
#define WORDS size_t a, size_t b, size_t c, size_t d, size_t e, size_t f
#define STAND_IN(name, counter, real)                                                              \
    __attribute__((visibility("default"))) size_t watched_##name(WORDS) __asm__(#name);            \
    size_t watched_##name(WORDS) {                                                                 \
        count(&tally.counter);                                                                     \
        return (real)(a, b, c, d, e, f);                                                           \
    }
#define NEXT(name) (size_t(*)(WORDS)) dlsym(RTLD_NEXT, #name)
#define FILE_CALL(name) STAND_IN(name, file_calls, NEXT(name))
/* dlsym() may itself allocate, so these go by the names that glibc keeps for the purpose. */
#define ALLOCATOR(name)                                                                            \
    size_t real_##name(WORDS) __asm__("__libc_" #name);                                            \
    STAND_IN(name, allocations, real_##name)

ALLOCATOR(malloc)
ALLOCATOR(calloc)
ALLOCATOR(realloc)
ALLOCATOR(memalign)
STAND_IN(posix_memalign, allocations, NEXT(posix_memalign))
STAND_IN(aligned_alloc, allocations, NEXT(aligned_alloc))

FILE_CALL(open)
FILE_CALL(open64)
FILE_CALL(openat)
FILE_CALL(openat64)
FILE_CALL(fopen)
FILE_CALL(fopen64)
FILE_CALL(opendir)
FILE_CALL(access)
FILE_CALL(stat)
FILE_CALL(stat64)
FILE_CALL(lstat)
FILE_CALL(lstat64)
FILE_CALL(fstatat)
FILE_CALL(statx)
FILE_CALL(readlink)
FILE_CALL(read)
FILE_CALL(pread)
FILE_CALL(pread64)
FILE_CALL(write)
FILE_CALL(pwrite)
FILE_CALL(pwrite64)
FILE_CALL(fsync)
FILE_CALL(rename)
FILE_CALL(unlink)
FILE_CALL(mkdir)
