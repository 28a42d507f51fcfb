add_executable(bachi-fake-pads "${PROJECT_SOURCE_DIR}/host/main.c" fake.c)
target_link_libraries(bachi-fake-pads PRIVATE bachi_host)
target_link_options(bachi-fake-pads PRIVATE
    "LINKER:--wrap=script_reader_line,--wrap=glfwWaitEventsTimeout,--wrap=glfwSetWindowFocusCallback")

add_library(fake_pads STATIC fake_run.c)
target_link_libraries(fake_pads PUBLIC test_support)
add_dependencies(fake_pads bachi-fake-pads)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
bachi_add_plugin(pads_probe probe.c)
bachi_add_test(pads pads_test.c)
target_link_libraries(test-pads PRIVATE fake_pads)
add_dependencies(test-pads pads_probe)
