/* bachi-chart simulate: plays a course through the game's own rules. */
#include "hits_file.h"
#include "tool.h"
#include "verify.h"

#include <bachi/taiko/dan.h>
#include <bachi/taiko/tower.h>

static char *course_name;
static gboolean use_auto;
static char *hits_path;
static char *scoring_name;
static char *replay_path;
static char *data_dir;

static const GOptionEntry simulate_options[] = {
    {"course", 0, 0, G_OPTION_ARG_STRING, &course_name, TOOL_COURSES, "C"},
    {"auto", 0, 0, G_OPTION_ARG_NONE, &use_auto, "Play perfectly", NULL},
    {"hits", 0, 0, G_OPTION_ARG_FILENAME, &hits_path,
     "Play lines such as \"525 left_ka\", in ms of audio time", "FILE"},
    {"scoring", 0, 0, G_OPTION_ARG_STRING, &scoring_name, "shinuchi (the default) or combo",
     "METHOD"},
    {"replay", 0, 0, G_OPTION_ARG_FILENAME, &replay_path, "Verify this replay on the chart",
     "FILE"},
    {"data-dir", 0, 0, G_OPTION_ARG_FILENAME, &data_dir,
     "Look for a replay's chart as bachi --data-dir does", "DIR"},
    {0}};

static tool_status check_usage(taiko_options *options) {
    taiko_difficulty difficulty;
    if (!course_name || !taiko_difficulty_parse(course_name, &difficulty))
        return tool_wrong_usage("simulate needs --course with " TOOL_COURSES);
    if (use_auto == (hits_path != NULL))
        return tool_wrong_usage("simulate needs either --auto or --hits FILE");
    if (scoring_name && g_ascii_strcasecmp(scoring_name, "combo") == 0)
        options->scoring = TAIKO_SCORING_COMBO;
    else if (scoring_name && g_ascii_strcasecmp(scoring_name, "shinuchi") != 0)
        return tool_wrong_usage("--scoring takes shinuchi or combo, not \"%s\"", scoring_name);
    return TOOL_DONE;
}

static bool read_hits(taiko_arena arena, taiko_hits *hits, taiko_error *error) {
    g_autoptr(GByteArray) bytes = tool_read_file(hits_path, MAX_HITS_FILE_BYTES, error);
    return bytes && hits_file_read(arena, bytes->data, bytes->len, hits, error);
}

static json_t *result_json(taiko_result result) {
    taiko_word crown = taiko_crown_name(result.crown);
    taiko_word rank = taiko_rank_name(result.rank);
    return json_pack("{si si si si si sI si ss ss}", "good", result.good, "ok", result.ok, "bad",
                     result.bad, "roll_hits", result.roll_hits, "max_combo", result.max_combo,
                     "score", (json_int_t)result.score, "gauge", result.gauge, "crown", crown.text,
                     "rank", rank.text);
}

/* Plays to the end, on auto or with hits in whose times the play's audio starts at `audio_us`. */
static bool play_through(taiko_arena arena, taiko_play *play, taiko_hits hits, int64_t audio_us) {
    const taiko_options options = taiko_play_options(play);
    if (use_auto && !taiko_auto_hits(arena, taiko_play_course(play), &options, &hits))
        return false;
    for (uint32_t i = 0; i < hits.count; i++)
        taiko_play_hit(play, hits.items[i].time_us - (use_auto ? 0 : audio_us), hits.items[i].pad,
                       NULL);
    taiko_play_finish(play, NULL);
    return true;
}

/* Where a song's audio starts in `whole`, the Dan course as one body. */
static int64_t audio_start_us(const taiko_course *whole, const taiko_dan *dan, uint32_t song) {
    int64_t time_us = whole->end_us + TAIKO_DAN_INTERVAL_US;
    for (uint32_t i = song; i < dan->song_count; i++)
        time_us -= dan->songs[i].course->end_us + TAIKO_DAN_INTERVAL_US;
    return time_us;
}

static taiko_hits take_hits_before(taiko_hits *hits, int64_t time_us) {
    taiko_hits taken = {hits->items, 0};
    for (; hits->count && hits->items->time_us < time_us; hits->items++, hits->count--)
        taken.count++;
    return taken;
}

