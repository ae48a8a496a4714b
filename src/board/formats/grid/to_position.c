/* What a typed grid leaves unsaid: the game and the side to move. */
#include <stdlib.h>

#include "board/formats/grid/grid.h"
#include "board/formats/import.h"
#include "board/games/game.h"

static const struct board_game *guess_game(const struct board_grid *grid)
{
    const struct board_game *const *game = board_games;

    while (*game != NULL && ((*game)->recognises == NULL ||
                             !(*game)->recognises(grid->width, grid->height, grid->stones)))
        game++;
    return *game;
}

static bool guess_turn(struct board_position *position, struct error *err)
{
    const int x = squares_count(&position->stones[SIDE_X]);
    const int o = squares_count(&position->stones[SIDE_O]);

    position->turn = board_import_likely_turn(position);
    return position->game->counts != NULL || abs(x - o) <= 1 ||
           error_set(err, "x has %d stones and o has %d, so say who is to move with --turn", x, o);
}

bool board_grid_position(struct board_position *position, const struct board_grid *grid,
                         const struct hints *hints, struct error *err)
{
    struct board_variant variant = hints->variant;

    if (variant.game == NULL) {
        const struct board_game *game = guess_game(grid);
        if (game == NULL)
            return error_set(err, "cannot tell the game of this %dx%d grid; name it with --game",
                             grid->width, grid->height);
        variant = board_variant_of(game);
    }
    if (grid->width == 0)
        return error_set(err, "the grid has no squares");
    if (!board_position_start(position, variant, grid->width, grid->height, err))
        return false;
    memcpy(position->stones, grid->stones, sizeof position->stones);
    position->turn = hints->turn;
    return board_position_judge(position, err) && (hints->has_turn || guess_turn(position, err));
}

/* Whether the game was still open before some one stone of the winner's. */
static bool has_winning_move(const struct board_position *position, enum side winner)
{
    struct error both_won;

    for (int square = 0; square < SQUARE_LIMIT; square++) {
        if (!squares_has(&position->stones[winner], square))
            continue;

        struct board_position before = *position;
        squares_remove(&before.stones[winner], square);
        if (board_position_judge(&before, &both_won) && before.outcome == OUTCOME_ONGOING)
            return true;
    }
    return false;
}

static bool went_on_after_win(const struct board_position *position)
{
    const enum side winner = position->outcome == OUTCOME_X_WINS ? SIDE_X : SIDE_O;

    if (position->game->counts != NULL || position->outcome != outcome_win_for(winner))
        return false;
    return (position->turn == winner && board_import_likely_turn(position) == winner) ||
           !has_winning_move(position, winner);
}

/* The gravest comes first. */
const char *board_grid_doubt(const struct board_grid *grid, const struct board_position *position,
                             const struct hints *hints, bool has_header)
{
    const bool from_bottom = position->game->rows_from_bottom;

    if (grid->mixes_stars)
        return "reading * as x, though x has another symbol too; if * marks a move, make it .";
    if (!(has_header && hints->has_turn) && went_on_after_win(position))
        return "play went on after the game was won; check the board";
    if (grid->is_numeric)
        return "reading 0 as an empty square, 1 as x, and 2 or -1 as o";
    if (!has_header && grid->height == 1)
        return "reading this line as a board of one row, as an empty line ends a grid";
    if (!has_header && grid->width > 2 && grid->height > grid->width &&
        grid->height % grid->width == 0)
        return "reading these rows as one board; if they are several, separate them by empty lines";
    if (!hints->has_turn && position->game->counts != NULL)
        return position->turn == SIDE_X
                   ? "assuming that x is to move, as the number of discs is even; see --turn"
                   : "assuming that o is to move, as the number of discs is odd; see --turn";
    if (grid->label_step == (from_bottom ? 1 : -1))
        return from_bottom
                   ? "the grid numbers its rows from the top, but moves count from the bottom"
                   : "the grid numbers its rows from the bottom, but moves count from the top";
    return grid->skips_i ? "the grid has no column i, but moves skip no letter" : NULL;
}
