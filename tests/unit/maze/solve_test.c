/* Every solver, and the index, against the plain search. */
#include <math.h>
#include <stdlib.h>

#include "maze/solve/buckets.h"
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

/* Dijkstra's algorithm at its plainest: a total for each place and last move, and no queue.
 * Returns the least total of each place, to be freed. */
static double *plain_totals(const struct maze_grid *grid, size_t start,
                            const struct maze_rules *rules)
{
    const size_t states = maze_grid_size(grid) * MAZE_DIRECTIONS;
    double *totals = calloc(states, sizeof *totals), *least = calloc(states, sizeof *least);
    struct maze_places open = {0};
    bool ok = true;

    ck_assert(totals != NULL && least != NULL);
    for (size_t state = 0; state < states; state++)
        totals[state] = least[state] = state / MAZE_DIRECTIONS == start ? 0 : INFINITY;
    for (unsigned last = 0; last < MAZE_DIRECTIONS; last++)
        ok &= maze_places_add(&open, start * MAZE_DIRECTIONS + last);
    while (open.count > 0) {
        size_t best = 0;

        for (size_t i = 1; i < open.count; i++)
            best = totals[open.at[i]] < totals[open.at[best]] ? i : best;

        const size_t state = open.at[best], at = state / MAZE_DIRECTIONS;
        open.at[best] = open.at[--open.count];
        for (unsigned move = 0; move < MAZE_DIRECTIONS; move += rules->diagonal ? 1 : 2) {
            if (!maze_can_move(grid, at, move))
                continue;
            const size_t to = maze_move(grid, at, move), next = to * MAZE_DIRECTIONS + move;
            const int eighths = abs((int)move - (int)(state % MAZE_DIRECTIONS));
            const double total = totals[state] +
                                 maze_cost_at(&rules->costs, to) * (move % 2 ? M_SQRT2 : 1) +
                                 rules->turn_cost * MIN(eighths, 8 - eighths) / 2;

            if (isinf(totals[next]))
                ok &= maze_places_add(&open, next);
            totals[next] = fmin(totals[next], total);
        }
    }
    for (size_t at = 0; at < maze_grid_size(grid); at++) {
        least[at] = INFINITY;
        for (unsigned last = 0; last < MAZE_DIRECTIONS; last++)
            least[at] = fmin(least[at], totals[at * MAZE_DIRECTIONS + last]);
    }
    ck_assert(ok);
    maze_places_free(&open);
    free(totals);
    return least;
}

/* Digits, with free squares or without; whole numbers round the limit of a byte; or fractions. */
static struct maze_rules random_rules(const struct maze_grid *grid, struct random *random)
{
    static const struct {
        double least, range;
        bool is_whole;
    } kinds[] = {{1, 9, true}, {0, 3, true}, {0, 251, true}, {240, 20, true}, {0.5, 4, false}};
    const size_t kind = random_below(random, COUNT(kinds) + 1);
    struct maze_rules rules = {.diagonal = random_below(random, 3) == 0};
    struct error err;

    if (kind == COUNT(kinds) || random_below(random, 3) == 0)
        rules.turn_cost = (double)(1 + random_below(random, 20)) / 2;
    if (kind == COUNT(kinds))
        return rules;

    bool ok = maze_costs_init(&rules.costs, grid, &err);
    for (size_t at = 0; ok && at < maze_grid_size(grid); at++) {
        const double cost = kinds[kind].least + kinds[kind].range * random_real(random);

        ok = maze_costs_set(&rules.costs, at, kinds[kind].is_whole ? floor(cost) : cost, &err);
    }
    ck_assert(ok);
    return rules;
}

static double gap_to_goals(const struct maze_grid *grid, const struct maze_ends *ends, size_t at)
{
    const struct maze_point here = maze_cell_of(grid, at);
    double gap = INFINITY;

    for (size_t i = 0; i < ends->goals.count; i++) {
        const struct maze_point goal = maze_cell_of(grid, ends->goals.at[i]);

        gap = fmin(gap, pow((double)goal.row - (double)here.row, 2) +
                            pow((double)goal.col - (double)here.col, 2));
    }
    return gap;
}

/* With --nearest every search arrives: at a goal, or as near to one as can be reached. */
static void compare_under_costs(struct maze_grid *grid, const struct maze_rules *rules,
                                struct random *random)
{
    size_t goals[10];
    const size_t goal_count = random_below(random, 3) ? 1 : 1 + random_below(random, COUNT(goals));
    const struct maze_ends ends = {random_floor(grid, random), {goals, goal_count, goal_count}};
    double *totals = plain_totals(grid, ends.start, rules);
    double gap = INFINITY, best = INFINITY;
    struct maze_path path = {0};
    struct error err;

    for (size_t i = 0; i < goal_count; i++)
        goals[i] = random_floor(grid, random);
    for (size_t at = 0; at < maze_grid_size(grid); at++) {
        const double own = isinf(totals[at]) ? INFINITY : gap_to_goals(grid, &ends, at);

        best = own < gap ? totals[at] : own == gap ? fmin(best, totals[at]) : best;
        gap = fmin(gap, own);
    }
    for (const struct maze_algorithm *const *each = maze_algorithms; *each != NULL; each++) {
        const struct maze_method method = {*each, *rules, random_below(random, 4) == 0, true};
        const enum maze_outcome outcome = maze_solve(grid, &ends, method, &path, &err);
        size_t end = maze_path_end(&path, grid);

        maze_grid_replace_marks(grid, MAZE_FLOOR);
        ck_assert(is_sound(grid, &(struct maze_ends){ends.start, {&end, 1, 1}}, &path));
        ck_assert_int_eq(outcome, maze_is_goal(&ends, end) ? MAZE_FOUND : MAZE_NO_PATH);
        ck_assert_double_ge(maze_path_cost(&path, grid, rules), totals[end] - 1e-7);
        if ((*each)->looks_only == NULL)
            ck_assert_double_eq(gap_to_goals(grid, &ends, end), gap);
        if ((*each)->is_optimal)
            ck_assert_double_eq_tol(maze_path_cost(&path, grid, rules), best, 1e-7);
    }
    maze_path_free(&path);
    free(totals);
}

START_TEST(all_agree_under_costs)
{
    size_t in_buckets = 0;

    for (uint64_t seed = 0; seed < 300; seed++) {
        struct random random = random_from(seed, 3);
        const struct maze_plan plan = {some_generator(seed), 2 + seed % 9, 2 + seed % 11,
                                       .braid = 0.7};
        struct output text =
            generate(plan, &random, seed % 2 ? MAZE_STYLE_POSTS : MAZE_STYLE_BLOCK);
        struct maze_grid noise = random_grid(&random, false);
        struct sample sample;

        sample_read(&sample, output_text(&text));

        struct maze_grid *grid = seed % 3 == 0 ? &sample.maze.grid : &noise;
        struct maze_rules rules = random_rules(grid, &random);
        in_buckets += maze_suits_buckets(grid, &rules);
        compare_under_costs(grid, &rules, &random);
        maze_costs_free(&rules.costs);
        maze_grid_free(&noise);
        sample_free(&sample);
        output_free(&text);
    }
    ck_assert_uint_gt(in_buckets, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, all_agree_among_scattered_walls);
    tcase_add_test(tests, all_agree_in_mazes);
    tcase_add_test(tests, all_agree_under_costs);
    tcase_add_test(tests, the_flood_of_cells_agrees_and_leaves_the_grid_whole);
}
