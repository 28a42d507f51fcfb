set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

add_library(bench_rows STATIC inputs.c measure.c row.c)
target_link_libraries(bench_rows PUBLIC test_support m)

# ./bench runs every program in this output folder.
function(bachi_add_bench name)
    add_executable(bench-${name} ${ARGN})
    set_target_properties(bench-${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
    target_link_libraries(bench-${name} PRIVATE bench_rows)
endfunction()

bachi_add_bench(audio audio.c audio_server.c)
target_link_libraries(bench-audio PRIVATE audio_test_files)
target_compile_definitions(bench-audio PRIVATE AL_ALEXT_PROTOTYPES)

bachi_add_bench(frames frames.c)
bachi_add_plugin(background_probe background_probe.c)
bachi_add_bench(lane lane.c)
bachi_add_bench(charts charts.c)
bachi_add_bench(reload reload.c)
bachi_add_bench(import import.c)
bachi_add_bench(song-start song_start.c)

pkg_check_modules(bench_sqlite REQUIRED IMPORTED_TARGET sqlite3)
bachi_add_bench(screens screens.c)
target_link_libraries(bench-screens PRIVATE PkgConfig::bench_sqlite)
find_package(glfw3 3.3 REQUIRED)
add_executable(empty-window empty_window.c)
set_target_properties(empty-window PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(empty-window PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(empty-window PRIVATE glad glfw)

pkg_check_modules(fake_keys REQUIRED IMPORTED_TARGET x11 xtst)
bachi_add_bench(input input.c)
target_link_libraries(bench-input PRIVATE PkgConfig::fake_keys)
bachi_add_plugin(probe input_probe.c)

bachi_add_bench(pads pads.c)
target_link_libraries(bench-pads PRIVATE fake_pads)

bachi_add_bench(library library.c)
bachi_add_plugin(library_probe library_probe.c)

bachi_add_bench(idle idle.c)
target_link_libraries(bench-idle PRIVATE test_desktop)

bachi_add_bench(evenness evenness.c)
bachi_add_plugin(steps_probe steps_probe.c)

bachi_add_bench(soak soak.c)
target_link_libraries(bench-soak PRIVATE tour)
