bachi_add_test(comfort comfort_test.c)
target_link_libraries(test-comfort PRIVATE bachi_host audio_test_files)
