#ifndef BOARD_PROTOCOLS_ANSWER_H
#define BOARD_PROTOCOLS_ANSWER_H

#include "base/output.h"
#include "board/games/analysis.h"

/* What a picker writes: a move, "resign", or the record one ply later as a line or a grid. */
struct board_answer {
    bool may_be_analysis; /* Set it to accept the position itself too, with `best`. */

    bool complete;
    int move;                 /* Once complete: legal, or MOVE_NONE for a resignation. */
    struct analysis analysis; /* Empty unless the answer was one. */

    int rows_wanted;
    struct output rows;
};

void board_answer_init(struct board_answer *answer);
void board_answer_reset(struct board_answer *answer);
void board_answer_free(struct board_answer *answer);

/* Whether a line is empty or a comment, and so no part of an answer. */
bool board_answer_ignores(struct span line);

/* Takes the next line of the answer to `asked`. Fails for nonsense, an illegal move, or a line too
 * many; and for lack of memory, after which `rows` is not output_ok(). */
bool board_answer_add_line(struct board_answer *answer, const struct board_position *asked,
                           struct span line, struct error *err);

#endif
