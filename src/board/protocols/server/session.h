#ifndef BOARD_PROTOCOLS_SERVER_SESSION_H
#define BOARD_PROTOCOLS_SERVER_SESSION_H

#include "board/protocols/server/interrupt_reader.h"
#include "board/protocols/server/server.h"

/* What the servers of all protocols share. */

#define ENGINE_NAME "tesuji"

struct board_session {
    const struct board_server_settings *settings;
    const struct service *service;
    struct input *in;
    struct output *out;
    struct output line;
    struct board_engines engines;
    struct random random;
    bool interrupted; /* The last search was. */
    bool failed;
    struct error failure;
};

struct service {
    void (*serve)(struct board_session *session);
    enum urgency (*urgency_of)(struct span line);
};

extern const struct service board_gtp_service, board_nboard_service, board_gomocup_service;

/* Sends what has been said, and gives the next line, trimmed. It lasts until the next call.
 * False when the session is over. */
bool board_session_read(struct board_session *session, struct span *line);

/* One line, with any control characters in it escaped. */
void board_session_say(struct board_session *session, const char *format, ...) PRINTF_LIKE(2, 3);

/* Decides on an unfinished position, within our limits and `theirs`. The scores are in the order
 * of board_position_moves(). A failure is also a board_session_fail(). */
bool board_session_think(struct board_session *session, const struct board_position *position,
                         struct limits theirs, enum detail detail, struct decision *decision,
                         struct error *err);

/* Ends the session at the next board_session_read(), for a fault of ours. Returns false. */
bool board_session_fail(struct board_session *session, const struct error *err);

/* Heeds a limit on the size of the hash table; 0 is none. */
void board_session_limit_table(struct board_session *session, uint64_t bytes);

#endif
