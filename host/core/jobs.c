#include "core/jobs.h"

#include "core/clock.h"
#include "core/slice.h"
#include "faults/guard.h"

#include <glib.h>
#include <unistd.h>

enum { WORKER_NICENESS = 6 };

typedef struct job {
    void (*work)(void *data);
    void (*finish)(void *data);
    void *data;
    job_kind kind;
    bool worked;
} job;

static GThreadPool *workers;
static GQueue pending = G_QUEUE_INIT; /* in the order of submission */
static unsigned pending_counts[JOB_KINDS];
static GMutex lock;
static GCond progress;

static void run_job(gpointer data, gpointer unused) {
    (void)unused;
    /* On few cores, and with software OpenGL, a frame must come before the next title's lettering.
     */
    static _Thread_local bool has_stepped_back;
    if (!has_stepped_back) {
        slice_set(SLICE_BACKGROUND);
        has_stepped_back = nice(WORKER_NICENESS) != -1;
    }
    job *task = data;
    task->work(task->data);
    g_mutex_lock(&lock);
    task->worked = true;
    g_cond_signal(&progress);
    g_mutex_unlock(&lock);
}

void jobs_start(void) {
    /* Exclusive threads, as each lowers its own priority for good. */
    workers =
        g_thread_pool_new(run_job, NULL, CLAMP((int)g_get_num_processors(), 2, 4), TRUE, NULL);
}

/* Waiting takes the jobs in order, so that the atlas is packed the same way on every run. */
static GList *next_worked(bool wait) {
    g_mutex_lock(&lock);
    GList *link = pending.head;
    while (link && !((job *)link->data)->worked) {
        if (wait)
            g_cond_wait(&progress, &lock);
        else
            link = link->next;
    }
    g_mutex_unlock(&lock);
    return link;
}

static void collect(bool wait) {
    for (GList *link; (link = next_worked(wait));) {
        g_autofree job *task = link->data;
        g_queue_delete_link(&pending, link);
        pending_counts[task->kind]--;
        task->finish(task->data);
    }
}

void jobs_stop(void) {
    collect(true);
    g_thread_pool_free(workers, FALSE, TRUE);
}

void jobs_submit(job_kind kind, void (*work)(void *data), void (*finish)(void *data), void *data) {
    job *task = g_memdup2(&(job){work, finish, data, kind, false}, sizeof(job));
    g_queue_push_tail(&pending, task);
    pending_counts[kind]++;
    g_thread_pool_push(workers, task, NULL);
    if (kind == JOB_PROMPT)
        g_thread_pool_move_to_front(workers, task);
}

void jobs_collect(void) {
    guard_excuse(true);
    collect(clock_is_virtual());
    guard_excuse(false);
}

bool jobs_pending(job_kind kind) {
    return pending_counts[kind] > 0;
}
