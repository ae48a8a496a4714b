/* The portable kernels, and the choice among all. */
#include "board/engines/othello/kernels/kernels.h"

#include "board/engines/othello/kernels/ending_body.h"
#include "board/engines/othello/kernels/network_body.h"
#include "board/engines/othello/kernels/one_by_one_body.h"

static inline uint64_t find_moves(struct othello_position position, uint64_t area)
{
    return scalar_moves(position, area);
}

static inline uint64_t find_flips(struct othello_position position, int square)
{
    return scalar_flips(position, square);
}

static inline void find_pattern_slots(const struct othello_patterns *patterns,
                                      struct othello_position position,
                                      uint32_t slots[OTHELLO_FEATURES])
{
    scalar_pattern_slots(patterns, position, slots);
}

static const struct othello_kernels portable = {
    .moves = find_moves,
    .flips = find_flips,
    .expand = expand,
    .stable = find_stable,
    .features = find_features,
    .evaluate = evaluate,
    .inputs = find_inputs,
    .correct = correct,
    .solve = solve_ending,
};

const struct othello_kernels *othello_kernels_for(enum cpu_level level)
{
#if CPU_X86
    if (level >= CPU_AVX512)
        return &othello_kernels_avx512;
    if (level >= CPU_AVX2)
        return &othello_kernels_avx2;
#else
    (void)level;
#endif
    return &portable;
}
