#include "board/engines/othello/patterns.h"

#include "board/engines/othello/patterns.inc"

const struct othello_patterns *othello_patterns_for(int size)
{
    if (size == 8)
        return &patterns_8x8;
    return size == 6 ? &patterns_6x6 : NULL;
}
