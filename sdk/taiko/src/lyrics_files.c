/* The syntax of LRC and WebVTT. */
#include "lyrics.h"

#include <bachi/taiko/utf8.h>
#include <stdlib.h>

/* Unlike a chart's, empty lines count. Takes one of any ending; false at the end of the text. */
static bool take_line(tja_text *text, tja_text *line) {
    if (text->at >= text->end)
        return false;
    *line = (tja_text){text->at, text->at + strcspn(text->at, "\r\n")};
    text->at = line->end + (line->end[0] == '\r' && line->end[1] == '\n' ? 2 : 1);
    return true;
}

/* Returns ten to the power of how many digits there were. */
static double take_digits(tja_text *text, double *number) {
    double scale = 1;
    for (*number = 0; tja_is_digit(tja_peek(*text)); scale *= 10)
        *number = *number * 10 + (tja_take(text) - '0');
    return scale;
}

/* Takes M:S or H:M:S, and any fraction. LRC also has M:S:fraction, which is what three numbers mean
 * there unless a fraction follows them. On failure nothing changes. */
static bool take_time(tja_text *text, bool is_lrc, int64_t *time_us) {
    tja_text rest = *text;
    double first, second = 0, third = 0, fraction = 0;
    tja_skip_blanks(&rest);
    if (take_digits(&rest, &first) == 1 || !tja_accept(&rest, ':') ||
        take_digits(&rest, &second) == 1)
        return false;
    const double third_scale = tja_accept(&rest, ':') ? take_digits(&rest, &third) : 1;
    const bool has_fraction = tja_take_word(&rest, ".") || tja_take_word(&rest, ",");
    double seconds = first * 60 + second;
    if (third_scale > 1)
        seconds = is_lrc && !has_fraction ? seconds + third / third_scale : seconds * 60 + third;
    const double scale = has_fraction ? take_digits(&rest, &fraction) : 1;
    *time_us = taiko_round_us((seconds + fraction / scale) * 1e6);
    *text = rest;
    return true;
}

static bool take_lrc_stamp(tja_text *text, const char *brackets, int64_t *time_us) {
    tja_text rest = *text;
    if (rest.at >= rest.end || *rest.at++ != brackets[0] || !take_time(&rest, true, time_us) ||
        !tja_accept(&rest, brackets[1]))
        return false;
    *text = rest;
    return true;
}

/* Karaoke files time each word, in either kind of bracket. */
static const char *keep_lrc_text(tja_text line, taiko_arena arena) {
    lyric_draft draft = {0};
    for (int64_t word_us; line.at < line.end;) {
        if (take_lrc_stamp(&line, "<>", &word_us) || take_lrc_stamp(&line, "[]", &word_us))
            line.at += draft.size && draft.text[draft.size - 1] == ' ' && *line.at == ' ';
        else
            lyric_append(&draft, line.at++, 1);
    }
    return lyric_keep(&draft, arena);
}

static bool read_lrc_line(tja_text line, taiko_arena arena, taiko_list *cues) {
    const uint32_t first = cues->count;
    for (int64_t time_us; take_lrc_stamp(&line, "[]", &time_us); tja_skip_blanks(&line)) {
        lyric_cue *cue = taiko_list_push(cues, arena, sizeof *cue);
        if (!cue)
            return false;
        cue->start_us = time_us;
    }
    const char *text = first < cues->count ? keep_lrc_text(line, arena) : "";
    for (uint32_t i = first; i < cues->count; i++)
        ((lyric_cue *)cues->items)[i].text = text;
    return text != NULL;
}

