#ifndef BOARD_MATCH_SUMMARY_H
#define BOARD_MATCH_SUMMARY_H

#include "board/match/match.h"
#include "board/match/ratings/results.h"

/* The outcome of at least one game, in lines for people: between two entrants, or more. */

void board_summary_write_match(struct output *out, const struct board_match_settings *settings,
                               const struct board_tally *tally);

bool board_summary_write_round_robin(struct output *out,
                                     const struct board_match_settings *settings,
                                     const struct board_results *results, struct error *err);

#endif
