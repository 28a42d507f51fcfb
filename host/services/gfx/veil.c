#include "services/gfx/veil.h"

#include "core/clock.h"
#include "services/gfx/atlas.h"
#include "services/gfx/flashes.h"
#include "services/gfx/shader.h"

#include <glad/gl.h>

/* A cell's colour is the mean of this many samples each way. */
enum { SAMPLES = 6, WIDTH = FLASH_COLUMNS * SAMPLES, HEIGHT = FLASH_ROWS * SAMPLES };

/* One triangle that covers the viewport. */
static const char vertex_source[] =
    "#version 330 core\n"
    "uniform float upwards;\n"
    "out vec2 uv;\n"
    "void main() {\n"
    "    uv = 2 * vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
    "    gl_Position = vec4((2 * uv - 1) * vec2(1, upwards), 0, 1);\n"
    "}\n";

static const char fragment_source[] = "#version 330 core\n"
                                      "uniform sampler2D veil;\n"
                                      "in vec2 uv;\n"
                                      "out vec4 pixel;\n"
                                      "void main() { pixel = texture(veil, uv); }\n";

static struct {
    bool is_on;
    GLuint program, texture, sampled_framebuffer;
    flash_memory memory;
    int64_t drawn_us;
} veil;

bool veil_start(GError **error) {
    GLuint sampled;
    glGenTextures(1, &sampled);
    atlas_shape_texture(sampled, WIDTH, HEIGHT);
    glGenFramebuffers(1, &veil.sampled_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, veil.sampled_framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, sampled, 0);
    glGenTextures(1, &veil.texture);
    atlas_shape_texture(veil.texture, FLASH_COLUMNS, FLASH_ROWS);
    veil.program = shader_link(vertex_source, fragment_source, error);
    return veil.program != 0;
}

void veil_switch(bool on) {
    veil.is_on = on;
}

bool veil_is_on(void) {
    return veil.is_on;
}

/* Bottom row first, whichever way up the frame is. */
static void measure(GLuint framebuffer, cairo_rectangle_int_t area, bool upside_down,
                    flash_grid *frame) {
    static uint8_t samples[HEIGHT][WIDTH][4];
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, veil.sampled_framebuffer);
    glBlitFramebuffer(area.x, area.y, area.x + area.width, area.y + area.height, 0,
                      upside_down ? HEIGHT : 0, WIDTH, upside_down ? 0 : HEIGHT,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, veil.sampled_framebuffer);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, samples);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int i = 0; i < 3; i++)
                frame->cells[y / SAMPLES][x / SAMPLES][i] +=
                    (float)samples[y][x][i] * (1.0F / (255 * SAMPLES * SAMPLES));
}

void veil_draw(uint32_t framebuffer, cairo_rectangle_int_t area, bool upside_down) {
    if (!veil.is_on)
        return;
    flash_grid frame = {0}, cover;
    measure(framebuffer, area, upside_down, &frame);
    int64_t now_us = clock_now();
    float elapsed_s = (float)(now_us - veil.drawn_us) / G_USEC_PER_SEC;
    veil.drawn_us = now_us;
    if (!flashes_even_out(&veil.memory, &frame, elapsed_s, &cover))
        return;
    glBindTexture(GL_TEXTURE_2D, veil.texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, FLASH_COLUMNS, FLASH_ROWS, GL_RGBA, GL_FLOAT,
                    cover.cells);
    glUseProgram(veil.program);
    glUniform1f(glGetUniformLocation(veil.program, "upwards"), upside_down ? -1 : 1);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
