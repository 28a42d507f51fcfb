/* Work that would stall a frame. Call these on the frame thread. */
#ifndef HOST_JOBS_H
#define HOST_JOBS_H

#include <stdbool.h>

void jobs_start(void);
/* Finishes every job first. */
void jobs_stop(void);

typedef enum job_kind {
    JOB_LOADING, /* a screen does not start without it */
    JOB_PROMPT,  /* small, and wanted soon: it jumps the queue, and holds up nothing */
    JOB_LONG,    /* may take seconds, so nothing waits for it to settle */
    JOB_KINDS
} job_kind;

/* Runs `work` on a worker, and later `finish` on the frame thread. */
void jobs_submit(job_kind kind, void (*work)(void *data), void (*finish)(void *data), void *data);
/* Finishes the jobs whose work is done. In virtual time it waits for them all, so that every run
 * gives the same frames. */
void jobs_collect(void);
bool jobs_pending(job_kind kind);

#endif
