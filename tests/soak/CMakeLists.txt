add_library(tour STATIC songs.c tour.c soak.c)
target_link_libraries(tour PUBLIC test_support audio_test_files)

add_executable(bachi-census "${PROJECT_SOURCE_DIR}/host/main.c" census.c)
target_link_libraries(bachi-census PRIVATE bachi_host)
target_link_options(bachi-census PRIVATE "LINKER:--wrap=stats_report")

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
bachi_add_plugin(gossip gossip.c)
bachi_add_test(soak soak_test.c)
target_link_libraries(test-soak PRIVATE tour)
add_dependencies(test-soak bachi-census gossip bachi_plugins)

# scripts/races builds and runs this. The program with fake pads is the one that has every thread.
add_executable(test-races EXCLUDE_FROM_ALL races_test.c)
set_target_properties(test-races PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(test-races PRIVATE tour fake_pads)
add_dependencies(test-races bachi_plugins)

add_library(glib_sync OBJECT EXCLUDE_FROM_ALL glib_sync.c)
target_link_libraries(glib_sync PRIVATE PkgConfig::glib)
if(BACHI_SANITIZE STREQUAL thread)
    target_sources(bachi-fake-pads PRIVATE $<TARGET_OBJECTS:glib_sync>)
endif()
