/* Hands out the moves of one position, likeliest first. */
#ifndef BOARD_ENGINES_INAROW_ORDER_H
#define BOARD_ENGINES_INAROW_ORDER_H

#include "board/engines/inarow/board.h"

struct move_order {
    int count;
    int surprise_limit;
    int likely; /* From this one on, the keys are of moves that are surely beyond the limit. */
    int next;
    int32_t certain; /* The rating that a move would need to be the only choice. */
    uint16_t points[LINE_MAX_AREA + 1];
    int32_t ratings[LINE_MAX_AREA];
    int32_t keys[LINE_MAX_AREA + 1];
};

struct ordered_move {
    int point;
    int surprise; /* How unlikely it is to be best, in bits times RATING_ONE. */
};

/* Call it with `count`, `points` and `ratings` filled in. */
void inarow_order_begin(struct move_order *order, int surprise_limit);

/* False once no move is left or, unless `unlikely_too`, no further move within the limit. */
bool inarow_order_next(struct move_order *order, bool unlikely_too, struct ordered_move *move);

/* The point of one of the `likely` moves, which are in no order. */
int inarow_order_point(const struct move_order *order, int index);

#endif
