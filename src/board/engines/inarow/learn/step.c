#include "board/engines/inarow/learn/step_body.h"

const struct gomoku_kernels gomoku_kernels_generic = {take_step, settle};

const struct gomoku_kernels *gomoku_kernels_for(enum cpu_level level)
{
    static const struct gomoku_kernels *const by_level[] = {
        [CPU_GENERIC] = &gomoku_kernels_generic,
#if CPU_X86
        [CPU_AVX2] = &gomoku_kernels_avx2,
        [CPU_AVX512] = &gomoku_kernels_avx512,
#endif
    };
    return by_level[level];
}
