/* The formats of records and games. Each is one file, and one row of the table below. */
#ifndef BOARD_FORMATS_FORMAT_H
#define BOARD_FORMATS_FORMAT_H

#include "board/formats/import.h"
#include "board/formats/lookahead.h"

/* Each row stands for a `const struct board_format board_format_NAME`. Input is of the first
 * format that it starts like. */
#define BOARD_EACH_FORMAT(FORMAT) \
    FORMAT(line) \
    FORMAT(grid) \
    FORMAT(json) \
    FORMAT(columns) \
    FORMAT(moves) \
    FORMAT(pgn) \
    FORMAT(obf) \
    FORMAT(sgf) \
    FORMAT(ggf) \
    FORMAT(psq) \
    FORMAT(offsets) \
    FORMAT(wthor)

/* How a format that has no lines is read. */
struct board_binary_reader {
    bool (*starts)(struct input *in); /* Takes nothing. */

    /* Takes the header. NULL after a failure, and then nothing more can be read. */
    void *(*open)(struct input *in, struct error *err);
    bool (*has_more)(const void *file);
    bool (*read)(void *file, struct board_import *import);
    void (*close)(void *file);
};

struct board_format {
    const char *name;

    /* Whether a record starts at `line`, which is trimmed and not empty. May be NULL. */
    bool (*starts)(struct span line, const struct hints *given);

    /* With `starts`, one of these two. `line` is the next of `lines`. After a failure too, `read`
     * leaves them at the start of whatever follows. */
    bool (*read_line)(struct board_import *import, struct span line);
    bool (*read)(struct board_import *import, struct board_lookahead *lines, struct span line);

    const struct board_binary_reader *binary;

    /* NULL if the format is only read. Call it through board_format_write(). */
    void (*write)(struct output *out, const struct board_record *record);

    const struct board_game *const *games; /* NULL for all. */
    bool holds_any_record;                 /* With all its notes. Reading it checks no move. */
    bool needs_usual_start;
    bool implies_passes; /* It cannot hold a pass that was not forced. */
};

#define DECLARE_FORMAT(name) extern const struct board_format board_format_##name;
BOARD_EACH_FORMAT(DECLARE_FORMAT)
#undef DECLARE_FORMAT

#define COUNT_FORMAT(name) BOARD_FORMAT_INDEX_##name,
enum { BOARD_EACH_FORMAT(COUNT_FORMAT) BOARD_FORMAT_COUNT };
#undef COUNT_FORMAT

extern const struct board_format *const board_formats[BOARD_FORMAT_COUNT];

/* Both return NULL if there is none. */
const struct board_format *board_format_named(const char *name);
const struct board_format *board_format_starting(struct span line, const struct hints *given);

/* Fails, writing nothing, if the format cannot hold the record, whose history has been checked. */
bool board_format_write(const struct board_format *format, struct output *out,
                        const struct board_record *record, struct error *err);

#endif
