#include "maze/picture/trail.h"

#include "maze/picture/picture.h"
#include "maze/solve/dijkstra.h"
#include "maze/write/palette.h"

static uint64_t trace_tone(const struct maze_picture *picture)
{
    return maze_tone_of_accent(&picture->colors, maze_palette[MAZE_PAINT_TRIED]);
}

uint64_t maze_trail_tones(const struct maze_picture *picture)
{
    const struct maze_floor_plan *plan = &picture->walls.plan;
    uint64_t tones = MAZE_TONES_BELOW(MAZE_TONES) & ~MAZE_TONES_BELOW(MAZE_LEVELS) &
                     ~picture->walls.tones & ~trace_tone(picture);

    for (size_t i = 0; i < plan->mark_count; i++)
        tones &= ~maze_tone_of_accent(&picture->colors, plan->marks[i].blob.color);
    return tones;
}

static void lay_on_cells(struct maze *maze, const struct bitmap *pixels, enum maze_square square)
{
    const struct maze_point extent = maze_extent(&maze->grid);

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(&maze->grid, row, col);

            if (maze_is_open(&maze->grid, at) && bitmap_has(pixels, maze_picture_pixel(maze, at)))
                maze_set(&maze->trail, at, square);
        }
    }
}

static void lay_on_pixels(struct maze *maze, const struct bitmap *pixels, enum maze_square square)
{
    for (long y = 0; y < pixels->height; y++)
        for (long x = bitmap_next(pixels, 0, y, true); x < pixels->width;
             x = bitmap_next(pixels, x + 1, y, true))
            maze_set(&maze->trail, maze_picture_place(maze, (struct pixel){x, y}), square);
}

/* Sets the trail's squares where the floor has these tones. A line may miss the middle of a cell,
 * and tiles have lines between them. */
static bool lay(struct maze *maze, uint64_t tones, enum maze_square square, bool *is_found)
{
    const struct maze_picture *picture = maze->picture;
    const struct maze_floor_plan *plan = &picture->walls.plan;
    struct bitmap pixels = {0};
    const bool has_any = maze_count_tones(&picture->colors, tones) > 0;
    const bool ok = !has_any || maze_pixels_of_tones(&pixels, &picture->colors, tones);

    *is_found = false;
    if (ok && has_any) {
        bitmap_intersect(&pixels, &plan->floor);
        bitmap_dilate(&pixels,
                      picture->has_cells ? plan->widths.corridor / 4 : picture->walls.grid_line);
        bitmap_intersect(&pixels, &plan->floor);
        *is_found = bitmap_count(&pixels) > 0;
        (picture->has_cells ? lay_on_cells : lay_on_pixels)(maze, &pixels, square);
    }
    bitmap_free(&pixels);
    return ok;
}

/* A path need not reach the very pixel of an end. */
static void open_round_end(struct maze *maze, size_t end)
{
    const long corridor = maze->picture->walls.plan.widths.corridor;
    const size_t reach = maze->picture->has_cells || corridor == 1 ? 0 : (size_t)corridor;
    const struct maze_point point = maze_point_of(&maze->grid, end);

    for (size_t row = point.row - MIN(point.row, reach);
         row <= point.row + reach && row < maze->grid.rows; row++) {
        for (size_t col = point.col - MIN(point.col, reach);
             col <= point.col + reach && col < maze->grid.cols; col++) {
            const size_t at = maze_at(&maze->grid, row, col);

            if (!maze_is_open(&maze->trail, at))
                maze_set(&maze->trail, at, MAZE_FLOOR);
        }
    }
}

static enum maze_outcome follow(struct maze *maze, const struct maze_ends *ends)
{
    struct maze_dijkstra search = {&maze->grid, ends, false, .allowed = &maze->trail};
    const enum maze_outcome outcome = maze_dijkstra(&search, &maze->drawn);

    search.diagonal = true;
    return outcome == MAZE_NO_PATH ? maze_dijkstra(&search, &maze->drawn) : outcome;
}

