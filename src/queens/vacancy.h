/* What is left to fill on a board: the rows and the columns that have no queen. */
#ifndef QUEENS_VACANCY_H
#define QUEENS_VACANCY_H

#include "queens/attacks.h"
#include "queens/bit_rows.h"

struct queens_vacancy {
    const struct queens_board *board; /* Borrowed. */
    struct queens_attacks attacks;
    uint32_t count;
    uint32_t *rows, *columns; /* Ascending, to begin with. */
};

/* The answer is no if the board's queens attack each other. Only after a yes is there something
 * for queens_vacancy_free() to release. */
enum queens_outcome queens_vacancy_init(struct queens_vacancy *vacancy,
                                        const struct queens_board *board, struct error *err);
void queens_vacancy_free(struct queens_vacancy *vacancy);

/* Whether a queen may go where a vacant row meets a vacant column. */
static inline bool queens_vacancy_allows(const struct queens_vacancy *vacancy, uint32_t row,
                                         uint32_t column)
{
    return !queens_attacks_on_diagonal(&vacancy->attacks, row, column) &&
           !queens_blocked(vacancy->board, row, column);
}

/* Starts a placement with the queens that the board came with. */
void queens_vacancy_copy_given(const struct queens_vacancy *vacancy, uint32_t *placement);

/* For a board of at most ROWS_MAX rows. A row with a queen is open only there. */
struct queens_bit_rows queens_vacancy_as_rows(const struct queens_vacancy *vacancy);

#endif
