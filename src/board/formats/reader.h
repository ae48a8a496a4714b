#ifndef BOARD_FORMATS_READER_H
#define BOARD_FORMATS_READER_H

#include "board/formats/format.h"

struct board_reader_settings {
    struct hints hints;
    bool only_choices;  /* A line that has that note is spared the reading of its others. */
    bool trust_history; /* Spares the replay of `moves`, for programs that ignore it. */
};

/* Reads records in any format, and waits for no more input than the next one needs. */
struct board_reader {
    struct board_reader_settings settings;
    struct board_lookahead lines;
    size_t line;         /* Where the last record began; in a binary file, its number. */
    const char *warning; /* What had to be assumed about it, or NULL. The next call ends it. */

    struct error doubt;
    bool at_top, expects_no_title, is_text, skips_line, ended;
    bool told_of_asides, told_of_lone_move;
    const struct board_format *binary_format;
    void *binary_file;
};

enum reading { READ_RECORD, READ_BAD, READ_END };

void board_reader_open(struct board_reader *reader, struct input *in,
                       const struct board_reader_settings *settings);

/* After READ_BAD, `err` has the line and the cause, and reading can go on. */
enum reading board_reader_next(struct board_reader *reader, struct board_record *record,
                               struct error *err);

void board_reader_close(struct board_reader *reader); /* The input stays open. */

#endif
