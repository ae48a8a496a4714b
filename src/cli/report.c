#include "cli/report.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/escape.h"

enum { MESSAGE_BYTES = 8192 };

static const char wipe_line[] = "\r\033[K";

/* These describe the process itself, of which there is one. */
static const char *program = "tesuji";
static atomic_bool status_shown;

void report_set_program(const char *name)
{
    program = name;
}

static void PRINTF_LIKE(3, 0) say(const char *file, size_t line, const char *format, va_list args)
{
    char cause[MESSAGE_BYTES / 4], number[32] = "", plain[MESSAGE_BYTES], shown[MESSAGE_BYTES];

    vsnprintf(cause, sizeof cause, format, args);
    if (line > 0)
        snprintf(number, sizeof number, ":%zu", line);
    if (file != NULL)
        snprintf(plain, sizeof plain, "%.4096s%s: %s", file, number, cause);
    escape_terminal_into(shown, sizeof shown, span_of(file != NULL ? plain : cause));
    fprintf(stderr, "%s%s: %s\n", atomic_exchange(&status_shown, false) ? wipe_line : "", program,
            shown);
}

void report(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    say(NULL, 0, format, args);
    va_end(args);
}

void report_at(const char *file, size_t line, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    say(file, line, format, args);
    va_end(args);
}

enum status report_error(const char *file, const struct error *err)
{
    report_at(file, err->line, "%s", err->text);
    return STATUS_ERROR;
}

_Noreturn void report_misuse(const char *format, ...)
{
    char cause[MESSAGE_BYTES / 8];
    va_list args;

    va_start(args, format);
    vsnprintf(cause, sizeof cause, format, args);
    va_end(args);
    report("%s (see %s --help)", cause, program);
    exit(STATUS_ERROR);
}

void report_status(const char *text)
{
    char shown[80];

    if (text[0] != '\0') {
        escape_terminal_into(shown, sizeof shown - strlen(program) - 2, span_of(text));
        fprintf(stderr, "%s%s: %s", wipe_line, program, shown);
        status_shown = true;
    } else if (atomic_exchange(&status_shown, false)) {
        fputs(wipe_line, stderr);
    }
}

enum status finish_output(struct output *out, enum status status)
{
    struct error err;

    report_status("");
    if (output_close(out, &err))
        return status;
    if (out->failure == EPIPE) {
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    }
    return report_error(NULL, &err);
}
