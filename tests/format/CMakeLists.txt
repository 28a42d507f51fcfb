bachi_add_test(format main.c branches.c commands.c limits.c notes.c saved.c sloppy.c table.c)
target_link_libraries(test-format PRIVATE taiko_test_rig)
target_compile_definitions(test-format PRIVATE BACHI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
