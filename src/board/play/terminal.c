#include "board/play/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/util.h"

enum { ESCAPE_DELAY_MS = 50 };

static const int fatal_signals[] = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};

/* Static, for the signal handler. */
static struct {
    FILE *file;
    SCREEN *screen;
    int fd;
    struct termios modes;
    char reset[256];
    size_t reset_len;
} terminal;

/* endwin() is not safe here, so this sends what it would have sent. */
static void restore_and_die(int number)
{
    if (write(terminal.fd, terminal.reset, terminal.reset_len) >= 0)
        tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    signal(number, SIG_DFL);
    raise(number);
}

static void replace_handlers(void (*old)(int), void (*handler)(int))
{
    struct sigaction before;

    for (size_t i = 0; i < COUNT(fatal_signals); i++)
        if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler == old)
            sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = handler}, NULL);
}

static void add_to_reset(const char *sequence)
{
    const size_t len = sequence != NULL ? strcspn(sequence, "$") : 0; /* Without its padding. */

    if (len > 0 && len <= sizeof terminal.reset - terminal.reset_len) {
        memcpy(terminal.reset + terminal.reset_len, sequence, len);
        terminal.reset_len += len;
    }
}

static void prepare_reset(void)
{
    static const char *const capabilities[] = {"sgr0", "cnorm", "rmkx", "rmcup"};

    for (size_t i = 0; i < COUNT(capabilities); i++)
        add_to_reset(tigetstr(capabilities[i]));
    if (has_mouse())
        add_to_reset("\033[?1006;1000l");
}

static int open_for_writing(void)
{
    if ((fcntl(STDIN_FILENO, F_GETFL) & O_ACCMODE) == O_RDWR)
        return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return open("/dev/tty", O_WRONLY | O_CLOEXEC);
}

bool board_terminal_open(void)
{
    if (tcgetattr(STDIN_FILENO, &terminal.modes) != 0 || (terminal.fd = open_for_writing()) < 0)
        return false;
    terminal.file = fdopen(terminal.fd, "w");
    if (terminal.file == NULL) {
        close(terminal.fd);
        return false;
    }
    setlocale(LC_CTYPE, "");
    terminal.screen = newterm(NULL, terminal.file, stdin);
    if (terminal.screen == NULL || tigetstr("cup") == NULL) {
        board_terminal_close();
        return false;
    }
    /* After an event that is masked out, getch() would wait for the next, even with nodelay(). */
    mousemask(ALL_MOUSE_EVENTS, NULL);
    mouseinterval(0);
    prepare_reset();
    replace_handlers(SIG_DFL, restore_and_die);
    cbreak();
    noecho();
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
    return true;
}

void board_terminal_close(void)
{
    if (terminal.screen != NULL) {
        endwin();
        delscreen(terminal.screen);
    }
    replace_handlers(restore_and_die, SIG_DFL);
    fclose(terminal.file);
}
