#include "board/engines/inarow/shape.h"

/* The winning rows through the centre that lack the fewest stones. */
struct nearest_rows {
    int missing;   /* Above the length if there is no such row. */
    uint64_t gaps; /* The points that they lack. */
};

static struct nearest_rows nearest_rows(const struct inarow_strip *strip)
{
    struct nearest_rows nearest = {.missing = strip->length + 1};
    uint64_t row = ((UINT64_C(1) << strip->length) - 1) << STRIP_CENTRE;

    for (int i = 0; i < strip->length; i++, row >>= 1) {
        uint64_t gaps = row & ~strip->own;
        uint64_t ends = (row << 1 | row >> 1) & ~row;
        if ((gaps & ~strip->empty) != 0 ||
            (strip->rule != ROW_AT_LEAST && (ends & strip->own) != 0))
            continue;
        int missing = __builtin_popcountll(gaps);
        if (missing < nearest.missing)
            nearest = (struct nearest_rows){.missing = missing};
        if (missing == nearest.missing)
            nearest.gaps |= gaps;
    }
    return nearest;
}

static bool is_overline(const struct inarow_strip *strip)
{
    int above = __builtin_ctzll(~(strip->own >> STRIP_CENTRE));
    int below = __builtin_clzll(~(strip->own << (64 - STRIP_CENTRE)));
    return above + below > strip->length;
}

static enum inarow_shape four_shape(const struct inarow_strip *strip, uint64_t gaps)
{
    uint64_t first = gaps & -gaps;
    if (gaps == first)
        return SHAPE_FOUR;
    bool straight = gaps == (first | first << strip->length);
    return straight || strip->rule != ROW_RENJU_BLACK ? SHAPE_OPEN_FOUR : SHAPE_FOUL;
}

static enum inarow_shape shape_with(struct inarow_strip strip, uint64_t stone);

static bool can_become(const struct inarow_strip *strip, uint64_t gaps, enum inarow_shape shape)
{
    for (; gaps != 0; gaps &= gaps - 1)
        if (shape_with(*strip, gaps & -gaps) == shape)
            return true;
    return false;
}

static enum inarow_shape shape_with(struct inarow_strip strip, uint64_t stone)
{
    strip.own |= stone;
    strip.empty &= ~stone;
    if (strip.rule == ROW_RENJU_BLACK && is_overline(&strip))
        return SHAPE_FOUL;

    struct nearest_rows nearest = nearest_rows(&strip);
    if (nearest.missing > strip.length)
        return SHAPE_DEAD;
    switch (nearest.missing) {
    case 0:
        return SHAPE_FIVE;
    case 1:
        return four_shape(&strip, nearest.gaps);
    case 2:
        return can_become(&strip, nearest.gaps, SHAPE_OPEN_FOUR) ? SHAPE_THREE : SHAPE_CLOSED_THREE;
    case 3:
        return can_become(&strip, nearest.gaps, SHAPE_THREE) ? SHAPE_TWO : SHAPE_CLOSED_TWO;
    default:
        return SHAPE_ONE;
    }
}

enum inarow_shape inarow_strip_shape(struct inarow_strip strip)
{
    return shape_with(strip, UINT64_C(1) << STRIP_CENTRE);
}

enum inarow_threat inarow_shapes_threat(unsigned shapes, enum row_rule rule)
{
    int count[SHAPE_MASK + 1] = {0};
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        count[shapes >> (SHAPE_BITS * direction) & SHAPE_MASK]++;
    int fours = count[SHAPE_FOUR] + count[SHAPE_OPEN_FOUR];
    int threes = count[SHAPE_THREE];

    if (count[SHAPE_FIVE] > 0)
        return THREAT_FIVE;
    if (rule == ROW_RENJU_BLACK && (count[SHAPE_FOUL] > 0 || fours > 1))
        return THREAT_FOUL;
    if (count[SHAPE_OPEN_FOUR] > 0 || fours > 1)
        return THREAT_OPEN_FOUR;
    if (fours > 0)
        return threes > 0 ? THREAT_FOUR_THREE : THREAT_FOUR;
    if (threes > 0)
        return threes > 1 ? THREAT_DOUBLE_THREE : THREAT_THREE;
    return THREAT_NONE;
}
