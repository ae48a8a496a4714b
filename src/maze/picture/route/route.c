#include "maze/picture/route/route.h"

#include "maze/picture/route/centre_line.h"

enum { PICTURE_TO_ROUTE_MIN = 70 };

static void draw_line(struct bitmap *route, struct pixel from, struct pixel to)
{
    const long dx = to.x - from.x, dy = to.y - from.y, steps = MAX(labs(dx), labs(dy));

    if (dx == 0 || dy == 0)
        bitmap_fill(route, box_union(box_of(from), box_of(to)), true);
    else
        for (long i = 0; i <= steps; i++)
            bitmap_fill(route,
                        box_of((struct pixel){from.x + dx * i / steps, from.y + dy * i / steps}),
                        true);
}

/* Where the line is to end: in the middle of a gate, and for a guessed end, of its cell. */
static struct pixel tip_of(const struct maze *maze, size_t at, enum maze_source source,
                           struct pixel middle)
{
    const struct maze_picture *picture = maze->picture;
    const struct maze_floor_plan *plan = &picture->walls.plan;
    const struct pixel pixel = maze_picture_pixel(maze, at);
    const long reach = picture->has_cells ? plan->widths.corridor + plan->widths.wall * 2 : 0;
    const struct maze_gate *gate = maze_gate_near(plan, box_of(pixel), reach);

    if (gate != NULL && source == MAZE_FROM_OPENING)
        return gate->middle;
    return source == MAZE_FROM_OPTION || source == MAZE_FROM_MARK ? pixel : middle;
}

static bool are_joined(const struct maze_grid *grid, size_t at, size_t next)
{
    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction++)
        if (maze_move(grid, at, direction) == next)
            return maze_can_move(grid, at, direction);
    return false;
}

/* Lists the cells that a path of pixels passes, or none if it does not keep to the lattice. */
static bool list_cells(struct maze_places *cells, const struct maze *maze,
                       const struct maze_path *path)
{
    const struct maze_lattice *lattice = &maze->picture->lattice;
    size_t at = path->start;

    for (size_t i = 0; i <= path->count; i++) {
        at = i > 0 ? maze_move(&maze->grid, at, maze_path_move(path, i - 1)) : at;

        const size_t count = cells->count;
        const size_t cell = maze->picture->has_cells
                                ? at
                                : maze_lattice_open_place(lattice, maze_picture_pixel(maze, at));
        if (count > 0 && cell == cells->at[count - 1])
            continue;
        if (count > 0 && !are_joined(&lattice->grid, cells->at[count - 1], cell)) {
            cells->count = 0;
            return true;
        }
        if (count > 1 && cell == cells->at[count - 2])
            cells->count--;
        else if (!maze_places_add(cells, cell))
            return false;
    }
    return true;
}

/* A tip is squared with the last cell, and takes its place if it lies on the way there. */
static void draw_tip(struct bitmap *route, struct pixel tip, struct pixel last, struct pixel before,
                     long slack)
{
    if (labs(tip.x - last.x) <= slack)
        tip.x = last.x;
    if (labs(tip.y - last.y) <= slack)
        tip.y = last.y;
    if (box_has(box_union(box_of(last), box_of(before)), tip)) {
        draw_line(route, tip, before);
    } else {
        draw_line(route, tip, last);
        draw_line(route, last, before);
    }
}

static void draw_through_cells(struct bitmap *route, const struct maze *maze,
                               const struct maze_path *path, const struct maze_places *cells)
{
    const struct maze_lattice *lattice = &maze->picture->lattice;
    const size_t last = cells->count - 1;
    const long slack = maze->picture->walls.plan.widths.corridor / 4;
    const struct pixel start = maze_lattice_middle(lattice, cells->at[0]);
    const struct pixel goal = maze_lattice_middle(lattice, cells->at[last]);

    for (size_t i = 2; i < last; i++)
        draw_line(route, maze_lattice_middle(lattice, cells->at[i - 1]),
                  maze_lattice_middle(lattice, cells->at[i]));
    draw_tip(route, tip_of(maze, path->start, maze->start_source, start), start,
             maze_lattice_middle(lattice, cells->at[MIN(1, last)]), slack);
    draw_tip(route, tip_of(maze, maze_path_end(path, &maze->grid), maze->goal_source, goal), goal,
             maze_lattice_middle(lattice, cells->at[last - MIN(1, last)]), slack);
}

