#include "board/strategies/opening.h"

#include <stdlib.h>

#include "board/games/game.h"

/* Keeps the moves within the smallest central square, from 7x7 up, that is at most half full. */
static void keep_central(const struct board_position *position, struct board_move_list *moves)
{
    const int stones = board_position_stone_count(position);
    int side = 7, kept = 0;

    while (side * side < 2 * stones)
        side += 2;
    for (int i = 0; i < moves->count; i++) {
        const int move = moves->moves[i];
        if (abs(2 * square_row(move) + 1 - position->height) <= side &&
            abs(2 * square_column(move) + 1 - position->width) <= side)
            moves->moves[kept++] = moves->moves[i];
    }
    if (kept > 0)
        moves->count = kept;
}

void board_opening_play(struct board_record *record, int plies, struct random *random)
{
    const struct board_position *position = &record->position;
    struct board_move_list moves;

    for (int ply = 0; ply < plies && position->outcome == OUTCOME_ONGOING; ply++) {
        board_position_moves(position, &moves);
        if (position->game->starts_inward && moves.count > 1)
            keep_central(position, &moves);
        board_record_play(record, moves.moves[random_below(random, (uint64_t)moves.count)]);
    }
}
