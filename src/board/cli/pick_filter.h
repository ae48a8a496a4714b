#ifndef BOARD_CLI_PICK_FILTER_H
#define BOARD_CLI_PICK_FILTER_H

#include "board/cli/book_option.h"
#include "board/cli/picking.h"
#include "board/cli/records.h"

/* What board-pick does with each record. */

enum board_pick_print {
    PRINT_BOARD,
    PRINT_MOVE,
    PRINT_SCORES,
    PRINT_NOTES,
    PRINT_ANALYSIS,
    PRINT_LINES
};

extern const char *const board_pick_print_names[];

enum { PLIES_ALL = MOVE_LIST_MAX + 1 };

struct board_pick_settings {
    struct board_strategy_list strategies;
    struct board_book_option book;
    struct hints hints;
    struct limits limits;
    enum board_pick_print print;
    const struct board_format *format;
    int plies;
    bool each, trace;
    uint64_t seed;
    struct board_engine_pool *pool;
    atomic_bool told_of_choices;
};

struct option board_option_plies(int *plies);

enum status board_pick_files(char *const *paths, struct board_pick_settings *settings);

#endif
