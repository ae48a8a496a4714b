#ifndef BOARD_PROTOCOLS_GTP_H
#define BOARD_PROTOCOLS_GTP_H

#include "base/span.h"
#include "board/games/position.h"

/* The Go Text Protocol, version 2, as Othello programs use it: a1 is at the top left. */

/* GRhino's extension, which takes the squares and the side to move as in OBF. */
#define GTP_SETUP_COMMAND "grhino-setup_board"

struct board_gtp_reply {
    bool success;
    struct span text;
};

/* Whether the line begins a reply, "=" or "?" with perhaps an id. */
bool board_gtp_parse_reply(struct span line, struct board_gtp_reply *reply);

/* A square or a pass; "resign" is MOVE_NONE. */
bool board_gtp_parse_move(const struct board_position *position, struct span text, int *move,
                          struct error *err);

#endif
