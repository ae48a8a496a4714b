#include "engine/othello/lines.h"

#include "gen/othello_lines.inc"
