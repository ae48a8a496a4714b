#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { READ_END, WRITE_END };
enum { OUR_END, SUPERVISOR_END };
enum { FILES_PER_PROCESS = 7 /* While it starts. */, OTHER_FILES = 64 };

/* More than a pipeline gives back when it fails and ends. */
enum { SPARE_PROCESSES = 32 };

#define QUICK_NS (NS_PER_MS / 5)

unsigned process_allow(unsigned count)
{
    const rlim_t needed = (rlim_t)count * FILES_PER_PROCESS;
    struct rlimit limit;
    rlim_t unused = 0;

    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return count;
    if (limit.rlim_cur < needed + OTHER_FILES) {
        const struct rlimit raised = {MIN(needed + OTHER_FILES, limit.rlim_max), limit.rlim_max};
        if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
            limit = raised;
    }
    for (rlim_t fd = STDERR_FILENO + 1; fd < limit.rlim_cur && unused < needed; fd++)
        unused += fcntl((int)fd, F_GETFD) < 0;
    return (unsigned)(unused / FILES_PER_PROCESS);
}

/* A child that has ended keeps its slot until it is waited for. */
bool process_slots_are_short(void)
{
    pid_t children[SPARE_PROCESSES];
    int count = 0;

    while (count < SPARE_PROCESSES && (children[count] = fork()) >= 0)
        if (children[count++] == 0)
            _exit(0);
    for (int i = 0; i < count; i++)
        while (waitpid(children[i], NULL, 0) < 0 && errno == EINTR)
            continue;
    return count < SPARE_PROCESSES;
}

