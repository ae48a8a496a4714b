#ifndef PROTOCOL_GTP_H
#define PROTOCOL_GTP_H

#include "base/span.h"
#include "game/position.h"

/* The Go Text Protocol, version 2, as Othello programs use it: a1 is at the top left. */

/* GRhino's extension, which takes the squares and the side to move as in OBF. */
#define GTP_SETUP_COMMAND "grhino-setup_board"

struct gtp_reply {
    bool success;
    struct span text;
};

/* Whether the line begins a reply, "=" or "?" with perhaps an id. */
bool gtp_parse_reply(struct span line, struct gtp_reply *reply);

/* A square or a pass; "resign" is MOVE_NONE. */
bool gtp_parse_move(const struct position *position, struct span text, int *move,
                    struct error *err);

#endif
