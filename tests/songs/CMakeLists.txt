pkg_check_modules(measuring REQUIRED IMPORTED_TARGET sndfile fftw3f libebur128)

bachi_add_test(songs songs_test.c recording.c onsets.c)
target_link_libraries(test-songs PRIVATE bachi_taiko PkgConfig::measuring)
target_compile_definitions(test-songs PRIVATE SONGS_FOLDER="${PROJECT_SOURCE_DIR}/songs")
add_dependencies(test-songs bachi-chart)

bachi_add_test(sounds sounds_test.c recording.c)
target_link_libraries(test-sounds PRIVATE PkgConfig::measuring)

bachi_add_test(lesson lesson_test.c ../song_select/walk.c)
