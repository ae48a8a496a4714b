#include <math.h>

#include "maze/stats.h"
#include "unit/maze/mazes.h"
#include "unit/unit.h"

static struct maze_stats stats_of(struct maze_plan plan, uint64_t seed, enum maze_style style)
{
    struct random random = random_from(seed, 0);
    struct output text = generate(plan, &random, style);
    struct maze_stats stats;
    struct sample sample;

    sample_read(&sample, output_text(&text));
    ck_assert(maze_measure(&sample.maze.grid, &stats));
    sample_free(&sample);
    output_free(&text);
    return stats;
}

START_TEST(every_maze_is_perfect)
{
    static const struct maze_point sizes[] = {{1, 1}, {1, 2}, {2, 1},   {1, 9},   {9, 1}, {2, 2},
                                              {3, 5}, {8, 7}, {21, 40}, {3, 120}, {70, 2}};

    for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
        const struct maze_point size = sizes[i % COUNT(sizes)];
        const struct maze_plan plan = {maze_generators[_i], .rows = size.row, size.col};
        const size_t cells = size.row * size.col;

        for (enum maze_style style = MAZE_STYLE_BLOCK; style <= MAZE_STYLE_BOX; style++) {
            const struct maze_stats stats = stats_of(plan, i, style);

            ck_assert_msg(stats.regions == 1 && stats.loops == 0 &&
                              stats.floor == (style == MAZE_STYLE_BLOCK ? 2 * cells - 1 : cells),
                          "%s, %zux%zu in style %d, seed %zu: %zu regions, %zu loops, %zu squares",
                          plan.generator->name, size.col, size.row, style, i, stats.regions,
                          stats.loops, stats.floor);
        }
    }
}
END_TEST

START_TEST(braiding_opens_dead_ends)
{
    const struct maze_stats perfect =
        stats_of((struct maze_plan){maze_generators[_i], 30, 30, .braid = 0}, 1, MAZE_STYLE_POSTS);
    const struct maze_stats half = stats_of(
        (struct maze_plan){maze_generators[_i], 30, 30, .braid = 0.5}, 1, MAZE_STYLE_POSTS);
    const struct maze_stats full =
        stats_of((struct maze_plan){maze_generators[_i], 30, 30, .braid = 1}, 1, MAZE_STYLE_POSTS);

    ck_assert_uint_eq(full.dead_ends, 0);
    ck_assert_uint_eq(full.regions, 1);
    ck_assert_uint_gt(half.loops, 0);
    ck_assert_uint_gt(half.dead_ends * 4, perfect.dead_ends);
    ck_assert_uint_lt(half.dead_ends * 3, perfect.dead_ends * 2);
}
END_TEST

static const struct maze_generator *generator_named(const char *name)
{
    const struct maze_generator *const *generator = maze_generators;

    while (strcmp((*generator)->name, name) != 0)
        generator++;
    return *generator;
}

enum { SIDE = 3, TREES = 192, DRAWS_PER_TREE = 100 };

static bool append_bits(void *bits, const uint8_t *cells)
{
    for (size_t col = 0; col < SIDE; col++)
        *(unsigned *)bits =
            *(unsigned *)bits << 2 | (cells[col] & (MAZE_OPEN_RIGHT | MAZE_OPEN_DOWN));
    return true;
}

/* Over the 192 spanning trees of a 3x3 grid. */
static double chi_square(const char *name)
{
    static uint16_t draws[1 << 2 * SIDE * SIDE];
    const struct maze_plan plan = {generator_named(name), .rows = SIDE, SIDE};
    struct random random = random_from(7, 0);
    double sum = TREES * DRAWS_PER_TREE;
    struct error err;
    bool ok = true;

    memset(draws, 0, sizeof draws);
    for (int i = 0; i < TREES * DRAWS_PER_TREE; i++) {
        unsigned bits = 0;

        ok &= maze_generate(&plan, &random, (struct maze_row_sink){append_bits, &bits}, &err);
        draws[bits]++;
    }
    ck_assert(ok);
    for (size_t i = 0; i < COUNT(draws); i++)
        sum += (double)draws[i] * draws[i] / DRAWS_PER_TREE - 2.0 * draws[i];
    return sum;
}

