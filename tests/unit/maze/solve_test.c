/* Every solver, and the index, against the plain search. */
#include "maze/solve/cell_flood.h"
#include "maze/solve/dijkstra.h"
#include "maze/solve/queries/distance_index.h"
#include "unit/maze/mazes.h"
#include "unit/unit.h"

/* Noise of any density, with some long walls. The widest outruns the index's clearances. */
static struct maze_grid random_grid(struct random *random, bool wide)
{
    const size_t rows = 1 + random_below(random, 30),
                 cols = wide ? 700 : 1 + random_below(random, 70);
    const double density = random_real(random) * random_real(random) * (wide ? 0.002 : 0.6);
    struct maze_grid grid;
    struct error err;

    ck_assert(maze_grid_init(&grid, rows, cols, 1, &err));
    for (size_t i = 0; i < rows * cols; i++)
        if (random_real(random) >= density)
            maze_set(&grid, maze_at(&grid, i / cols, i % cols), MAZE_FLOOR);
    for (size_t walls = random_below(random, 4); walls > 0; walls--) {
        const size_t col = random_below(random, cols), door = random_below(random, rows + 2);

        for (size_t row = 0; row < rows; row++)
            maze_set(&grid, maze_at(&grid, row, col), row == door ? MAZE_FLOOR : MAZE_WALL);
    }
    maze_set(&grid, maze_at(&grid, 0, 0), MAZE_FLOOR);
    return grid;
}

static size_t random_floor(const struct maze_grid *grid, struct random *random)
{
    const struct maze_point extent = maze_extent(grid);

    for (;;) {
        const size_t row = random_below(random, extent.row);
        const size_t at = maze_cell_at(grid, row, random_below(random, extent.col));

        if (maze_is_open(grid, at))
            return at;
    }
}

/* Or -1. */
static double plain_length(const struct maze_grid *grid, const struct maze_ends *ends,
                           bool diagonal)
{
    struct maze_path path = {0};
    const bool found = maze_dijkstra(&(struct maze_dijkstra){grid, ends, .diagonal = diagonal},
                                     &path) == MAZE_FOUND;
    const double length = found ? maze_path_length(&path) : -1;

    maze_path_free(&path);
    return length;
}

/* It keeps to the floor, never comes back on itself, and ends at a goal. */
static bool is_sound(struct maze_grid *grid, const struct maze_ends *ends,
                     const struct maze_path *path)
{
    size_t at = path->start;
    bool sound = at == ends->start, arrives = false;

    for (size_t i = 0; i < path->count && sound; i++) {
        maze_set(grid, at, MAZE_PATH);
        sound = maze_can_move(grid, at, maze_path_move(path, i));
        at = maze_move(grid, at, maze_path_move(path, i));
        sound = sound && maze_get(grid, at) == MAZE_FLOOR;
    }
    maze_grid_replace_marks(grid, MAZE_FLOOR);
    for (size_t i = 0; i < ends->goals.count; i++)
        arrives |= at == ends->goals.at[i];
    return sound && arrives;
}

static void compare_solvers(struct maze_grid *grid, struct random *random, bool is_perfect)
{
    size_t goals[12];
    const size_t goal_count = random_below(random, 2) ? 1 : 1 + random_below(random, COUNT(goals));
    const struct maze_ends ends = {random_floor(grid, random), {goals, goal_count, goal_count}};
    const bool diagonal = random_below(random, 3) == 0;
    struct maze_path path = {0};
    struct error err;

    for (size_t i = 0; i < goal_count; i++)
        goals[i] = random_floor(grid, random);

    const double best = plain_length(grid, &ends, diagonal);
    for (const struct maze_algorithm *const *each = maze_algorithms; *each != NULL; each++) {
        const struct maze_method method = {*each, .rules.diagonal = diagonal};
        const bool found = maze_solve(grid, &ends, method, &path, &err) == MAZE_FOUND;

        if ((*each)->looks_only == NULL || is_perfect || found)
            ck_assert_int_eq(found, best >= 0);
        ck_assert(!found || is_sound(grid, &ends, &path));
        if (found && (*each)->is_optimal)
            ck_assert_double_eq_tol(maze_path_length(&path), best, 1e-9);
    }
    maze_path_free(&path);
}

