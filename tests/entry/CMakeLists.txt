set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
bachi_add_plugin(goldfish goldfish.c)

foreach(subject flow costume look)
    bachi_add_test(entry-${subject} ${subject}_test.c)
endforeach()
add_dependencies(test-entry-flow goldfish)
add_dependencies(test-entry-look goldfish)