/* With 191 degrees of freedom, chance passes 260 less than once in a thousand. */
START_TEST(wilson_and_aldous_broder_are_uniform)
{
    ck_assert_double_lt(chi_square("wilson"), 260);
    ck_assert_double_lt(chi_square("aldous-broder"), 260);
    ck_assert_double_gt(chi_square("prim"), 260);
}
END_TEST

enum { STRIP_LENGTH = 200, STRIP_DRAWS = 200 };

static bool count_rung(void *rungs, const uint8_t *cells)
{
    *(size_t *)rungs += cells[0] & MAZE_OPEN_RIGHT;
    return true;
}

/* In a uniform spanning tree of an endless ladder, a rung is present with the chance 1/sqrt(3).
 * The two ends of a finite one add about half a rung. */
START_TEST(wilson_is_uniform_on_a_strip)
{
    const struct maze_plan plan = {generator_named("wilson"), .rows = STRIP_LENGTH, 2};
    struct random random = random_from(3, 0);
    struct error err;
    size_t rungs = 0;

    for (int i = 0; i < STRIP_DRAWS; i++)
        ck_assert(maze_generate(&plan, &random, (struct maze_row_sink){count_rung, &rungs}, &err));
    ck_assert_double_eq_tol((double)rungs / STRIP_DRAWS, STRIP_LENGTH / sqrt(3) + 0.4, 1.5);
}
END_TEST

enum { ROWS = 9, COLS = 12, CELLS = ROWS * COLS };

/* The cells of a small maze, with the length of the way between each two; or CELLS. */
struct map {
    uint8_t cells[CELLS], distances[CELLS][CELLS];
    size_t rows, passages;
};

static bool keep_row(void *context, const uint8_t *cells)
{
    struct map *map = context;

    memcpy(&map->cells[map->rows++ * COLS], cells, COLS);
    return true;
}

static void make_map(struct map *map, const struct maze_plan *plan, struct random *random)
{
    struct error err;

    map->rows = map->passages = 0;
    ck_assert(maze_generate(plan, random, (struct maze_row_sink){keep_row, map}, &err));
    memset(map->distances, CELLS, sizeof map->distances);
    for (size_t cell = 0; cell < CELLS; cell++) {
        const bool is_open[] = {map->cells[cell] & MAZE_OPEN_RIGHT && cell % COLS < COLS - 1,
                                map->cells[cell] & MAZE_OPEN_DOWN && cell + COLS < CELLS};

        map->distances[cell][cell] = 0;
        for (size_t side = 0, next = cell + 1; side < 2; side++, next = cell + COLS) {
            map->passages += is_open[side];
            if (is_open[side])
                map->distances[cell][next] = map->distances[next][cell] = 1;
        }
    }
    for (size_t via = 0; via < CELLS; via++)
        for (size_t from = 0; from < CELLS; from++)
            for (size_t to = 0; to < CELLS; to++)
                map->distances[from][to] = MIN(map->distances[from][to],
                                               map->distances[from][via] + map->distances[via][to]);
}

/* Lists the cells that are marked, or once for each gate, and counts them. */
static size_t find_ends(const struct map *map, bool gates, size_t ends[CELLS])
{
    size_t count = 0;

    for (size_t cell = 0; cell < CELLS; cell++) {
        const unsigned outward = MAZE_GATE_UP | MAZE_GATE_LEFT |
                                 (cell % COLS == COLS - 1 ? MAZE_OPEN_RIGHT : 0) |
                                 (cell + COLS >= CELLS ? MAZE_OPEN_DOWN : 0);

        for (unsigned bits =
                 map->cells[cell] & (gates ? outward : MAZE_CELL_START | MAZE_CELL_GOAL);
             bits != 0; bits &= bits - 1)
            ends[count++] = cell;
    }
    return count;
}

static bool is_on_border(size_t cell)
{
    return cell < COLS || cell + COLS >= CELLS || cell % COLS == 0 || cell % COLS == COLS - 1;
}

