set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

bachi_add_plugin(browser browser.c)
foreach(subject commands lists changes)
    bachi_add_test(library-${subject} ${subject}_test.c rig.c)
    add_dependencies(test-library-${subject} browser)
endforeach()
