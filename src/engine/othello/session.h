/* What the Othello player and solver keep between positions: weights, table and workers. */
#ifndef ENGINE_OTHELLO_SESSION_H
#define ENGINE_OTHELLO_SESSION_H

#include "engine/engine.h"
#include "engine/othello/root.h"

struct othello_session;

/* NULL on failure. The settings' weights path must outlive the session. */
struct othello_session *othello_session_open(const struct engine_settings *settings,
                                             struct error *err);

/* Calls `lead` on a fresh search of the request's position, within its limits, while the session's
 * other threads help. Sets `*nodes` to the work of all. */
bool othello_session_run(struct othello_session *session, const struct request *request,
                         void (*lead)(struct othello_worker *worker, void *context), void *context,
                         uint64_t *nodes, struct error *err);

void othello_session_close(struct othello_session *session);

#endif
