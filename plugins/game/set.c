#include "set.h"

#include <bachi/taiko/osu.h>
#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>
#include <string.h>

typedef struct gathered_set {
    taiko_song song;
    taiko_body bodies[1 + BACHI_LIBRARY_COURSES];
} gathered_set;

static taiko_body on_course(const taiko_song *chart, taiko_difficulty difficulty) {
    taiko_body body = *chart->bodies;
    body.difficulty = difficulty;
    body.headers.level = taiko_osu_stars(body.osu->density, difficulty);
    return body;
}

/* NULL if it has gone or been spoilt since it was listed. */
static const taiko_song *read_other(bachi_ctx *ctx, const char *path) {
    const bachi_file file = bachi.files->read(ctx, path, TAIKO_MAX_CHART_BYTES);
    const taiko_song *chart =
        file.bytes ? taiko_song_read(ui_arena(ctx), file.bytes, file.length, NULL) : NULL;
    return chart && chart->bodies->osu ? chart : NULL;
}

const taiko_song *set_gather(bachi_ctx *ctx, const char *path, const taiko_song *chart) {
    const char *files[BACHI_LIBRARY_COURSES];
    gathered_set *set = chart->bodies->osu && bachi.library->course_files(ctx, path, files)
                            ? bachi.visit->alloc(ctx, sizeof *set)
                            : NULL;
    if (!set) {
        return chart;
    }
    set->song = (taiko_song){.headers = chart->headers, .bodies = set->bodies, .body_count = 1};
    for (taiko_difficulty each = 0; each <= TAIKO_URA; each++) {
        if (files[each] && strcmp(files[each], path) == 0) {
            set->bodies[0] = on_course(chart, each);
            continue;
        }
        const taiko_song *other = files[each] ? read_other(ctx, files[each]) : NULL;
        if (other) {
            set->bodies[set->song.body_count++] = on_course(other, each);
        }
    }
    return &set->song;
}
