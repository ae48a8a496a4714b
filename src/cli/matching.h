#ifndef CLI_MATCHING_H
#define CLI_MATCHING_H

#include "cli/records.h"
#include "match/match.h"

/* Plays a match from the openings of standard input. Games go to standard output; forfeits,
 * progress and the score go to standard error. Fills in `stop`, `finished` and `context`.
 * After Ctrl-C it gives the score so far, and does not return. */
enum status matching_run(struct match_settings settings, const struct reader_settings *reading,
                         enum record_format format);

#endif
