#include "engine/othello/kernels.h"

#if CPU_X86

#include "engine/othello/ending.h"
#include "engine/othello/moves_avx2.h"
#include "engine/othello/one_by_one.h"

/* The compiler makes vector code of the plain loops. */
static inline void find_pattern_slots(const struct othello_patterns *patterns,
                                      struct othello_position position,
                                      uint32_t slots[OTHELLO_FEATURES])
{
    scalar_pattern_slots(patterns, position, slots);
}

const struct othello_kernels othello_kernels_avx2 = {
    .moves = find_moves,
    .flips = scalar_flips,
    .expand = expand,
    .stable = find_stable,
    .features = find_features,
    .evaluate = evaluate,
    .solve = solve_ending,
};

#endif
