#ifndef BOARD_MATCH_STANDINGS_H
#define BOARD_MATCH_STANDINGS_H

#include "board/match/ratings/ratings.h"

/* The forms of board-rate(1). With `cross`, each also gives the results against each opponent. */
enum board_standings_form { STANDINGS_TEXT, STANDINGS_TSV, STANDINGS_JSON };

extern const char *const board_standings_form_names[]; /* Ended by NULL. */

void board_standings_write(struct output *out, const struct board_ratings *ratings,
                           enum board_standings_form form, bool cross);

#endif
