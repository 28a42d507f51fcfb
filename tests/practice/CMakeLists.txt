bachi_add_test(practice-rules rules_test.c)
target_link_libraries(test-practice-rules PRIVATE taiko_test_rig)

bachi_add_test(practice-screen screen_test.c)
target_link_libraries(test-practice-screen PRIVATE audio_test_files)
add_dependencies(test-practice-screen game_reshaped)
