#ifndef PROTOCOL_CLIENT_H
#define PROTOCOL_CLIENT_H

#include "game/game.h"
#include "protocol/remote.h"

/* What remote.c and the client of each protocol ask of one another. */

struct client {
    const char *title;
    enum family family;
    struct abilities abilities;
    const char *farewell;

    /* `greet` and `set_up`, which sends one of the user's lines, may be NULL. */
    bool (*greet)(struct remote *remote, struct error *err);
    bool (*set_up)(struct remote *remote, const char *line, struct error *err);

    /* Sets `best` to a square, a pass or MOVE_NONE; the caller checks that it is legal. */
    bool (*ask)(struct remote *remote, const struct record *record, struct analysis *analysis,
                struct error *err);
};

extern const struct client gtp_client, nboard_client, gomocup_client;

/* Queues one line. It goes out with the next remote_receive(), which reports any failure. */
void remote_send(struct remote *remote, const char *format, ...) PRINTF_LIKE(2, 3);
void remote_send_text(struct remote *remote, struct span line);

/* The next line, trimmed. It lasts until the next call. A failure breaks the engine. */
bool remote_receive(struct remote *remote, struct span *line, struct error *err);

/* Marks the engine as broken, and returns false. `err` holds what it did. */
bool remote_break(struct remote *remote, struct error *err);

/* The one move that leads from the engine's own last to this record, or MOVE_NONE. An engine that
 * is told only this keeps what it has learnt about the game. */
int remote_reply_in(const struct remote *remote, const struct record *record);

#endif
