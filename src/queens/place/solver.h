/* Exact search of a board of any size. Its work depends only on the number of vacant rows. */
#ifndef QUEENS_PLACE_SOLVER_H
#define QUEENS_PLACE_SOLVER_H

#include "base/random.h"
#include "queens/vacancy.h"

enum { SOLVER_MAX_VACANT = QUEENS_MAX_GRID };

enum queens_solver_result { SOLVER_FOUND, SOLVER_EXHAUSTED, SOLVER_PAUSED };

struct queens_solver;

/* Borrows `vacancy`, which has at most SOLVER_MAX_VACANT rows. Returns NULL if there is no memory.
 * Until a restart, placements come in lexicographic order if the vacancy's lists ascend. */
struct queens_solver *queens_solver_new(const struct queens_vacancy *vacancy);
void queens_solver_free(struct queens_solver *solver); /* Accepts NULL. */

/* Starts over, now filling first the rows and columns that have the fewest choices and have caused
 * the most dead ends so far, and trying their squares from a random start. Borrows `random`. */
void queens_solver_restart(struct queens_solver *solver, struct random *random);

/* Goes on for at most `steps` steps. If it finds a placement, it fills in `placement`. */
enum queens_solver_result queens_solver_next(struct queens_solver *solver, uint64_t steps,
                                             uint32_t *placement);

#endif
