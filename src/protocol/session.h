#ifndef PROTOCOL_SESSION_H
#define PROTOCOL_SESSION_H

#include "protocol/lookout.h"
#include "protocol/server.h"

/* What the servers of all protocols share. */

#define ENGINE_NAME "tesuji"

struct session {
    const struct server_settings *settings;
    const struct service *service;
    struct input *in;
    struct output *out;
    struct output line;
    struct engines engines;
    struct random random;
    bool interrupted; /* The last search was. */
    bool failed;
    struct error failure;
};

struct service {
    void (*serve)(struct session *session);
    enum urgency (*urgency_of)(struct span line);
};

extern const struct service gtp_service, nboard_service, gomocup_service;

/* Sends what has been said, and gives the next line, trimmed. It lasts until the next call.
 * False when the session is over. */
bool session_read(struct session *session, struct span *line);

/* One line, with any control characters in it escaped. */
void session_say(struct session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Decides on an unfinished position, within our limits and `theirs`. The scores are in the order
 * of position_moves(). A failure is also a session_fail(). */
bool session_think(struct session *session, const struct position *position, struct limits theirs,
                   enum detail detail, struct decision *decision, struct error *err);

/* Ends the session at the next session_read(), for a fault of ours. Returns false. */
bool session_fail(struct session *session, const struct error *err);

/* Heeds a limit on the memory of the whole program; 0 is none. */
void session_limit_memory(struct session *session, uint64_t bytes);

#endif