static void compare_distance_index(const struct maze_grid *grid, struct random *random)
{
    struct maze_distance_index *index = maze_distance_index_new(grid);
    struct maze_index_search *search = maze_index_search_new(index);

    for (int i = 0; i < 12; i++) {
        size_t goal = random_floor(grid, random);
        const struct maze_ends ends = {random_floor(grid, random), {&goal, 1, 1}};
        double distance;
        const bool found = maze_distance(search, ends.start, goal, &distance) == MAZE_FOUND;

        ck_assert_double_eq_tol(found ? distance : -1, plain_length(grid, &ends, true), 1e-7);
    }
    maze_index_search_free(search);
    maze_distance_index_free(index);
}

START_TEST(all_agree_among_scattered_walls)
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct random random = random_from(seed, 0);
        struct maze_grid grid = random_grid(&random, seed % 40 == 0);

        compare_solvers(&grid, &random, false);
        compare_distance_index(&grid, &random);
        maze_grid_free(&grid);
    }
}
END_TEST

START_TEST(all_agree_in_mazes)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct random random = random_from(seed, 1);
        const struct maze_plan plan = {some_generator(seed), 2 + seed % 13, 2 + seed % 19,
                                       .braid = (double)(seed % 3) / 2};
        struct output text =
            generate(plan, &random, seed % 4 == 0 ? MAZE_STYLE_POSTS : MAZE_STYLE_BLOCK);
        struct sample sample;

        sample_read(&sample, output_text(&text));
        compare_solvers(&sample.maze.grid, &random, plan.braid == 0);
        compare_distance_index(&sample.maze.grid, &random);
        sample_free(&sample);
        output_free(&text);
    }
}
END_TEST

/* Only the posts are sure to be walls: cells may be solid, and the border has holes or is missing.
 */
START_TEST(the_flood_of_cells_agrees_and_leaves_the_grid_whole)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        struct random random = random_from(seed, 2);
        const size_t rows = 2 + random_below(&random, 12), cols = 2 + seed % 66;
        const size_t last_row = (rows - 2) | 1, last_col = (cols - 2) | 1;
        struct maze_grid grid, before;
        struct maze_path path = {0};
        struct error err;

        ck_assert(maze_grid_init(&grid, rows, cols, 1, &err));
        for (size_t i = 0; i < rows * cols; i++)
            if ((i / cols % 2 == 1 || i % cols % 2 == 1) &&
                random_below(&random, 3 + seed % 20) > 0)
                maze_set(&grid, maze_at(&grid, i / cols, i % cols), MAZE_FLOOR);

        size_t goal = maze_at(&grid, seed % 2 ? last_row : 1, last_col);
        const struct maze_ends ends = {maze_at(&grid, seed % 2 ? 1 : last_row, 1), {&goal, 1, 1}};
        maze_set(&grid, ends.start, MAZE_FLOOR);
        maze_set(&grid, goal, MAZE_FLOOR);
        ck_assert(maze_runs_between_cells(&grid, ends.start, goal));
        ck_assert(maze_grid_copy(&before, &grid, &err));

        const bool found = maze_flood_cells(&grid, ends.start, goal, &path) == MAZE_FOUND;
        ck_assert_mem_eq(grid.words, before.words, maze_grid_size(&grid) / 4);
        ck_assert_double_eq(found ? maze_path_length(&path) : -1,
                            plain_length(&grid, &ends, false));
        ck_assert(!found || is_sound(&grid, &ends, &path));
        maze_path_free(&path);
        maze_grid_free(&before);
        maze_grid_free(&grid);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, all_agree_among_scattered_walls);
    tcase_add_test(tests, all_agree_in_mazes);
    tcase_add_test(tests, the_flood_of_cells_agrees_and_leaves_the_grid_whole);
}
