/* Threads on one position, by "young brothers wait" (Feldmann, 1993). A node whose first move
 * has not refuted it is offered to the team, and idle threads join the deepest on offer. */
#ifndef BOARD_ENGINES_OTHELLO_TEAM_H
#define BOARD_ENGINES_OTHELLO_TEAM_H

#include "board/engines/othello/search.h"

#define OTHELLO_TEAM_INITIALIZER \
    { \
        .lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER \
    }

/* Tries the node's remaining moves, which must be in order, with whoever joins in. */
void othello_team_share(struct othello_worker *worker, struct othello_node *node);

/* Joins in other threads' nodes until the team is dismissed. */
void othello_team_serve(struct othello_worker *worker);

void othello_team_dismiss(struct othello_team *team);

/* Once no thread serves it. */
void othello_team_destroy(struct othello_team *team);

#endif
