/* The kernel that solves the last dozen squares, by null-window search. Margins are in discs.
 * Part of each kernels_*.c. */
#ifndef BOARD_ENGINES_OTHELLO_KERNELS_ENDING_BODY_H
#define BOARD_ENGINES_OTHELLO_KERNELS_ENDING_BODY_H

#include "base/util.h"
#include "board/engines/othello/kernels/evaluate_body.h"
#include "board/engines/othello/kernels/primitives_body.h"
#include "board/engines/othello/kernels/scalar_body.h"

enum {
    WORST_MARGIN = -OTHELLO_SQUARES,
    /* From how many empty squares each refinement saves more than it costs. */
    SORTED_EMPTIES = 6,
    CACHED_EMPTIES = 7,
    LOOKED_UP_EMPTIES = 9,
    EVALUATED_EMPTIES = 11,
};

/* How far beyond the window the last three squares are solved exactly. More gives bounds that
 * serve later searches too, and less gives more cutoffs. Even, as margins are. */
enum { SOFTNESS = 2 };

static int solve_ending(struct othello_ending *ending, struct othello_position position,
                        uint64_t moves, int alpha);

/* The quadrants with an odd number of empty squares: who moves there first also moves last. */
static inline uint64_t odd_quadrants(uint64_t empty)
{
    uint64_t parity = empty ^ empty >> 2;
    parity ^= parity >> 1;
    parity ^= parity >> 16;
    parity ^= parity >> 8;
    return (parity & UINT64_C(0x0000001100000011)) * UINT64_C(0x0f0f0f0f);
}

static inline uint64_t prefer(uint64_t moves, uint64_t liked)
{
    return moves & liked ? moves & liked : moves;
}

/* So near the end, ordering by parity costs less than it would to look at the replies. */
static ALWAYS_INLINE int solve_by_parity(struct othello_ending *ending,
                                         struct othello_position position, uint64_t moves,
                                         int alpha, bool last_four)
{
    uint64_t empty = othello_empty(position, ending->area);
    uint64_t odd = odd_quadrants(empty);
    uint64_t corners = othello_corners(ending->area);
    int least = (alpha & ~1) - SOFTNESS;
    int most = (alpha & ~1) + 2 + SOFTNESS;
    int best = WORST_MARGIN;
    do {
        int square = othello_first(prefer(prefer(moves, odd), corners));
        moves ^= othello_bit(square);
        struct othello_position child =
            othello_after(position, square, find_flips(position, square));
        int margin;
        if (last_four) {
            ending->nodes++;
            margin = -solve_last_three(child, empty ^ othello_bit(square), -most, -least,
                                       ending->area_squares);
            margin = MIN(MAX(margin, least), most);
        } else {
            margin = -solve_ending(ending, child, find_moves(child, ending->area), -alpha - 1);
        }
        best = margin > best ? margin : best;
    } while ((best <= alpha) & (moves != 0));
    return best;
}

/* A lead beyond a safe one counts for little. Never negative, and below 2048. */
static inline int cost_by_score(int score, int alpha)
{
    const int safe_lead = 20 * OTHELLO_DISC;
    int shortfall = alpha * OTHELLO_DISC + safe_lead - score;
    return OTHELLO_SCORE_MAX + (shortfall > 0 ? shortfall : shortfall / 4);
}

static inline void rank_children(const struct othello_ending *ending,
                                 struct othello_position position,
                                 const struct othello_children *children, int alpha,
                                 uint16_t ranks[MAX_ENDING_MOVES])
{
    uint64_t empty = othello_empty(position, ending->area);
    if (othello_count(empty) < EVALUATED_EMPTIES || ending->model.weights == NULL ||
        children->count == 1) {
        rank_by_place(children, odd_quadrants(empty), othello_corners(ending->area), ranks);
        return;
    }
    for (int i = 0; i < MAX_ENDING_MOVES; i++)
        ranks[i] = UINT16_MAX;
    for (int i = 0; i < children->count; i++) {
        struct othello_position child =
            othello_after(position, children->square[i], children->flips[i]);
        int score = -evaluate(&ending->model, child, children->replies[i], ending->area);
        int cost = COST_OF_REPLY * children->mobility[i] + cost_by_score(score, alpha);
        ranks[i] = (uint16_t)(cost * MAX_ENDING_MOVES + i);
    }
}