bool lyrics_read_lrc(tja_text text, taiko_arena arena, taiko_list *cues) {
    double early_ms = 0;
    for (tja_text line; take_line(&text, &line);) {
        tja_skip_blanks(&line);
        if (tja_take_word(&line, "[offset:"))
            tja_take_number(&line, &early_ms);
        else if (!read_lrc_line(line, arena, cues))
            return false;
    }
    if (!taiko_list_sort(cues, arena, sizeof(lyric_cue)))
        return false;
    /* Each lasts until a later one comes. */
    lyric_cue *all = cues->items;
    for (uint32_t i = cues->count; i-- > 0;) {
        all[i].start_us -= taiko_round_us(early_ms * 1000);
        if (i + 1 == cues->count)
            all[i].end_us = INT64_MAX;
        else
            all[i].end_us =
                all[i + 1].start_us > all[i].start_us ? all[i + 1].start_us : all[i + 1].end_us;
    }
    return true;
}

static void append_character(lyric_draft *draft, unsigned long code) {
    const taiko_character character = taiko_utf8_encode(code);
    lyric_append(draft, character.text, strlen(character.text));
}

/* Takes a character reference that comes next, and appends what it stands for. */
static bool take_entity(tja_text *line, lyric_draft *draft) {
    static const struct {
        char name[8];
        unsigned code;
    } named[] = {{"&amp;", '&'},   {"&lt;", '<'},    {"&gt;", '>'},     {"&quot;", '"'},
                 {"&apos;", '\''}, {"&nbsp;", 0xA0}, {"&lrm;", 0x200E}, {"&rlm;", 0x200F}};
    for (size_t i = 0; i < COUNT_OF(named); i++) {
        if (tja_take_word(line, named[i].name)) {
            append_character(draft, named[i].code);
            return true;
        }
    }
    tja_text rest = *line;
    if (!tja_take_word(&rest, "&#"))
        return false;
    const bool is_hex = tja_take_word(&rest, "x");
    const size_t digits = strspn(rest.at, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (!digits || rest.at[digits] != ';')
        return false;
    append_character(draft, strtoul(rest.at, NULL, is_hex ? 16 : 10));
    line->at = rest.at + digits + 1;
    return true;
}

/* Ruby text is a reading that belongs above the line, and would be nonsense within it. */
static void append_vtt_line(lyric_draft *draft, tja_text line) {
    for (bool in_reading = false; line.at < line.end;) {
        const char *close = *line.at == '<' ? line.at + 1 + strcspn(line.at + 1, "<>\r\n") : NULL;
        if (close && *close == '>' && line.at[1] != ' ') {
            if (tja_take_word(&line, "<rt"))
                in_reading = true;
            else if (tja_take_word(&line, "</r"))
                in_reading = false;
            line.at = close + 1;
        } else if (in_reading) {
            line.at++;
        } else if (*line.at != '&' || !take_entity(&line, draft)) {
            lyric_append(draft, line.at++, 1);
        }
    }
    lyric_append(draft, "\n", 1);
}

static bool read_timing(tja_text line, lyric_cue *cue) {
    if (!take_time(&line, false, &cue->start_us))
        return false;
    tja_skip_blanks(&line);
    return tja_take_word(&line, "-->") && take_time(&line, false, &cue->end_us);
}

/* Takes the lines up to an empty one, or up to the next cue's times if that was left out. */
static const char *take_vtt_text(tja_text *text, taiko_arena arena) {
    lyric_draft draft = {0};
    lyric_cue next;
    for (tja_text rest = *text, line; take_line(&rest, &line); *text = rest) {
        line = tja_trim(line);
        if (line.at == line.end || read_timing(line, &next))
            break;
        append_vtt_line(&draft, line);
    }
    return lyric_keep(&draft, arena);
}

/* No header, cue id, NOTE, STYLE or REGION may hold "-->", so all else is passed over. */
bool lyrics_read_vtt(tja_text text, taiko_arena arena, taiko_list *cues) {
    for (tja_text line; take_line(&text, &line);) {
        lyric_cue cue;
        if (!read_timing(line, &cue))
            continue;
        cue.text = take_vtt_text(&text, arena);
        lyric_cue *kept = cue.text ? taiko_list_push(cues, arena, sizeof cue) : NULL;
        if (!kept)
            return false;
        *kept = cue;
    }
    return true;
}
