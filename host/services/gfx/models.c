#include "services/gfx/models.h"

#include "services/gfx/mesh.h"
#include "services/gfx/shader.h"

#include <glad/gl.h>

enum { MAX_MODELS = 8, MAX_VERTICES = 400000, MAX_SUPERSAMPLED_SIDE = 1024, TEXTURE_STEP = 112 };
#define DEPTH_RANGE 8192.0F

typedef struct model_vertex {
    vec3 position;
    vec3 normal; /* zero takes no light or shade */
    uint8_t colour[4];
} model_vertex;

typedef struct model {
    box area;
    int width, height; /* of the part of its target that it uses */
    guint first_index, index_count;
} model;

typedef struct target {
    GLuint framebuffer, texture, depth;
    int width, height;           /* that the frame needs; they only grow */
    int made_width, made_height; /* that the texture has */
} target;

static const char vertex_source[] = "#version 330 core\n"
                                    "layout(location = 0) in vec3 corner;\n"
                                    "layout(location = 1) in vec3 corner_normal;\n"
                                    "layout(location = 2) in vec4 corner_colour;\n"
                                    "uniform mat4 projection;\n"
                                    "noperspective out vec3 normal;\n"
                                    "flat out vec3 colour;\n"
                                    "void main() {\n"
                                    "    normal = corner_normal;\n"
                                    "    colour = corner_colour.rgb;\n"
                                    "    gl_Position = projection * vec4(corner, 1);\n"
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
    GLuint program, vertex_array, vertex_buffer;
    GArray *vertices, *indices;
    model models[MAX_MODELS];
    target targets[MAX_MODELS];
    unsigned count;
    guint first_vertex, first_index; /* of the model under way */
} all;

bool models_start(GError **error) {
    all.program = shader_link(vertex_source, fragment_source, error);
    all.vertices = g_array_sized_new(FALSE, FALSE, sizeof(model_vertex), 1 << 16);
    all.indices = g_array_sized_new(FALSE, FALSE, sizeof(GLuint), 1 << 18);
    GLuint index_buffer;
    glGenVertexArrays(1, &all.vertex_array);
    glGenBuffers(1, &all.vertex_buffer);
    glGenBuffers(1, &index_buffer);
    glBindVertexArray(all.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, all.vertex_buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    GLsizei stride = sizeof(model_vertex);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, stride,
                          (void *)offsetof(model_vertex, position));
    glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride, (void *)offsetof(model_vertex, normal));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride,
                          (void *)offsetof(model_vertex, colour));
    for (GLuint attribute = 0; attribute < 3; attribute++)
        glEnableVertexAttribArray(attribute);
    for (target *each = all.targets; each < all.targets + MAX_MODELS; each++) {
        glGenFramebuffers(1, &each->framebuffer);
        glGenTextures(1, &each->texture);
        glGenRenderbuffers(1, &each->depth);
    }
    return all.program != 0;
}

void models_clear(void) {
    g_array_set_size(all.vertices, 0);
    g_array_set_size(all.indices, 0);
    all.count = all.first_vertex = all.first_index = 0;
}

static model_vertex unlit_vertex(const float *position, bachi_colour colour) {
    return (model_vertex){.position = {position[0], position[1], position[2]},
                          .colour = {colour >> 24, colour >> 16, colour >> 8, 255}};
}

/* `side` is 1 for the cells that face the player, and -1 for the others. */
static void add_surface(const mesh *grid, bachi_colour colour, float side, bool lit) {
    guint base = all.vertices->len, count = grid->rows * grid->columns;
    model_vertex *vertices =
        &g_array_index(g_array_set_size(all.vertices, base + count), model_vertex, base);
    for (guint i = 0; i < count; i++) {
        vertices[i] = unlit_vertex(grid->points[i].position, colour);
        glm_vec3_scale((float *)grid->points[i].normal, lit, vertices[i].normal);
    }
    /* Cells that face wholly the wrong way are left out here, which also serves for mirroring. */
    guint first = all.indices->len;
    GLuint *index = &g_array_index(g_array_set_size(all.indices, first + 6 * count), GLuint, first);
    for (guint a = 0; a + grid->columns < count; a++) {
        guint b = a + 1, c = a + grid->columns, d = c + 1;
        bool seen = false;
        for (int corner = 0; corner < 4 && b % grid->columns != 0; corner++)
            seen |= side * grid->points[(guint[]){a, b, c, d}[corner]].normal[2] > 0;
        for (int corner = 0; corner < 6 && seen; corner++)
            *index++ = base + (guint[]){a, b, c, b, d, c}[corner];
    }
    g_array_set_size(all.indices, index - (GLuint *)all.indices->data);
}

/* Where the surface turns away between two points: the inner and outer edge of the outline. */
static void add_outline_rung(const struct mesh_point *from, const struct mesh_point *to,
                             bachi_colour colour, float thickness) {
    float share = from->normal[2] / (from->normal[2] - to->normal[2]);
    vec3 position, outwards;
    glm_vec3_lerp((float *)from->position, (float *)to->position, share, position);
    glm_vec3_lerp((float *)from->normal, (float *)to->normal, share, outwards);
    glm_vec3_scale_as(outwards, thickness, outwards);
    model_vertex rung[2] = {unlit_vertex(position, colour), unlit_vertex(position, colour)};
    glm_vec3_add(position, outwards, rung[1].position);
    g_array_append_vals(all.vertices, rung, 2);
}

