set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

add_library(audio_test_files STATIC wave.c click_track.c)
target_include_directories(audio_test_files PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(audio_test_files PRIVATE
    DON_SOUND="${PROJECT_SOURCE_DIR}/skins/default/common/drums/taiko/don.wav")
target_link_libraries(audio_test_files PUBLIC bachi_host_audio PkgConfig::sndfile m)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
bachi_add_plugin(lounge lounge.c)

add_library(audio_test_rig STATIC rig.c)
target_link_libraries(audio_test_rig PUBLIC audio_test_files test_support)

foreach(subject clock files mix music preview screens speed no_device null_device click_sync)
    add_executable(test-audio-${subject} test_${subject}.c)
    target_link_libraries(test-audio-${subject} PRIVATE audio_test_rig)
    add_test(NAME audio-${subject} COMMAND test-audio-${subject})
    # The sanitizers cannot see into GLib's own allocator.
    set_tests_properties(audio-${subject} PROPERTIES ENVIRONMENT G_SLICE=always-malloc)
endforeach()
set_tests_properties(audio-screens PROPERTIES SKIP_RETURN_CODE 77)
target_compile_definitions(test-audio-null_device PRIVATE AL_ALEXT_PROTOTYPES)
add_dependencies(test-audio-screens lounge)