static void close_fd(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

static void close_both(int ends[2])
{
    close_fd(&ends[0]);
    close_fd(&ends[1]);
}

/* Takes over a new pair. They are moved up because we may have been started with 0, 1 or 2 closed,
 * which are about to be the command's. */
static bool make_private(int ends[2], struct error *err)
{
    for (int i = 0; i < 2; i++) {
        const int moved = fcntl(ends[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        if (moved < 0) {
            error_format_system(err, "cannot make a pipe", errno);
            close_both(ends);
            return false;
        }
        close(ends[i]);
        ends[i] = moved;
    }
    return true;
}

/* Where the system can, a pair is closed on exec from the first, as another thread may fork. */
bool pipe_open(int ends[2], struct error *err)
{
#ifdef SOCK_CLOEXEC
    const int result = pipe2(ends, O_CLOEXEC);
#else
    const int result = pipe(ends);
#endif
    return result == 0 ? make_private(ends, err) : error_system(err, "cannot make a pipe", errno);
}

static bool sockets_open(int ends[2], struct error *err)
{
#ifdef SOCK_CLOEXEC
    const int result = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends);
#else
    const int result = socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
#endif
    return result == 0 ? make_private(ends, err) : error_system(err, "cannot make a pipe", errno);
}

static bool fork_supervisor(pid_t *supervisor, char *const *argv, struct supervisor_files files,
                            struct error *err)
{
    sigset_t all, before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    *supervisor = fork();
    if (*supervisor == 0)
        supervisor_run(argv, files);
    const int failure = errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return *supervisor > 0 || error_system(err, "cannot start a process", failure);
}

bool process_start(struct process *process, char *const *argv, int errors_fd, size_t reply_limit,
                   struct error *err)
{
    int input[2] = {-1, -1}, output[2] = {-1, -1}, control[2] = {-1, -1};
    pid_t supervisor;

    if (!pipe_open(input, err) || !pipe_open(output, err) || !sockets_open(control, err) ||
        !fork_supervisor(&supervisor, argv,
                         (struct supervisor_files){input[READ_END], output[WRITE_END], errors_fd,
                                                   control[SUPERVISOR_END]},
                         err)) {
        close_both(input);
        close_both(output);
        close_both(control);
        return false;
    }
    close(output[WRITE_END]);
    close(control[SUPERVISOR_END]);
    fcntl(input[WRITE_END], F_SETFL, O_NONBLOCK);
    *process = (struct process){
        .request = output_in_memory(),
        .reply_limit = reply_limit,
        .supervisor = supervisor,
        .control = control[OUR_END],
        .to_child = input[WRITE_END],
        .child_input = input[READ_END],
        .replies = input_from_fd(output[READ_END], argv[0]),
    };
    process->replies.encoding = INPUT_BYTES;
    return true;
}

void process_end_input(struct process *process)
{
    process->last_request = true;
}

/* Writes as much as the pipe takes at once. */
static bool send_some(struct process *process, struct error *err)
{
    struct output *request = &process->request;

    if (!output_ok(request))
        return error_no_memory(err);
    if (request->len > 0) {
        const struct span unsent = span_after(output_text(request), process->sent);
        const ssize_t written = write(process->to_child, unsent.text, unsent.len);

        if (written < 0)
            return errno == EAGAIN || errno == EINTR ||
                   error_system(err, "cannot write to a command", errno);
        process->received = 0;
        process->sent += (size_t)written;
        if (process->sent < request->len)
            return true;
        process->sent = 0;
        output_clear(request);
    }
    if (process->last_request)
        close_fd(&process->to_child);
    return true;
}

/* The first `scanned` bytes are known to hold no end of line. */
static bool take_line(struct process *process, size_t scanned, struct span *line)
{
    struct input *in = &process->replies;
    const struct span text = input_buffered(in);
    const char *start = text.text + scanned, *end = memchr(start, '\n', text.len - scanned);

    if (process->cr_ends_lines) {
        const char *cr =
            memchr(start, '\r', end != NULL ? (size_t)(end - start) : text.len - scanned);
        end = cr != NULL && cr + 1 != end ? cr : end;
    }
    if (end == NULL && (!in->ended || text.len == 0))
        return false;
    *line = (struct span){text.text, end != NULL ? (size_t)(end - text.text) : text.len};
    input_take(in, line->len + (end != NULL));
    if (line->len > 0 && line->text[line->len - 1] == '\r')
        line->len--;
    return true;
}

/* Like poll(). Waking an idle core can take longer than a quick program does to answer, so for one
 * that was quick last time we stay awake a moment. */
static int await_files(struct process *process, struct pollfd *files, nfds_t count,
                       int64_t deadline_ns)
{
    const int64_t awake_until_ns = clock_now_ns() + QUICK_NS;
    int ready = 0;

    while (process->quick && ready == 0 && clock_now_ns() < awake_until_ns) {
        sched_yield();
        ready = poll(files, count, 0);
    }
    if (ready == 0)
        ready = poll(files, count, deadline_ns > 0 ? clock_ms_until(deadline_ns) : -1);
    process->quick = clock_now_ns() < awake_until_ns;
    return ready;
}

/* Waits until something can be done, and reads if that is it. PROCESS_LINE means to go on. */
static enum process_event receive_some(struct process *process, struct patience patience,
                                       struct error *err)
{
    struct input *in = &process->replies;
    struct pollfd files[] = {
        {.fd = patience.wake_fd, .events = POLLIN},
        {.fd = in->fd, .events = POLLIN},
        {.fd = process->request.len > 0 ? process->to_child : -1, .events = POLLOUT},
    };
    const int ready = await_files(process, files, COUNT(files), patience.deadline_ns);

    if (ready < 0 && errno != EINTR) {
        error_format_system(err, "cannot wait for a command", errno);
        return PROCESS_FAILED;
    }
    if (ready == 0)
        return PROCESS_LATE;
    if (files[0].revents != 0)
        return PROCESS_WOKEN;
    if (files[1].revents != 0) {
        const size_t before = input_buffered(in).len;
        if (!input_fill(in) && !input_ok(in)) {
            input_close(in, err);
            return PROCESS_FAILED;
        }
        process->received += input_buffered(in).len - before;
    }
    return process->received > process->reply_limit ? PROCESS_FLOODED : PROCESS_LINE;
}

enum process_event process_read_line(struct process *process, struct patience patience,
                                     struct span *line, struct error *err)
{
    for (size_t scanned = 0;;) {
        if (!send_some(process, err))
            return PROCESS_FAILED;
        if (take_line(process, scanned, line))
            return PROCESS_LINE;
        if (process->replies.ended)
            return PROCESS_ENDED;
        scanned = input_buffered(&process->replies).len;

        const enum process_event event = receive_some(process, patience, err);
        if (event != PROCESS_LINE)
            return event;
    }
}

static struct ending dismiss_supervisor(const struct process *process, int64_t grace_ns)
{
    struct ending ending;
    ssize_t got;

    if (send(process->control, &grace_ns, sizeof grace_ns, MSG_NOSIGNAL) < 0)
        shutdown(process->control, SHUT_WR);
    do
        got = recv(process->control, &ending, sizeof ending, MSG_WAITALL);
    while (got < 0 && errno == EINTR);
    while (waitpid(process->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    return got == sizeof ending ? ending : (struct ending){0};
}

struct ending process_stop(struct process *process, int64_t grace_ns)
{
    struct error ignored;

    if (!process_running(process))
        return (struct ending){0};
    send_some(process, &ignored);
    close_fd(&process->to_child);

    const struct ending ending = dismiss_supervisor(process, grace_ns);
    close(process->control);
    close(process->child_input);
    close(process->replies.fd);
    input_close(&process->replies, &ignored);
    output_free(&process->request);
    *process = (struct process){0};
    return ending;
}

bool ending_is_success(const struct ending *ending)
{
    return ending->by_itself && WIFEXITED(ending->status) && WEXITSTATUS(ending->status) == 0;
}

void ending_describe(const struct ending *ending, struct error *err)
{
    if (ending->start_failure != 0)
        error_format_system(err, "cannot be run", ending->start_failure);
    else if (!ending->by_itself)
        error_format(err, 0, "closed its output");
    else if (WIFSIGNALED(ending->status))
        error_format(err, 0, "was killed by signal %d", WTERMSIG(ending->status));
    else
        error_format(err, 0, "exited with status %d", WEXITSTATUS(ending->status));
}
