#ifndef BOARD_CLI_MATCHING_H
#define BOARD_CLI_MATCHING_H

#include "board/cli/records.h"
#include "board/match/match.h"

/* Plays a match from the openings of standard input. Games go to standard output; forfeits,
 * progress and the score go to standard error. Fills in `stop`, `finished` and `context`.
 * After Ctrl-C it gives the score so far, and does not return. */
enum status board_matching_run(struct board_match_settings settings,
                               const struct board_reader_settings *reading,
                               const struct board_format *format);

#endif
