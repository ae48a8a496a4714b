/* What a strategy is, and what those that we have share. */
#ifndef BOARD_STRATEGIES_STEP_H
#define BOARD_STRATEGIES_STEP_H

#include "base/random.h"
#include "board/engines/engine.h"
#include "board/engines/general/minimax.h"
#include "board/strategies/table.h"

struct board_book;

/* One strategy's turn at the request's choices. */
struct board_step {
    struct board_request request;
    int number;     /* The N of NAME:N, or the strategy's usual one. */
    bool score_all; /* Else only the scores of the moves that are kept need be right. */
    struct board_engines *engines;
    struct random *random;
    const struct board_book *book;

    /* These come empty. If `kept` stays so, all the choices remain. */
    struct board_move_list kept, scored;
    int scores[SQUARE_LIMIT]; /* For x, of each move in `scored`. */
    struct analysis analysis;
};

struct board_strategy {
    const char *name;
    struct {
        const char *meaning; /* NULL if it takes none. */
        int least, most, usual;
    } number;
    bool searches;      /* If not, it takes next to no time. */
    bool is_final;      /* If it keeps one move, that is played with no more search. */
    bool ranks;         /* Of the moves that are left in the end, its best is played. */
    bool scores_points; /* They get the note unit=points. */
    int win_score;      /* Of a game that is won; 0 if its scores are the engine's. */
    bool (*step)(struct board_step *step, struct error *err);
};

#define DECLARE_STRATEGY(name) extern const struct board_strategy board_strategy_##name;
BOARD_EACH_STRATEGY(DECLARE_STRATEGY)
#undef DECLARE_STRATEGY

/* The `number` of a strategy for which it is a depth. Without one, the request's limits hold. */
#define BOARD_NUMBER_IS_DEPTH \
    { \
        "a depth", 1, MOVE_LIST_MAX, 0 \
    }

void board_step_use_depth(struct board_step *step);

/* Each of these scores the choices. The engine's move is `analysis.best`. */
bool board_step_ask_engine(struct board_step *step, struct error *err);
void board_step_minimax(struct board_step *step, struct board_minimax_settings settings);

/* Scores here are for the side to move. */
int board_step_highest(const struct board_step *step);
void board_step_keep_from(struct board_step *step, int least);

/* Sorts `scored` and `scores`, the mover's best first; among equals, `analysis.best` leads. */
void board_step_rank(struct board_step *step);

/* Whether `a` is played before `b` when nothing else parts them. */
bool board_move_goes_first(const struct board_position *position, int a, int b);

#endif
