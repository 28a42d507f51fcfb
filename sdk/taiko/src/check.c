/* Runs the readers under a checker, and looks for the files that a chart names. */
#include "checker.h"

#include <bachi/taiko/dan.h>
#include <bachi/taiko/osu.h>

static void check_file(tja_checker *checker, const char *place, const char *what,
                       const char *name) {
    if (!checker->finder || !*name)
        return;
    const check_quote quote = check_quoted(tja_text_of(name));
    switch (checker->finder->find(checker->finder->owner, name, strcmp(what, "audio") == 0)) {
    case TAIKO_FILE_FOUND:
        break;
    case TAIKO_FILE_NAMESAKE:
        check_warn(checker, place,
                   "the audio file \"%s\" is missing, so the one named after the chart plays; "
                   "write that name here",
                   quote.text);
        break;
    case TAIKO_FILE_MISSING:
        check_warn(checker, place,
                   "the %s file \"%s\" is missing; put it beside the chart, or correct the name",
                   what, quote.text);
        break;
    case TAIKO_FILE_OUTSIDE:
        check_warn(checker, place,
                   "the %s file \"%s\" is outside the chart's folder; move it beside the chart",
                   what, quote.text);
        break;
    }
}

/* A header is checked with the first body after it. Other formats have no places, and one body. */
static void check_named_file(tja_checker *checker, check_header header, const char *what,
                             const char *name) {
    const char *place = checker->body.places->headers[header];
    if (place || !checker->text)
        check_file(checker, place, what, name);
}

static void check_dan(tja_checker *checker, const taiko_body *body) {
    const check_places *places = checker->body.places;
    taiko_error error;
    const taiko_dan *dan = taiko_dan_build(checker->arena, body, &error);
    if (!dan) {
        const char *place = places->start;
        for (int number = TAIKO_MAX_EXAMS; number--;)
            place = checker->bad_exams[number] ? checker->bad_exams[number] : place;
        check_refuse(checker, place, &error);
        return;
    }
    for (uint32_t i = 0; i < dan->song_count; i++) {
        /* A song's text starts at the end of its #NEXTSONG line. */
        const taiko_body *song = dan->songs[i].course->body;
        if (song->text == body->text)
            check_named_file(checker, CHECK_WAVE, "audio", song->headers.wave);
        else
            check_file(checker, song->text, "audio", song->headers.wave);
        check_named_file(checker, CHECK_LYRICS, "lyrics", song->headers.lyrics);
    }
}

static void check_tempo(tja_checker *checker, const taiko_course *course) {
    if (!checker->text || checker->has_tempo || !*course->body->headers.wave)
        return;
    for (uint32_t i = 0; i < course->cue_count && course->cues[i].time_us <= course->start_us; i++)
        checker->has_tempo |= course->cues[i].kind == TAIKO_CUE_TEMPO;
    if (!checker->has_tempo)
        check_warn(checker, checker->body.places->start,
                   "the chart has no BPM line, so it plays at 120; add one above #START");
    checker->has_tempo = true;
}

/* Comes last, as it gives the checker a text to count lines in. */
static void check_osu(tja_checker *checker, const taiko_body *body) {
    checker->text = body->text;
    if (body->osu->lost_count)
        check_warn(checker, body->osu->first_lost,
                   "this line cannot be read, so it is left out (%u in all); correct its numbers, "
                   "or delete it",
                   body->osu->lost_count);
}

static void check_course(tja_checker *checker, const taiko_body *body, const check_places *places) {
    checker->body = (check_body){.places = places};
    const taiko_headers *headers = &body->headers;
    if (strcmp(headers->jacket, headers->background_image) != 0) /* an .osu has one for both */
        check_named_file(checker, CHECK_PREIMAGE, "jacket", headers->jacket);
    check_named_file(checker, CHECK_BGIMAGE, "background", headers->background_image);
    if (body->difficulty != TAIKO_DAN) {
        check_named_file(checker, CHECK_WAVE, "audio", headers->wave);
        check_named_file(checker, CHECK_LYRICS, "lyrics", headers->lyrics);
    }
    taiko_error error;
    const taiko_course *course =
        tja_course_build(checker->arena, body, checker->text ? checker : NULL, &error);
    if (!course) {
        check_refuse(checker, places->start, &error);
        return;
    }
    check_routes(checker, course);
    check_tempo(checker, course);
    if (body->difficulty == TAIKO_DAN)
        check_dan(checker, body);
    if (body->osu)
        check_osu(checker, body);
}

const taiko_findings *taiko_check(taiko_arena arena, const void *bytes, size_t size,
                                  const taiko_file_finder *finder) {
    tja_checker checker = {.arena = arena, .finder = finder};
    taiko_error error;
    const taiko_song *song = tja_song_read(arena, bytes, size, &checker, &error);
    if (!song)
        check_refuse(&checker, NULL, &error);
    for (uint32_t i = 0; song && i < song->body_count; i++)
        check_course(&checker, &song->bodies[i], &checker.places[i]);
    return check_list_findings(&checker);
}