static void add_cell_outline(const struct mesh_point *top, const struct mesh_point *bottom,
                             bachi_colour colour, float thickness) {
    const struct mesh_point *corners[] = {top, top + 1, bottom + 1, bottom, top};
    GLuint first = all.vertices->len;
    for (int edge = 0; edge < 4; edge++)
        if ((corners[edge]->normal[2] > 0) != (corners[edge + 1]->normal[2] > 0))
            add_outline_rung(corners[edge], corners[edge + 1], colour, thickness);
    for (GLuint a = first; a < all.vertices->len; a += 4)
        g_array_append_vals(all.indices, (GLuint[]){a, a + 1, a + 2, a + 1, a + 3, a + 2}, 6);
}

/* The outline is a ribbon that stands out from the solid's contour, at the contour's own depth.
 * So it keeps its thickness over whatever lies just behind. */
static void add_outline(const mesh *grid, bachi_colour colour, float thickness) {
    const struct mesh_point *top = grid->points;
    for (int row = 1; row < grid->rows; row++, top++)
        for (int column = 1; column < grid->columns; column++, top++)
            add_cell_outline(top, top + grid->columns, colour, thickness);
}

void models_add(const bachi_solid *solid, mat4 place, float outline_pixels) {
    static mesh grid;
    if (all.vertices->len > MAX_VERTICES || !isnormal(glm_mat4_det(place)))
        return;
    mesh_build(&grid, solid, place);
    add_surface(&grid, solid->colour ? solid->colour : 0xffffffff, 1,
                !(solid->flags & BACHI_UNLIT));
    if (outline_pixels > 0)
        add_outline(&grid, solid->outline_colour, outline_pixels);
    /* An opening shows the inside, which is in ink too. */
    if (outline_pixels > 0 && (solid->cut_top > 0 || solid->cut_bottom > 0 || solid->gap > 0))
        add_surface(&grid, solid->outline_colour, -1, false);
}

static box bounds_inside(box clip) {
    box area = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (guint i = all.first_vertex; i < all.vertices->len; i++) {
        const float *at = g_array_index(all.vertices, model_vertex, i).position;
        area = (box){MIN(area.left, at[0]), MIN(area.top, at[1]), MAX(area.right, at[0]),
                     MAX(area.bottom, at[1])};
    }
    area = box_intersect(area, clip);
    return (box){floorf(area.left), floorf(area.top), ceilf(area.right), ceilf(area.bottom)};
}

model_picture models_finish(box clip) {
    box area = bounds_inside(clip);
    guint first_index = all.first_index;
    all.first_vertex = all.vertices->len;
    all.first_index = all.indices->len;
    if (all.count == MAX_MODELS || !(area.left < area.right && area.top < area.bottom))
        return (model_picture){0};
    int width = (int)(area.right - area.left), height = (int)(area.bottom - area.top);
    int samples = MAX(width, height) <= MAX_SUPERSAMPLED_SIDE ? 2 : 1;
    model *added = &all.models[all.count];
    *added = (model){area, width * samples, height * samples, first_index,
                     all.indices->len - first_index};
    target *into = &all.targets[all.count++];
    into->width = MAX(into->width, (added->width / TEXTURE_STEP + 1) * TEXTURE_STEP);
    into->height = MAX(into->height, (added->height / TEXTURE_STEP + 1) * TEXTURE_STEP);
    return (model_picture){into->texture,
                           area,
                           {0, 0, (float)added->width / (float)into->width,
                            (float)added->height / (float)into->height}};
}

static void bind_target(target *into) {
    glBindFramebuffer(GL_FRAMEBUFFER, into->framebuffer);
    if (into->made_width == into->width && into->made_height == into->height)
        return;
    into->made_width = into->width;
    into->made_height = into->height;
    atlas_shape_texture(into->texture, into->width, into->height);
    glBindRenderbuffer(GL_RENDERBUFFER, into->depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, into->width, into->height);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, into->texture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, into->depth);
}

void models_render(void) {
    if (all.count == 0)
        return;
    glUseProgram(all.program);
    glBindVertexArray(all.vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, all.vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(all.vertices->len * sizeof(model_vertex)),
                 all.vertices->data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(all.indices->len * sizeof(GLuint)),
                 all.indices->data, GL_STREAM_DRAW);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glClearColor(0, 0, 0, 0);
    for (unsigned i = 0; i < all.count; i++) {
        const model *each = &all.models[i];
        bind_target(&all.targets[i]);
        glViewport(0, 0, each->width, each->height);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        mat4 projection;
        glm_ortho(each->area.left, each->area.right, each->area.top, each->area.bottom,
                  -DEPTH_RANGE, DEPTH_RANGE, projection);
        glUniformMatrix4fv(glGetUniformLocation(all.program, "projection"), 1, GL_FALSE,
                           projection[0]);
        glDrawElements(GL_TRIANGLES, (GLsizei)each->index_count, GL_UNSIGNED_INT,
                       (void *)(each->first_index * sizeof(GLuint)));
    }
    glDisable(GL_DEPTH_TEST);
}

unsigned models_count(void) {
    return all.count;
}
