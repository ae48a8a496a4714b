#ifndef BOARD_FORMATS_FOREIGN_GGF_H
#define BOARD_FORMATS_FOREIGN_GGF_H

#include "board/formats/foreign/tree.h"
#include "board/formats/import.h"

/* The Generic Game Format of Othello servers and of NBoard; see tesuji-games(5). */

/* What the players have left of their time. */
struct board_ggf_clocks {
    bool running;
    double left_seconds[2], increment_seconds[2];
};

/* Reads the one game that `text`, a single line, holds. The record is of the game's end, and so
 * are the clocks: TI, TB or TW, less the times of the moves. */
bool board_ggf_parse(struct board_record *record, struct board_ggf_clocks *clocks, struct span text,
                     struct error *err);

/* For one move by `side`, given as MOVE/EVAL/TIME. */
void board_ggf_charge(struct board_ggf_clocks *clocks, enum side side, struct span move);

/* Whether a tree is of this format rather than SGF. */
bool board_ggf_claims(const struct board_tree *tree);

bool board_ggf_import(struct board_import *import, const struct board_tree *tree);

#endif
