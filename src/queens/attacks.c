#include "queens/attacks.h"

#include <inttypes.h>
#include <stdlib.h>

static enum queens_outcome name_pair(struct queens_square a, struct queens_square b,
                                     struct error *err)
{
    const char *line = a.row == b.row ? "row" : a.column == b.column ? "column" : "diagonal";

    error_format(err, 0,
                 "the queens at row %" PRIu32 ", column %" PRIu32 " and row %" PRIu32
                 ", column %" PRIu32 " attack each other along a %s",
                 a.row + 1, a.column + 1, b.row + 1, b.column + 1, line);
    return QUEENS_NO;
}

/* Some queen above `target` attacks it. */
static struct queens_square attacker_of(const struct queens_board *board,
                                        struct queens_square target)
{
    for (uint32_t row = 0;; row++) {
        uint32_t column = board->queens[row];
        uint32_t apart = MAX(column, target.column) - MIN(column, target.column);
        if (column != NO_QUEEN && (apart == 0 || apart == target.row - row))
            return (struct queens_square){row, column};
    }
}

enum queens_outcome queens_attacks_init(struct queens_attacks *attacks,
                                        const struct queens_board *board, struct error *err)
{
    if (board->crowded) {
        struct queens_square first = {board->second.row, board->queens[board->second.row]};
        return name_pair(first, board->second, err);
    }

    size_t words = board->size / 64 + 1;
    uint64_t *lines = calloc(5 * words, sizeof *lines);
    if (lines == NULL)
        return queens_no_memory(err);
    *attacks = (struct queens_attacks){board->size, lines, lines + words, lines + 3 * words};

    for (uint32_t row = 0; board->queens != NULL && row < board->size; row++) {
        uint32_t column = board->queens[row];
        if (column == NO_QUEEN)
            continue;
        if (queens_line_is_held(attacks->columns, column) ||
            queens_attacks_on_diagonal(attacks, row, column)) {
            struct queens_square target = {row, column};
            queens_attacks_free(attacks);
            return name_pair(attacker_of(board, target), target, err);
        }
        queens_toggle_line(attacks->columns, column);
        queens_attacks_toggle_diagonals(attacks, row, column);
    }
    return QUEENS_YES;
}

void queens_attacks_free(struct queens_attacks *attacks)
{
    free(attacks->columns);
}

enum queens_outcome queens_check(const struct queens_board *board, struct error *err)
{
    struct queens_attacks attacks;
    enum queens_outcome outcome = queens_attacks_init(&attacks, board, err);

    if (outcome != QUEENS_YES)
        return outcome;
    queens_attacks_free(&attacks);
    for (uint32_t row = 0; row < board->size; row++) {
        if (queens_in_row(board, row) == NO_QUEEN) {
            error_format(err, 0, "row %" PRIu32 " has no queen", row + 1);
            return QUEENS_NO;
        }
    }
    return QUEENS_YES;
}
