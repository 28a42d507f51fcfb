add_library(sdk_support STATIC project.c)
target_compile_definitions(sdk_support PRIVATE
    CMAKE_PROGRAM="${CMAKE_COMMAND}" C_COMPILER="${CMAKE_C_COMPILER}")
target_link_libraries(sdk_support PUBLIC test_support)

foreach(subject install new_screen tutorial abi)
    bachi_add_test(sdk_${subject} ${subject}_test.c)
    target_link_libraries(test-sdk_${subject} PRIVATE sdk_support)
    add_dependencies(test-sdk_${subject} programs)
endforeach()

bachi_add_test(run_script run_script_test.c)
bachi_add_test(sdk_text text_test.c)
target_link_libraries(test-sdk_text PRIVATE Bachi::ui)

# These two are checked by compiling them, under the project's own warnings.
add_library(sdk_compile_checks OBJECT abi_pins.c "${PROJECT_SOURCE_DIR}/sdk/template/screen.c")
target_link_libraries(sdk_compile_checks PRIVATE bachi_ui)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/plugins")
bachi_add_plugin(elder elder.c)
add_dependencies(test-sdk_abi elder sdk_compile_checks)
