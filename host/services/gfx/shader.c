#include "services/gfx/shader.h"

#include "core/errors.h"
#include "faults/guard.h"
#include "services/files.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHADER_BYTES = 8 << 10 };

static const char vertex_source[] = "#version 330 core\n"
                                    "layout(location = 0) in vec2 corner;\n"
                                    "layout(location = 1) in vec2 corner_uv;\n"
                                    "layout(location = 2) in vec4 corner_tint;\n"
                                    "uniform mat4 projection;\n"
                                    "uniform float scale;\n"
                                    "uniform vec2 uv_scale;\n"
                                    "out vec4 tint;\n"
                                    "out vec2 uv, position;\n"
                                    "void main() {\n"
                                    "    uv = corner_uv * uv_scale;\n"
                                    "    position = corner / scale;\n"
                                    "    tint = corner_tint;\n"
                                    "    gl_Position = projection * vec4(corner, 0, 1);\n"
                                    "}\n";

/* Mesa 22's software renderer has a fast path for so simple a shader. It needs inputs with no
 * qualifier, and draws wrong colours unless the tint is the first. */
static const char fragment_head[] = "#version 330 core\n"
                                    "uniform sampler2D atlas;\n"
                                    "in vec4 tint;\n"
                                    "in vec2 uv, position;\n"
                                    "out vec4 pixel;\n";

static const char plain_main[] = "void main() { pixel = texture(atlas, uv) * tint; }\n";
static const char untinted_main[] = "void main() { pixel = texture(atlas, uv); }\n";

/* A skin's function sees straight alpha, as a paint program shows it. */
static const char skin_head[] = "uniform vec4 params[4];\n"
                                "#line 1\n";
static const char skin_main[] = "\nvoid main() {\n"
                                "    vec4 texel = texture(atlas, uv);\n"
                                "    texel.rgb /= max(texel.a, 0.001);\n"
                                "    vec4 shaded = clamp(shade(texel, position), 0.0, 1.0);\n"
                                "    pixel = vec4(shaded.rgb * shaded.a, shaded.a) * tint;\n"
                                "}\n";

static bool attach(GLuint program, GLenum stage, const char *const *sources, GLsizei count,
                   GError **error) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, count, sources, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[1024] = "";
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || REFUSE(error, "%s", g_strchomp(log));
}

static bool link_program(GLuint program, GError **error) {
    glLinkProgram(program);
    GLuint shaders[2];
    GLsizei count;
    glGetAttachedShaders(program, G_N_ELEMENTS(shaders), &count, shaders);
    while (count-- > 0) /* which frees them */
        glDetachShader(program, shaders[count]);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    char log[1024] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || REFUSE(error, "%s", g_strchomp(log));
}

static GLuint build(const char *vertex, const char *const *fragment_sources, GLsizei count,
                    GError **error) {
    GLuint program = glCreateProgram();
    if (attach(program, GL_VERTEX_SHADER, &vertex, 1, error) &&
        attach(program, GL_FRAGMENT_SHADER, fragment_sources, count, error) &&
        link_program(program, error))
        return program;
    glDeleteProgram(program);
    return 0;
}

uint32_t shader_link(const char *vertex, const char *fragment, GError **error) {
    return build(vertex, &fragment, 1, error);
}

uint32_t shader_link_plain(bool tinted, GError **error) {
    return build(vertex_source,
                 (const char *[]){fragment_head, tinted ? plain_main : untinted_main}, 2, error);
}

/* Nothing can interrupt a shader, so a skin's must be sure to end: no loops, and no preprocessor to
 * hide one. GLSL has no recursion. */
static bool check_finite(const char *path, const char *source, GError **error) {
    g_autoptr(GRegex) tokens =
        g_regex_new("//[^\\n\\r\\\\]*|/\\*[^\\\\]*?\\*/|(\\b(?:for|while|do)\\b|[#\\\\])",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(tokens, source, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = -1, line = 1;
        if (!g_match_info_fetch_pos(match, 1, &start, NULL) || start < 0)
            continue;
        for (int i = 0; i < start; i++)
            line += source[i] == '\n';
        return REFUSE(error, "%s:%d: a skin's shader may have no loop, # or backslash", path, line);
    }
    return true;
}

bool shader_load(const char *path, uint32_t *program, GError **error) {
    g_autoptr(GBytes) file = files_load(path, MAX_SHADER_BYTES, error);
    if (!file)
        return false;
    const char *source = files_skip_mark(g_bytes_get_data(file, NULL));
    if (!check_finite(path, source, error))
        return false;
    if (!GLAD_GL_VERSION_3_3) /* no window: nothing will be drawn */
        return true;
    g_autoptr(GError) cause = NULL;
    guard_enter_skin(path);
    GLuint fresh = build(vertex_source,
                         (const char *[]){fragment_head, skin_head, source, skin_main}, 4, &cause);
    guard_leave_skin();
    if (cause) {
        /* Drivers begin with "0:LINE" or "0(LINE)". */
        const char *digits = strstr(cause->message, "0:");
        long line = strtol((digits ? digits : cause->message) + 2, NULL, 10);
        return REFUSE(error, "%s:%ld: %s", path, MAX(line, 1), cause->message);
    }
    shader_delete(*program);
    *program = fresh;
    return true;
}

void shader_delete(uint32_t program) {
    if (program)
        glDeleteProgram(program);
}

void shader_release_compiler(void) {
    if (GLAD_GL_ARB_ES2_compatibility)
        glReleaseShaderCompiler();
}
