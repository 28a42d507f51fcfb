set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugins")
bachi_add_plugin(wardrobe wardrobe.c)

foreach(subject solids screens)
    bachi_add_test(mascot-${subject} ${subject}_test.c)
endforeach()
add_dependencies(test-mascot-screens wardrobe)
