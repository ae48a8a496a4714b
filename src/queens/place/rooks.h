/* Where not even rooks fit, queens do not. This finds that at once, while a search could take
 * for ever to see, say, that 51 rows share 50 open columns. */
#ifndef QUEENS_PLACE_ROOKS_H
#define QUEENS_PLACE_ROOKS_H

#include "queens/vacancy.h"

/* Whether each vacant row can have a vacant column of its own, on an allowed square. */
enum queens_outcome queens_rooks_fit(const struct queens_vacancy *vacancy, struct error *err);

#endif
