#include "services/gfx/renderer.h"

#include "core/errors.h"
#include "services/gfx/batches.h"
#include "services/gfx/models.h"
#include "services/gfx/shader.h"
#include "services/gfx/veil.h"

#include <bachi/base.h>
#include <cairo.h>
#include <cglm/cglm.h>
#include <glad/gl.h>

/* Mesa splits a longer run through the middle of a rectangle, and then takes none for one. */
enum { MAX_RUN_VERTICES = 4092 };
/* In one frame, with the models' and the veil's. */
enum { QUEUED_PASSES = 6 };

static struct {
    GLuint program, untinted_program, vertex_array, vertex_buffer, kept;
    bool wants_release;
    int width, height;
    cairo_rectangle_int_t area;
} frame;

static void describe_vertices(void) {
    glGenVertexArrays(1, &frame.vertex_array);
    glBindVertexArray(frame.vertex_array);
    glGenBuffers(1, &frame.vertex_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, frame.vertex_buffer);
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(vertex), (void *)offsetof(vertex, x));
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(vertex), (void *)offsetof(vertex, u));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(vertex),
                          (void *)offsetof(vertex, colour));
    for (GLuint attribute = 0; attribute < 3; attribute++)
        glEnableVertexAttribArray(attribute);
}

bool renderer_start(void (*(*load)(const char *name))(void), GError **error) {
    if (!gladLoadGL(load) || !GLAD_GL_VERSION_3_3)
        return REFUSE(error, "this graphics driver lacks OpenGL 3.3");
    frame.program = shader_link_plain(true, error);
    frame.untinted_program = frame.program ? shader_link_plain(false, error) : 0;
    if (!frame.untinted_program)
        return false;
    describe_vertices();
    /* With premultiplied colour, additive light is an alpha of zero and needs no other mode. */
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
    return models_start(error) && veil_start(error);
}

void renderer_clear(void) {
    batches_clear(frame.area.width, frame.area.height);
    if (frame.program) /* or else there is no window */
        models_clear();
}

float renderer_resize(int width, int height) {
    frame.width = width;
    frame.height = height;
    float scale = fminf((float)width / BACHI_WIDTH, (float)height / BACHI_HEIGHT);
    frame.area.width = (int)lroundf(BACHI_WIDTH * scale);
    frame.area.height = (int)lroundf(BACHI_HEIGHT * scale);
    frame.area.x = (width - frame.area.width) / 2;
    frame.area.y = (height - frame.area.height) / 2;
    return scale;
}

static void draw_batch(const batch *run, mat4 projection) {
    GLuint program = run->shader.program ? run->shader.program
                     : run->is_untinted  ? frame.untinted_program
                                         : frame.program;
    glUseProgram(program);
    (run->is_opaque ? glDisable : glEnable)(GL_BLEND);
    glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, projection[0]);
    glUniform1f(glGetUniformLocation(program, "scale"), (float)frame.area.width / BACHI_WIDTH);
    glUniform4fv(glGetUniformLocation(program, "params"), BACHI_SHADER_PARAMS / 4,
                 run->shader.params);
    vec2 uv_scale;
    models_uv_scale(run->texture, uv_scale);
    glUniform2fv(glGetUniformLocation(program, "uv_scale"), 1, uv_scale);
    glBindTexture(GL_TEXTURE_2D, run->texture);
    for (int done = 0; done < run->count; done += MAX_RUN_VERTICES)
        glDrawArrays(GL_TRIANGLES, run->first + done, MIN(run->count - done, MAX_RUN_VERTICES));
}

/* Draws from that batch on, as far as `last_pass`. Returns the next batch. */
static unsigned draw_passes(unsigned index, int last_pass, GLuint framebuffer,
                            cairo_rectangle_int_t area, mat4 projection) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindVertexArray(frame.vertex_array);
    glViewport(area.x, area.y, area.width, area.height);
    for (const batch *run; (run = batches_at(index)) && run->pass <= last_pass;) {
        draw_batch(run, projection);
        const batch *next = batches_at(++index);
        if (next && next->pass != run->pass)
            glFlush();
    }
    return index;
}

