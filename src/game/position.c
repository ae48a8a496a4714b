#include "game/position.h"

#include "game/game.h"

bool position_start(struct position *position, struct variant variant, int width, int height,
                    struct error *err)
{
    const struct game *game = variant.game;

    if (width == 0 && height == 0)
        width = height = MAX(game->usual_side, variant.run);
    if (!game->check_size(width, height, err))
        return false;
    *position =
        (struct position){.game = game, .run = variant.run, .width = width, .height = height};
    if (game->set_up != NULL)
        game->set_up(position);
    return true;
}

void position_clear(struct position *position)
{
    memset(position->stones, 0, sizeof position->stones);
}

bool position_is_start(const struct position *position)
{
    struct position start = *position;

    position_clear(&start);
    if (start.game->set_up != NULL)
        start.game->set_up(&start);
    return position_equal(&start, position);
}

bool position_judge(struct position *position, struct error *err)
{
    return position->game->judge(position, err);
}

bool position_equal(const struct position *a, const struct position *b)
{
    return a->game == b->game && a->run == b->run && a->width == b->width &&
           a->height == b->height && a->turn == b->turn &&
           memcmp(a->stones, b->stones, sizeof a->stones) == 0;
}

void position_empty_squares(const struct position *position, struct squares *empty)
{
    const uint32_t whole_row = (UINT32_C(1) << position->width) - 1;

    *empty = (struct squares){{0}};
    for (int row = 0; row < position->height; row++)
        empty->rows[row] =
            whole_row & ~(position->stones[SIDE_X].rows[row] | position->stones[SIDE_O].rows[row]);
}

void position_open_squares(const struct position *position, struct squares *open)
{
    if (position->outcome != OUTCOME_ONGOING) {
        *open = (struct squares){{0}};
        return;
    }
    position_empty_squares(position, open);
    if (position->game->narrow != NULL)
        position->game->narrow(position, open);
}

void position_moves(const struct position *position, struct move_list *moves)
{
    struct squares open;

    position_open_squares(position, &open);
    moves->count = 0;
    for (int row = 0; row < position->height; row++)
        for (uint32_t bits = open.rows[row]; bits != 0; bits &= bits - 1)
            move_list_add(moves, square_at(row, __builtin_ctz(bits)));
    if (moves->count == 0 && position->outcome == OUTCOME_ONGOING)
        move_list_add(moves, MOVE_PASS);
}

bool position_must_pass(const struct position *position)
{
    struct squares open;

    position_open_squares(position, &open);
    return position->outcome == OUTCOME_ONGOING && squares_count(&open) == 0;
}

const char *position_objection(const struct position *position, int move)
{
    if (position->outcome != OUTCOME_ONGOING)
        return "comes after the end of the game";
    if (move == MOVE_PASS)
        return position_must_pass(position) ? NULL : "is not allowed while there is a move";

    const enum cell cell = position_cell(position, square_row(move), square_column(move));
    if (cell == CELL_OFF_BOARD)
        return "is off the board";
    if (cell != CELL_EMPTY)
        return "is occupied";
    return position->game->objection != NULL ? position->game->objection(position, move) : NULL;
}

struct undo position_play(struct position *position, int move)
{
    const struct undo undo = {move, move == MOVE_PASS ? 0 : position->game->place(position, move)};

    position->turn = side_other(position->turn);
    return undo;
}

void position_undo(struct position *position, struct undo undo)
{
    position->turn = side_other(position->turn);
    position->outcome = OUTCOME_ONGOING;
    if (undo.move != MOVE_PASS)
        position->game->lift(position, undo.move, undo.flipped);
}

static uint64_t count_leaves(struct position *position, int depth)
{
    struct move_list moves;
    uint64_t leaves = 0;

    if (depth == 0 || position->outcome != OUTCOME_ONGOING)
        return 1;
    position_moves(position, &moves);
    if (depth == 1)
        return (uint64_t)moves.count;
    for (int i = 0; i < moves.count; i++) {
        const struct undo undo = position_play(position, moves.moves[i]);
        leaves += count_leaves(position, depth - 1);
        position_undo(position, undo);
    }
    return leaves;
}

uint64_t position_perft(const struct position *position, int depth)
{
    struct position scratch = *position;
    return count_leaves(&scratch, depth);
}
