#include "maze/check/stroke.h"

#include "maze/solve/cheapest.h"

/* What lies more than this many widths from the path is a branch, or another stroke. */
enum { WIDTHS_MAX = 3 };

/* A long stroke has two sides, so its width is twice its area over its perimeter. */
double maze_stroke_width(const struct maze_grid *marks)
{
    size_t area = 0, perimeter = 0;

    for (size_t at = 0; at < maze_grid_size(marks); at++) {
        if (maze_get(marks, at) != MAZE_PATH)
            continue;
        area++;
        for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += 2)
            perimeter += maze_get(marks, at + maze_offset(marks, direction)) != MAZE_PATH;
    }
    return area > 0 ? 2 * (double)area / (double)perimeter : 0;
}

/* Lists the squares that are at most `reach` from the path by way of squares that are open in
 * `within`, and sets them to MAZE_TRIED in `near`, which may be the same grid. */
static bool surround(const struct maze_path *path, size_t reach, const struct maze_grid *within,
                     struct maze_grid *near, struct maze_places *places)
{
    bool ok = true;

    places->count = 0;
    for (size_t i = 0, at = path->start; ok && i <= path->count; i++) {
        maze_set(near, at, MAZE_TRIED);
        ok = maze_places_add(places, at);
        at = i < path->count ? maze_move(within, at, maze_path_move(path, i)) : at;
    }
    for (size_t done = 0; reach > 0; reach--) {
        for (const size_t end = places->count; ok && done < end; done++) {
            for (unsigned direction = 0; ok && direction < MAZE_DIRECTIONS; direction++) {
                const size_t next = maze_move(within, places->at[done], direction);

                if (!maze_is_open(within, next) || maze_get(near, next) == MAZE_TRIED)
                    continue;
                maze_set(near, next, MAZE_TRIED);
                ok = maze_places_add(places, next);
            }
        }
    }
    return ok;
}

/* Takes the cheapest way close beside the path, again and again. `band` starts as all walls. */
static bool pull_taut(const struct maze_puzzle *puzzle, struct maze_grid *band,
                      struct maze_places *places, struct maze_path *path)
{
    const struct maze *maze = puzzle->maze;
    const struct maze_cheapest search = {&maze->grid, &maze->ends, &puzzle->rules, .allowed = band};
    double cost = maze_path_cost(path, &maze->grid, &puzzle->rules), before;

    do {
        if (!surround(path, 2, &maze->grid, band, places) ||
            maze_cheapest(&search, path) != MAZE_FOUND)
            return false;
        maze_set_all(band, places, MAZE_WALL);
        before = cost;
        cost = maze_path_cost(path, &maze->grid, &puzzle->rules);
    } while (cost < before);
    return true;
}

bool maze_check_stroke(const struct maze_puzzle *puzzle, struct maze_grid *marks,
                       struct maze_path *path, struct maze_verdict *verdict)
{
    const size_t reach = (size_t)(WIDTHS_MAX * maze_stroke_width(marks));
    struct maze_places places = {0};
    bool ok = surround(path, reach, marks, marks, &places);
    size_t stray = MAZE_NOWHERE;

    for (size_t at = maze_grid_size(marks); at-- > 0;) {
        stray = maze_get(marks, at) == MAZE_PATH ? at : stray;
        maze_set(marks, at, MAZE_WALL);
    }
    ok = ok && (stray != MAZE_NOWHERE || pull_taut(puzzle, marks, &places, path));
    if (ok && stray != MAZE_NOWHERE)
        maze_reject(verdict, "the mark at %s is off the path", maze_name_place(marks, stray).text);
    else if (ok)
        maze_grade_path(puzzle, path, verdict);
    maze_places_free(&places);
    return ok;
}
