#include "maze/solve/queries/corners.h"

#include <stdlib.h>

static bool is_corner(const struct maze_grid *grid, size_t at)
{
    for (unsigned diagonal = 1; diagonal < MAZE_DIRECTIONS; diagonal += 2)
        if (!maze_is_open(grid, at + maze_offset(grid, diagonal)) &&
            maze_is_open(grid, at + maze_offset(grid, diagonal - 1)) &&
            maze_is_open(grid, at + maze_offset(grid, maze_turn(diagonal, 1))))
            return true;
    return false;
}

/* UINT8_MAX stands for at least that many. */
static void measure(struct maze_corners *corners, size_t at, unsigned direction)
{
    const size_t next = at + maze_offset(corners->grid, direction);

    if (maze_is_open(corners->grid, next))
        corners->clearances[at][direction / 2] =
            corners->numbers[next] > 0
                ? 1
                : (uint8_t)MIN(corners->clearances[next][direction / 2] + 1, UINT8_MAX);
}

bool maze_corners_init(struct maze_corners *corners, const struct maze_grid *grid)
{
    const size_t size = maze_grid_size(grid);

    *corners = (struct maze_corners){.grid = grid,
                                     .numbers = calloc(size, sizeof *corners->numbers),
                                     .clearances = calloc(size, sizeof *corners->clearances)};
    if (corners->numbers == NULL || corners->clearances == NULL)
        return false;
    for (size_t at = 0; at < size; at++) {
        if (!maze_is_open(grid, at))
            continue;
        if (is_corner(grid, at)) {
            if (!maze_places_add(&corners->places, at))
                return false;
            corners->numbers[at] = (uint32_t)corners->places.count;
        }
        measure(corners, at, MAZE_UP);
        measure(corners, at, MAZE_LEFT);
    }
    for (size_t at = size; at-- > 0;) {
        if (maze_is_open(grid, at)) {
            measure(corners, at, MAZE_DOWN);
            measure(corners, at, MAZE_RIGHT);
        }
    }
    return true;
}

void maze_corners_free(struct maze_corners *corners)
{
    maze_places_free(&corners->places);
    free(corners->numbers);
    free(corners->clearances);
}

/* Looks straight on from `at`, for at most `reach` moves. Returns how far the next look may go. */
static size_t look(const struct maze_corners *corners, size_t at, unsigned direction, size_t reach,
                   struct maze_arc so_far, struct maze_arcs *arcs)
{
    const size_t offset = maze_offset(corners->grid, direction);
    size_t moves = 0, part;

    do {
        part = corners->clearances[at][direction / 2];
        moves += part;
        at += part * offset;
    } while (part == UINT8_MAX && moves <= reach && corners->numbers[at] == 0);

    if (moves > reach)
        return reach;
    if (moves == 0 || corners->numbers[at] == 0)
        return moves;
    maze_arcs_add(arcs, (struct maze_arc){so_far.cost + (int64_t)moves * MAZE_COST_STRAIGHT,
                                          corners->numbers[at] - 1,
                                          (uint8_t)(so_far.moves | 1U << direction)});
    return moves - 1;
}

static bool can_go_diagonally(const struct maze_corners *corners, size_t at, unsigned diagonal)
{
    return corners->clearances[at][diagonal / 2] > 0 &&
           corners->clearances[at][maze_turn(diagonal, 1) / 2] > 0 &&
           maze_is_open(corners->grid, at + maze_offset(corners->grid, diagonal));
}

void maze_corners_in_sight(const struct maze_corners *corners, size_t at, struct maze_arcs *arcs)
{
    size_t reaches[MAZE_DIRECTIONS / 2];

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2)
        reaches[direction / 2] = look(corners, at, direction, SIZE_MAX, (struct maze_arc){0}, arcs);

    for (unsigned diagonal = 1; diagonal < MAZE_DIRECTIONS; diagonal += 2) {
        const unsigned one = diagonal - 1, other = maze_turn(diagonal, 1);
        size_t one_reach = reaches[one / 2], other_reach = reaches[other / 2];
        struct maze_arc so_far = {.moves = (uint8_t)(1U << diagonal)};

        for (size_t on = at; can_go_diagonally(corners, on, diagonal);) {
            on += maze_offset(corners->grid, diagonal);
            so_far.cost += MAZE_COST_DIAGONAL;
            if (corners->numbers[on] > 0) {
                so_far.to = corners->numbers[on] - 1;
                maze_arcs_add(arcs, so_far);
                break;
            }
            one_reach = look(corners, on, one, one_reach, so_far, arcs);
            other_reach = look(corners, on, other, other_reach, so_far, arcs);
        }
    }
}

unsigned maze_moves_onward(const struct maze_grid *grid, size_t at, unsigned moves)
{
    unsigned onward = 0xFF;

    for (; moves != 0; moves &= moves - 1) {
        const unsigned last = (unsigned)__builtin_ctz(moves);
        unsigned allowed = 1U << last | 1U << maze_turn(last, 1) | 1U << maze_turn(last, 7);

        for (unsigned turn = 2; last % 2 == 0 && turn < MAZE_DIRECTIONS; turn += 4) {
            const unsigned aside = maze_turn(last, turn);
            const size_t inside = at - maze_offset(grid, last) + maze_offset(grid, aside);

            allowed |= (unsigned)!maze_is_open(grid, inside) << aside;
        }
        onward &= allowed;
    }
    return onward;
}

bool maze_is_in_sight(const struct maze_grid *grid, size_t from, size_t to)
{
    static const unsigned directions[3][3] = {{7, 0, 1}, {6, 0, 2}, {5, 4, 3}};
    const struct maze_point goal = maze_point_of(grid, to);

    while (from != to) {
        const struct maze_point here = maze_point_of(grid, from);
        const unsigned direction = directions[1 + (goal.row > here.row) - (goal.row < here.row)]
                                             [1 + (goal.col > here.col) - (goal.col < here.col)];

        if (!maze_can_move(grid, from, direction))
            return false;
        from = maze_move(grid, from, direction);
    }
    return true;
}
