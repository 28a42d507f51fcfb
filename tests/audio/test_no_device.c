/* Real time with no sound card. OpenAL picks its driver once, so this is a program of its own. */
#include "audio/rig.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static void the_song_plays_on_with_one_message(void **state G_GNUC_UNUSED) {
    /* ALSA with no configuration knows no card, and is loud about it. */
    assert_true(g_file_set_contents(scratch_path("alsa.conf"), "", 0, NULL));
    g_setenv("ALSA_CONFIG_PATH", scratch_path("alsa.conf"), TRUE);
    g_setenv("ALSOFT_DRIVERS", "alsa", TRUE);
    int real_stderr = dup(STDERR_FILENO), captured = creat(scratch_path("stderr"), 0600);
    dup2(captured, STDERR_FILENO);

    rig_start((audio_config){0});
    audio_sound *sound = rig_flat_sound(480);
    audio_song_open(rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, 44100, 2}, 1), -SECOND, 1);
    audio_schedule(sound, 0, 1);
    audio_song_play(0);
    audio_song_speed(1.2);
    audio_play(sound, 1);
    audio_sound_unref(sound);
    /* Long enough for the engine to have looked for a card again. */
    RIG_AWAIT(rig_message_count() > 0 && audio_song_time(g_get_monotonic_time()) > 500 * MS);
    assert_false(audio_device().working);
    rig_stop();

    dup2(real_stderr, STDERR_FILENO);
    struct stat status;
    assert_int_equal(fstat(captured, &status), 0);
    assert_int_equal(status.st_size, 0);
    rig_assert_one_message("No sound device", "silence");
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(the_song_plays_on_with_one_message)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
