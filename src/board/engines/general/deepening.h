/* Alpha-beta with a hash table, through the game table. Depth counts stones, so a search as deep as
 * there are empty squares is exact. */
#ifndef BOARD_ENGINES_GENERAL_DEEPENING_H
#define BOARD_ENGINES_GENERAL_DEEPENING_H

#include "board/engines/request.h"
#include "board/engines/table_memory.h"

/* Values are for the side to move. A won game is worth GENERAL_WON plus its margin where the game
 * has one, and else plus the squares left empty; so a value depends on the position alone. */
enum { GENERAL_WON = 500000000, GENERAL_INFINITE = 2 * GENERAL_WON };

struct general_entry;

struct general_search {
    struct board_position position;
    struct board_budget budget;
    bool estimates; /* Else an unfinished leaf is worth 0, and only wins and losses show. */
    bool may_stop, stopped;
    uint64_t nodes;
    struct board_table_memory table;
    struct general_entry *entries;
    size_t slots, slots_max;
    uint32_t history[2][SQUARE_LIMIT];
};

/* The table starts small and grows with the search, up to `hash_bytes`, or 0 for the default. */
bool board_general_begin(struct general_search *search, const struct board_request *request,
                         size_t hash_bytes, struct error *err);
void board_general_end(struct general_search *search);

/* The value of playing `move`, which counts in `depth`. Outside the window it is a bound, and once
 * the search has stopped it means nothing. */
int board_general_try(struct general_search *search, int move, int depth, int alpha, int beta);

/* `move`, and the best play after it as far as the table knows, for at most `depth` stones. */
void board_general_line(const struct general_search *search, int move, int depth,
                        struct board_move_list *line);

/* `move`, which is proved to be worth `value`, and the best play after it to the end of the game,
 * or until a limit runs out. */
void board_general_proved_line(struct general_search *search, int move, int value,
                               struct board_move_list *line);

#endif
