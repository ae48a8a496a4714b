/* Local search for boards with few safe squares, where random moves seldom hit one. At each step a
 * waiting queen takes a square of her row and ejects those who attack it, for the best gain in
 * weight on the board. Waiting makes a queen heavier, so the rows that are hard to fill end up
 * left in peace. It proves nothing. */
#ifndef QUEENS_PLACE_EJECT_H
#define QUEENS_PLACE_EJECT_H

#include "base/random.h"
#include "queens/vacancy.h"

struct queens_ejector;

/* Borrows `vacancy`, which has at most QUEENS_MAX_GRID rows.
 * Returns NULL if there is no memory. */
struct queens_ejector *queens_ejector_new(const struct queens_vacancy *vacancy);
void queens_ejector_free(struct queens_ejector *ejector); /* Accepts NULL. */

/* Goes on for at most `steps` steps. Returns true, and fills in `placement`, if it finds one. */
bool queens_ejector_run(struct queens_ejector *ejector, struct random *random, uint64_t steps,
                        uint32_t *placement);

#endif
