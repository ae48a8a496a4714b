#ifndef BOARD_CLI_PICK_FILTER_H
#define BOARD_CLI_PICK_FILTER_H

#include "board/cli/picking.h"
#include "board/cli/records.h"

/* What board-pick does with each record. */

enum board_pick_print { PRINT_BOARD, PRINT_MOVE, PRINT_SCORES, PRINT_NOTES };

enum { PLIES_ALL = MOVE_LIST_MAX + 1 };

struct board_pick_settings {
    struct board_strategy_list strategies;
    struct limits limits;
    enum board_pick_print print;
    const struct board_format *format;
    int plies;
    bool each, trace;
    uint64_t seed;
    struct board_engine_pool *pool;
};

/* The `process` of a record filter whose context is a struct board_pick_settings. */
enum status board_pick_record(struct job *job, void *context);

#endif
