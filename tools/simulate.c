/* bachi-chart simulate: plays a course through the game's own rules. */
#include "hits_file.h"
#include "tool.h"

static char *course_name;
static gboolean use_auto;
static char *hits_path;
static char *scoring_name;

static const GOptionEntry simulate_options[] = {
    {"course", 0, 0, G_OPTION_ARG_STRING, &course_name,
     "easy, normal, hard, oni, ura, tower or dan", "C"},
    {"auto", 0, 0, G_OPTION_ARG_NONE, &use_auto, "Play perfectly", NULL},
    {"hits", 0, 0, G_OPTION_ARG_FILENAME, &hits_path,
     "Play lines such as \"525 left_ka\", in ms of audio time", "FILE"},
    {"scoring", 0, 0, G_OPTION_ARG_STRING, &scoring_name, "shinuchi (the default) or combo",
     "METHOD"},
    {0}};

static tool_status check_usage(char **files, taiko_options *options) {
    taiko_difficulty difficulty;
    if (files[1])
        return tool_wrong_usage("simulate plays one chart at a time");
    if (!course_name || !taiko_difficulty_parse(course_name, &difficulty))
        return tool_wrong_usage("simulate needs --course with %s", simulate_options[0].description);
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

static void print_result(taiko_result result) {
    taiko_word crown = taiko_crown_name(result.crown);
    taiko_word rank = taiko_rank_name(result.rank);
    tool_print_json(json_pack("{si si si si si sI si ss ss}", "good", result.good, "ok", result.ok,
                              "bad", result.bad, "roll_hits", result.roll_hits, "max_combo",
                              result.max_combo, "score", (json_int_t)result.score, "gauge",
                              result.gauge, "crown", crown.text, "rank", rank.text));
}

static tool_status run_simulate(char **files, taiko_heap *heap) {
    taiko_options options = {0};
    tool_status status = check_usage(files, &options);
    if (status != TOOL_DONE)
        return status;

    taiko_arena arena = taiko_heap_arena(heap);
    taiko_error error;
    const taiko_song *song = tool_read_song(arena, *files, &error);
    const taiko_body *body = song ? taiko_song_named_body(song, course_name, &error) : NULL;
    const taiko_course *course = body ? taiko_course_build(arena, body, &error) : NULL;
    if (!course)
        return tool_bad_input(*files, &error);

    taiko_hits hits = {0};
    if (hits_path && !read_hits(arena, &hits, &error))
        return tool_bad_input(hits_path, &error);
    taiko_play *play = taiko_play_create(arena, course, &options);
    if (!play || (use_auto && !taiko_auto_hits(arena, course, &options, &hits)))
        return tool_bad_input(*files, &(taiko_error){"there is not enough memory to play it"});

    for (uint32_t i = 0; i < hits.count; i++)
        taiko_play_hit(play, hits.items[i].time_us, hits.items[i].pad, NULL);
    taiko_play_finish(play, NULL);
    print_result(taiko_play_result(play));
    return TOOL_DONE;
}

const tool_command tool_simulate = {
    .name = "simulate",
    .arguments = "FILE --course C (--auto | --hits FILE) [--scoring combo]",
    .summary = "Plays one course and prints the result as JSON.",
    .options = simulate_options,
    .run = run_simulate,
};
