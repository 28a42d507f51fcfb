#include "services/gfx/models.h"

#include "services/gfx/figure.h"
#include "services/gfx/mesh.h"
#include "services/gfx/shader.h"

#include <glad/gl.h>
#include <string.h>

enum {
    MAX_MODELS = 8, /* as in the shader */
    MAX_PARTS = 20000,
    USUAL_PARTS = 512,
    MAX_SUPERSAMPLED_SIDE = 2048,
    TEXTURE_STEP = 64,
    /* Keeps a model's neighbour out of its filtered edge. */
    GAP = 2,
};
#define DEPTH_RANGE 8192.0F
#define NOWHERE ((box){INFINITY, INFINITY, -INFINITY, -INFINITY})

typedef struct model {
    box area;
    int left, samples; /* where it is in the texture, and its texels to a pixel */
    guint first_part, part_count;
} model;

/* Each model has a column of the texture, and is clipped to it. */
static const char vertex_source[] =
    "#version 330 core\n"
    "layout(location = 0) in vec3 corner;\n"
    "layout(location = 1) in vec3 corner_normal;\n"
    "layout(location = 2) in vec3 corner_colour;\n"
    "layout(location = 3) in float corner_model;\n"
    "uniform mat4 projections[8];\n"
    "uniform vec2 columns[8];\n"
    "noperspective out vec3 normal;\n"
    "flat out vec3 colour;\n"
    "void main() {\n"
    "    normal = corner_normal;\n"
    "    colour = corner_colour;\n"
    "    gl_Position = projections[int(corner_model)] * vec4(corner, 1);\n"
    "    vec2 column = columns[int(corner_model)];\n"
    "    gl_ClipDistance[0] = corner.x - column[0];\n"
    "    gl_ClipDistance[1] = column[1] - corner.x;\n"
    "}\n";

/* One shade and one highlight, from a lamp above and to the left. */
static const char fragment_source[] =
    "#version 330 core\n"
    "noperspective in vec3 normal;\n"
    "flat in vec3 colour;\n"
    "out vec4 pixel;\n"
    "void main() {\n"
    "    float light = dot(normal, vec3(-0.42, -0.58, 0.70));\n"
    "    float reach = length(normal);\n"
    "    vec3 toned = light < 0.12 * reach ? colour * vec3(0.86, 0.76, 0.76) : colour;\n"
    "    pixel = vec4(light > 0.965 * reach ? mix(colour, vec3(1, 0.97, 0.9), 0.25) : toned, 1);\n"
    "}\n";

static struct {
    GLuint program, vertex_array, vertex_buffer, framebuffer, texture, depth;
    GLint largest_side;
    int made_width, made_height; /* of the texture */
    int width, height;           /* that the frame's models need of it */
    GArray *parts;
    figure_store store;
    model models[MAX_MODELS];
    unsigned count;
    model under_way;
} all;

bool models_start(GError **error) {
    all.program = shader_link(vertex_source, fragment_source, error);
    all.parts = g_array_sized_new(FALSE, FALSE, sizeof(figure_part), USUAL_PARTS);
    all.store.vertices = g_array_sized_new(FALSE, FALSE, sizeof(figure_vertex), 1 << 16);
    all.store.indices = g_array_sized_new(FALSE, FALSE, sizeof(GLuint), 1 << 18);
    GLuint index_buffer;
    glGenVertexArrays(1, &all.vertex_array);
    glGenBuffers(1, &all.vertex_buffer);
    glGenBuffers(1, &index_buffer);
    glBindVertexArray(all.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, all.vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    GLsizei stride = sizeof(figure_vertex);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(figure_vertex, position));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(figure_vertex, normal));
    glVertexAttribPointer(2, 3, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (void *)offsetof(figure_vertex, colour));
    glVertexAttribPointer(3, 1, GL_UNSIGNED_BYTE, GL_FALSE, stride,
                          (void *)offsetof(figure_vertex, model));
    for (GLuint attribute = 0; attribute < 4; attribute++)
        glEnableVertexAttribArray(attribute);
    glGenFramebuffers(1, &all.framebuffer);
    glGenTextures(1, &all.texture);
    glGenRenderbuffers(1, &all.depth);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &all.largest_side);
    return all.program != 0;
}

void models_clear(void) {
    g_array_set_size(all.parts, 0);
    all.under_way = (model){.area = NOWHERE};
    all.count = all.width = all.height = 0;
}

