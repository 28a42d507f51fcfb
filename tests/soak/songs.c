#include "soak/songs.h"

#include "audio/wave.h"
#include "support/run.h"

#include <cairo.h>
#include <math.h>

const char *song_title(int song) {
    return scratch_text("Song %04d", song);
}

const char *song_pack(int song) {
    return scratch_path(scratch_text("pack-%04d.zip", song));
}

static void write_picture(const char *path, int song, int width, int height) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width + song, height);
    cairo_t *pen = cairo_create(surface);
    cairo_set_source_rgb(pen, song % 7 / 6.0, song % 11 / 10.0, song % 13 / 12.0);
    cairo_paint(pen);
    cairo_destroy(pen);
    assert_int_equal(cairo_surface_write_to_png(surface, path), CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(surface);
}

static double pitch_hz;

static double tone(double seconds, int channel) {
    return sin(2 * G_PI * (pitch_hz + channel) * seconds) / 4;
}

/* New text in the same few letters. Cairo keeps up to about 20 MB of glyph outlines, and a cache
 * that filled so slowly would hide a leak. */
static const char *words(int seed) {
    return scratch_text("太鼓のうた %d", seed);
}

static const char *osu_text(int song, const char *audio) {
    return scratch_text("osu file format v14\n[General]\nAudioFilename: %s\nMode: 1\n[Metadata]\n"
                        "Title:%s\nArtist:%s\nVersion:Oni\n[Events]\n0,0,\"backdrop.png\",0,0\n"
                        "[TimingPoints]\n0,250\n[HitObjects]\n0,0,250,1,0\n0,0,%d,1,2\n",
                        audio, song_title(song), words(song), 1000 + song);
}

/* Two bars of about 0.8 s. The skin's background shows in the first, and the backdrop after. */
static const char *tja_text(int song, const char *audio) {
    static const char *const backgrounds[] = {"hanami", "harbour", "matsuri", "snow", "yokai"};
    const song_use use = song % SONGS_A_LAP;
    const char *course = use == SONG_TOWER ? "Tower\nLIFE:9"
                         : use == SONG_DAN ? "Dan\nEXAM1:jb,9,5,l"
                                           : "Oni";
    const char *opening =
        use == SONG_DAN ? scratch_text("#NEXTSONG %s,,,%s,0,0,3,1\n", words(song), audio) : "";
    return scratch_text(
        "TITLE:%s %s\nBPM:%.2f\nWAVE:%s\nSCENEPRESET:%s\nPREIMAGE:jacket.png\n"
        "BGIMAGE:backdrop.png\nBGOFFSET:0.8\n%s\nCOURSE:%s\nLEVEL:%d\n"
        "BALLOON:2\n#START\n%s#LYRIC %s\n1234,\n#GOGOSTART\n#LYRIC %s\n5878,\n#END\n",
        song_title(song), words(song), 300 + song / 100.0, audio, backgrounds[use % 5],
        song % 2 ? "" : "LYRICS:a.lrc", course, 1 + song % 10, opening, words(song + 500),
        words(song + 1000));
}

static void write_song(int song) {
    static const struct {
        const char *name;
        wave_format format;
    } kinds[] = {{"a.ogg", {SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44100, 1}},
                 {"a.wav", {SF_FORMAT_WAV | SF_FORMAT_PCM_16, 48000, 2}},
                 {"a.mp3", {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 32000, 1}},
                 {"a.flac", {SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 22050, 2}}};
    const song_use use = song % SONGS_A_LAP;
    const char *audio = kinds[use % G_N_ELEMENTS(kinds)].name;
    const char *text = use == SONG_OSU ? osu_text(song, audio) : tja_text(song, audio);
    const char *folder = use == SONG_IMPORTED ? scratch_text("pack-%04d", song)
                                              : scratch_text("data/songs/%04d", song);
    scratch_write(scratch_text("%s/song.%s", folder, use == SONG_OSU ? "osu" : "tja"), text);
    scratch_write(scratch_text("%s/a.lrc", folder),
                  scratch_text("[00:00.10]%s\n[00:00.90]Line %d\n", words(song + 500), song));
    folder = scratch_path(folder);
    write_picture(scratch_text("%s/jacket.png", folder), song, 200, 200);
    write_picture(scratch_text("%s/backdrop.png", folder), song, 480, 270);
    pitch_hz = 220 + song;
    wave_write(scratch_text("%s/%s", folder, audio), kinds[use % G_N_ELEMENTS(kinds)].format, 2,
               tone);
    if (use == SONG_IMPORTED)
        assert_int_equal(
            run_program(ARGS("cmake", "-E", "tar", "cf", song_pack(song), "--format=zip", folder),
                        NULL)
                ->status,
            0);
}

void songs_write(int laps) {
    for (int song = 0; song < laps * SONGS_A_LAP; song++)
        write_song(song);
}
