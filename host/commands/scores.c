/* `bachi scores`. */
#include "commands/commands.h"

#include "core/messages.h"
#include "services/report.h"
#include "services/scores/file.h"

#include <bachi/taiko/play.h>
#include <stdlib.h>

static json_t *describe(const bachi_play *play) {
    const char *player = roster_profile(play->key.profile).name;
    return json_pack("{s:I, s:o, s:s, s:o, s:I, s:s}", "id", (json_int_t)play->id, "title",
                     report_string(play->title), "course",
                     taiko_difficulty_name(play->key.difficulty).text, "player",
                     report_string(player ? player : ""), "score", (json_int_t)play->result.score,
                     "crown", taiko_crown_name(play->result.crown).text);
}

static void collect(const bachi_play *play, void *plays) {
    g_array_append_vals(plays, play, 1);
}

int command_scores(const options *chosen) {
    (void)chosen;
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) changes = NULL;
    g_autoptr(GArray) plays = g_array_new(FALSE, FALSE, sizeof(bachi_play));
    score_file file = {0};
    const bool sound = score_file_read_roster(&file, &changes, &error) &&
                       score_file_read_plays(&file, collect, plays, &error) &&
                       score_file_check(&file, &error);
    /* Before printing, so that a pager that has stopped reading cannot hold up a game's save. */
    score_file_close(&file);
    if (changes)
        roster_replace(changes);
    for (guint i = 0; i < plays->len; i++)
        report_print_line(describe(&g_array_index(plays, bachi_play, i)));
    return sound ? EXIT_SUCCESS : messages_fail(error);
}
