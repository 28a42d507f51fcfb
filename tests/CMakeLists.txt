pkg_check_modules(cairo REQUIRED IMPORTED_TARGET cairo)
add_library(test_support STATIC support/pictures.c support/run.c support/scratch.c)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PRIVATE
    BACHI_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BACHI_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_link_libraries(test_support PUBLIC PkgConfig::cmocka PkgConfig::glib PkgConfig::jansson PkgConfig::cairo m)

# bachi_add_test(NAME SOURCE...) builds test-NAME, which may include "support/run.h".
function(bachi_add_test name)
    add_executable(test-${name} ${ARGN})
    set_target_properties(test-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(test-${name} PRIVATE test_support)
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
endfunction()

foreach(part taiko chart_check fuzz format audio host pads skin backgrounds mascot entry game live_chart practice gimmicks scores replay watch result feedback song_select extras dan_screens library packs osu dan title settings calibration drum_setup plugins sdk picture comfort gallery songs whole pace soak bench)
    add_subdirectory(${part})
endforeach()
