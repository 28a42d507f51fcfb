#include "caption.h"

#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>
#include <bachi/ui/widgets.h>
#include <string.h>

static const struct {
    char mark[16];
    taiko_note_kind note;
} shown_notes[] = {
    {"{say don}", TAIKO_NOTE_DON},         {"{say ka}", TAIKO_NOTE_KA},
    {"{say big_don}", TAIKO_NOTE_BIG_DON}, {"{say big_ka}", TAIKO_NOTE_BIG_KA},
    {"{say roll}", TAIKO_NOTE_ROLL},       {"{say balloon}", TAIKO_NOTE_BALLOON},
};

/* Steps past the mark, if the text begins with it. */
static bool take(const char **text, const char *mark) {
    const size_t length = strlen(mark);
    const bool found = strncmp(*text, mark, length) == 0;
    *text += found ? length : 0;
    return found;
}

static ui_name keys_of(bachi_ctx *ctx, const game_state *game, uint32_t left, uint32_t right) {
    const ui_name first = ui_key_pair(ctx, game->seats[0].drum, left, right);
    return game->seat_count == 1
               ? first
               : ui_format("%s  ·  %s", first.text,
                           ui_key_pair(ctx, game->seats[1].drum, left, right).text);
}

/* Keys are left unnamed once the rest of the text would not fit after them. */
static void write_out(bachi_ctx *ctx, const game_state *game, const char *at, const char *end,
                      game_caption *caption) {
    size_t length = 0;
    while (at < end) {
        const bool don = take(&at, "{don}");
        if (!don && !take(&at, "{ka}")) {
            caption->text[length++] = *at++;
            continue;
        }
        const ui_name keys = don ? keys_of(ctx, game, BACHI_LEFT_DON, BACHI_RIGHT_DON)
                                 : keys_of(ctx, game, BACHI_LEFT_KA, BACHI_RIGHT_KA);
        const size_t size = strlen(keys.text);
        if (length + size + (size_t)(end - at) < sizeof caption->text) {
            memcpy(caption->text + length, keys.text, size);
            length += size;
        }
    }
}

game_caption caption_of(bachi_ctx *ctx, const game_state *game, const char *lyric) {
    game_caption caption = {.spoken = take(&lyric, "{say}")};
    for (size_t i = 0; i < sizeof shown_notes / sizeof *shown_notes && !caption.spoken; i++) {
        caption.spoken = caption.shows_note = take(&lyric, shown_notes[i].mark);
        caption.note = shown_notes[i].note;
    }
    const char *end = lyric + strlen(lyric), *mark = strstr(lyric, "{ja}");
    const char *const texts[TAIKO_LANGUAGE_COUNT] = {
        [TAIKO_LANGUAGE_PLAIN] = lyric,
        [TAIKO_LANGUAGE_EN] = "",
        [TAIKO_LANGUAGE_JA] = mark ? mark + strlen("{ja}") : "",
    };
    const char *chosen = ui_translation(ctx, texts);
    write_out(ctx, game, chosen, chosen == lyric && mark ? mark : end, &caption);
    return caption;
}
