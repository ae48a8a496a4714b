/* What board-review does with each game. */
#ifndef BOARD_CLI_REVIEWING_H
#define BOARD_CLI_REVIEWING_H

#include "board/cli/picking.h"
#include "board/cli/records.h"

enum board_review_format { REVIEW_TEXT, REVIEW_TSV, REVIEW_JSON, REVIEW_SVG };

extern const char *const board_review_format_names[];

struct board_review_settings {
    enum board_review_format format;
    struct board_strategy_list strategies;
    struct limits limits;
    struct hints hints;
    uint64_t seed;
    struct board_engine_pool *pool;
    size_t graphs; /* Drawn so far. */
};

enum status board_review_files(char *const *paths, struct board_review_settings *settings);

#endif
