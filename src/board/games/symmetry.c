#include "board/games/symmetry.h"

#include "board/games/game.h"

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

int board_symmetry_count(const struct board_position *position)
{
    if (position->game->only_mirrors)
        return 2 * MIRROR_COLUMNS;
    return position->width == position->height ? 2 * TRANSPOSE : TRANSPOSE;
}

int board_symmetry_inverse(int symmetry)
{
    const int mirrors = symmetry & (MIRROR_COLUMNS | MIRROR_ROWS);
    const bool is_quarter_turn =
        (symmetry & TRANSPOSE) && (mirrors == MIRROR_COLUMNS || mirrors == MIRROR_ROWS);

    return is_quarter_turn ? symmetry ^ (MIRROR_COLUMNS | MIRROR_ROWS) : symmetry;
}

int board_symmetry_move(const struct board_position *position, int symmetry, int move)
{
    if (move < 0)
        return move;

    int down = square_row(move), right = square_column(move);
    if (symmetry & MIRROR_ROWS)
        down = position->height - 1 - down;
    if (symmetry & MIRROR_COLUMNS)
        right = position->width - 1 - right;
    return symmetry & TRANSPOSE ? square_at(right, down) : square_at(down, right);
}

void board_symmetry_moves(const struct board_position *position, int symmetry,
                          struct board_move_list *moves)
{
    for (int i = 0; i < moves->count; i++)
        moves->moves[i] = (int16_t)board_symmetry_move(position, symmetry, moves->moves[i]);
}

struct board_position board_symmetry_position(const struct board_position *position, int symmetry)
{
    struct board_position turned = *position;

    board_position_clear(&turned);
    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        for (int row = 0; row < position->height; row++) {
            for (uint32_t bits = position->stones[side].rows[row]; bits != 0; bits &= bits - 1) {
                const int square = square_at(row, __builtin_ctz(bits));
                squares_add(&turned.stones[side], board_symmetry_move(position, symmetry, square));
            }
        }
    }
    return turned;
}

int board_symmetry_compare(const struct board_position *a, const struct board_position *b)
{
    for (int row = 0; row < a->height; row++) {
        const uint32_t differing = (a->stones[SIDE_X].rows[row] ^ b->stones[SIDE_X].rows[row]) |
                                   (a->stones[SIDE_O].rows[row] ^ b->stones[SIDE_O].rows[row]);
        if (differing != 0) {
            const int column = __builtin_ctz(differing);
            return (int)board_position_cell(a, row, column) -
                   (int)board_position_cell(b, row, column);
        }
    }
    return 0;
}
