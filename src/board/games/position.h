#ifndef BOARD_GAMES_POSITION_H
#define BOARD_GAMES_POSITION_H

#include "base/error.h"
#include "board/games/moves.h"

enum side { SIDE_X, SIDE_O };
enum cell { CELL_X, CELL_O, CELL_EMPTY, CELL_OFF_BOARD }; /* A side's stone has its value. */
enum outcome { OUTCOME_ONGOING, OUTCOME_X_WINS, OUTCOME_O_WINS, OUTCOME_DRAW };

struct board_game;

/* What a name such as "ttt:4" stands for. */
struct board_variant {
    const struct board_game *game;
    int run; /* How many in a row win; 0 in Othello. */
};

/* A plain value: copy it freely. */
struct board_position {
    const struct board_game *game;
    int run, width, height;
    enum side turn;
    enum outcome outcome; /* Kept by playing; after editing, call board_position_judge(). */
    struct squares stones[2];
};

struct undo {
    int move;
    uint64_t flipped;
};

static inline enum side side_other(enum side side)
{
    return side == SIDE_X ? SIDE_O : SIDE_X;
}

static inline enum outcome outcome_win_for(enum side side)
{
    return side == SIDE_X ? OUTCOME_X_WINS : OUTCOME_O_WINS;
}

static inline struct board_variant board_position_variant(const struct board_position *position)
{
    return (struct board_variant){position->game, position->run};
}

/* Takes any row and column, on the board or not. */
static inline enum cell board_position_cell(const struct board_position *position, int row,
                                            int column)
{
    if (row < 0 || row >= position->height || column < 0 || column >= position->width)
        return CELL_OFF_BOARD;
    if (position->stones[SIDE_X].rows[row] >> column & 1)
        return CELL_X;
    return position->stones[SIDE_O].rows[row] >> column & 1 ? CELL_O : CELL_EMPTY;
}

/* The usual start, with x to move; 0 by 0 is the usual size. Fails if the game has no such size. */
bool board_position_start(struct board_position *position, struct board_variant variant, int width,
                          int height, struct error *err);

/* Whether the stones are those of the usual start, whoever is to move. */
bool board_position_is_start(const struct board_position *position);

/* For setting up by hand: remove every stone, add to `stones`, then judge. Judging sets `outcome`,
 * and fails if both sides have won. */
void board_position_clear(struct board_position *position);
bool board_position_judge(struct board_position *position, struct error *err);

bool board_position_equal(const struct board_position *a, const struct board_position *b);

/* Of the stones and the turn. */
uint64_t board_position_hash(const struct board_position *position);

/* Of the game, its run and its size. */
uint64_t board_position_rules_hash(const struct board_position *position);

int board_position_stone_count(const struct board_position *position);
int board_position_empty_count(const struct board_position *position);

/* Since the usual start. */
int board_position_stones_played(const struct board_position *position);

/* What a player means by pointing at `square`: where stones fall, the square they land on. */
int board_position_aim(const struct board_position *position, int square);

void board_position_empty_squares(const struct board_position *position, struct squares *empty);

/* The squares that the side to move may play on; none once the game is over. */
void board_position_open_squares(const struct board_position *position, struct squares *open);

/* The same in reading order, or just MOVE_PASS if the game goes on and there is no square. */
void board_position_moves(const struct board_position *position, struct board_move_list *moves);

bool board_position_must_pass(const struct board_position *position);

/* NULL for a legal move, else why it is not, to follow the move's name: "flips nothing". */
const char *board_position_objection(const struct board_position *position, int move);

/* The move must be legal. */
struct undo board_position_play(struct board_position *position, int move);
void board_position_undo(struct board_position *position, struct undo undo);

bool board_position_wins_at_once(const struct board_position *position, int legal_move);

/* The leaves at `depth`. A pass is a ply, and a finished game is one leaf. */
uint64_t board_position_perft(const struct board_position *position, int depth);

#endif
