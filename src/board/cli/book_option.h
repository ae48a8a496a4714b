#ifndef BOARD_CLI_BOOK_OPTION_H
#define BOARD_CLI_BOOK_OPTION_H

#include "board/cli/records.h"
#include "board/strategies/book.h"
#include "board/strategies/strategy.h"

/* Start with {0}, and free `book` in the end. */
struct board_book_option {
    const char *path;
    struct board_book book;
};

struct option board_option_book(struct board_book_option *option);

/* Reads the book, if one was named, for `strategies`, and puts `book` first among them unless it
 * has a place. Reports bad records, and exits on misuse. `hints` may be NULL. */
enum status board_book_option_load(struct board_book_option *option,
                                   struct board_strategy_list *strategies,
                                   const struct hints *hints);

#endif
