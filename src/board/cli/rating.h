#ifndef BOARD_CLI_RATING_H
#define BOARD_CLI_RATING_H

#include "board/cli/records.h"
#include "board/match/standings.h"

/* The body of board-rate. */
enum status board_rating_run(char *const *paths, const struct hints *hints,
                             enum board_standings_form form, bool cross);

#endif