/* NULL if the arena runs out. */
static json_t *play_dan(taiko_arena arena, const taiko_course *whole, const taiko_dan *dan,
                        taiko_hits hits) {
    taiko_attempt *attempt = taiko_attempt_create(arena, dan, NULL);
    if (!attempt)
        return NULL;
    json_auto_t *songs = json_array();
    do {
        const uint32_t song = taiko_attempt_song(attempt);
        const int64_t until_us = audio_start_us(whole, dan, song + 1) - TAIKO_DAN_INTERVAL_US / 2;
        if (!play_through(arena, taiko_attempt_play(attempt, song),
                          take_hits_before(&hits, until_us), audio_start_us(whole, dan, song)))
            return NULL;
        json_array_append_new(songs, result_json(taiko_attempt_result(attempt, (int32_t)song)));
    } while (taiko_attempt_next(attempt));
    json_t *result = result_json(taiko_attempt_result(attempt, TAIKO_WHOLE_COURSE));
    const taiko_word grade = taiko_standing_name(taiko_attempt_grade(attempt));
    json_object_set_new(result, "grade", json_string(grade.text));
    json_object_set(result, "songs", songs);
    return result;
}

static json_t *play_json(const taiko_play *play) {
    json_t *result = result_json(taiko_play_result(play));
    const taiko_tower tower = taiko_play_tower(play);
    if (tower.full_lives)
        json_object_update_new(result, json_pack("{si si si}", "lives", tower.lives, "floor",
                                                 tower.floor, "floors", tower.floors));
    return result;
}

static json_t *play_course(taiko_arena arena, const taiko_course *course,
                           const taiko_options *options, taiko_hits hits) {
    taiko_play *play = taiko_play_create(arena, course, options);
    return play && play_through(arena, play, hits, 0) ? play_json(play) : NULL;
}

static tool_status verify(taiko_arena arena, const char *path, const char *chart_path) {
    if (course_name || use_auto || hits_path || scoring_name)
        return tool_wrong_usage("a replay takes none of --course, --auto, --hits and --scoring");
    taiko_rerun *rerun = verify_open(arena, path, chart_path, data_dir);
    if (!rerun)
        return TOOL_BAD_INPUT;
    taiko_error error;
    const bool verified = taiko_rerun_verify(rerun, &error);
    const taiko_replay *replay = rerun->replay;
    json_t *result = play_json(rerun->play);
    json_object_update_new(result,
                           json_pack("{so ss so sI sb}", "title", tool_json_text(replay->title),
                                     "course", taiko_difficulty_name(replay->seat.difficulty).text,
                                     "player", tool_json_text(replay->player), "recorded_score",
                                     (json_int_t)replay->result.score, "verified", verified));
    tool_print_json(result);
    return verified ? TOOL_DONE : tool_bad_input(path, &error);
}

/* A replay under any other name is known by its bytes. A pipe can be read only once. */
static bool is_replay(const char *path) {
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autoptr(GByteArray) start = g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                      ? tool_read_file(path, 0, &(taiko_error){0})
                                      : NULL;
    return g_str_has_suffix(name, TAIKO_REPLAY_EXTENSION) ||
           (start && taiko_replay_is(start->data, start->len));
}

static tool_status run_simulate(char **files, taiko_heap *heap) {
    taiko_arena arena = taiko_heap_arena(heap);
    if (files[1])
        return tool_wrong_usage("simulate plays one chart at a time");
    if (replay_path)
        return verify(arena, replay_path, *files);
    if (is_replay(*files))
        return verify(arena, *files, NULL);

    taiko_options options = {0};
    tool_status status = check_usage(&options);
    if (status != TOOL_DONE)
        return status;
    taiko_error error;
    const taiko_song *song = tool_read_song(arena, *files, &error);
    const taiko_body *body = song ? taiko_song_named_body(song, course_name, &error) : NULL;
    const taiko_course *course = body ? taiko_course_build(arena, body, &error) : NULL;
    const bool is_dan = course && body->difficulty == TAIKO_DAN;
    const taiko_dan *dan = is_dan ? taiko_dan_build(arena, body, &error) : NULL;
    if (!course || (is_dan && !dan))
        return tool_bad_input(*files, &error);

    taiko_hits hits = {0};
    if (hits_path && !read_hits(arena, &hits, &error))
        return tool_bad_input(hits_path, &error);
    json_t *result =
        dan ? play_dan(arena, course, dan, hits) : play_course(arena, course, &options, hits);
    if (!result)
        return tool_bad_input(*files, &(taiko_error){"there is not enough memory to play it"});
    tool_print_json(result);
    return TOOL_DONE;
}

const tool_command tool_simulate = {
    .name = "simulate",
    .arguments = "FILE --course C (--auto | --hits FILE) [--scoring combo]\n"
                 "    | FILE.replay | CHART --replay FILE",
    .summary = "Plays one course, or verifies a replay, and prints the result as JSON.",
    .options = simulate_options,
    .run = run_simulate,
};
