bachi_add_test(pacing pacing_test.c)
target_link_libraries(test-pacing PRIVATE bachi_host)

bachi_add_test(collector collector_test.c)
target_link_libraries(test-collector PRIVATE bachi_host)

pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11 xtst)
add_library(test_desktop STATIC desktop.c)
target_link_libraries(test_desktop PUBLIC test_support PkgConfig::x11)

bachi_add_test(idle idle_test.c)
target_link_libraries(test-idle PRIVATE test_desktop)

# A sanitizer has a malloc of its own, which cannot be stood in for.
if(NOT BACHI_SANITIZE)
    add_executable(watched-bachi "${PROJECT_SOURCE_DIR}/host/main.c" watch_calls.c watch_frames.c)
    set_target_properties(watched-bachi PROPERTIES ENABLE_EXPORTS ON
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(watched-bachi PRIVATE bachi_host)
    foreach(function labels_trim canvas_begin message_view_draw stage_report scanner_poll lua_newstate)
        target_link_options(watched-bachi PRIVATE "LINKER:--wrap=${function}")
    endforeach()

    bachi_add_test(quiet_frames quiet_frames_test.c)
    add_dependencies(test-quiet_frames watched-bachi)
endif()
