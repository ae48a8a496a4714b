#include "queens/complete.h"

#include <stdlib.h>

#include "queens/repair.h"
#include "queens/rooks.h"
#include "queens/solver.h"

enum { MOVES_PER_ROW = 2000, MOST_MOVES = 1 << 28 };

static bool search_locally(struct vacancy *vacancy, struct random *random, uint32_t *placement)
{
    /* Small boards are soon stuck for good, and soon solved exactly. */
    uint64_t rows = vacancy->count;
    uint64_t moves = MIN(rows * MIN(10 * rows, MOVES_PER_ROW), MOST_MOVES);

    if (!repair_fill(vacancy, random, moves))
        return false;
    for (uint32_t row = 0; row < vacancy->board->size; row++)
        placement[row] = queens_in_row(vacancy->board, row);
    for (uint32_t i = 0; i < vacancy->count; i++)
        placement[vacancy->rows[i]] = vacancy->columns[i];
    return true;
}

/* Restarts get out of an early bad choice. Each run is longer, so one of them runs to its end. */
static enum queens_outcome search_exactly(const struct vacancy *vacancy, struct random *random,
                                          uint32_t *placement, struct error *err)
{
    struct solver *solver = solver_new(vacancy);
    enum solver_result result = SOLVER_PAUSED;

    if (solver == NULL)
        return queens_no_memory(err);
    for (uint64_t steps = 100 + 2 * vacancy->count; result == SOLVER_PAUSED; steps += steps / 2) {
        solver_restart(solver, random);
        result = solver_next(solver, steps, placement);
    }
    solver_free(solver);
    if (result == SOLVER_FOUND)
        return QUEENS_YES;
    error_format(err, 0, "every way to fill the board leaves two queens in line");
    return QUEENS_NO;
}

static enum queens_outcome fill(struct vacancy *vacancy, struct random *random, uint32_t *placement,
                                struct error *err)
{
    if (search_locally(vacancy, random, placement))
        return QUEENS_YES;
    if (vacancy->count > SOLVER_MAX_VACANT) {
        error_format(err, 0,
                     "gave up: no placement turned up, and proof that there is none is "
                     "limited to boards with %d empty rows",
                     SOLVER_MAX_VACANT);
        return QUEENS_FAILED;
    }

    enum queens_outcome outcome = rooks_fit(vacancy, err);
    return outcome == QUEENS_YES ? search_exactly(vacancy, random, placement, err) : outcome;
}

enum queens_outcome queens_complete(const struct queens_board *board, struct random *random,
                                    uint32_t *placement, struct error *err)
{
    struct vacancy vacancy;
    enum queens_outcome outcome = vacancy_init(&vacancy, board, err);

    if (outcome == QUEENS_YES) {
        outcome = fill(&vacancy, random, placement, err);
        vacancy_free(&vacancy);
    }
    if (outcome == QUEENS_NO)
        error_prefix(err, "no placement of %u queens: ", (unsigned)board->size);
    return outcome;
}

enum queens_outcome queens_can_complete(const struct queens_board *board, struct error *err)
{
    struct random random = random_from(0, 0);
    uint32_t *placement = malloc(board->size * sizeof *placement);
    if (placement == NULL)
        return queens_no_memory(err);

    enum queens_outcome outcome = queens_complete(board, &random, placement, err);
    free(placement);
    return outcome;
}
