#ifndef BOARD_FORMATS_FOREIGN_SGF_H
#define BOARD_FORMATS_FOREIGN_SGF_H

#include "board/formats/foreign/import.h"
#include "board/formats/foreign/tree.h"
#include "board/games/game.h"

/* The Smart Game Format, for all our games; see tesuji-games(5). */

/* A private property, for the notes that the standard ones cannot hold. */
#define SGF_NOTES_PROPERTY "TJ"

bool board_sgf_import(struct board_import *import, const struct board_tree *tree);
void board_sgf_write(struct output *out, const struct board_record *record);

/* The value of RU[] for a game of k in a row. */
struct board_variant_name board_sgf_rule_name(struct board_variant variant);

#endif