static inline int take_lowest(uint16_t ranks[MAX_ENDING_MOVES])
{
    uint16_t lowest = UINT16_MAX;
    for (int i = 0; i < MAX_ENDING_MOVES; i++)
        lowest = ranks[i] < lowest ? ranks[i] : lowest;
    ranks[lowest % MAX_ENDING_MOVES] = UINT16_MAX;
    return lowest % MAX_ENDING_MOVES;
}

static inline struct othello_ending_entry *entry_for(struct othello_ending *ending,
                                                     struct othello_position position)
{
    return &ending->cache[othello_hash(position) >> (64 - OTHELLO_ENDING_CACHE_BITS)];
}

static inline bool is_current(const struct othello_ending *ending,
                              const struct othello_ending_entry *entry,
                              struct othello_position position)
{
    return othello_same(entry->position, position) && entry->generation == ending->generation;
}

/* The most that the cache shows some move to be sure of. */
static inline int best_cached(struct othello_ending *ending, struct othello_position position,
                              const struct othello_children *children)
{
    int best = WORST_MARGIN;
    for (int i = 0; i < children->count; i++) {
        struct othello_position child =
            othello_after(position, children->square[i], children->flips[i]);
        const struct othello_ending_entry *entry = entry_for(ending, child);
        if (is_current(ending, entry, child))
            best = MAX(best, -entry->upper);
    }
    return best;
}

/* Fastest first: the move that leaves the fewest replies has the smallest tree. */
static inline int solve_sorted(struct othello_ending *ending, struct othello_position position,
                               uint64_t moves, int alpha)
{
    struct othello_children children;
    uint16_t ranks[MAX_ENDING_MOVES];
    expand(position, moves, ending->area, &children);
    if (othello_count(othello_empty(position, ending->area)) >= LOOKED_UP_EMPTIES) {
        int known = best_cached(ending, position, &children);
        if (known > alpha)
            return known;
    }
    rank_children(ending, position, &children, alpha, ranks);

    int best = WORST_MARGIN;
    int left = children.count;
    do {
        int i = take_lowest(ranks);
        struct othello_position child =
            othello_after(position, children.square[i], children.flips[i]);
        int margin = -solve_ending(ending, child, children.replies[i], -alpha - 1);
        best = margin > best ? margin : best;
    } while ((best <= alpha) & (--left != 0));
    return best;
}

static inline int solve_cached(struct othello_ending *ending, struct othello_position position,
                               uint64_t moves, int alpha)
{
    struct othello_ending_entry *entry = entry_for(ending, position);
    if (is_current(ending, entry, position)) {
        if (entry->lower > alpha)
            return entry->lower;
        if (entry->upper <= alpha)
            return entry->upper;
    }
    int best = solve_sorted(ending, position, moves, alpha);
    *entry = (struct othello_ending_entry){
        .position = position,
        .generation = ending->generation,
        .lower = (int8_t)(best > alpha ? best : WORST_MARGIN),
        .upper = (int8_t)(best > alpha ? -WORST_MARGIN : best),
    };
    return best;
}

static int solve_without_move(struct othello_ending *ending, struct othello_position position,
                              int empties, int alpha)
{
    struct othello_position passed = othello_after_pass(position);
    uint64_t replies = find_moves(passed, ending->area);
    if (replies == 0)
        return othello_final_margin(position, empties);
    return -solve_ending(ending, passed, replies, -alpha - 1);
}

static int solve_ending(struct othello_ending *ending, struct othello_position position,
                        uint64_t moves, int alpha)
{
    int empties = othello_count(othello_empty(position, ending->area));
    ending->nodes++;
    if (moves == 0)
        return solve_without_move(ending, position, empties, alpha);

    /* Counting stable discs pays only if many of the opponent's could be spared. */
    int spared = 5 + empties;
    if (ending->area_squares - 2 * (othello_count(position.opp) - spared) <= alpha) {
        int most = ending->area_squares - 2 * othello_count(find_stable(position, ending->area));
        if (most <= alpha)
            return most;
    }
    if (empties == 4)
        return solve_by_parity(ending, position, moves, alpha, true);
    if (empties < SORTED_EMPTIES)
        return solve_by_parity(ending, position, moves, alpha, false);
    if (empties < CACHED_EMPTIES)
        return solve_sorted(ending, position, moves, alpha);
    return solve_cached(ending, position, moves, alpha);
}

#endif
