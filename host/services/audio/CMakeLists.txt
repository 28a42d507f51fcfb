pkg_check_modules(sound_libraries REQUIRED IMPORTED_TARGET openal alsa sndfile vorbisfile libmpg123 soxr
    rubberband>=3)
find_package(Threads REQUIRED)

add_library(bachi_host_audio STATIC
    audio.c clock.c codec_mp3.c codec_sndfile.c codec_vorbis.c context.c decoder.c device.c feed.c
    jukebox.c levels.c music.c preview.c queue.c recorder.c schedule.c song.c sound.c stream.c
    stretcher.c tuning.c voices.c)
target_include_directories(bachi_host_audio PUBLIC "${PROJECT_SOURCE_DIR}/host")
target_compile_definitions(bachi_host_audio PRIVATE AL_ALEXT_PROTOTYPES)
target_link_libraries(bachi_host_audio
    PUBLIC bachi_host_language PkgConfig::glib
    PRIVATE PkgConfig::sound_libraries Threads::Threads m)