START_TEST(the_ends_lie_as_asked)
{
    static struct map map;

    for (unsigned i = 0; i < 6; i++) {
        const struct maze_plan plan = {maze_generators[_i], ROWS, COLS, .ends = i % 3, i / 3};
        struct random random = random_from(i, (uint64_t)_i);
        size_t ends[CELLS];
        uint8_t longest = 0;

        make_map(&map, &plan, &random);
        ck_assert_uint_eq(map.passages, CELLS - 1);
        ck_assert_uint_eq(find_ends(&map, !plan.gates, ends), 0);
        ck_assert_uint_eq(find_ends(&map, plan.gates, ends), 2);
        ck_assert_uint_ne(ends[0], ends[1]);
        for (size_t from = 0; from < CELLS; from++)
            for (size_t to = 0; to < CELLS; to++)
                if (!plan.gates || (is_on_border(from) && is_on_border(to)))
                    longest = MAX(longest, map.distances[from][to]);
        ck_assert_uint_lt(longest, CELLS);
        if (plan.ends == MAZE_ENDS_CORNERS)
            ck_assert(ends[0] == 0 && ends[1] == CELLS - 1);
        if (plan.ends == MAZE_ENDS_FARTHEST)
            ck_assert_uint_eq(map.distances[ends[0]][ends[1]], longest);
    }
}
END_TEST

/* Neighbours inside the mask are joined, nothing else is, and no passage is to spare. */
static void check_masked(const struct map *map, const bool *inside)
{
    size_t cells = 0, parts = 0, largest = 0, sizes[CELLS] = {0}, ends[CELLS];
    bool is_sound = true;

    for (size_t cell = 0; cell < CELLS; cell++) {
        bool is_first = inside[cell];

        for (size_t other = 0; other < CELLS; other++) {
            const bool is_joined = map->distances[cell][other] < CELLS;
            const bool is_beside = other == cell + COLS || (other == cell + 1 && other % COLS > 0);

            sizes[cell] += is_joined;
            is_first &= !is_joined || other >= cell;
            is_sound &= !is_beside || !inside[cell] || !inside[other] || is_joined;
        }
        is_sound &= inside[cell] ? !(map->cells[cell] & MAZE_CELL_SOLID)
                                 : map->cells[cell] == MAZE_CELL_SOLID && sizes[cell] == 1;
        cells += inside[cell];
        parts += is_first;
        largest = MAX(largest, sizes[cell]);
    }
    ck_assert(is_sound);
    ck_assert_uint_eq(map->passages, cells - parts);
    ck_assert_uint_eq(find_ends(map, false, ends), 2);
    ck_assert(ends[0] != ends[1] && map->distances[ends[0]][ends[1]] < CELLS);
    ck_assert_uint_eq(sizes[ends[0]], largest);
}

START_TEST(a_masked_maze_is_perfect_in_each_part)
{
    static struct map map;

    for (uint64_t seed = 0; seed < 6; seed++) {
        struct random random = random_from(seed, (uint64_t)_i);
        struct maze_shape shape;
        const struct maze_plan plan = {maze_generators[_i], ROWS, COLS, .shape = &shape, seed % 3};
        struct error err;
        bool inside[CELLS];

        for (size_t cell = 0; cell < CELLS; cell++)
            inside[cell] = random_below(&random, 10) < 4 + seed;
        ck_assert(
            maze_shape_init(&shape, &(struct maze_mask){inside, ROWS, COLS}, ROWS, COLS, &err));
        ck_assert_int_eq(maze_check_plan(&plan, &err), plan.generator->takes_shape);
        if (plan.generator->takes_shape) {
            make_map(&map, &plan, &random);
            check_masked(&map, inside);
        }
        maze_shape_free(&shape);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_maze_is_perfect, 0, count_generators());
    tcase_add_loop_test(tests, braiding_opens_dead_ends, 0, count_generators());
    tcase_add_loop_test(tests, the_ends_lie_as_asked, 0, count_generators());
    tcase_add_loop_test(tests, a_masked_maze_is_perfect_in_each_part, 0, count_generators());
    tcase_add_test(tests, wilson_is_uniform_on_a_strip);
    tcase_add_test(tests, wilson_and_aldous_broder_are_uniform);
}
