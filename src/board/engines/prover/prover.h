/* What the parts of the prover share. Each search asks one question: can the attacker force a row
 * within so many plies? A draw is "no" for both sides. Nothing here fails. */
#ifndef BOARD_ENGINES_PROVER_PROVER_H
#define BOARD_ENGINES_PROVER_PROVER_H

#include "board/engines/engine.h"
#include "board/engines/inarow/board.h"
#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/fours.h"
#include "board/engines/prover/meter.h"
#include "board/engines/prover/transpositions.h"
#include "board/games/symmetry.h"

enum {
    PROOF_PASS = 1, /* As a move. Like LINE_NO_POINT, it lies off the board. */
    PROOF_NO_LIMIT = FOURS_NO_LIMIT,
    PROOF_INFINITE = (1 << 21) - 1,
};

/* Whether the attacker wins from the stones on the board. */
struct prover_question {
    int turn;
    int limit;            /* In plies, up to and including the winning stone. */
    enum threats threats; /* What the attacker may use. */

    /* The defender has had the move all along, but for blocks of the defender's own fours. So the
     * attacker has had no chance to make a threat, and needs none. */
    bool prelude;

    int last; /* The attacker's latest threat, or LINE_NO_POINT. It only steers the search. */
};

/* How much work it would take to answer yes and to answer no. One of them is 0 once it is known. */
struct verdict {
    uint32_t proof, disproof;
    int16_t plies; /* With a proof: the attacker wins in at most so many. */
    uint16_t move; /* Where the side to move gets its way: how, if a move was needed to show it. */
};

struct branch {
    uint16_t move;
    uint16_t cost; /* Added to the mover's work for as long as the verdict is open. */
    struct verdict verdict;
};

/* Room for one level of the search, which may go too deep for the stack. */
struct level {
    struct inarow_undo undo;
    struct branch branches[LINE_MAX_AREA];
};

struct prover {
    const struct board_position *root;
    struct inarow_board board;
    int attacker, defender;
    struct prover_meter meter;
    struct prover_table table;
    uint16_t chain[LINE_MAX_AREA]; /* See fours.h. */
    struct level (*levels)[2];     /* By the number of empty points, and the side. */
    size_t level_bytes;
};

/* What the table knows of a position. The other kinds are made from the question. */
enum entry_kind { ENTRY_WIN, ENTRY_NO_FOURS, ENTRY_QUESTION };

static inline uint64_t prover_key(const struct prover *prover, uint64_t hash, int turn, int kind)
{
    return hash ^ (uint64_t)(4 * kind + 2 * turn + prover->attacker) << 58;
}

static inline void prover_set_attacker(struct prover *prover, int side)
{
    prover->attacker = side;
    prover->defender = !side;
}

/* Only the first moves on an empty board leave it symmetric often enough to be worth a look. */
static inline bool prover_may_be_symmetric(const struct prover *prover)
{
    return prover->root->width * prover->root->height - prover->board.empties <= 4;
}

static inline int prover_mirror(const struct prover *prover, int symmetry, int point)
{
    return inarow_point_of(board_symmetry_move(prover->root, symmetry, inarow_square_of(point)));
}

static inline struct level *prover_level(struct prover *prover, int side)
{
    return &prover->levels[prover->board.empties][side];
}

/* Returns what the stone changed. `move` may be PROOF_PASS, which changes nothing. */
static inline const struct inarow_undo *prover_play(struct prover *prover, int move, int side)
{
    struct inarow_undo *undo = &prover_level(prover, side)->undo;

    prover->meter.nodes++;
    if (move != PROOF_PASS)
        inarow_play(&prover->board, move, side, undo);
    return undo;
}

static inline void prover_unplay(struct prover *prover, int move)
{
    struct inarow_board *board = &prover->board;

    if (move != PROOF_PASS)
        inarow_unplay(board, &prover->levels[board->empties + 1][board->cell[move]].undo);
}

static inline int limit_after(int limit, int plies)
{
    return limit == PROOF_NO_LIMIT ? limit : limit - plies;
}

static inline struct verdict verdict_yes(int plies, int move)
{
    return (struct verdict){0, PROOF_INFINITE, (int16_t)plies, (uint16_t)move};
}

static inline struct verdict verdict_no(int move)
{
    return (struct verdict){PROOF_INFINITE, 0, 0, (uint16_t)move};
}

static inline struct verdict verdict_open(int proof, int disproof)
{
    return (struct verdict){(uint32_t)proof, (uint32_t)disproof, 0, LINE_NO_POINT};
}

static inline bool verdict_is_open(struct verdict verdict)
{
    return verdict.proof != 0 && verdict.disproof != 0;
}

#endif
