#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_format(struct error *err, size_t line, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vsnprintf(err->text, sizeof err->text, format, args);
    va_end(args);
    err->line = line;
}

void error_prefix(struct error *err, const char *format, ...)
{
    const struct error cause = *err;
    char prefix[sizeof err->text];
    va_list args;

    va_start(args, format);
    vsnprintf(prefix, sizeof prefix, format, args);
    va_end(args);
    error_format(err, cause.line, "%s%s", prefix, cause.text);
}

void error_append(struct error *err, const char *format, ...)
{
    const size_t len = strlen(err->text);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(err->text + len, sizeof err->text - len, format, arguments);
    va_end(arguments);
}

void error_format_system(struct error *err, const char *what, int code)
{
    if (what == NULL)
        error_format(err, 0, "%s", strerror(code));
    else
        error_format(err, 0, "%s: %s", what, strerror(code));
}
