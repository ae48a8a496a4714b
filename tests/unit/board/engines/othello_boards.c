#include "unit/board/engines/othello_boards.h"

#include "board/engines/othello/bitboards.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

struct board_position othello_played_at_random(struct random *random, int size, int empties)
{
    struct board_position position;
    do {
        position = start_of("othello", size, size);
        for (int left = size * size - 4; left > empties && position.outcome == OUTCOME_ONGOING;) {
            struct board_move_list moves;
            board_position_moves(&position, &moves);
            int move = moves.moves[random_below(random, (uint64_t)moves.count)];
            board_position_play(&position, move);
            left -= move != MOVE_PASS;
        }
    } while (position.outcome != OUTCOME_ONGOING);
    return position;
}

struct board_position othello_scattered(struct random *random, int size, int empties)
{
    struct board_position position = start_of("othello", size, size);
    struct error err;
    do {
        double share_of_x = random_real(random);
        int gaps = empties;
        board_position_clear(&position);
        for (int left = size * size; left-- > 0;) {
            if ((int)random_below(random, (uint64_t)left + 1) < gaps)
                gaps--;
            else
                squares_add(&position.stones[random_real(random) < share_of_x ? SIDE_X : SIDE_O],
                            square_at(left / size, left % size));
        }
        ck_assert(board_position_judge(&position, &err));
    } while (position.outcome != OUTCOME_ONGOING);
    return position;
}

uint64_t othello_turned(uint64_t squares, int symmetry)
{
    uint64_t image = 0;
    for (; squares != 0; squares &= squares - 1)
        image |= othello_bit(othello_turn_square(othello_first(squares), symmetry));
    return image;
}
