#include "board/engines/inarow/order.h"

#include "board/engines/inarow/network/model.h"

enum { POINT_BITS = 10, POINT_MASK = (1 << POINT_BITS) - 1, ODDS_BITS = 20 };

/* Odds for a rating that is `gap` below the best, whose odds are 1 << ODDS_BITS.
 * Between whole bits, the curve is taken as straight. */
static inline uint32_t odds_below(uint32_t gap)
{
    uint32_t within_bit = (2 * RATING_ONE - gap % RATING_ONE) * ((1 << ODDS_BITS) / RATING_ONE / 2);
    return within_bit >> MIN(gap / RATING_ONE, 31);
}

static int32_t rating_above(uint32_t odds)
{
    int bits = 31 - __builtin_clz(odds);
    uint32_t fraction = (odds - (1U << bits)) / ((1U << bits) / RATING_ONE);
    return (bits - ODDS_BITS) * RATING_ONE + (int32_t)fraction;
}

static inline int32_t rating_of(int32_t key)
{
    return key >> POINT_BITS;
}

void inarow_order_begin(struct move_order *order, int surprise_limit)
{
    int count = order->count;
    order->next = order->likely = 0;
    order->surprise_limit = surprise_limit;
    if (count == 0)
        return;

    int32_t best = order->ratings[0];
    for (int i = 1; i < count; i++)
        best = MAX(best, order->ratings[i]);

    /* Most moves are never tried, so those far below the best are only put at the back. */
    int32_t least = best - surprise_limit;
    int likely = 0;
    for (int i = 0; i < count; i++) {
        int32_t key = order->ratings[i] * (1 << POINT_BITS) + order->points[i];
        order->keys[likely] = order->keys[count - 1 - i + likely] = key;
        likely += order->ratings[i] >= least;
    }
    order->likely = likely;

    uint32_t odds = 0;
    for (int i = 0; i < likely; i++)
        odds += odds_below((uint32_t)(best - rating_of(order->keys[i])));
    order->certain = best + rating_above(odds);
}

int inarow_order_point(const struct move_order *order, int index)
{
    return order->keys[index] & POINT_MASK;
}

bool inarow_order_next(struct move_order *order, bool unlikely_too, struct ordered_move *move)
{
    int end = order->next < order->likely || !unlikely_too ? order->likely : order->count;
    if (order->next >= end)
        return false;

    int32_t best = order->keys[order->next];
    for (int i = order->next + 1; i < end; i++) {
        int32_t key = order->keys[i];
        order->keys[i] = MIN(key, best);
        best = MAX(key, best);
    }
    move->point = best & POINT_MASK;
    move->surprise = order->certain - rating_of(best);
    return order->next++ == 0 || unlikely_too || move->surprise <= order->surprise_limit;
}
