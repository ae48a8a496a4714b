#include "board/play/save.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "board/formats/format.h"

static const struct board_format *format_for(const char *path)
{
    const char *dot = strrchr(path, '.');
    const struct board_format *format = dot != NULL ? board_format_named(dot + 1) : NULL;

    return format != NULL && format->write != NULL ? format : &board_format_line;
}

static int open_to_append(const char *path)
{
    const char *home = getenv("HOME");
    char expanded[PATH_MAX];

    if (home != NULL && strncmp(path, "~/", 2) == 0 &&
        (size_t)snprintf(expanded, sizeof expanded, "%s%s", home, path + 1) < sizeof expanded)
        path = expanded;
    return open(path, O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
}

static bool lacks_final_newline(int fd)
{
    const off_t size = lseek(fd, 0, SEEK_END);
    char last;

    return size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';
}

static bool append(const char *path, const struct output *text, struct error *err)
{
    const int fd = open_to_append(path);

    if (fd < 0)
        return error_system(err, NULL, errno);

    struct output out = output_to(fd);
    output_string(&out, lacks_final_newline(fd) ? "\n" : "");
    output_append(&out, text);

    const bool written = output_close(&out, err);
    if (close(fd) != 0 && written)
        return error_system(err, NULL, errno);
    return written;
}

bool board_save_game(const char *path, const struct board_record *game, struct error *err)
{
    struct output text = output_in_memory();
    const bool saved =
        board_format_write(format_for(path), &text, game, err) && append(path, &text, err);

    output_free(&text);
    return saved;
}
