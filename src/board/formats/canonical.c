#include "board/formats/canonical.h"

#include <stdlib.h>

#include "board/games/symmetry.h"

static int compare_positions(const struct board_position *position, int a, int b)
{
    const struct board_position first = board_symmetry_position(position, a);
    const struct board_position second = board_symmetry_position(position, b);

    return board_symmetry_compare(&first, &second);
}

static int compare_moves(const struct board_position *position, int move, int a, int b)
{
    return board_symmetry_move(position, a, move) - board_symmetry_move(position, b, move);
}

/* Orders two turns of a record. Where the board is symmetric, the moves decide. */
static int compare_turns(const struct board_record *record, int a, int b)
{
    const struct board_position *position = &record->position;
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

static void turn(struct board_record *record, int symmetry)
{
    const struct board_position position = record->position;
    struct board_move_list *choices = &record->choices;

    record->position = board_symmetry_position(&position, symmetry);
    record->start = board_symmetry_position(&record->start, symmetry);
    record->last = board_symmetry_move(&position, symmetry, record->last);
    record->next = board_symmetry_move(&position, symmetry, record->next);
    record->analysis.best = board_symmetry_move(&position, symmetry, record->analysis.best);
    board_symmetry_moves(&position, symmetry, &record->moves);
    board_symmetry_moves(&position, symmetry, &record->analysis.pv);
    board_symmetry_moves(&position, symmetry, choices);
    for (int i = 0; i < record->scores.count; i++)
        record->scores.items[i].move =
            board_symmetry_move(&position, symmetry, record->scores.items[i].move);
    qsort(choices->moves, (size_t)choices->count, sizeof choices->moves[0], ascending);
}

void board_record_make_canonical(struct board_record *record, bool keep_start)
{
    int best = 0;

    for (int symmetry = 1; symmetry < board_symmetry_count(&record->position); symmetry++) {
        if (keep_start && compare_positions(&record->start, symmetry, 0) != 0)
            continue;
        if (compare_turns(record, symmetry, best) < 0)
            best = symmetry;
    }
    turn(record, best);
}
