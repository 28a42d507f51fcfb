/* Makes bachi-census: the real program, whose `stats` line gives all that the process holds.
 * Once a file named "leak" is in its folder, it leaks some of everything at each `stats`. */
#include <AL/al.h>
#include <fcntl.h>
#include <glad/gl.h>
#include <glib.h>
#include <jansson.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Names are given out from 1, and a soak uses far fewer than this. */
enum { HIGHEST_NAME = 20000, LEAKED_BYTES = 32 << 20 };

static int count_gl(GLboolean (*exists)(GLuint name)) {
    int count = 0;
    for (GLuint name = 1; name <= HIGHEST_NAME; name++)
        count += exists(name);
    return count;
}

static int count_al(ALboolean (*exists)(ALuint name)) {
    int count = 0;
    for (ALuint name = 1; name <= HIGHEST_NAME; name++)
        count += exists(name);
    return count;
}

static int count_entries(const char *folder) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

static int resident_kb(void) {
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    return (int)strtol(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL, 10);
}

static int heap_kb(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (int)((heap.uordblks + heap.hblkhd) >> 10);
}

static gpointer sleep_for_ever(gpointer unused) {
    pause();
    return unused;
}

static void leak(void) {
    static GSList *hoard;
    hoard = g_slist_prepend(hoard, g_strnfill(LEAKED_BYTES, 'x'));
    (void)open("leak", O_RDONLY | O_CLOEXEC);
    g_thread_unref(g_thread_new("leak", sleep_for_ever, NULL));
    glCreateProgram();
    alGenBuffers(1, &(ALuint){0});
    alGenSources(1, &(ALuint){0});
    /* These exist only once they have been bound. */
    GLuint texture, buffer, renderbuffer;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_1D, texture);
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    glGenRenderbuffers(1, &renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
}

/* The linker's --wrap gives it its name. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
json_t *__real_stats_report(void);
json_t *__wrap_stats_report(void);

json_t *__wrap_stats_report(void) {
    if (g_file_test("leak", G_FILE_TEST_EXISTS))
        leak();
    json_t *stats = __real_stats_report();
    json_object_update_new(
        stats, json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "resident_kb",
                         resident_kb(), "heap_kb", heap_kb(), "descriptors",
                         count_entries("/proc/self/fd"), "threads",
                         count_entries("/proc/self/task"), "gl_textures", count_gl(glIsTexture),
                         "gl_buffers", count_gl(glIsBuffer) + count_gl(glIsVertexArray),
                         "gl_framebuffers", count_gl(glIsFramebuffer) + count_gl(glIsRenderbuffer),
                         "gl_programs", count_gl(glIsProgram) + count_gl(glIsShader), "al_buffers",
                         count_al(alIsBuffer), "al_sources", count_al(alIsSource)));
    return stats;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
