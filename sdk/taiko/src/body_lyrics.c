/* #LYRIC. */
#include "body.h"
#include "lyrics.h"

void body_read_lyric(body_reader *reader, tja_text argument) {
    lyric_draft draft = {0};
    argument = tja_trim(tja_without_comment(argument));
    for (const char *at = argument.at; at < argument.end; at++) {
        const bool breaks = at[0] == '\\' && at[1] == 'n';
        lyric_append(&draft, breaks ? "\n" : at, 1);
        at += breaks;
    }
    const char *text = lyric_keep(&draft, reader->arena);
    if (!text) {
        reader->failed = true;
        taiko_fail_memory(reader->error);
        return;
    }
    taiko_lyric *lyric = body_push(reader, &reader->lyrics, sizeof *lyric, "commands");
    if (lyric)
        *lyric = (taiko_lyric){body_time_us(reader), reader->path, text};
}
