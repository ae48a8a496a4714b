#include "board/engines/othello/kernels/lines.h"

#include "board/engines/othello/kernels/lines.inc"
