#include "soak/soak.h"

const soak_figure soak_figures[] = {
#ifndef __SANITIZE_ADDRESS__ /* which holds freed memory back, in a heap of its own */
    {"resident_kb", "Resident memory", "KB", 1500},
    {"heap_kb", "Heap in use", "KB", 400},
#endif
    {"descriptors", "Descriptors", "", 0},
    {"threads", "Threads", "", 0},
    {"gl_textures", "OpenGL textures", "", 0},
    {"gl_buffers", "OpenGL buffers and vertex arrays", "", 0},
    {"gl_framebuffers", "OpenGL framebuffers and renderbuffers", "", 0},
    {"gl_programs", "OpenGL programs and shaders", "", 0},
    {"al_buffers", "OpenAL buffers", "", 0},
    {"al_sources", "OpenAL sources", "", 0},
    {0},
};

live *soak_start(const char *const *args) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    /* GLib's own allocator would hide small leaks in its spare blocks. */
    g_strv_builder_add_many(words, "env", "G_SLICE=always-malloc", build_path("bin/bachi-census"),
                            "--data-dir", "data", "--script", "-", "--size", "320x180", "--fps",
                            "10", "--audio-out", "/dev/null", NULL);
    if (args)
        g_strv_builder_addv(words, (const char **)args);
    g_auto(GStrv) command = g_strv_builder_end(words);
    return live_start_program((const char *const *)command);
}

json_t *soak_laps(tour *self, int laps) {
    for (int lap = 0; lap < laps; lap++)
        tour_lap(self);
    live_send(self->game, "wait 10000"); /* for notices and sounds to end */
    return live_ask(self->game, "stats");
}

double soak_growth(const soak_figure *figure, json_t *before, json_t *after) {
    return number_at(after, figure->key) - number_at(before, figure->key);
}
