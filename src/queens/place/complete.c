#include "queens/place/complete.h"

#include <stdlib.h>

#include "queens/place/eject.h"
#include "queens/place/repair.h"
#include "queens/place/rooks.h"
#include "queens/place/solver.h"

enum { MOVES_PER_ROW = 2000, MOST_MOVES = 1 << 28, EJECTIONS_PER_STEP = 2 };

static bool search_locally(struct queens_vacancy *vacancy, struct random *random,
                           uint32_t *placement)
{
    /* Small boards are soon stuck for good, and soon solved exactly. */
    uint64_t rows = vacancy->count;
    uint64_t moves = MIN(rows * MIN(10 * rows, MOVES_PER_ROW), MOST_MOVES);

    if (!queens_repair_fill(vacancy, random, moves))
        return false;
    queens_vacancy_copy_given(vacancy, placement);
    for (uint32_t i = 0; i < vacancy->count; i++)
        placement[vacancy->rows[i]] = vacancy->columns[i];
    return true;
}

/* The exact search and the ejector take turns. Restarts get the first out of an early bad choice,
 * and each turn is longer, so one of its runs will reach the end. */
static enum queens_solver_result take_turns(struct queens_solver *solver,
                                            struct queens_ejector *ejector, struct random *random,
                                            uint32_t *placement)
{
    for (uint64_t steps = 100;; steps += steps / 2) {
        queens_solver_restart(solver, random);
        enum queens_solver_result result = queens_solver_next(solver, steps, placement);
        if (result != SOLVER_PAUSED)
            return result;
        if (queens_ejector_run(ejector, random, EJECTIONS_PER_STEP * steps, placement))
            return SOLVER_FOUND;
    }
}

static enum queens_outcome search_exactly(const struct queens_vacancy *vacancy,
                                          struct random *random, uint32_t *placement,
                                          struct error *err)
{
    struct queens_solver *solver = queens_solver_new(vacancy);
    struct queens_ejector *ejector = queens_ejector_new(vacancy);
    enum queens_solver_result result = SOLVER_PAUSED;

    if (solver != NULL && ejector != NULL)
        result = take_turns(solver, ejector, random, placement);
    queens_solver_free(solver);
    queens_ejector_free(ejector);
    if (result == SOLVER_PAUSED)
        return queens_no_memory(err);
    if (result == SOLVER_FOUND)
        return QUEENS_YES;
    error_format(err, 0, "every way to fill the board leaves two queens in line");
    return QUEENS_NO;
}

static enum queens_outcome fill(struct queens_vacancy *vacancy, struct random *random,
                                uint32_t *placement, struct error *err)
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

    enum queens_outcome outcome = queens_rooks_fit(vacancy, err);
    return outcome == QUEENS_YES ? search_exactly(vacancy, random, placement, err) : outcome;
}

enum queens_outcome queens_complete(const struct queens_board *board, struct random *random,
                                    uint32_t *placement, struct error *err)
{
    struct queens_vacancy vacancy;
    enum queens_outcome outcome = queens_vacancy_init(&vacancy, board, err);

    if (outcome == QUEENS_YES) {
        outcome = fill(&vacancy, random, placement, err);
        queens_vacancy_free(&vacancy);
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
