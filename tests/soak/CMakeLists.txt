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

# scripts/races runs this. The program with fake pads is the one that has every thread.
if(BACHI_SANITIZE STREQUAL thread)
    target_sources(bachi-fake-pads PRIVATE glib_sync.c)
    bachi_add_test(races races_test.c)
    target_link_libraries(test-races PRIVATE tour fake_pads)
    add_dependencies(test-races bachi_plugins)
endif()
