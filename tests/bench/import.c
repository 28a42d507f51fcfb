/* Times `bachi import` of a pack of songs with their audio, into an empty library. */
#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/row.h"

enum { SONGS = 12, ROUNDS = 3 };

static void measure(int songs) {
    inputs_write_songs("pack", 0, songs);
    const char *megabytes = shell("for song in pack/*/*; do cp \"$1\" \"$song\"; done &&"
                                  " zip -qr1 pack.zip pack && rm -r pack && du -m pack.zip",
                                  inputs_audio(1));
    double import_ms[ROUNDS], unzip_ms[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        unzip_ms[round] = command_ms("unzip -q pack.zip -d \"$1\"", "unzipped");
        import_ms[round] =
            command_ms("\"$1\" --data-dir data import pack.zip", build_path("bin/bachi"));
        shell("rm -r data \"$1\"", "unzipped");
    }
    shell("rm \"$1\"", "pack.zip");
    ROW(scratch_text("`bachi import` of %d songs, %.0f MB", songs, g_ascii_strtod(megabytes, NULL)),
        quantile(import_ms, ROUNDS, 0.5), AGAINST("`unzip`", quantile(unzip_ms, ROUNDS, 0.5)),
        OUR_TARGET(1));
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    rows_group("Importing a zip, until its songs are indexed");
    measure(SONGS);
    measure(10 * SONGS);
    return rows_end();
}
