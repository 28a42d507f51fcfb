bachi_add_test(chart_check check_test.c)
target_link_libraries(test-chart_check PRIVATE bachi_taiko)
add_dependencies(test-chart_check bachi-chart)
