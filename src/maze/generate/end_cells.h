#ifndef MAZE_GENERATE_END_CELLS_H
#define MAZE_GENERATE_END_CELLS_H

#include "maze/generate/algorithms/field.h"

/* Marks two ends in the field's part, which is carved and has no notes, or opens two gates. Where
 * the part lies away from the border, a straight corridor leads from it to each gate. */
bool maze_place_ends(const struct maze_field *field, enum maze_end_rule rule, bool gates,
                     struct error *err);

#endif
