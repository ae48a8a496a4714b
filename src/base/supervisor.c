#include "base/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#else
extern char **environ;
#endif

#include "base/clock.h"
#include "base/span.h"
#include "base/util.h"

/* The parent may have had threads, so nothing here allocates or takes a lock. */

enum { CONTROL_FD = 0, MOST_FILES = 1 << 16 };

#define NEVER INT64_MAX

/* For what a command leaves running, such as a `tee` that still holds its last words. */
#define STRAGGLER_NS (100 * NS_PER_MS)

static void adopt_orphans(void)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* Copies of the pipes to other commands would keep those from seeing the end of their input. */
static void close_from(int first)
{
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0)
        return;
#endif
    const long limit = sysconf(_SC_OPEN_MAX);
    for (int fd = first; fd < (limit > 0 ? MIN(limit, MOST_FILES) : MOST_FILES); fd++)
        close(fd);
}

/* Returns 0 or an errno value. */
static int spawn(pid_t *command, char *const *argv, struct supervisor_files files)
{
    posix_spawnattr_t attributes;
    sigset_t none, restored;

    dup2(files.errors, STDERR_FILENO);
    if (dup2(files.input, STDIN_FILENO) < 0 || dup2(files.output, STDOUT_FILENO) < 0)
        return errno;
    const int failure = posix_spawnattr_init(&attributes);
    if (failure != 0)
        return failure;
    sigemptyset(&none);
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &restored);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    return posix_spawnp(command, argv[0], NULL, &attributes, argv, environ);
}

/* Collects those that have ended. False if no child is left. */
static bool reap(pid_t command, struct ending *ending)
{
    pid_t ended;
    int status;

    while ((ended = waitpid(-1, &status, WNOHANG)) > 0) {
        if (ended == command) {
            ending->by_itself = true;
            ending->status = status;
        }
    }
    return ended == 0;
}

static void on_child(int signal_number)
{
    (void)signal_number; /* It only has to interrupt pselect(). */
}

/* Sleeps until a child ends, the deadline comes, or the parent speaks or dies (true). */
static bool await_event(int64_t deadline_ns)
{
    const int64_t left_ns = MIN(deadline_ns - clock_now_ns(), 3600 * NS_PER_SECOND);
    const struct timespec left = {left_ns / NS_PER_SECOND, left_ns % NS_PER_SECOND};
    sigset_t blocked;
    fd_set readable;

    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    FD_ZERO(&readable);
    FD_SET(CONTROL_FD, &readable);
    return left_ns > 0 && pselect(CONTROL_FD + 1, &readable, NULL, NULL, &left, &blocked) > 0;
}

static void watch(pid_t command, struct ending *ending)
{
    int64_t deadline_ns = NEVER, grace_ns;

    while (reap(command, ending) && clock_now_ns() < deadline_ns) {
        if (ending->by_itself)
            deadline_ns = MIN(deadline_ns, clock_now_ns() + STRAGGLER_NS);
        if (!await_event(deadline_ns))
            continue;
        if (recv(CONTROL_FD, &grace_ns, sizeof grace_ns, MSG_WAITALL) != sizeof grace_ns)
            return;
        deadline_ns = MIN(deadline_ns, clock_now_ns() + grace_ns);
    }
}

/* Kills some of our children, where the system lists them. Returns how many. */
static int kill_listed_children(void)
{
    const int fd = open("/proc/thread-self/children", O_RDONLY);
    char list[4096];
    pid_t child = 0;
    int killed = 0;

    if (fd < 0)
        return 0;
    const ssize_t len = read(fd, list, sizeof list);
    close(fd);
    for (ssize_t i = 0; i < len; i++) {
        if (ascii_is_digit(list[i])) {
            child = 10 * child + (list[i] - '0');
        } else if (child > 0) {
            killed += kill(child, SIGKILL) == 0;
            child = 0;
        }
    }
    return killed;
}

static void sweep(pid_t command)
{
    while (kill(-command, SIGKILL) == 0 && waitpid(-command, NULL, 0) > 0)
        continue;
    while (waitpid(-1, NULL, WNOHANG) >= 0 && kill_listed_children() > 0)
        waitpid(-1, NULL, 0);
}

static int64_t children_cpu_ns(void)
{
    struct rusage usage;

    if (getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return 0;
    return (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * NS_PER_SECOND +
           (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * INT64_C(1000);
}

_Noreturn void supervisor_run(char *const *argv, struct supervisor_files files)
{
    const struct sigaction wake = {.sa_handler = on_child, .sa_flags = SA_NOCLDSTOP};
    struct ending ending = {0};
    pid_t command = 0;

    setpgid(0, 0); /* So as to survive a signal to the parent's whole group. */
    adopt_orphans();
    sigaction(SIGCHLD, &wake, NULL);
    ending.start_failure = spawn(&command, argv, files);
    dup2(files.control, CONTROL_FD);
    close_from(CONTROL_FD + 1);
    if (ending.start_failure == 0) {
        watch(command, &ending);
        sweep(command);
        ending.cpu_ns = children_cpu_ns();
    }
    send(CONTROL_FD, &ending, sizeof ending, 0);
    _exit(0);
}
