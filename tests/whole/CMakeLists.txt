bachi_add_test(random_presses random_presses_test.c)
add_test(NAME screen_tables
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/screen_tables_test.sh" "${PROJECT_SOURCE_DIR}")
add_test(NAME manual_links
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/manual_links_test.sh" "${PROJECT_SOURCE_DIR}")
