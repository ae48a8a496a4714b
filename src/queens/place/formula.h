/* The classical placement with no search: the even columns in order, then the odd ones, with a
 * few moved when the size leaves 2 or 3 on division by 6. */
#ifndef QUEENS_PLACE_FORMULA_H
#define QUEENS_PLACE_FORMULA_H

#include <stdint.h>

/* Fills in the columns of `count` rows, starting at `first`. `size` is neither 2 nor 3. */
void queens_formula(uint32_t size, uint32_t first, uint32_t count, uint32_t *columns);

#endif
