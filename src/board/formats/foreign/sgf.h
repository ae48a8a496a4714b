#ifndef BOARD_FORMATS_FOREIGN_SGF_H
#define BOARD_FORMATS_FOREIGN_SGF_H

#include "board/formats/foreign/tree.h"
#include "board/formats/import.h"
#include "board/games/game.h"

/* The Smart Game Format, for all our games; see tesuji-games(5). */

/* A private property, for the notes that the standard ones cannot hold. */
#define SGF_NOTES_PROPERTY "TJ"

void board_sgf_write(struct output *out, const struct board_record *record);

/* The value of GM[], and that of RU[], which is empty where the number says it all. */
struct board_sgf_game {
    int number;
    struct board_variant_name rule;
};

struct board_sgf_game board_sgf_game_of(struct board_variant variant);

#endif
