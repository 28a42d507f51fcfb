set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
bachi_add_plugin(settings_probe probe.c)

foreach(subject settings bindings live_settings sound_settings device_offsets command_line gathering script keys messages)
    bachi_add_test(${subject} ${subject}_test.c)
endforeach()
target_link_libraries(test-sound_settings PRIVATE audio_test_files)

foreach(subject packer batches figure)
    bachi_add_test(${subject} ${subject}_test.c)
    target_link_libraries(test-${subject} PRIVATE bachi_host)
endforeach()

foreach(subject settings bindings live_settings sound_settings device_offsets)
    add_dependencies(test-${subject} settings_probe)
endforeach()
