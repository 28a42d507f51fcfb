/* An .osu file, read whole: its stars depend on its notes. */
#ifndef TAIKO_OSU_H
#define TAIKO_OSU_H

#include "body.h"

#include <bachi/taiko/osu.h>

typedef struct osu_point {
    int64_t time_us;
    double beat_us; /* of a red point; 0 for a green one */
    double speed;
    uint32_t metre;
    bool kiai;
    bool omits_bar;
} osu_point;

typedef struct osu_object {
    int64_t time_us;
    double length; /* a slider's osu! pixels over all its slides, or a spinner's microseconds */
    taiko_note_kind kind;
} osu_object;

typedef struct osu_map {
    taiko_osu summary; /* first, so that a body's `osu` leads here */
    double slider_multiplier;
    double overall_difficulty;
    taiko_list points;  /* by time */
    taiko_list objects; /* by time; at least one */
    osu_point opening;  /* the first red point, which also holds before its time */
} osu_map;

/* osu_file.c. Both take decoded text. */
bool osu_is_chart(const char *text);
const taiko_song *osu_read_song(taiko_arena arena, const char *text, taiko_error *error);

/* osu_level.c: sets the summary's density, and the body's difficulty and level. */
void osu_rate(osu_map *map, tja_text version, taiko_body *body);

/* osu_course.c: what reading a TJA body's lines would do. */
void osu_read_body(body_reader *reader, const taiko_osu *summary);

#endif
