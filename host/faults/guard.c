#include "faults/guard.h"

#include "faults/note.h"
#include "faults/restart.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <glib.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED true
#else
#define SANITIZED false
#endif

enum { TICKS_PER_SECOND = 10, HANG_SIGNAL = SIGUSR2, HANDLER_SECONDS = 5, MAX_STACK = 128 };

static pthread_t guarded_thread;
/* Changes at each call, and is zero outside one. */
static atomic_uint call_number;
static atomic_int call_seconds;
static atomic_bool excused;

static bool is_in_guest(void) {
    return pthread_equal(pthread_self(), guarded_thread) && call_number != 0;
}

/* The handler and the kernel's trampoline come first, and then the instruction that faulted. The
 * rest are return addresses, which belong to the instruction before. */
static inline __attribute__((always_inline)) void record_stack(fault *found) {
    enum { FAULTING_FRAME = 2 };
    void *stack[MAX_STACK];
    int depth = backtrace(stack, MAX_STACK);
    for (int i = 0; i < depth && found->frame_count < NOTE_FRAMES; i++) {
        Dl_info place;
        if (dladdr(stack[i], &place) && strcmp(place.dli_fname, found->site.loaded_path) == 0)
            found->frames[found->frame_count++] =
                (uintptr_t)stack[i] - (uintptr_t)place.dli_fbase - (i != FAULTING_FRAME);
    }
}

static void on_signal(int number) {
    if (!is_in_guest()) {
        if (number == HANG_SIGNAL)
            return;
        static const char message[] = "bachi: a fault outside any plugin has ended the program\n";
        (void)!write(STDERR_FILENO, message, sizeof message - 1);
        signal(number, SIG_DFL);
        void *stack[32];
        backtrace_symbols_fd(stack, backtrace(stack, G_N_ELEMENTS(stack)), STDERR_FILENO);
        raise(number);
    }
    /* Walking a smashed stack can fault too, which comes back here with the cause already set. */
    if (note->fault.cause == FAULT_NONE) {
        note->fault.cause = number == HANG_SIGNAL ? FAULT_HANG : number;
        alarm(HANDLER_SECONDS);
        record_stack(&note->fault);
    }
    restart_process();
}

static void on_exit_call(void) {
    if (is_in_guest()) {
        note->fault.cause = FAULT_EXIT;
        record_stack(&note->fault);
        restart_process();
    }
}

static bool is_being_debugged(void) {
    g_autofree char *status = NULL;
    return g_file_get_contents("/proc/self/status", &status, NULL, NULL) &&
           !strstr(status, "TracerPid:\t0\n");
}

/* It counts its own ticks, so that time spent suspended is not held against anyone. */
static gpointer watch_for_hangs(gpointer unused) {
    unsigned watched = 0;
    for (int ticks = 0;; g_usleep(G_USEC_PER_SEC / TICKS_PER_SECOND)) {
        unsigned number = call_number;
        ticks = number && number == watched ? ticks + !excused : 0;
        watched = number;
        if (ticks >= call_seconds * TICKS_PER_SECOND && ticks > 0) {
            ticks = 0;
            if (!is_being_debugged())
                pthread_kill(guarded_thread, HANG_SIGNAL);
        }
    }
    return unused;
}

void guard_start(void) {
    guarded_thread = pthread_self();
    if (SANITIZED || note_descriptor() < 0)
        return;
    /* An overflowed stack has no room for a handler. */
    static char handler_stack[256 << 10];
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    /* The first backtrace loads a library, which a handler must not do. */
    backtrace((void *[1]){0}, 1);
    static const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, HANG_SIGNAL};
    struct sigaction action = {.sa_handler = on_signal,
                               .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &action, NULL);
    atexit(on_exit_call);
    g_thread_unref(g_thread_new("watchdog", watch_for_hangs, NULL));
}

static void begin_call(guard_patience patience) {
    static unsigned calls;
    call_seconds = patience;
    calls = calls % G_MAXINT + 1;
    call_number = calls;
}

void guard_enter_plugin(const char *path, const char *loaded_path, const char *screen,
                        const char *callback, guard_patience patience) {
    fault_site *site = &note->fault.site;
    g_strlcpy(site->plugin_path, path, sizeof site->plugin_path);
    g_strlcpy(site->loaded_path, loaded_path, sizeof site->loaded_path);
    g_strlcpy(site->screen, screen ? screen : "", sizeof site->screen);
    g_strlcpy(site->callback, callback, sizeof site->callback);
    begin_call(patience);
}

void guard_leave_plugin(void) {
    call_number = 0;
    note->fault.site.plugin_path[0] = note->fault.site.loaded_path[0] = '\0';
}

void guard_enter_skin(const char *path) {
    g_strlcpy(note->fault.site.skin_file, path, sizeof note->fault.site.skin_file);
    if (!note->fault.site.plugin_path[0])
        begin_call(GUARD_LOADING_SECONDS);
}

void guard_leave_skin(void) {
    if (!note->fault.site.plugin_path[0])
        call_number = 0;
    note->fault.site.skin_file[0] = '\0';
}

void guard_excuse(bool on) {
    excused = on;
}
