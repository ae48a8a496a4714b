/* What each kernels_*.c must define. From these, evaluate_body.h and ending_body.h build the rest
 * of its table, so that one text serves every CPU and the primitives are still inlined. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_PRIMITIVES_BODY_H
#define BOARD_ENGINES_OTHELLO_KERNELS_PRIMITIVES_BODY_H

#include "board/engines/othello/kernels/kernels.h"

enum { MAX_ENDING_MOVES = 16 };

/* What counts against a move in an ending. */
enum { COST_OF_REPLY = 32, COST_OF_EVEN_QUADRANT = 12, COST_OF_NO_CORNER = 12 };

static inline uint64_t find_moves(struct othello_position position, uint64_t area);

static inline uint64_t find_flips(struct othello_position position, int square);

static inline void expand(struct othello_position position, uint64_t moves, uint64_t area,
                          struct othello_children *children);

/* A child's rank is its cost times MAX_ENDING_MOVES plus its index, and the lowest is tried first.
 * The ranks beyond the children are UINT16_MAX. */
static inline void rank_by_place(const struct othello_children *children, uint64_t odd,
                                 uint64_t corners, uint16_t ranks[MAX_ENDING_MOVES]);

/* Fills the first OTHELLO_PATTERNS slots, and gives each of the rest its feature's first. */
static inline void find_pattern_slots(const struct othello_patterns *patterns,
                                      struct othello_position position,
                                      uint32_t slots[OTHELLO_FEATURES]);

/* The final margin in discs, with three squares empty. It need be exact only between `alpha` and
 * `beta`, and may otherwise be any number on the right side of them. */
static inline int solve_last_three(struct othello_position position, uint64_t empty, int alpha,
                                   int beta, int area_squares);

#endif
