/* What no window can show: whether one threat leads to the next.
 *
 * A link is a line through a point where a stone would make a three or a four along another line.
 * That stone must be answered, so it strengthens the link's line at no cost in time. This matters
 * most if the nearby points of that line have crossing shapes too, so a link's kind counts them. */
#ifndef BOARD_ENGINES_INAROW_NETWORK_LINKS_H
#define BOARD_ENGINES_INAROW_NETWORK_LINKS_H

#include "board/engines/inarow/board.h"
#include "board/engines/inarow/window.h"

enum {
    LINK_REACH = 3,
    LINK_NEIGHBOURS = 2 * LINK_REACH,

    /* The digits of a kind, highest first. A greater value counts as the last. */
    LINK_FORCES = 2,          /* Whether the stone makes a four. */
    LINK_SHAPES = SHAPE_FOUR, /* What it makes along the link, from SHAPE_ONE on. */
    LINK_THREES = 4,          /* Crossing shapes of SHAPE_THREE or more. */
    LINK_TWOS = 8,            /* Those of SHAPE_TWO or SHAPE_CLOSED_THREE. */
    LINK_KINDS = LINK_FORCES * LINK_SHAPES * LINK_THREES * LINK_TWOS,

    LINKED_POINTS = 48, /* Of one side. Any more, in reading order, are left out. */
};

/* It fills one lane of a vector. */
struct inarow_link {
    uint16_t point;
    uint16_t kind;
    uint16_t direction;
    uint16_t open; /* A bit for each neighbour that is empty, with no opposing stone before it. */
};

struct inarow_links {
    int count;
    struct inarow_link list[LINKED_POINTS * LINE_DIRECTIONS];
};

/* A link's `open`, by its side and window. */
extern const uint8_t inarow_open_neighbours[2][WINDOW_COUNT];

/* The neighbours behind come first, and on each hand the nearest. */
static inline int inarow_link_distance(int neighbour)
{
    return neighbour % LINK_REACH + 1;
}

static inline int inarow_link_neighbour(struct inarow_link link, int neighbour)
{
    const int ahead = inarow_link_distance(neighbour) * inarow_step(link.direction);
    return link.point + (neighbour < LINK_REACH ? -ahead : ahead);
}

#endif
