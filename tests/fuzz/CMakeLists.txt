option(BACHI_FUZZ "Link the fuzz targets with libFuzzer, as scripts/fuzz does" OFF)

add_library(fuzz_support OBJECT fuzz.c song.c)
target_link_libraries(fuzz_support PUBLIC bachi_taiko PkgConfig::glib)
if(BACHI_FUZZ)
    target_link_options(fuzz_support INTERFACE -fsanitize=fuzzer)
else()
    target_sources(fuzz_support PRIVATE mutate.c)
endif()

# bachi_add_fuzzer(NAME [SOURCE...]) builds fuzz-NAME from NAME.c; fuzz.h says what else it needs.
function(bachi_add_fuzzer name)
    add_executable(fuzz-${name} ${name}.c ${ARGN})
    set_target_properties(fuzz-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(fuzz-${name} PRIVATE fuzz_support)
    add_test(NAME fuzz_${name} COMMAND fuzz-${name} seeds/${name} ${name}.dict
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

bachi_add_fuzzer(tja)
bachi_add_fuzzer(osu)
bachi_add_fuzzer(folder)
bachi_add_fuzzer(lyrics)

bachi_add_fuzzer(replay)
target_include_directories(fuzz-replay PRIVATE "${PROJECT_SOURCE_DIR}/sdk/taiko/src")

bachi_add_fuzzer(hits "${PROJECT_SOURCE_DIR}/tools/hits_file.c")
target_include_directories(fuzz-hits PRIVATE "${PROJECT_SOURCE_DIR}/tools")

bachi_add_fuzzer(dan_json "${PROJECT_SOURCE_DIR}/host/services/library/dan_file.c")
target_include_directories(fuzz-dan_json PRIVATE "${PROJECT_SOURCE_DIR}/host")
target_link_libraries(fuzz-dan_json PRIVATE bachi_sdk PkgConfig::jansson)

bachi_add_fuzzer(names "${PROJECT_SOURCE_DIR}/host/services/packs/entry_names.c")
target_link_libraries(fuzz-names PRIVATE bachi_chart_files)
