set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
bachi_add_plugin(hand_in hand_in.c)

foreach(subject flow boards timer)
    bachi_add_test(result-${subject} ${subject}_test.c)
endforeach()
target_link_libraries(test-result-timer PRIVATE Bachi::ui)
add_dependencies(test-result-boards hand_in)
