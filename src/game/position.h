#ifndef GAME_POSITION_H
#define GAME_POSITION_H

#include "base/error.h"
#include "game/moves.h"

enum side { SIDE_X, SIDE_O };
enum cell { CELL_X, CELL_O, CELL_EMPTY, CELL_OFF_BOARD }; /* A side's stone has its value. */
enum outcome { OUTCOME_ONGOING, OUTCOME_X_WINS, OUTCOME_O_WINS, OUTCOME_DRAW };

struct game;

/* What a name such as "ttt:4" stands for. */
struct variant {
    const struct game *game;
    int run; /* How many in a row win; 0 in Othello. */
};

/* A plain value: copy it freely. */
struct position {
    const struct game *game;
    int run, width, height;
    enum side turn;
    enum outcome outcome; /* Kept by position_play(); after editing, call position_judge(). */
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

static inline struct variant position_variant(const struct position *position)
{
    return (struct variant){position->game, position->run};
}

/* Takes any row and column, on the board or not. */
static inline enum cell position_cell(const struct position *position, int row, int column)
{
    if (row < 0 || row >= position->height || column < 0 || column >= position->width)
        return CELL_OFF_BOARD;
    if (position->stones[SIDE_X].rows[row] >> column & 1)
        return CELL_X;
    return position->stones[SIDE_O].rows[row] >> column & 1 ? CELL_O : CELL_EMPTY;
}

/* The usual start, with x to move; 0 by 0 is the usual size. Fails if the game has no such size. */
bool position_start(struct position *position, struct variant variant, int width, int height,
                    struct error *err);

/* Whether the stones are those of the usual start, whoever is to move. */
bool position_is_start(const struct position *position);

/* For setting up by hand: remove every stone, add to `stones`, then judge. Judging sets `outcome`,
 * and fails if both sides have won. */
void position_clear(struct position *position);
bool position_judge(struct position *position, struct error *err);

bool position_equal(const struct position *a, const struct position *b);
void position_empty_squares(const struct position *position, struct squares *empty);

/* The squares that the side to move may play on; none once the game is over. */
void position_open_squares(const struct position *position, struct squares *open);

/* The same in reading order, or just MOVE_PASS if the game goes on and there is no square. */
void position_moves(const struct position *position, struct move_list *moves);

bool position_must_pass(const struct position *position);

/* NULL for a legal move, else why it is not, to follow the move's name: "flips nothing". */
const char *position_objection(const struct position *position, int move);

/* The move must be legal. */
struct undo position_play(struct position *position, int move);
void position_undo(struct position *position, struct undo undo);

/* The leaves at `depth`. A pass is a ply, and a finished game is one leaf. */
uint64_t position_perft(const struct position *position, int depth);

#endif
