#ifndef PROTOCOL_ANSWER_H
#define PROTOCOL_ANSWER_H

#include "base/output.h"
#include "game/position.h"

/* What a picker writes: a move, "resign", or the record one ply later as a line or a grid. */
struct answer {
    bool complete;
    int move; /* Once complete: legal, or MOVE_NONE for a resignation. */

    int rows_wanted;
    struct output rows;
};

void answer_init(struct answer *answer);
void answer_reset(struct answer *answer);
void answer_free(struct answer *answer);

/* Whether a line is empty or a comment, and so no part of an answer. */
bool answer_ignores(struct span line);

/* Takes the next line of the answer to `asked`. Fails for nonsense, an illegal move, or a line too
 * many; and for lack of memory, after which `rows` is not output_ok(). */
bool answer_add_line(struct answer *answer, const struct position *asked, struct span line,
                     struct error *err);

#endif
