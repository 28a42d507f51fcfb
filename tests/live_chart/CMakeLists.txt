bachi_add_test(live-chart-seek seek_test.c)
target_link_libraries(test-live-chart-seek PRIVATE taiko_test_rig)

bachi_add_test(live-chart-saving saving_test.c)
target_link_libraries(test-live-chart-saving PRIVATE audio_test_files)
add_dependencies(test-live-chart-saving game_reshaped)
