#ifndef NOTATION_MOVE_H
#define NOTATION_MOVE_H

#include "base/output.h"
#include "game/position.h"

/* Names of moves, sides and outcomes. Of a position, only the game and size matter here. */

struct move_name {
    char text[5];
};

struct move_name move_name(const struct position *position, int move); /* "f5", "pass", "none" */

/* The number by which players know a row. */
int row_number(const struct position *position, int row);

/* Skips blanks and commas. False if nothing else remains. */
bool move_skip_separators(struct span *rest);

/* Takes one move off the front of `rest`: "f5", "F5", "pass" or "PA"; on 3x3 also "0" to "8". */
bool move_scan(const struct position *position, struct span *rest, int *move, struct error *err);

/* All of `text` must be one move. */
bool move_parse(const struct position *position, struct span text, int *move, struct error *err);

/* "f5 d6", "f5d6" or "F5,D6". */
bool move_list_parse(const struct position *position, struct span text, struct move_list *list,
                     struct error *err);

void move_write(struct output *out, const struct position *position, int move);
void move_list_write(struct output *out, const struct position *position,
                     const struct move_list *list, char separator);

/* Fails with the move's name and the objection to it. */
bool move_check(const struct position *position, int move, struct error *err);

static inline char side_letter(enum side side)
{
    return side == SIDE_X ? 'x' : 'o';
}

const char *outcome_name(enum outcome outcome); /* "ongoing", "x wins", "o wins", "draw" */

/* "x", "b", "black", "*" and the like, in either case. */
bool side_parse(struct span text, enum side *side);

/* The same for the side to move, with a cause on failure. */
bool side_parse_turn(struct span text, enum side *turn, struct error *err);

#endif
