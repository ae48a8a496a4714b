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
    static const struct maze_point sizes[] = {{1, 1}, {1, 2}, {2, 1}, {1, 9},  {9, 1},
                                              {2, 2}, {3, 5}, {8, 7}, {21, 40}};

    for (size_t i = 0; i < 4 * COUNT(sizes); i++) {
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_maze_is_perfect, 0, count_generators());
    tcase_add_loop_test(tests, braiding_opens_dead_ends, 0, count_generators());
    tcase_add_test(tests, wilson_and_aldous_broder_are_uniform);
}