void models_add(const bachi_solid *solid, mat4 place, float outline_pixels) {
    if (all.parts->len == MAX_PARTS || !isnormal(glm_mat4_det(place)))
        return;
    figure_part part = {*solid, .outline_pixels = outline_pixels};
    memcpy(part.place, place, sizeof part.place);
    g_array_append_val(all.parts, part);
    all.under_way.part_count++;
    box own = mesh_bounds(solid, place), *area = &all.under_way.area;
    float rim = fmaxf(outline_pixels, 0);
    *area = (box){fminf(area->left, own.left - rim), fminf(area->top, own.top - rim),
                  fmaxf(area->right, own.right + rim), fmaxf(area->bottom, own.bottom + rim)};
}

model_picture models_finish(box clip) {
    model added = all.under_way;
    all.under_way = (model){.area = NOWHERE, .first_part = all.parts->len};
    box area = box_intersect(added.area, clip);
    area = (box){floorf(area.left), floorf(area.top), ceilf(area.right), ceilf(area.bottom)};
    if (all.count == MAX_MODELS || !(area.left < area.right && area.top < area.bottom))
        return (model_picture){0};
    float width = area.right - area.left, height = area.bottom - area.top;
    added.area = area;
    added.left = all.width;
    added.samples = fmaxf(width, height) <= MAX_SUPERSAMPLED_SIDE ? 2 : 1;
    int right = added.left + (int)width * added.samples, bottom = (int)height * added.samples;
    if (right + GAP > all.largest_side)
        return (model_picture){0};
    all.models[all.count++] = added;
    all.width = right + GAP;
    all.height = MAX(all.height, bottom);
    return (model_picture){all.texture, area, {(float)added.left, 0, (float)right, (float)bottom}};
}

/* All of the texture is cleared for each frame, so it also shrinks, when a smaller model comes. */
static int side_for(int needed, int made) {
    int rounded = MIN((needed + TEXTURE_STEP - 1) / TEXTURE_STEP * TEXTURE_STEP, all.largest_side);
    return made >= needed && made <= rounded * 3 / 2 ? made : rounded;
}

static void bind_target(void) {
    glBindFramebuffer(GL_FRAMEBUFFER, all.framebuffer);
    int width = side_for(all.width, all.made_width), height = side_for(all.height, all.made_height);
    if (width == all.made_width && height == all.made_height)
        return;
    all.made_width = width;
    all.made_height = height;
    atlas_shape_texture(all.texture, width, height);
    glBindRenderbuffer(GL_RENDERBUFFER, all.depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, width, height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, all.texture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, all.depth);
}

static void send_triangles(void) {
    GArray *vertices = g_array_set_size(all.store.vertices, 0);
    GArray *indices = g_array_set_size(all.store.indices, 0);
    for (unsigned i = 0; i < all.count; i++)
        figure_build(&all.store, i,
                     &g_array_index(all.parts, figure_part, all.models[i].first_part),
                     all.models[i].part_count);
    glBindVertexArray(all.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, all.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(vertices->len * sizeof(figure_vertex)),
                 vertices->data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(indices->len * sizeof(GLuint)),
                 indices->data, GL_STREAM_DRAW);
}

static void send_places(void) {
    mat4 projections[MAX_MODELS];
    vec2 columns[MAX_MODELS];
    for (unsigned i = 0; i < all.count; i++) {
        const model *each = &all.models[i];
        float texel = 1 / (float)each->samples, left = each->area.left - (float)each->left * texel;
        glm_ortho(left, left + (float)all.made_width * texel, each->area.top,
                  each->area.top + (float)all.made_height * texel, -DEPTH_RANGE, DEPTH_RANGE,
                  projections[i]);
        glm_vec2_copy((vec2){each->area.left, each->area.right}, columns[i]);
    }
    glUniformMatrix4fv(glGetUniformLocation(all.program, "projections"), (GLsizei)all.count,
                       GL_FALSE, projections[0][0]);
    glUniform2fv(glGetUniformLocation(all.program, "columns"), (GLsizei)all.count, columns[0]);
}

static void set_tests(void (*set)(GLenum)) {
    set(GL_DEPTH_TEST);
    set(GL_CLIP_DISTANCE0);
    set(GL_CLIP_DISTANCE1);
}

void models_render(void) {
    if (all.count == 0)
        return;
    send_triangles();
    bind_target();
    glViewport(0, 0, all.made_width, all.made_height);
    glUseProgram(all.program);
    send_places();
    glDisable(GL_BLEND);
    glDepthFunc(GL_LEQUAL);
    set_tests(glEnable);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glDrawElements(GL_TRIANGLES, (GLsizei)all.store.indices->len, GL_UNSIGNED_INT, NULL);
    set_tests(glDisable);
}

void models_uv_scale(uint32_t texture, vec2 scale) {
    glm_vec2_one(scale);
    if (texture == all.texture)
        glm_vec2_div(scale, (vec2){(float)all.made_width, (float)all.made_height}, scale);
}

unsigned models_count(void) {
    return all.count;
}
