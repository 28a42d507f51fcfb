/* Starts programs and talks to them. */
#include "run.h"

#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

enum { PATIENCE_US = 60 * G_USEC_PER_SEC, POLL_US = 5000 };

struct live {
    GSubprocess *process;
    GDataInputStream *out;
    const char *err_path;
    int pid;
};

static void release_json(gpointer value) {
    json_decref(value);
}

static void release_live(gpointer data) {
    live *game = data;
    g_subprocess_force_exit(game->process);
    g_subprocess_wait(game->process, NULL, NULL);
    g_object_unref(game->out);
    g_object_unref(game->process);
    g_free(game);
}

static void die_with_parent(gpointer unused) {
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

const char *private_display(void) {
    static GSubprocess *server;
    static char display[16];
    if (server)
        return display;
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    server = g_subprocess_launcher_spawnv(launcher,
                                          ARGS("Xvfb", "-displayfd", "1", "-screen", "0",
                                               "1920x1080x24", "-noreset", "-nolisten", "tcp"),
                                          NULL);
    assert_non_null(server);
    g_autoptr(GDataInputStream) out = g_data_input_stream_new(g_subprocess_get_stdout_pipe(server));
    g_autofree char *number = g_data_input_stream_read_line(out, NULL, NULL, NULL);
    assert_non_null(number);
    g_snprintf(display, sizeof display, ":%s", number);
    return display;
}

static live *start(const char *const *argv, const char *input_path) {
    static int count;
    signal(SIGPIPE, SIG_IGN);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE | (input_path ? 0 : G_SUBPROCESS_FLAGS_STDIN_PIPE));
    const char *err_path = scratch_path(scratch_text(".stderr-%d", count++));
    g_subprocess_launcher_set_stderr_file_path(launcher, err_path);
    if (input_path)
        g_subprocess_launcher_set_stdin_file_path(launcher, input_path);
    g_subprocess_launcher_set_cwd(launcher, scratch_path(""));
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    /* Never the developer's own desktop, speakers or files. */
    g_subprocess_launcher_setenv(launcher, "DISPLAY", private_display(), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_DATA_HOME", scratch_path("xdg/data"), TRUE);
    g_subprocess_launcher_setenv(launcher, "XDG_CONFIG_HOME", scratch_path("xdg/config"), TRUE);
    g_subprocess_launcher_setenv(launcher, "LANGUAGE", "en", TRUE);
    g_subprocess_launcher_setenv(launcher, "ALSOFT_DRIVERS", "null", FALSE);
    GSubprocess *process = g_subprocess_launcher_spawnv(launcher, argv, NULL);
    if (!process)
        fail_msg("cannot start %s", argv[0]);
    const char *pid = g_subprocess_get_identifier(process);
    live game = {process, g_data_input_stream_new(g_subprocess_get_stdout_pipe(process)), err_path,
                 pid ? (int)strtol(pid, NULL, 10) : 0};
    return scratch_keep(g_memdup2(&game, sizeof game), release_live);
}

const char *const *bachi_command(const char *const *args) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add_many(words, build_path("bin/bachi"), "--data-dir", scratch_path("data"),
                            "--script", "-", NULL);
    if (args)
        g_strv_builder_addv(words, (const char **)args);
    return scratch_keep(g_strv_builder_end(words), (GDestroyNotify)g_strfreev);
}

live *live_start_program(const char *const *argv) {
    return start(argv, NULL);
}

live *live_start(const char *const *args) {
    return live_start_program(bachi_command(args));
}

int live_pid(const live *game) {
    return game->pid;
}

bool live_offer(live *game, const char *lines) {
    return g_output_stream_printf(g_subprocess_get_stdin_pipe(game->process), NULL, NULL, NULL,
                                  "%s\n", lines);
}

void live_send(live *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *lines = scratch_keep(g_strdup_vprintf(format, arguments), g_free);
    va_end(arguments);
    if (!live_offer(game, lines))
        fail_msg("the game has ended:\n%.900s", read_text(game->err_path));
}

static json_t *ask_unless_over(live *game, const char *command) {
    g_autofree char *line = live_offer(game, command)
                                ? g_data_input_stream_read_line(game->out, NULL, NULL, NULL)
                                : NULL;
    return line ? scratch_keep(json_loads(line, 0, NULL), release_json) : NULL;
}

json_t *live_state_unless_over(live *game) {
    return ask_unless_over(game, "state");
}

json_t *live_ask(live *game, const char *command) {
    json_t *answer = ask_unless_over(game, command);
    if (!answer)
        fail_msg("the game gave no answer:\n%.900s", read_text(game->err_path));
    return answer;
}

json_t *live_state(live *game) {
    return live_ask(game, "state");
}

int live_descriptor_count(const live *game) {
    g_autoptr(GDir) listing = g_dir_open(scratch_text("/proc/%d/fd", game->pid), 0, NULL);
    int count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

static json_t *await(live *game, const char *path, const char *value, bool whole) {
    for (int64_t end_us = g_get_monotonic_time() + PATIENCE_US;; g_usleep(POLL_US)) {
        json_t *state = live_state(game);
        const char *found = json_find(state, path) ? text_at(state, path) : NULL;
        if (found && (whole ? strcmp(found, value) == 0 : strstr(found, value) != NULL))
            return state;
        if (g_get_monotonic_time() > end_us)
            fail_msg("%s never came to \"%s\": %s", path, value, text_at(state, ""));
    }
}

json_t *live_await(live *game, const char *path, const char *value) {
    return await(game, path, value, true);
}

json_t *live_await_part(live *game, const char *path, const char *part) {
    return await(game, path, part, false);
}

const run *live_finish(live *game) {
    GOutputStream *input = g_subprocess_get_stdin_pipe(game->process);
    if (input)
        g_output_stream_close(input, NULL, NULL);
    run *result = scratch_keep(g_new0(run, 1), g_free);
    result->states = scratch_keep(json_array(), release_json);
    GString *out = g_string_new(NULL);
    for (char *line; (line = g_data_input_stream_read_line(game->out, NULL, NULL, NULL));
         g_free(line)) {
        g_string_append_printf(out, "%s\n", line);
        json_array_append_new(result->states, json_loads(line, 0, NULL));
    }
    result->out = scratch_keep(g_string_free(out, FALSE), g_free);
    g_subprocess_wait(game->process, NULL, NULL);
    result->status = g_subprocess_get_if_exited(game->process)
                         ? g_subprocess_get_exit_status(game->process)
                         : 128 + g_subprocess_get_term_sig(game->process);
    result->err = read_text(game->err_path);
    return result;
}

const run *run_program(const char *const *argv, const char *input) {
    return live_finish(start(argv, scratch_write(".stdin", input ? input : "")));
}

const run *run_bachi(const char *script, const char *const *args) {
    return run_program(bachi_command(args), script);
}

const run *play(const char *script, const char *const *args) {
    const run *result = run_bachi(script, args);
    if (result->status != 0) {
        fputs(result->err, stderr);
        fail_msg("bachi exited with %d", result->status);
    }
    return result;
}

size_t listed_plays(void) {
    const run *listing = run_command("scores");
    assert_int_equal(listing->status, 0);
    return json_array_size(listing->states);
}

json_t *state_at(const run *result, int index) {
    json_t *state = json_array_get(
        result->states, index < 0 ? json_array_size(result->states) + index : (size_t)index);
    if (!state)
        fail_msg("there is no state %d in:\n%.400s\n%.400s", index, result->out, result->err);
    return state;
}
