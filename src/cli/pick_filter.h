#ifndef CLI_PICK_FILTER_H
#define CLI_PICK_FILTER_H

#include "cli/picking.h"
#include "cli/records.h"

/* What board-pick does with each record. */

enum pick_print { PRINT_BOARD, PRINT_MOVE, PRINT_SCORES, PRINT_NOTES };

enum { PLIES_ALL = MOVE_LIST_MAX + 1 };

struct pick_settings {
    struct strategy_list strategies;
    struct limits limits;
    enum pick_print print;
    enum record_format format;
    int plies;
    bool each, trace;
    uint64_t seed;
    struct crew *crew;
};

/* The `process` of a record filter whose context is a struct pick_settings. */
enum status pick_record(struct job *job, void *context);

#endif