static void draw_path(struct bitmap *route, const struct maze *maze, const struct maze_path *path)
{
    size_t at = path->start;

    bitmap_fill(route, box_of(maze_picture_pixel(maze, at)), true);
    for (size_t i = 0; i < path->count; i++) {
        at = maze_move(&maze->grid, at, maze_path_move(path, i));
        bitmap_fill(route, box_of(maze_picture_pixel(maze, at)), true);
    }
}

static bool draw_freehand(struct bitmap *route, const struct maze *maze,
                          const struct maze_path *path)
{
    const struct maze_floor_plan *plan = &maze->picture->walls.plan;
    const size_t end = maze_path_end(path, &maze->grid);
    const struct pixel start =
        tip_of(maze, path->start, maze->start_source, maze_picture_pixel(maze, path->start));
    const struct pixel goal = tip_of(maze, end, maze->goal_source, maze_picture_pixel(maze, end));

    draw_path(route, maze, path);
    draw_line(route, start, maze_picture_pixel(maze, path->start));
    draw_line(route, goal, maze_picture_pixel(maze, end));
    return maze_centre_line(route, plan, start, goal);
}

/* Up to a third of a corridor, and odd or even as that is, so that it can lie in the very middle.
 */
static void widen(struct bitmap *route, long corridor)
{
    const long widest = MAX(3, box_extent(bitmap_box(route)) / PICTURE_TO_ROUTE_MIN);
    const long third = MAX(1, MIN(corridor / 3, widest)), width = third + (corridor - third) % 2;

    bitmap_smear(route, (struct pixel){-1, 0}, width / 2);
    bitmap_smear(route, (struct pixel){0, -1}, width / 2);
    bitmap_smear(route, (struct pixel){1, 0}, (width - 1) / 2);
    bitmap_smear(route, (struct pixel){0, 1}, (width - 1) / 2);
}

bool maze_draw_route(struct bitmap *route, struct maze *maze, const struct maze_path *path,
                     struct error *err)
{
    struct maze_picture *picture = maze->picture;
    const struct maze_floor_plan *plan = &picture->walls.plan;
    struct maze_places cells = {0};

    if (!bitmap_init(route, plan->floor.width, plan->floor.height))
        return error_no_memory(err);
    if (!picture->has_cells && (plan->widths.corridor == 1 || picture->is_netpbm)) {
        draw_path(route, maze, path);
        return true;
    }
    if (!picture->has_cells && !maze_fit_lattice(&picture->lattice, plan, err))
        return false;

    const bool has_lattice = picture->has_cells ||
                             (picture->lattice.grid.words != NULL && picture->lattice.unclear == 0);
    bool ok = !has_lattice || list_cells(&cells, maze, path);
    const bool follows_cells = picture->has_cells ? cells.count > 0 : cells.count > 1;

    /* In a tiny picture a wider line would show on the far side of a wall. */
    const bool is_exact = !follows_cells && box_extent(bitmap_box(route)) < PICTURE_TO_ROUTE_MIN;
    if (is_exact)
        draw_path(route, maze, path);
    else if (ok && follows_cells)
        draw_through_cells(route, maze, path, &cells);
    else
        ok = ok && draw_freehand(route, maze, path);
    maze_places_free(&cells);
    if (!is_exact)
        widen(route, plan->widths.corridor);
    bitmap_intersect(route, &plan->inside);
    bitmap_subtract(route, &plan->walls);
    return ok || error_no_memory(err);
}
