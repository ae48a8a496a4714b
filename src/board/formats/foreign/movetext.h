#ifndef BOARD_FORMATS_FOREIGN_MOVETEXT_H
#define BOARD_FORMATS_FOREIGN_MOVETEXT_H

#include "base/error.h"
#include "base/span.h"
#include "board/games/position.h"

/* The words of a list of moves, bare or as PGN has it, before the game or its size is known. */

/* A move, or a word that stands in the place of one. */
struct listed_move {
    char text[8];
    size_t line;
};

/* Start it as all zero. */
struct board_movetext {
    struct listed_move moves[MOVE_LIST_MAX];
    int count;
    int last_number;  /* Of the "12." last seen, or 0. */
    bool awaits_move; /* After that number. */
    bool has_result;  /* It ends the game. */
    enum outcome result;
    bool has_swap;   /* The players chose or changed colours. */
    bool has_asides; /* Comments or variations. */
    bool damaged;    /* If so, `damage` says how, and `moves` are those before that place. */
    struct error damage;

    bool in_comment;
    size_t branch_depth;
};

/* Whether `line` is a list of moves, rather than a title or a row of a grid. */
bool board_movetext_starts(struct span line);

/* The number that `line` starts with, as in "12. f5", or 0. */
int board_movetext_number(struct span line);

/* How many moves `line` starts with, before a number or anything else. */
int board_movetext_leading_moves(struct span line);

/* Whether `line` starts with a move that has been listed already. */
bool board_movetext_repeats(const struct board_movetext *text, struct span line);

void board_movetext_feed(struct board_movetext *text, struct span line, size_t number);

/* "swap", or the colour that a player chose. */
bool board_movetext_is_swap(struct span word);

/* "1-0", "1/2-1/2", "28-36" or "*", which is OUTCOME_ONGOING. */
bool board_movetext_parse_result(struct span word, enum outcome *result);

#endif
