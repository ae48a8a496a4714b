#ifndef TESTS_UNIT_BOARD_ENGINES_WIN_CHECKER_H
#define TESTS_UNIT_BOARD_ENGINES_WIN_CHECKER_H

#include "board/engines/engine.h"

/* Asserts that `claim`, a win in ttt or gomoku, is true: its line is legal and ends in the win
 * after just `plies`, and no defence lasts longer. The solver is asked for the winner's moves and
 * is trusted with nothing else: every legal defence is played out under the rules of game/. */
void assert_win_holds(struct board_engines *engines, const struct board_position *position,
                      const struct analysis *claim);

/* Plays a line, asserting that each move is legal. */
struct board_position position_after(const struct board_position *position,
                                     const struct board_move_list *line);

#endif
