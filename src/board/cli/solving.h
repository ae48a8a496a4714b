/* What board-solve does with each record. */
#ifndef BOARD_CLI_SOLVING_H
#define BOARD_CLI_SOLVING_H

#include "board/cli/picking.h"
#include "board/cli/records.h"
#include "cli/progress.h"

struct board_solve_settings {
    struct hints hints;
    struct limits limits;
    struct goal goal;
    bool all, trace;
    const struct board_format *format;
    struct board_engine_pool pool;
    struct progress progress;
    atomic_bool any_solved, any_unknown;
};

enum status board_solve_files(char *const *paths, struct board_solve_settings *settings);

#endif
