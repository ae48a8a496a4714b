#include "board/formats/canonical.h"

#include <stdlib.h>

#include "board/formats/move.h"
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

/* A plain note, since stored records may use its key for a value of their own. */
static void turn_votes(struct board_record *record, int symmetry)
{
    const struct board_position *position = &record->position;
    struct span votes, vote, name, count;
    struct error ignored;
    bool more = true, ok = true;
    int move;

    if (symmetry == 0 || !board_record_find_note(record, "votes", &votes))
        return;

    struct output turned = output_in_memory();
    while (more && ok) {
        more = span_split(votes, ',', &vote, &votes);
        ok = span_split(vote, ':', &name, &count);
        if (board_move_parse(position, name, &move, &ignored))
            board_move_write(&turned, position, board_symmetry_move(position, symmetry, move));
        else
            output_span(&turned, name);
        output_format(&turned, ":%.*s%s", SPAN_ARGS(count), more ? "," : "");
    }
    if (ok)
        board_record_set_note(record, "votes", output_text(&turned));
    output_release(&record->extra, &turned);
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
    turn_votes(record, symmetry);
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
