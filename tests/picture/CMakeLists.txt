bachi_add_test(picture picture_test.c)
target_link_libraries(test-picture PRIVATE bachi_taiko)
add_dependencies(test-picture bachi-chart)
