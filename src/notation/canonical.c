#include "notation/canonical.h"

#include <stdlib.h>

#include "game/symmetry.h"

static int compare_positions(const struct position *position, int a, int b)
{
    const struct position first = symmetry_position(position, a);
    const struct position second = symmetry_position(position, b);

    return symmetry_compare(&first, &second);
}

static int compare_moves(const struct position *position, int move, int a, int b)
{
    return symmetry_move(position, a, move) - symmetry_move(position, b, move);
}

/* Orders two turns of a record. Where the board is symmetric, the moves decide. */
static int compare_turns(const struct record *record, int a, int b)
{
    const struct position *position = &record->position;
    int order = compare_positions(position, a, b);

    if (order == 0)
        order = compare_moves(position, record->next, a, b);
    if (order == 0)
        order = compare_moves(position, record->last, a, b);
    if (!record->has_history)
        return order;
    for (int i = 0; i < record->moves.count && order == 0; i++)
        order = compare_moves(position, record->moves.moves[i], a, b);
    return order != 0 ? order : compare_positions(&record->start, a, b);
}

static int ascending(const void *a, const void *b)
{
    return *(const int16_t *)a - *(const int16_t *)b;
}

static void turn(struct record *record, int symmetry)
{
    const struct position position = record->position;
    struct move_list *choices = &record->choices;

    record->position = symmetry_position(&position, symmetry);
    record->start = symmetry_position(&record->start, symmetry);
    record->last = symmetry_move(&position, symmetry, record->last);
    record->next = symmetry_move(&position, symmetry, record->next);
    record->analysis.best = symmetry_move(&position, symmetry, record->analysis.best);
    symmetry_moves(&position, symmetry, &record->moves);
    symmetry_moves(&position, symmetry, &record->analysis.pv);
    symmetry_moves(&position, symmetry, choices);
    qsort(choices->moves, (size_t)choices->count, sizeof choices->moves[0], ascending);
}

void record_make_canonical(struct record *record, bool keep_start)
{
    int best = 0;

    for (int symmetry = 1; symmetry < symmetry_count(&record->position); symmetry++) {
        if (keep_start && compare_positions(&record->start, symmetry, 0) != 0)
            continue;
        if (compare_turns(record, symmetry, best) < 0)
            best = symmetry;
    }
    turn(record, best);
}
