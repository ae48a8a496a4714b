#include "queens/count/simd.h"

const struct queens_simd *queens_simd_for(enum cpu_level level)
{
    static const struct queens_simd *const kernels[] = {
        [CPU_GENERIC] = &queens_simd_generic,
#if CPU_X86
        [CPU_AVX2] = &queens_simd_avx2,
        [CPU_AVX512] = &queens_simd_avx512,
#endif
    };

    return kernels[level];
}
