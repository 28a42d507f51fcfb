/* The least that an OpenGL game does: the yardstick for starting and for memory. Like a script's
 * `state`, it prints a line once it has drawn, and ends with its input. */
#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow *window = glfwCreateWindow(1280, 720, "Empty", NULL, NULL);
    if (!window)
        return EXIT_FAILURE;
    glfwMakeContextCurrent(window);
    gladLoadGL(glfwGetProcAddress);
    glClear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
    puts("{}");
    fflush(stdout);
    while (getchar() != EOF)
        continue;
    glfwTerminate();
    return EXIT_SUCCESS;
}
