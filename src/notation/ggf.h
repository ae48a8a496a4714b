#ifndef NOTATION_GGF_H
#define NOTATION_GGF_H

#include "notation/import.h"
#include "notation/tree.h"

/* The Generic Game Format of Othello servers and of NBoard; see tesuji-games(5). */

/* Reads the one game that `text`, a single line, holds. The record is of the game's end. */
bool ggf_parse(struct record *record, struct span text, struct error *err);

/* Writes one line, with its newline. Fails, writing nothing, if the game is not Othello. */
bool ggf_write(struct output *out, const struct record *record, struct error *err);

/* Whether a tree is of this format rather than SGF. */
bool ggf_claims(const struct tree *tree);

bool ggf_import(struct import *import, const struct tree *tree);

#endif
