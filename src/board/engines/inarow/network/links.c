#include "board/engines/inarow/network/links.h"

#include "board/engines/inarow/network/links.inc"
