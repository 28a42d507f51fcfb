#include "lyrics.h"

#include "editing/editing.h"
#include "speech.h"
#include "view/view.h"
#include <bachi/taiko/lyrics.h>
#include <bachi/ui/services.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>
#include <bachi/ui/tower.h>
#include <string.h>

/* A song's worth of different lines is made ready before it starts. Lyrics that are typed out a
 * letter at a time have too many to keep, so the rest are asked for as they near. */
enum { PREPARED_LINES = 160, LINES_AHEAD = 16 };

static const taiko_lyrics *read_file(bachi_ctx *ctx, const game_song *song, const char *name) {
    const char *path = bachi.files->find_beside(ctx, song->path, name);
    if (!path) {
        bachi.visit->warn(ctx, "%s: its lyrics file \"%s\" is missing", song->path, name);
        return NULL;
    }
    taiko_error error;
    const bachi_file file = bachi.files->read(ctx, path, TAIKO_MAX_LYRICS_BYTES);
    const taiko_lyrics *lyrics =
        file.bytes ? taiko_lyrics_read(ui_arena(ctx), file.bytes, file.length, &error) : NULL;
    if (!lyrics) {
        bachi.visit->warn(ctx, "%s: %s", path, file.bytes ? error.text : file.error);
    }
    return lyrics;
}

void lyrics_load(bachi_ctx *ctx, game_song *song) {
    const char *name = song->course->body->headers.lyrics;
    song->lyrics = name[0] ? read_file(ctx, song, name) : NULL;
}

static const taiko_lyrics *lyrics_of(const game_song *song) {
    return song->lyrics ? song->lyrics : &song->course->lyrics;
}

static int64_t shown_us(const game_state *game) {
    return game->now.song_us + game->visual_offset_us;
}

/* NULL if there is none. */
static const taiko_lyric *current_line(const game_state *game) {
    if (taiko_tower_is_lost(taiko_play_tower(game->seats[0].play)) && game->seat_count == 1) {
        return NULL;
    }
    return taiko_lyrics_at(lyrics_of(&game->song), game->seats[0].play, shown_us(game));
}

static game_caption current_caption(bachi_ctx *ctx, const game_state *game) {
    const taiko_lyric *line = current_line(game);
    return caption_of(ctx, game, line ? line->text : "");
}

/* A Dan's exams and a replay's buttons leave no room for a speech bubble. */
static bool is_in_bubble(const game_state *game, const game_caption *caption) {
    return caption->spoken && game->mode != GAME_DAN && game->mode != GAME_REPLAY;
}

bool lyrics_call_mascot(bachi_ctx *ctx, const game_state *game) {
    const game_caption caption = current_caption(ctx, game);
    return is_in_bubble(game, &caption) && view_lanes(game) == 1;
}

void lyrics_update(bachi_ctx *ctx, game_state *game) {
    const taiko_lyric *line = current_line(game);
    const uint32_t before = game->lyric_number;
    game->lyric_number = line ? (uint32_t)(line - lyrics_of(&game->song)->lines) + 1 : 0;
    if (game->lyric_number > before && game->phase == GAME_PLAYING &&
        current_caption(ctx, game).spoken) {
        ui_sound(ctx, "voice_speak");
        ui_mascot_perform(ctx, &game->seats[0].mascot, UI_MASCOT_WAVE);
    }
}

static void draw_line(bachi_ctx *ctx, const char *element, const char *text) {
    const bachi_extent size = ui_expect_text(ctx, element, text);
    if (size.width <= 0) {
        return;
    }
    const bachi_anchor anchor = bachi.skin->element(ctx, element)->anchor;
    const bachi_element *margin = bachi.skin->element(ctx, "lyric_shade");
    ui_push(ctx, element, NULL);
    ui_picture(ctx, "lyric_shade",
               UI_POSE(.x = -anchor.x * size.width / 2, .y = -anchor.y * size.height / 2,
                       .width = size.width + margin->width,
                       .height = size.height + margin->height));
    ui_pop(ctx);
    ui_text(ctx, element, text, 0, NULL);
}

static const char *place_of(const game_state *game) {
    const bool duet = view_lanes(game) == 2;
    if (editing_shows_board(&game->editing)) {
        return duet ? "lyric_editing_duet" : "lyric_editing";
    }
    return game->mode == GAME_DAN        ? "lyric_dan"
           : game->mode == GAME_REPLAY   ? "lyric_replay"
           : game->mode == GAME_DEMO     ? "lyric_demo"
           : game->mode == GAME_PRACTICE ? "lyric_practice"
           : duet                        ? "lyric_duet"
                                         : "lyric";
}

static const char *element_of(const game_state *game, const game_caption *caption) {
    return is_in_bubble(game, caption) ? speech_words_element(caption) : place_of(game);
}

static bool is_among(const char *text, const char *const *texts, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(text, texts[i]) == 0) {
            return true;
        }
    }
    return false;
}

void lyrics_prepare(bachi_ctx *ctx, const game_state *game) {
    const taiko_lyrics *lyrics = lyrics_of(&game->song);
    const char *prepared[PREPARED_LINES];
    for (uint32_t i = 0, count = 0; i < lyrics->count && count < PREPARED_LINES; i++) {
        const char *text = lyrics->lines[i].text;
        if (!text[0] || is_among(text, prepared, count)) {
            continue;
        }
        prepared[count++] = text;
        const game_caption caption = caption_of(ctx, game, text);
        ui_prepare_text(ctx, element_of(game, &caption), caption.text);
        if (is_in_bubble(game, &caption) && caption.shows_note) {
            speech_prepare_keys(ctx, game);
        }
    }
}

void lyrics_draw(bachi_ctx *ctx, const game_state *game) {
    const taiko_lyrics *lyrics = lyrics_of(&game->song);
    const uint32_t next = taiko_lyrics_begun(lyrics, shown_us(game));
    for (uint32_t i = next; i < lyrics->count && i < next + LINES_AHEAD; i++) {
        const game_caption coming = caption_of(ctx, game, lyrics->lines[i].text);
        ui_expect_text(ctx, element_of(game, &coming), coming.text);
    }
    const game_caption caption = current_caption(ctx, game);
    const taiko_lyric *line = current_line(game);
    if (line && is_in_bubble(game, &caption)) {
        speech_draw(ctx, game, &caption, shown_us(game) - line->time_us);
    } else {
        draw_line(ctx, place_of(game), caption.text);
    }
}

void lyrics_report(bachi_ctx *ctx, const game_state *game) {
    const game_caption caption = current_caption(ctx, game);
    bachi.report->text(ctx, "lyric", caption.text[0] ? caption.text : NULL);
    bachi.report->boolean(ctx, "lyric_spoken", is_in_bubble(game, &caption));
}
