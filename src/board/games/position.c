#include "board/games/position.h"

#include "base/hash.h"
#include "board/games/game.h"

bool board_position_start(struct board_position *position, struct board_variant variant, int width,
                          int height, struct error *err)
{
    const struct board_game *game = variant.game;

    if (width == 0 && height == 0) {
        width = MAX(game->usual_width, variant.run);
        height = MAX(game->usual_height, variant.run);
    }
    if (!game->check_size(width, height, err))
        return false;
    *position =
        (struct board_position){.game = game, .run = variant.run, .width = width, .height = height};
    if (game->set_up != NULL)
        game->set_up(position);
    return true;
}

void board_position_clear(struct board_position *position)
{
    memset(position->stones, 0, sizeof position->stones);
}

static struct board_position start_of(const struct board_position *position)
{
    struct board_position start = *position;

    board_position_clear(&start);
    if (start.game->set_up != NULL)
        start.game->set_up(&start);
    return start;
}

bool board_position_is_start(const struct board_position *position)
{
    const struct board_position start = start_of(position);
    return board_position_equal(&start, position);
}

bool board_position_judge(struct board_position *position, struct error *err)
{
    return position->game->judge(position, err);
}

bool board_position_equal(const struct board_position *a, const struct board_position *b)
{
    return a->game == b->game && a->run == b->run && a->width == b->width &&
           a->height == b->height && a->turn == b->turn &&
           memcmp(a->stones, b->stones, sizeof a->stones) == 0;
}

uint64_t board_position_hash(const struct board_position *position)
{
    uint64_t hash = hash_mix(position->turn + 1);

    for (int row = 0; row < position->height; row++)
        hash = hash_mix(hash ^ position->stones[SIDE_X].rows[row] ^
                        (uint64_t)position->stones[SIDE_O].rows[row] << 32);
    return hash;
}

uint64_t board_position_rules_hash(const struct board_position *position)
{
    uint64_t hash = (uint64_t)(position->run << 16 | position->width << 8 | position->height);

    for (const char *c = position->game->name; *c != '\0'; c++)
        hash = 257 * hash + (uint8_t)*c;
    return hash_mix(hash);
}

int board_position_stone_count(const struct board_position *position)
{
    int count = 0;

    for (int row = 0; row < position->height; row++)
        count += __builtin_popcount(position->stones[SIDE_X].rows[row] |
                                    position->stones[SIDE_O].rows[row]);
    return count;
}

int board_position_empty_count(const struct board_position *position)
{
    return position->width * position->height - board_position_stone_count(position);
}

int board_position_stones_played(const struct board_position *position)
{
    const struct board_position start = start_of(position);
    const int played = board_position_stone_count(position) - board_position_stone_count(&start);

    return MAX(played, 0);
}

int board_position_aim(const struct board_position *position, int square)
{
    const struct board_game *game = position->game;
    return game->square_in_column != NULL ? game->square_in_column(position, square_column(square))
                                          : square;
}

void board_position_empty_squares(const struct board_position *position, struct squares *empty)
{
    const uint32_t whole_row = (UINT32_C(1) << position->width) - 1;

    *empty = (struct squares){{0}};
    for (int row = 0; row < position->height; row++)
        empty->rows[row] =
            whole_row & ~(position->stones[SIDE_X].rows[row] | position->stones[SIDE_O].rows[row]);
}

void board_position_open_squares(const struct board_position *position, struct squares *open)
{
    if (position->outcome != OUTCOME_ONGOING) {
        *open = (struct squares){{0}};
        return;
    }
    board_position_empty_squares(position, open);
    if (position->game->narrow != NULL)
        position->game->narrow(position, open);
}

void board_position_moves(const struct board_position *position, struct board_move_list *moves)
{
    struct squares open;

    board_position_open_squares(position, &open);
    moves->count = 0;
    for (int row = 0; row < position->height; row++)
        for (uint32_t bits = open.rows[row]; bits != 0; bits &= bits - 1)
            board_move_list_add(moves, square_at(row, __builtin_ctz(bits)));
    if (moves->count == 0 && position->outcome == OUTCOME_ONGOING)
        board_move_list_add(moves, MOVE_PASS);
}

bool board_position_must_pass(const struct board_position *position)
{
    struct squares open;

    board_position_open_squares(position, &open);
    return position->outcome == OUTCOME_ONGOING && squares_count(&open) == 0;
}

const char *board_position_objection(const struct board_position *position, int move)
{
    if (position->outcome != OUTCOME_ONGOING)
        return "comes after the end of the game";
    if (move == MOVE_PASS)
        return board_position_must_pass(position) ? NULL : "is not allowed while there is a move";

    const enum cell cell = board_position_cell(position, square_row(move), square_column(move));
    if (cell == CELL_OFF_BOARD)
        return "is off the board";
    if (cell != CELL_EMPTY)
        return "is occupied";
    return position->game->objection != NULL ? position->game->objection(position, move) : NULL;
}

struct undo board_position_play(struct board_position *position, int move)
{
    const struct undo undo = {move, move == MOVE_PASS ? 0 : position->game->place(position, move)};

    position->turn = side_other(position->turn);
    return undo;
}

void board_position_undo(struct board_position *position, struct undo undo)
{
    position->turn = side_other(position->turn);
    position->outcome = OUTCOME_ONGOING;
    if (undo.move != MOVE_PASS)
        position->game->lift(position, undo.move, undo.flipped);
}

bool board_position_wins_at_once(const struct board_position *position, int legal_move)
{
    struct board_position after = *position;

    board_position_play(&after, legal_move);
    return after.outcome == outcome_win_for(position->turn);
}

static uint64_t count_leaves(struct board_position *position, int depth)
{
    struct board_move_list moves;
    uint64_t leaves = 0;

    if (depth == 0 || position->outcome != OUTCOME_ONGOING)
        return 1;
    board_position_moves(position, &moves);
    if (depth == 1)
        return (uint64_t)moves.count;
    for (int i = 0; i < moves.count; i++) {
        const struct undo undo = board_position_play(position, moves.moves[i]);
        leaves += count_leaves(position, depth - 1);
        board_position_undo(position, undo);
    }
    return leaves;
}

uint64_t board_position_perft(const struct board_position *position, int depth)
{
    struct board_position scratch = *position;
    return count_leaves(&scratch, depth);
}
