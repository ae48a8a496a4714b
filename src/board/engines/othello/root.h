/* Whole searches of one position: deepening, windows, and the line of play. */
#ifndef BOARD_ENGINES_OTHELLO_ROOT_H
#define BOARD_ENGINES_OTHELLO_ROOT_H

#include "board/engines/othello/search.h"

enum { OTHELLO_LINE_MAX = 2 * OTHELLO_SQUARES };

enum othello_goal {
    OTHELLO_GOOD_MOVE,
    OTHELLO_WINNER, /* An exact score need only have the right sign. */
    OTHELLO_MARGIN,
};

struct othello_verdict {
    int move; /* OTHELLO_PASS if there is none. */
    int score;
    int depth; /* Of the last search that was completed. */
    enum othello_level level;
};

struct othello_question {
    struct othello_position position; /* The game must not be over. */
    uint64_t choices;                 /* The moves to consider; all, if none of these is legal. */
    enum othello_goal goal;
    int depth; /* 0 is no limit. For a good move, an ending that costs no more is solved. */
    void (*deepened)(void *context, const struct othello_verdict *verdict); /* May be NULL. */
    void *context;
};

/* Searches ever more thoroughly until the verdict is exact, the depth is reached, or the search
 * is stopped. The verdict's move is legal whatever happens. */
struct othello_verdict othello_deepen(struct othello_worker *worker,
                                      const struct othello_question *question);

/* These fill `line` with the verdict's move and those after it, passes included, and return how
 * many. The first gives as much as the table holds. The second, for an exact verdict, searches for
 * what it lacks, and so reaches the end of the game unless it is stopped. */
int othello_recall_line(const struct othello_worker *worker,
                        const struct othello_question *question,
                        const struct othello_verdict *verdict, uint8_t line[OTHELLO_LINE_MAX]);
int othello_prove_line(struct othello_worker *worker, const struct othello_question *question,
                       const struct othello_verdict *verdict, uint8_t line[OTHELLO_LINE_MAX]);

/* The exact score of a position in which some move is known to score `least`. */
int othello_solve_above(struct othello_worker *worker, struct othello_position position, int least);

#endif
