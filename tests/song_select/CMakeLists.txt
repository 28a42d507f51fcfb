set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugins")
bachi_add_plugin(select_probe probe.c)

foreach(subject browsing finding selector starting changes seats)
    bachi_add_test(song-select-${subject} test_${subject}.c walk.c)
endforeach()
add_dependencies(test-song-select-seats select_probe)
