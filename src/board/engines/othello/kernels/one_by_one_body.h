/* The primitives that work on several moves, for CPUs that take the moves one at a time. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_ONE_BY_ONE_BODY_H
#define BOARD_ENGINES_OTHELLO_KERNELS_ONE_BY_ONE_BODY_H

#include "board/engines/othello/kernels/primitives_body.h"
#include "board/engines/othello/kernels/scalar_body.h"

static inline void expand(struct othello_position position, uint64_t moves, uint64_t area,
                          struct othello_children *children)
{
    uint64_t corners = othello_corners(area);
    int count = 0;
    for (; moves != 0; moves &= moves - 1, count++) {
        int square = othello_first(moves);
        uint64_t flips = find_flips(position, square);
        uint64_t replies = find_moves(othello_after(position, square, flips), area);
        children->square[count] = (uint8_t)square;
        children->flips[count] = flips;
        children->replies[count] = replies;
        children->mobility[count] =
            (uint8_t)(othello_count(replies) + othello_count(replies & corners));
    }
    children->count = count;
}

static inline void rank_by_place(const struct othello_children *children, uint64_t odd,
                                 uint64_t corners, uint16_t ranks[MAX_ENDING_MOVES])
{
    for (int i = 0; i < MAX_ENDING_MOVES; i++)
        ranks[i] = UINT16_MAX;
    for (int i = 0; i < children->count; i++) {
        int square = children->square[i];
        int cost = COST_OF_REPLY * children->mobility[i] +
                   COST_OF_EVEN_QUADRANT * (int)(~odd >> square & 1) +
                   COST_OF_NO_CORNER * (int)(~corners >> square & 1);
        ranks[i] = (uint16_t)(cost * MAX_ENDING_MOVES + i);
    }
}

static inline int solve_last_one(struct othello_position position, int square, int area_squares)
{
    int lead = 2 * othello_count(position.own) - (area_squares - 1);
    int turned = count_last_flips(position.own, square);
    if (turned != 0)
        return lead + 2 * turned + 1;
    turned = count_last_flips(position.opp, square);
    if (turned != 0)
        return lead - 2 * turned - 1;
    return lead > 0 ? lead + 1 : lead - 1;
}

enum { CANNOT_MOVE = -OTHELLO_SQUARES - 1 };

/* The best margin that a move gives, or CANNOT_MOVE. Stops at one that reaches `beta`. */
static inline int best_of_two(struct othello_position position, uint64_t empty, int beta,
                              int area_squares)
{
    int best = CANNOT_MOVE;
    for (uint64_t left = empty; left != 0; left &= left - 1) {
        int square = othello_first(left);
        uint64_t flips = find_flips(position, square);
        if (flips == 0)
            continue;
        int margin = -solve_last_one(othello_after(position, square, flips),
                                     othello_first(empty ^ othello_bit(square)), area_squares);
        if (margin >= beta)
            return margin;
        best = margin > best ? margin : best;
    }
    return best;
}

static inline int solve_last_two(struct othello_position position, uint64_t empty, int alpha,
                                 int beta, int area_squares)
{
    int best = best_of_two(position, empty, beta, area_squares);
    if (best != CANNOT_MOVE)
        return best;
    best = best_of_two(othello_after_pass(position), empty, -alpha, area_squares);
    return best != CANNOT_MOVE ? -best : othello_final_margin(position, 2);
}

static inline int best_of_three(struct othello_position position, uint64_t empty, int alpha,
                                int beta, int area_squares)
{
    int best = CANNOT_MOVE;
    for (uint64_t left = empty; left != 0; left &= left - 1) {
        int square = othello_first(left);
        uint64_t flips = find_flips(position, square);
        if (flips == 0)
            continue;
        int margin =
            -solve_last_two(othello_after(position, square, flips), empty ^ othello_bit(square),
                            -beta, -(best > alpha ? best : alpha), area_squares);
        if (margin >= beta)
            return margin;
        best = margin > best ? margin : best;
    }
    return best;
}

static inline int solve_last_three(struct othello_position position, uint64_t empty, int alpha,
                                   int beta, int area_squares)
{
    int best = best_of_three(position, empty, alpha, beta, area_squares);
    if (best != CANNOT_MOVE)
        return best;
    best = best_of_three(othello_after_pass(position), empty, -beta, -alpha, area_squares);
    return best != CANNOT_MOVE ? -best : othello_final_margin(position, 3);
}

#endif
