/* Watches each frame of play, and adds the totals to a script's `state` as `watch`. The linker
 * sends the host's calls of a few functions here first. */
#include "watch.h"

#include "core/clock.h"
#include "services/gfx/renderer.h"
#include "services/library/scanner.h"

#include <jansson.h>
#include <lua.h>

#define WRAP(result, name, parameters)                                                             \
    result real_##name parameters __asm__("__real_" #name);                                        \
    result wrapped_##name parameters __asm__("__wrap_" #name);                                     \
    result wrapped_##name parameters

enum { NOT_PLAYING = -1, DRAWN_EVERY = 64, MAX_EXPLAINED = 12 };

static watch_tally total;
static unsigned frames, explained;
static lua_Alloc lua_allocator;

WRAP(json_t *, stage_report, (void)) {
    watch_is_on = false;
    json_t *state = real_stage_report();
    json_object_set_new(state, "watch",
                        json_pack("{s:i, s:i, s:i}", "frames", frames, "allocations",
                                  total.allocations, "file_calls", total.file_calls));
    return state;
}

/* Which of a Dan's songs is being played, or else 0. */
static int song_in_play(void) {
    json_auto_t *state = real_stage_report();
    if (g_strcmp0(json_string_value(json_object_get(state, "state")), "PLAYING") != 0)
        return NOT_PLAYING;
    const json_t *dan = json_object_get(state, "dan");
    return json_is_true(json_object_get(dan, "interlude"))
               ? NOT_PLAYING
               : (int)json_number_value(json_object_get(dan, "song"));
}

/* A frame's first call. A frame is play if the same song is being played before it and after. */
WRAP(void, labels_trim, (void)) {
    static int song_before = NOT_PLAYING;
    watch_is_on = false;
    int song = song_in_play();
    bool was_play = song != NOT_PLAYING && song == song_before;
    watch_tally tally = watch_take(was_play && explained < MAX_EXPLAINED);
    if (was_play) {
        frames++;
        explained += tally.allocations || tally.file_calls;
        total.allocations += tally.allocations;
        total.file_calls += tally.file_calls;
    }
    song_before = song;
    watch_is_on = song != NOT_PLAYING;
    real_labels_trim();
}

/* In virtual time a frame is seldom seen, and so would draw nothing. */
WRAP(void, canvas_begin, (int width, int height, bool seen)) {
    (void)seen;
    real_canvas_begin(width, height, true);
}

/* A frame's last call. In virtual time this thread goes on to run the script and the mixer; on the
 * real clock the whole loop is watched. */
WRAP(void, message_view_draw, (bool developing)) {
    real_message_view_draw(developing);
    if (!clock_is_virtual())
        return;
    if (watch_is_on && frames % DRAWN_EVERY == 0)
        renderer_present();
    watch_is_on = false;
}

/* In virtual time this does the work of the library's thread. */
WRAP(scanner_news, scanner_poll, (bool wanted)) {
    bool was_on = watch_is_on;
    watch_is_on &= !clock_is_virtual();
    scanner_news news = real_scanner_poll(wanted);
    watch_is_on = was_on;
    return news;
}

static void *allocate_unwatched(void *data, void *block, size_t old_size, size_t new_size) {
    bool was_on = watch_is_on;
    watch_is_on = false;
    void *moved = lua_allocator(data, block, old_size, new_size);
    watch_is_on = was_on;
    return moved;
}

WRAP(lua_State *, lua_newstate, (lua_Alloc allocator, void *data)) {
    lua_allocator = allocator;
    return real_lua_newstate(allocate_unwatched, data);
}
