/* Portable Game Notation: a list of moves below tags; see tesuji-games(5). */
#ifndef BOARD_FORMATS_FOREIGN_PGN_H
#define BOARD_FORMATS_FOREIGN_PGN_H

#include "board/formats/format.h"

/* Our own tags, for what the standard ones cannot hold. */
#define PGN_SIZE_TAG "BoardSize"
#define PGN_NOTES_TAG "TesujiNotes"

/* Entries of the table of formats. The tags may be missing. */
bool board_pgn_read(struct board_import *import, struct board_lookahead *lines, struct span line);
void board_pgn_write(struct output *out, const struct board_record *record);

#endif
