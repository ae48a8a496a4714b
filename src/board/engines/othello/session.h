/* What the Othello player and solver keep between positions: weights, table and workers. */
#ifndef BOARD_ENGINES_OTHELLO_SESSION_H
#define BOARD_ENGINES_OTHELLO_SESSION_H

#include "board/engines/engine.h"
#include "board/engines/othello/root.h"

struct othello_session;

/* NULL on failure. The settings' weights path must outlive the session. */
struct othello_session *othello_session_open(const struct board_engine_settings *settings,
                                             struct error *err);

/* Calls `lead` on a fresh search of the request's position, within its limits, while the session's
 * other threads help. Sets `*nodes` to the work of all. */
bool othello_session_run(struct othello_session *session, const struct board_request *request,
                         void (*lead)(struct othello_worker *worker, void *context), void *context,
                         uint64_t *nodes, struct error *err);

void othello_session_close(struct othello_session *session);

#endif
