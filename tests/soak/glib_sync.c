/* Tells ThreadSanitizer how GLib orders threads, which it does with futexes and atomics that the
 * sanitizer cannot see. Each function here stands before GLib's own, for libraries too. */
#include <dlfcn.h>
#include <glib.h>

#define SHARED __attribute__((visibility("default")))
#define GLIB(name)                                                                                 \
    ({                                                                                             \
        static void *found;                                                                        \
        (__typeof__(&(name)))find(&found, #name);                                                  \
    })

/* Relaxed, so that it orders nothing itself. */
static void *find(void **found, const char *name) {
    if (!__atomic_load_n(found, __ATOMIC_RELAXED))
        __atomic_store_n(found, dlsym(RTLD_NEXT, name), __ATOMIC_RELAXED);
    return __atomic_load_n(found, __ATOMIC_RELAXED);
}

/* The sanitizer's own, declared here as not every compiler comes with its header. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __tsan_acquire(void *address);
void __tsan_release(void *address);
void __tsan_mutex_pre_lock(void *address, unsigned flags);
void __tsan_mutex_post_lock(void *address, unsigned flags, int recursion);
int __tsan_mutex_pre_unlock(void *address, unsigned flags);
void __tsan_mutex_post_unlock(void *address, unsigned flags);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void AnnotateIgnoreWritesBegin(const char *file, int line);
void AnnotateIgnoreWritesEnd(const char *file, int line);

/* For a call that allocates GLib's own nodes, under a lock that is out of reach inside GLib. */
#define UNWATCHED(statement)                                                                       \
    do {                                                                                           \
        AnnotateIgnoreWritesBegin(__FILE__, __LINE__);                                             \
        statement;                                                                                 \
        AnnotateIgnoreWritesEnd(__FILE__, __LINE__);                                               \
    } while (0)

static void note_lock(GMutex *mutex) {
    __tsan_mutex_pre_lock(mutex, 0);
    __tsan_mutex_post_lock(mutex, 0, 0);
}

static void note_unlock(GMutex *mutex) {
    __tsan_mutex_pre_unlock(mutex, 0);
    __tsan_mutex_post_unlock(mutex, 0);
}

SHARED void g_mutex_lock(GMutex *mutex) {
    GLIB(g_mutex_lock)(mutex);
    note_lock(mutex);
}

SHARED gboolean g_mutex_trylock(GMutex *mutex) {
    const gboolean locked = GLIB(g_mutex_trylock)(mutex);
    if (locked)
        note_lock(mutex);
    return locked;
}

SHARED void g_mutex_unlock(GMutex *mutex) {
    note_unlock(mutex);
    GLIB(g_mutex_unlock)(mutex);
}

SHARED void g_cond_wait(GCond *cond, GMutex *mutex) {
    note_unlock(mutex);
    GLIB(g_cond_wait)(cond, mutex);
    note_lock(mutex);
}

SHARED gboolean g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time) {
    note_unlock(mutex);
    const gboolean signalled = GLIB(g_cond_wait_until)(cond, mutex, end_time);
    note_lock(mutex);
    return signalled;
}

/* An item orders only its sender and its receiver. */
static gpointer received(gpointer item) {
    if (item)
        __tsan_acquire(item);
    return item;
}

SHARED void g_async_queue_push(GAsyncQueue *queue, gpointer data) {
    __tsan_release(data);
    UNWATCHED(GLIB(g_async_queue_push)(queue, data));
}

SHARED gpointer g_async_queue_pop(GAsyncQueue *queue) {
    return received(GLIB(g_async_queue_pop)(queue));
}

SHARED gpointer g_async_queue_try_pop(GAsyncQueue *queue) {
    return received(GLIB(g_async_queue_try_pop)(queue));
}

SHARED gpointer g_async_queue_timeout_pop(GAsyncQueue *queue, guint64 timeout) {
    return received(GLIB(g_async_queue_timeout_pop)(queue, timeout));
}

typedef struct pool_work {
    GFunc run;
    gpointer data;
} pool_work;

static void run_pooled(gpointer item, gpointer data) {
    pool_work *work = data;
    received(item);
    work->run(item, work->data);
    __tsan_release(work);
}

SHARED GThreadPool *g_thread_pool_new(GFunc func, gpointer user_data, gint max_threads,
                                      gboolean exclusive, GError **error) {
    pool_work *work = g_memdup2(&(pool_work){func, user_data}, sizeof *work);
    GThreadPool *pool;
    UNWATCHED(pool = GLIB(g_thread_pool_new)(run_pooled, work, max_threads, exclusive, error));
    return pool;
}

SHARED gboolean g_thread_pool_push(GThreadPool *pool, gpointer data, GError **error) {
    __tsan_release(data);
    gboolean pushed;
    UNWATCHED(pushed = GLIB(g_thread_pool_push)(pool, data, error));
    return pushed;
}

SHARED gboolean g_thread_pool_move_to_front(GThreadPool *pool, gpointer data) {
    gboolean moved;
    UNWATCHED(moved = GLIB(g_thread_pool_move_to_front)(pool, data));
    return moved;
}

SHARED void g_thread_pool_free(GThreadPool *pool, gboolean immediate, gboolean wait_) {
    pool_work *work;
    UNWATCHED(work = pool->user_data; GLIB(g_thread_pool_free)(pool, immediate, wait_));
    if (wait_)
        g_free(received(work));
}

SHARED const gchar *g_intern_string(const gchar *string) {
    const gchar *interned;
    UNWATCHED(interned = GLIB(g_intern_string)(string));
    return interned;
}

static _Thread_local GThreadFunc once_function;

static gpointer run_once(gpointer once) {
    gpointer result = once_function(NULL);
    __tsan_release((void *)&((GOnce *)once)->status);
    return result;
}

/* The host gives g_once() no argument. Its fast path is an atomic read of `status`. */
SHARED gpointer g_once_impl(GOnce *once, GThreadFunc func, gpointer arg) {
    if (arg)
        return GLIB(g_once_impl)(once, func, arg);
    once_function = func;
    gpointer result = GLIB(g_once_impl)(once, run_once, once);
    __tsan_acquire((void *)&once->status);
    return result;
}

static _Thread_local GDestroyNotify box_clearer;

/* Whoever lets go last comes after all who let go before. */
static void clear_box(gpointer box) {
    __tsan_acquire(box);
    if (box_clearer)
        box_clearer(box);
}

SHARED void g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func) {
    __tsan_release(mem_block);
    box_clearer = clear_func;
    GLIB(g_atomic_rc_box_release_full)(mem_block, clear_box);
}

SHARED void g_atomic_rc_box_release(gpointer mem_block) {
    g_atomic_rc_box_release_full(mem_block, NULL);
}
