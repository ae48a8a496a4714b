#include "base/cpu.h"

#if CPU_X86
#include "learn/gomoku_step_body.h"

const struct gomoku_kernels gomoku_kernels_avx2 = {take_step, settle};
#endif
