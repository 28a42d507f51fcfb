#include "soak/tour.h"

#include "soak/songs.h"

enum { MOST_TRIES = 60 };

static const char *reported(const tour *self, const char *path) {
    json_t *state = live_state(self->game);
    assert_string_equal(text_at(state, "error"), "null");
    return json_find(state, path) ? text_at(state, path) : "";
}

static bool is(const tour *self, const char *path, const char *value) {
    return g_str_equal(reported(self, path), value);
}

static void press_until(const tour *self, const char *action, const char *path, const char *value) {
    for (int presses = 0; !is(self, path, value); presses++) {
        if (presses == MOST_TRIES)
            fail_msg("%s never came to %s: %.700s", path, value, reported(self, ""));
        live_send(self->game, "press %s\nwait 100", action);
    }
}

/* Virtual time draws only the frames that are asked for. */
static void draw(const tour *self) {
    live_send(self->game, "screenshot frame.png");
}

static void arrive(tour *self, const char *screen) {
    live_send(self->game, "until screen %s", screen);
    draw(self);
    self->screens++;
}

static void go(tour *self, const char *action, const char *screen) {
    press_until(self, action, "screen", screen);
    arrive(self, screen);
}

static void open_mode(tour *self, const char *box, const char *screen) {
    press_until(self, "right", "selection", box);
    live_send(self->game, "press confirm");
    arrive(self, screen);
}

/* Leaves the cursor on the tour's next song, and gives its number. */
static int find_song(tour *self) {
    const int song = self->songs++;
    live_send(self->game, "press search\nuntil state SEARCHING\ntype %s\nuntil items 1",
              song_title(song));
    draw(self);
    press_until(self, "confirm", "state", "BROWSING");
    assert_contains(reported(self, "selection"), song_title(song));
    return song;
}

static void open_song(const tour *self) {
    live_send(self->game, "wait 500"); /* for the preview and the jacket */
    draw(self);
    press_until(self, "confirm", "state", "SONG_SELECTED");
}

static void drum(tour *self) {
    if (self->meanwhile)
        self->meanwhile(self);
    for (int i = 0; i < 4 && is(self, "state", "PLAYING"); i++) {
        live_send(self->game, "wait 400\npress p1.left_don\npress p2.right_ka\nwait 200\n"
                              "press p1.right_ka\npress p2.right_don");
        draw(self);
    }
}

static void start(tour *self, const char *course) {
    press_until(self, "right", "seats.0.column", course);
    live_send(self->game, "press confirm");
    arrive(self, "game");
}

static void finish(tour *self, const char *results, const char *next) {
    if (is(self, "screen", "game") && !*reported(self, "replay.player")) /* hits work its buttons */
        drum(self);
    for (int waits = 0; is(self, "screen", "game"); waits++) {
        assert_in_range(waits, 0, MOST_TRIES);
        live_send(self->game,
                  is(self, "state", "FINISHED") ? "press confirm\nwait 200" : "wait 400");
    }
    arrive(self, results);
    live_send(self->game, "wait 300");
    draw(self);
    go(self, "back", next);
}

static void play_next(tour *self, const char *course) {
    find_song(self);
    open_song(self);
    start(self, course);
    finish(self, "result", "song_select");
}

/* Does that with the song's stored play, from the board of plays. */
static void play_from_history(tour *self, const char *action, const char *reported_part) {
    open_song(self);
    press_until(self, "page_down", "history.step", "course");
    press_until(self, "confirm", "history.step", "action");
    draw(self);
    press_until(self, "right", "history.action", action);
    live_send(self->game, "press confirm");
    arrive(self, "game");
    assert_string_equal(reported(self, reported_part), "Player 1");
}

static void switch_auto(const tour *self, const char *value) {
    press_until(self, "left", "seats.0.column", "modifiers");
    press_until(self, "confirm", "seats.0.row", "auto");
    press_until(self, "right", "seats.0.auto", value);
    press_until(self, "confirm", "seats.0.row", "null");
}

static void play_auto(tour *self) {
    find_song(self);
    open_song(self);
    switch_auto(self, "1");
    start(self, "oni");
    finish(self, "result", "song_select");
    open_song(self);
    switch_auto(self, "0");
    press_until(self, "back", "state", "BROWSING");
}

static void play_dan(tour *self) {
    find_song(self);
    live_send(self->game, "press confirm");
    arrive(self, "dan_select");
    live_send(self->game, "press confirm");
    arrive(self, "game");
    finish(self, "dan_result", "dan_select");
    go(self, "back", "song_select");
}

static void play_alone(tour *self) {
    open_mode(self, "Game", "song_select");
    play_next(self, "oni");
    play_next(self, "oni");
    play_from_history(self, "watch", "replay.player");
    finish(self, "result", "song_select");
    play_next(self, "oni");
    play_from_history(self, "race", "ghost.player");
    finish(self, "result", "song_select");
    play_auto(self);
    play_next(self, "tower");
    play_next(self, "oni");
    play_dan(self);
    live_send(self->game, "drop %s", song_pack(self->songs));
    play_next(self, "oni");
    go(self, "back", "entry");
}

static void play_duet(tour *self) {
    live_send(self->game, "press p2.left_don");
    open_mode(self, "Game", "song_select_2p");
    find_song(self);
    open_song(self);
    press_until(self, "p2.right_ka", "seats.1.column", "oni");
    press_until(self, "p2.left_don", "seats.1.confirmed", "true");
    start(self, "oni");
    finish(self, "result", "song_select_2p");
    go(self, "back", "entry");
}

static void join(const tour *self) {
    press_until(self, "back", "state", "SELECT_SIDE");
    press_until(self, "confirm", "state", "SELECT_MODE");
}

static void practise(tour *self) {
    open_mode(self, "Practice", "practice");
    find_song(self);
    open_song(self);
    start(self, "oni");
    live_send(self->game, "press pause\nuntil state PAUSED\npress down");
    press_until(self, "right", "practice.choice", "loop");
    live_send(self->game, "press confirm");
    press_until(self, "right", "practice.choice", "speed");
    live_send(self->game, "press confirm");
    press_until(self, "right", "practice.song_speed", "1.3");
    live_send(self->game, "press confirm");
    press_until(self, "pause", "state", "PLAYING");
    drum(self);
    for (int waits = 0; !*reported(self, "practice.passes.1.number"); waits++) {
        assert_in_range(waits, 0, MOST_TRIES);
        live_send(self->game, "wait 500");
    }
    go(self, "back", "practice");
    go(self, "back", "entry");
}

static void adjust(tour *self) {
    open_mode(self, "Settings", "settings");
    press_until(self, "right", "section", "sound");
    live_send(self->game, "press confirm");
    press_until(self, "down", "selection", "audio.device");
    live_send(self->game, "press right"); /* in real time, there is another to open */
    press_until(self, "back", "state", "SECTIONS");
    press_until(self, "left", "section", "timing");
    live_send(self->game, "press confirm");
    press_until(self, "down", "selection", "timing.audio_offset");
    live_send(self->game, "press right");
    press_until(self, "up", "selection", "calibration");
    go(self, "confirm", "calibration");
    live_send(self->game, "press confirm\nuntil state TAPPING\npress p1.left_don\nwait 700");
    draw(self);
    go(self, "back", "settings");
    go(self, "back", "entry");
}

void tour_lap(tour *self) {
    go(self, "confirm", "entry");
    join(self);
    play_alone(self);
    play_duet(self);
    join(self);
    practise(self);
    adjust(self);
    go(self, "back", "title");
    assert_int_equal(self->songs % SONGS_A_LAP, 0);
}
