#include "queens/count/list.h"

#include <stdlib.h>

#include "queens/count/parts.h"
#include "queens/place/complete.h"
#include "queens/place/solver.h"
#include "queens/symmetry.h"

struct listing {
    const struct queens_board *board;
    struct queens_selection selection;
    bool (*visit)(void *context, const uint32_t *placement);
    void *context;
};

/* Returns whether to go on. */
static bool offer(const struct listing *listing, const uint32_t *placement, uint32_t *scratch)
{
    if (listing->selection.unique && !queens_symmetry_is_least(listing->board, placement, scratch))
        return true;
    return listing->visit(listing->context, placement);
}

static enum queens_outcome list_small(const struct listing *listing, struct error *err)
{
    struct queens_parts parts;
    struct queens_bit_rows part;
    struct queens_walk walk;
    uint32_t scratch[ROWS_MAX];
    enum queens_outcome outcome = queens_parts_init(
        &parts, listing->board, listing->selection.unique, listing->selection.shard, err);

    while (outcome == QUEENS_YES && queens_parts_next(&parts, &part))
        for (queens_walk_start(&walk, &part); queens_walk_next(&walk);)
            if (!offer(listing, walk.columns, scratch))
                return QUEENS_YES;
    return outcome;
}

static enum queens_outcome list_large(const struct listing *listing, struct error *err)
{
    struct queens_vacancy vacancy;
    enum queens_outcome outcome = queens_vacancy_init(&vacancy, listing->board, err);
    if (outcome != QUEENS_YES)
        return outcome;

    size_t size = listing->board->size;
    struct queens_solver *solver = queens_solver_new(&vacancy);
    uint32_t *placement = malloc(2 * size * sizeof *placement);
    if (solver == NULL || placement == NULL)
        outcome = queens_no_memory(err);
    while (outcome == QUEENS_YES &&
           queens_solver_next(solver, UINT64_MAX, placement) == SOLVER_FOUND)
        if (!offer(listing, placement, placement + size))
            break;
    free(placement);
    queens_solver_free(solver);
    queens_vacancy_free(&vacancy);
    return outcome;
}

static bool within_limits(const struct listing *listing, struct error *err)
{
    const struct queens_board *board = listing->board;
    uint32_t vacant = 0;

    if (board->size > ROWS_MAX && listing->selection.shard.count > 1)
        return error_set(err, "--shard is for boards of at most %d rows", ROWS_MAX);
    for (uint32_t row = 0; row < board->size; row++)
        if (queens_in_row(board, row) == NO_QUEEN && ++vacant > SOLVER_MAX_VACANT)
            return error_set(err, "too large to search in full: the limit is %d empty rows",
                             SOLVER_MAX_VACANT);
    return true;
}

enum queens_outcome queens_list(const struct queens_board *board, struct queens_selection selection,
                                bool (*visit)(void *context, const uint32_t *placement),
                                void *context, struct error *err)
{
    const struct listing listing = {board, selection, visit, context};

    if (!within_limits(&listing, err))
        return QUEENS_FAILED;

    /* A search in lexicographic order can be very slow to find that there is nothing. */
    enum queens_outcome outcome = queens_can_complete(board, err);
    if (outcome != QUEENS_YES)
        return outcome;
    return board->size <= ROWS_MAX ? list_small(&listing, err) : list_large(&listing, err);
}
