/* The game of a Gomocup engine, which the protocol calls a brain. */
#ifndef BOARD_PROTOCOLS_SERVER_GOMOCUP_BRAIN_H
#define BOARD_PROTOCOLS_SERVER_GOMOCUP_BRAIN_H

#include "board/protocols/gomocup.h"
#include "board/protocols/server/session.h"
#include "board/protocols/server/time_control.h"

/* The protocol tells stones apart by owner, so ours are kept as x until it is time to think. */
#define BRAIN_OWN SIDE_X
#define BRAIN_OPPONENT SIDE_O

struct board_brain {
    struct board_session *session;
    bool started, leaving;
    bool speaks_yixin; /* The manager has used that dialect. */
    struct board_position board;
    enum side colour; /* Ours, when it was last our turn. */
    int64_t rule;
    struct limits limits;
    int64_t turn_ns, match_ns; /* Negative until given. */
    struct board_game_clock clock;
    struct error err; /* Of any function here that returns false. */
};

struct board_brain_command {
    const char *name; /* NULL ends a table. */
    bool (*run)(struct board_brain *brain, struct span arguments);
};

extern const struct board_brain_command board_yixin_commands[], board_swap2_commands[];

bool board_brain_check_started(struct board_brain *brain);

bool board_brain_add_stone(struct board_position *board, enum side owner, int square,
                           struct error *err);

/* Replaces the board by the lines up to DONE, each added by `add`. A bad list is read to its end,
 * so that it gets one reply, and leaves the board as it was. If the session ends first, sets
 * `leaving` and fails. */
bool board_brain_read_stones(struct board_brain *brain,
                             bool (*add)(struct board_position *board, struct span line,
                                         struct error *err));

/* The same for lines of X,Y,OWNER. */
bool board_brain_read_board(struct board_brain *brain);

/* Makes it our turn. We are black unless the opponent has more stones. */
void board_brain_take_turn(struct board_brain *brain);

/* The board in its true colours, under the rule in force, with us to move. */
bool board_brain_position(struct board_brain *brain, struct board_position *position);

/* The manager's limits for one move. */
struct limits board_brain_limits(const struct board_brain *brain,
                                 const struct board_position *position);

/* Charges its time to the clock. */
bool board_brain_search(struct board_brain *brain, const struct board_position *position,
                        struct limits limits, enum detail detail, struct decision *decision);

/* Takes our turn and searches. Fails if there is no move to make. */
bool board_brain_think(struct board_brain *brain, enum detail detail, struct decision *decision);

/* Puts down our stone, and says where. */
void board_brain_play(struct board_brain *brain, int square);

#endif
