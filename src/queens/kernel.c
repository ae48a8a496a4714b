#include "queens/kernel.h"

const struct kernel *kernel_for(enum cpu_level level)
{
    static const struct kernel *const kernels[] = {
        [CPU_GENERIC] = &kernel_generic,
#if CPU_X86
        [CPU_AVX2] = &kernel_avx2,
        [CPU_AVX512] = &kernel_avx512,
#endif
    };

    return kernels[level];
}
