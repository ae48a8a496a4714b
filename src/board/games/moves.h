#ifndef BOARD_GAMES_MOVES_H
#define BOARD_GAMES_MOVES_H

#include <assert.h>
#include <string.h>

#include "base/util.h"
#include "board/games/squares.h"

/* A move is an int: a square, or one of these. */
enum { MOVE_PASS = -1, MOVE_NONE = -2 };

/* Enough for any game: every square filled, each after a pass. */
enum { MOVE_LIST_MAX = 2 * BOARD_SIDE_MAX * BOARD_SIDE_MAX + 2 };

/* Only the first `count` moves have values, so setting `count` to 0 initialises it. */
struct board_move_list {
    int count;
    int16_t moves[MOVE_LIST_MAX];
};

static inline void board_move_list_add(struct board_move_list *list, int move)
{
    assert(list->count < MOVE_LIST_MAX);
    list->moves[list->count++] = (int16_t)move;
}

static inline bool board_move_list_has(const struct board_move_list *list, int move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return true;
    return false;
}

/* Into reading order. */
static inline void board_move_list_sort(struct board_move_list *list)
{
    for (int i = 1; i < list->count; i++)
        for (int at = i; at > 0 && list->moves[at] < list->moves[at - 1]; at--)
            swap_items(list->moves, sizeof *list->moves, (size_t)at, (size_t)at - 1);
}

static inline void board_move_list_copy(struct board_move_list *to,
                                        const struct board_move_list *from)
{
    to->count = from->count;
    memmove(to->moves, from->moves, (size_t)from->count * sizeof from->moves[0]);
}

#endif
