#ifndef BOARD_MATCH_SUMMARY_H
#define BOARD_MATCH_SUMMARY_H

#include "board/match/match.h"

/* The score of a match of at least one game, in lines for people. */
void board_summary_write(struct output *out, const struct board_match_settings *settings,
                         const struct board_match_result *result);

#endif
