#ifndef NOTATION_READER_H
#define NOTATION_READER_H

#include "notation/hints.h"
#include "notation/lines.h"
#include "notation/record.h"

struct reader_settings {
    struct hints hints;
    bool trust_history; /* Spares the replay of `moves`, for programs that ignore it. */
};

/* Reads records in any notation, and waits for no more input than the next one needs. */
struct reader {
    struct reader_settings settings;
    struct lines lines;
    size_t line;         /* Where the last record began. */
    const char *warning; /* What had to be assumed about it, or NULL. The next call ends it. */

    struct error doubt;
    bool at_top, after_line_record, ended;
};

enum reading { READ_RECORD, READ_BAD, READ_END };

void reader_open(struct reader *reader, struct input *in, const struct reader_settings *settings);

/* After READ_BAD, `err` has the line and the cause, and reading can go on. */
enum reading reader_next(struct reader *reader, struct record *record, struct error *err);

void reader_close(struct reader *reader); /* The input stays open. */

#endif
