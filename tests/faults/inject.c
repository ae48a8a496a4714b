/* Preloaded into a program to make the system misbehave.
 *
 *     FAULT=alloc|read|write|thread|fork FAULT_AT=N    the Nth such call fails
 *     FAULT=trickle                                    each read and write moves one byte
 *
 * A failure creates the file FAULT_MARK. Standard error is spared, and so are the program's
 * children. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static const char *fault = "", *mark = "";
static atomic_long calls_left;
static pid_t victim;

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL ? value : "";
}

__attribute__((constructor)) static void arm(void)
{
    unsetenv("LD_PRELOAD");
    victim = getpid();
    mark = setting("FAULT_MARK");
    calls_left = strtol(setting("FAULT_AT"), NULL, 10);
    fault = setting("FAULT");
}

static bool is_fault(const char *kind)
{
    return strcmp(fault, kind) == 0 && getpid() == victim;
}

static bool fails(const char *kind, int code)
{
    if (!is_fault(kind) || --calls_left != 0)
        return false;
    close(creat(mark, 0600));
    errno = code;
    return true;
}

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

void *malloc(size_t size)
{
    return fails("alloc", ENOMEM) ? NULL : REAL(malloc)(size);
}

void *calloc(size_t nmemb, size_t size)
{
    return fails("alloc", ENOMEM) ? NULL : REAL(calloc)(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    return fails("alloc", ENOMEM) ? NULL : REAL(realloc)(ptr, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return fails("alloc", ENOMEM) ? NULL : REAL(aligned_alloc)(alignment, size);
}

void *mmap(void *addr, size_t len, int prot, int flags, int fd, off_t offset)
{
    return fails("alloc", ENOMEM) ? MAP_FAILED : REAL(mmap)(addr, len, prot, flags, fd, offset);
}

static size_t portion(size_t count)
{
    return count > 1 && is_fault("trickle") ? 1 : count;
}

/* The weights of an engine are megabytes, so only standard input trickles in. */
ssize_t read(int fd, void *buf, size_t nbytes)
{
    return fails("read", EIO) ? -1 : REAL(read)(fd, buf, fd == 0 ? portion(nbytes) : nbytes);
}

ssize_t pread(int fd, void *buf, size_t nbytes, off_t offset)
{
    return fails("read", EIO) ? -1 : REAL(pread)(fd, buf, nbytes, offset);
}

ssize_t write(int fd, const void *buf, size_t n)
{
    if (fd == STDERR_FILENO)
        return REAL(write)(fd, buf, n);
    return fails("write", EIO) ? -1 : REAL(write)(fd, buf, n < 4096 ? portion(n) : n);
}

int pthread_create(pthread_t *thread, const pthread_attr_t *attr, void *(*run)(void *), void *arg)
{
    return fails("thread", EAGAIN) ? EAGAIN : REAL(pthread_create)(thread, attr, run, arg);
}

pid_t fork(void)
{
    return fails("fork", EAGAIN) ? -1 : REAL(fork)();
}
