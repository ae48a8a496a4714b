#ifndef NOTATION_SGF_H
#define NOTATION_SGF_H

#include "game/game.h"
#include "notation/import.h"
#include "notation/tree.h"

/* The Smart Game Format, for all our games; see tesuji-games(5). */

/* A private property, for the notes that the standard ones cannot hold. */
#define SGF_NOTES_PROPERTY "TJ"

bool sgf_import(struct import *import, const struct tree *tree);
void sgf_write(struct output *out, const struct record *record);

/* The value of RU[] for a game of k in a row. */
struct variant_name sgf_rule_name(struct variant variant);

#endif
