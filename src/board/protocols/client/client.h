#ifndef BOARD_PROTOCOLS_CLIENT_CLIENT_H
#define BOARD_PROTOCOLS_CLIENT_CLIENT_H

#include "board/games/game.h"
#include "board/protocols/client/remote.h"

/* What remote.c and the client of each protocol ask of one another. */

struct client {
    const char *title;
    const struct board_game *const *games;
    struct abilities abilities;
    const char *farewell;
    bool cr_ends_lines;

    /* `greet` and `set_up`, which sends one of the user's lines, may be NULL. */
    bool (*greet)(struct board_remote *remote, struct error *err);
    bool (*set_up)(struct board_remote *remote, const char *line, struct error *err);

    /* Sets `best` to a square, a pass or MOVE_NONE; the caller checks that it is legal. */
    bool (*ask)(struct board_remote *remote, const struct board_record *record,
                struct analysis *analysis, struct error *err);
};

extern const struct client board_gtp_client, board_nboard_client, board_gomocup_client;

/* Queues one line. It goes out with the next board_remote_receive(), which reports any failure. */
void board_remote_send(struct board_remote *remote, const char *format, ...) PRINTF_LIKE(2, 3);
void board_remote_send_text(struct board_remote *remote, struct span line);

/* The next line, trimmed. It lasts until the next call. A failure breaks the engine. */
bool board_remote_receive(struct board_remote *remote, struct span *line, struct error *err);

/* Marks the engine as broken, and returns false. `err` holds what it did. */
bool board_remote_break(struct board_remote *remote, struct error *err);

/* The one move that leads from the engine's own last to this record, or MOVE_NONE. An engine that
 * is told only this keeps what it has learnt about the game. */
int board_remote_reply_in(const struct board_remote *remote, const struct board_record *record);

#endif
