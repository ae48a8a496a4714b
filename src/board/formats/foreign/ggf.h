#ifndef BOARD_FORMATS_FOREIGN_GGF_H
#define BOARD_FORMATS_FOREIGN_GGF_H

#include "board/formats/foreign/import.h"
#include "board/formats/foreign/tree.h"

/* The Generic Game Format of Othello servers and of NBoard; see tesuji-games(5). */

/* Reads the one game that `text`, a single line, holds. The record is of the game's end. */
bool board_ggf_parse(struct board_record *record, struct span text, struct error *err);

/* Writes one line, with its newline. Fails, writing nothing, if the game is not Othello. */
bool board_ggf_write(struct output *out, const struct board_record *record, struct error *err);

/* Whether a tree is of this format rather than SGF. */
bool board_ggf_claims(const struct board_tree *tree);

bool board_ggf_import(struct board_import *import, const struct board_tree *tree);

#endif
