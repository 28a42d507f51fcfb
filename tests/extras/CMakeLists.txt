bachi_add_test(extras-rules rules_test.c)
target_link_libraries(test-extras-rules PRIVATE taiko_test_rig)

bachi_add_test(extras-screens screens_test.c ../song_select/walk.c)
target_link_libraries(test-extras-screens PRIVATE audio_test_rig)
