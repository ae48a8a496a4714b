/* The complete search of fours.h at the player's root, with the player's table and limits. */
#ifndef BOARD_ENGINES_INAROW_ROOT_FOURS_H
#define BOARD_ENGINES_INAROW_ROOT_FOURS_H

#include "board/engines/inarow/alpha_beta.h"

enum { ROOT_FOURS_UNFINISHED = -1 };

/* The plies of a win by fours that begins at `point`, with its moves in `line`, or 0 if there is
 * none. It halts at the search's `last_node`, and a later call goes on from what the table holds.
 */
int inarow_root_fours(struct inarow_searcher *searcher, int point, uint64_t last_node,
                      struct inarow_search_line *line);

#endif