/* A PNG's rows run downwards and OpenGL's upwards, so a saved frame is drawn upside down. */
static void draw(GLuint framebuffer, cairo_rectangle_int_t area, bool upside_down) {
    mat4 projection;
    glm_ortho(0, (float)area.width, upside_down ? 0 : (float)area.height,
              upside_down ? (float)area.height : 0, -1, 1, projection);
    int count;
    const vertex *vertices = batches_vertices(&count);
    glBindBuffer(GL_ARRAY_BUFFER, frame.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(vertex)), vertices, GL_STREAM_DRAW);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    unsigned next = draw_passes(0, 0, framebuffer, area, projection);
    /* A software renderer fills that pass while this thread prepares the models. */
    models_render();
    draw_passes(next, G_MAXINT, framebuffer, area, projection);
}

/* Mesa's software renderer has a slot for each pass in its queue, and a slot holds on to its
 * textures until it is next used. The last slots seldom are, so this fills them all with nothing.
 */
static void release_memory(void) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindVertexArray(frame.vertex_array);
    const vertex nothing[3] = {0};
    glBindBuffer(GL_ARRAY_BUFFER, frame.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, sizeof nothing, nothing, GL_STREAM_DRAW);
    glUseProgram(frame.untinted_program);
    glBindTexture(GL_TEXTURE_2D, 0);
    for (int pass = 0; pass < QUEUED_PASSES + 2; pass++) {
        glClear(GL_COLOR_BUFFER_BIT);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glFlush();
    }
    glFinish();
}

void renderer_present(void) {
    if (frame.wants_release)
        release_memory();
    frame.wants_release = false;
    draw(0, frame.area, false);
    veil_draw(0, frame.area, false);
}

/* Returns a new framebuffer, which is left bound. */
static GLuint draw_into(GLuint *texture, int width, int height, cairo_rectangle_int_t area) {
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    if (!*texture)
        glGenTextures(1, texture);
    atlas_shape_texture(*texture, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, *texture, 0);
    draw(framebuffer, area, true);
    return framebuffer;
}

uint32_t renderer_keep_frame(void) {
    int width = frame.area.width, height = frame.area.height;
    GLuint framebuffer =
        draw_into(&frame.kept, width, height, (cairo_rectangle_int_t){0, 0, width, height});
    glDeleteFramebuffers(1, &framebuffer);
    glFinish(); /* or this frame and the next would take twice QUEUED_PASSES between them */
    return frame.kept;
}

void renderer_drop_kept_frame(void) {
    glDeleteTextures(1, &frame.kept);
    frame.kept = 0;
    renderer_release_memory();
}

void renderer_release_memory(void) {
    frame.wants_release = true;
}

bool renderer_save(const char *path, GError **error) {
    GLuint texture = 0;
    GLuint framebuffer = draw_into(&texture, frame.width, frame.height, frame.area);
    veil_draw(framebuffer, frame.area, true);
    cairo_surface_t *picture =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, frame.width, frame.height);
    glReadPixels(0, 0, frame.width, frame.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 cairo_image_surface_get_data(picture));
    cairo_surface_mark_dirty(picture);
    cairo_status_t status = cairo_surface_write_to_png(picture, path);
    cairo_surface_destroy(picture);

    glDeleteFramebuffers(1, &framebuffer);
    glDeleteTextures(1, &texture);
    return status == CAIRO_STATUS_SUCCESS ||
           REFUSE(error, "cannot save %s: %s", path, cairo_status_to_string(status));
}

unsigned renderer_draw_calls(void) {
    unsigned calls = models_count() > 0;
    for (unsigned i = 0; batches_at(i); i++)
        calls += (batches_at(i)->count + MAX_RUN_VERTICES - 1) / MAX_RUN_VERTICES;
    return calls;
}
