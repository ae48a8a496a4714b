#ifndef MATCH_SUMMARY_H
#define MATCH_SUMMARY_H

#include "match/match.h"

/* The score of a match of at least one game, in lines for people. */
void summary_write(struct output *out, const struct match_settings *settings,
                   const struct match_result *result);

#endif