static bool is_tip(const struct maze *maze, size_t at, unsigned turn)
{
    unsigned neighbours = 0;

    if (maze_get(&maze->trail, at) != MAZE_PATH &&
        (!maze_is_open(&maze->trail, at) || maze->start_source == MAZE_FROM_CORNER))
        return false;
    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += turn)
        neighbours += maze_can_move(&maze->grid, at, direction) &&
                      maze_is_open(&maze->trail, maze_move(&maze->grid, at, direction));
    return neighbours == 1;
}

static bool is_all_the_paint(const struct maze *maze)
{
    size_t painted = 0;

    for (size_t at = 0; at < maze_grid_size(&maze->grid) && painted <= maze->drawn.count + 1; at++)
        painted += maze_get(&maze->trail, at) == MAZE_PATH;
    return painted <= maze->drawn.count + 1;
}

/* Follows a path that was drawn between other ends, if it is all the paint that there is. */
static enum maze_outcome follow_between_tips(struct maze *maze, unsigned turn)
{
    size_t tips[2], count = 0;

    for (size_t at = 0; at < maze_grid_size(&maze->grid); at++) {
        if (!is_tip(maze, at, turn))
            continue;
        if (count == COUNT(tips))
            return MAZE_NO_PATH;
        tips[count++] = at;
    }
    if (count < COUNT(tips))
        return MAZE_NO_PATH;

    const bool swap = tips[1] == maze->ends.start || tips[0] == maze->ends.goals.at[0];
    const enum maze_outcome outcome =
        follow(maze, &(struct maze_ends){tips[swap], {&tips[!swap], 1, 1}});
    return outcome == MAZE_FOUND && !is_all_the_paint(maze) ? MAZE_NO_PATH : outcome;
}

static void take_ends_from_trail(struct maze *maze)
{
    if (maze->start_source == MAZE_FROM_CORNER) {
        maze->ends.start = maze->drawn.start;
        maze->start_source = MAZE_FROM_TRAIL;
    }
    if (maze->goal_source == MAZE_FROM_CORNER && maze->drawn.start == maze->ends.start) {
        maze->ends.goals.at[0] = maze_path_end(&maze->drawn, &maze->grid);
        maze->goal_source = MAZE_FROM_TRAIL;
    }
}

static bool find_path(struct maze *maze)
{
    open_round_end(maze, maze->ends.start);
    for (size_t i = 0; i < maze->ends.goals.count; i++)
        open_round_end(maze, maze->ends.goals.at[i]);

    enum maze_outcome outcome = follow(maze, &maze->ends);
    for (unsigned turn = 2; turn > 0 && outcome == MAZE_NO_PATH; turn--)
        outcome = follow_between_tips(maze, turn);
    maze->has_trail = outcome == MAZE_FOUND;
    if (maze->has_trail && MIN(maze->start_source, maze->goal_source) == MAZE_FROM_CORNER &&
        is_all_the_paint(maze))
        take_ends_from_trail(maze);
    return outcome != MAZE_FAILED;
}

bool maze_find_picture_trail(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    struct maze_picture *picture = maze->picture;
    const struct maze_grid *grid = &maze->grid;
    const uint64_t tones = maze_trail_tones(picture);

    if (maze_count_tones(&picture->colors, tones | trace_tone(picture)) == 0 &&
        hints->puzzle == NULL)
        return true;
    if (!maze_grid_init(&maze->trail, grid->rows, grid->cols, grid->step, err))
        return false;
    if (!lay(maze, tones, MAZE_PATH, &picture->has_paint) ||
        (picture->has_paint && !find_path(maze)) ||
        !lay(maze, trace_tone(picture), MAZE_TRIED, &maze->has_trace) ||
        (maze->has_trace && !lay(maze, tones, MAZE_PATH, &picture->has_paint)))
        return error_no_memory(err);
    return true;
}
