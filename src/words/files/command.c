#include "words/files/command.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"

enum { READ_END, WRITE_END };

/* `files` become its standard three. Returns an errno value, or 0. */
static int spawn(pid_t *pid, char *const *argv, char *const *environment, const int files[static 3])
{
    posix_spawn_file_actions_t actions;
    int code = posix_spawn_file_actions_init(&actions);

    if (code != 0)
        return code;
    for (int fd = STDIN_FILENO; code == 0 && fd <= STDERR_FILENO; fd++)
        code = posix_spawn_file_actions_adddup2(&actions, files[fd], fd);
    if (code == 0)
        code = posix_spawnp(pid, argv[0], &actions, NULL, argv, environment);
    posix_spawn_file_actions_destroy(&actions);
    return code;
}

static void close_pipes(const struct word_command *command)
{
    close(command->output);
    close(command->errors);
}

bool word_command_start(struct word_command *command, char *const *argv, char *const *environment,
                        int input, struct error *err)
{
    int output[2], errors[2];

    if (!pipe_open(output, err))
        return false;
    if (!pipe_open(errors, err)) {
        close(output[READ_END]);
        close(output[WRITE_END]);
        return false;
    }
    /* Its messages are read only at the end, so it must not wait for room to write them. */
    fcntl(errors[WRITE_END], F_SETFL, O_NONBLOCK);
    fcntl(errors[READ_END], F_SETFL, O_NONBLOCK);
    *command = (struct word_command){argv[0], 0, output[READ_END], errors[READ_END]};

    const int code = spawn(&command->pid, argv, environment,
                           (int[]){input, output[WRITE_END], errors[WRITE_END]});
    close(output[WRITE_END]);
    close(errors[WRITE_END]);
    if (code == 0)
        return true;
    close_pipes(command);
    if (code == ENOENT)
        return error_set(err, "cannot run %s: it is not installed, or not in PATH", argv[0]);
    error_format_system(err, argv[0], code);
    error_prefix(err, "cannot run ");
    return false;
}

static bool await(pid_t pid, int *status)
{
    while (waitpid(pid, status, 0) < 0)
        if (errno != EINTR)
            return false;
    return true;
}

bool word_command_finish(struct word_command *command, struct error *said)
{
    struct ending ending = {0};
    char bytes[sizeof said->text];
    struct span line = {0};

    ending.by_itself = await(command->pid, &ending.status);

    const ssize_t got = read(command->errors, bytes, sizeof bytes);
    close_pipes(command);
    for (struct span rest = {bytes, (size_t)MAX(got, 0)}; line.len == 0 && rest.len > 0;)
        span_split(rest, '\n', &line, &rest);
    line = line.len > 0 ? span_trim(line) : span_of("");
    error_format(said, 0, "%.*s", (int)line.len, line.text);
    if (ending_is_success(&ending))
        return true;
    if (line.len == 0) {
        ending_describe(&ending, said);
        error_prefix(said, "%s ", command->name);
    }
    return false;
}

void word_command_abandon(struct word_command *command)
{
    int status;

    kill(command->pid, SIGKILL);
    await(command->pid, &status);
    close_pipes(command);
}
