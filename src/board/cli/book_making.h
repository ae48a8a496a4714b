/* What board-book does with its files. */
#ifndef BOARD_CLI_BOOK_MAKING_H
#define BOARD_CLI_BOOK_MAKING_H

#include "board/cli/records.h"
#include "board/review/book_maker.h"

struct board_book_settings {
    struct board_book_maker maker;
    struct hints hints;
    const struct board_format *format;
};

enum status board_book_from_files(char *const *paths, struct board_book_settings *settings);

#endif
