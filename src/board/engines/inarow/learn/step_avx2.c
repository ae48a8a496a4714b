#include "base/cpu.h"

#if CPU_X86
#include "board/engines/inarow/learn/step_body.h"

const struct gomoku_kernels gomoku_kernels_avx2 = {take_step, settle};
#endif
