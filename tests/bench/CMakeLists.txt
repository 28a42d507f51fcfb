set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_library(bench_rows STATIC pace.c row.c)
target_link_libraries(bench_rows PUBLIC test_support)

# ./bench runs every program in this output folder.
function(bachi_add_bench name)
    add_executable(bench-${name} ${ARGN})
    set_target_properties(bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
    target_link_libraries(bench-${name} PRIVATE bench_rows)
endfunction()

bachi_add_bench(audio audio.c audio_server.c)
target_link_libraries(bench-audio PRIVATE audio_test_files)
target_compile_definitions(bench-audio PRIVATE AL_ALEXT_PROTOTYPES
    BACHI_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/bachi"
    BUNDLED_SONG="${PROJECT_SOURCE_DIR}/songs/Folk/soran-bushi/soran-bushi.ogg")

bachi_add_bench(frames frames.c)
bachi_add_bench(lane lane.c)
bachi_add_bench(charts charts.c)
bachi_add_bench(reload reload.c)
bachi_add_bench(screens screens.c)

pkg_check_modules(fake_keys REQUIRED IMPORTED_TARGET x11 xtst)
bachi_add_bench(input input.c)
target_link_libraries(bench-input PRIVATE PkgConfig::fake_keys)
bachi_add_plugin(probe input_probe.c)

bachi_add_bench(pads pads.c)
target_link_libraries(bench-pads PRIVATE fake_pads)

bachi_add_bench(library library.c)
bachi_add_plugin(library_probe library_probe.c)
