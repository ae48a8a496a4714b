/* Counting, on every CPU path, against published totals and plain backtracking. */
#include "base/random.h"
#include "queens/count/count.h"
#include "queens/count/halves.h"
#include "queens/count/join.h"
#include "queens/count/sweep.h"
#include "queens/count/walk.h"
#include "queens/place/formula.h"
#include "unit/unit.h"

/* OEIS A000170 and A002562. */
static const struct {
    uint32_t size;
    uint64_t total, unique;
} published[] = {
    {1, 1, 1},       {2, 0, 0},         {3, 0, 0},         {4, 2, 1},           {5, 10, 2},
    {6, 4, 1},       {7, 40, 6},        {8, 92, 12},       {9, 352, 46},        {10, 724, 92},
    {11, 2680, 341}, {12, 14200, 1787}, {13, 73712, 9233}, {14, 365596, 45752},
};

static uint64_t count(uint32_t size, struct queens_selection selection,
                      struct queens_count_settings settings)
{
    __uint128_t total;
    struct error err;

    ck_assert(
        queens_count(&(struct queens_board){.size = size}, selection, &settings, &total, &err));
    return (uint64_t)total;
}

static uint64_t count_plainly(const struct queens_bit_rows *rows)
{
    struct queens_walk walk;
    uint64_t total = 0;

    for (queens_walk_start(&walk, rows); queens_walk_next(&walk);)
        total++;
    return total;
}

START_TEST(totals_are_as_published)
{
    for (enum cpu_level cpu = CPU_GENERIC; cpu <= cpu_level(); cpu++) {
        struct queens_selection all = {false, {0, 1}};
        struct queens_selection unique = {true, {0, 1}};
        ck_assert_uint_eq(count(published[_i].size, all,
                                (struct queens_count_settings){.cpu = cpu, .threads = 1}),
                          published[_i].total);
        ck_assert_uint_eq(count(published[_i].size, unique,
                                (struct queens_count_settings){.cpu = cpu, .threads = 3}),
                          published[_i].unique);
    }
}
END_TEST

START_TEST(shards_add_up_whatever_machine_runs_each)
{
    static const uint64_t shard_counts[] = {2, 7, 64};

    for (size_t i = 0; i < COUNT(shard_counts); i++) {
        uint64_t total = 0;
        uint64_t unique = 0;
        for (struct queens_shard shard = {0, shard_counts[i]}; shard.index < shard.count;
             shard.index++) {
            struct queens_count_settings settings = {
                .cpu = (enum cpu_level)(shard.index % (cpu_level() + 1)),
                .threads = 1 + (unsigned)shard.index % 2};
            total += count(published[_i].size, (struct queens_selection){false, shard}, settings);
            if (shard.count < 10)
                unique +=
                    count(published[_i].size, (struct queens_selection){true, shard}, settings);
        }
        ck_assert_uint_eq(total, published[_i].total);
        if (shard_counts[i] < 10)
            ck_assert_uint_eq(unique, published[_i].unique);
    }
}
END_TEST

START_TEST(lists_may_come_in_parts)
{
    struct queens_halves *halves =
        queens_halves_new(queens_simd_for(cpu_level()), published[_i].size, 20);
    struct queens_split split;
    uint64_t total = 0;

    for (uint64_t index = 0; index < queens_split_count(published[_i].size); index++)
        if (queens_split_make(published[_i].size, index, &split))
            total += (uint64_t)queens_halves_count(halves, &split);
    queens_halves_free(halves);
    ck_assert_uint_eq(total, published[_i].total);
}
END_TEST

enum { MOST_KEYS = 2000 };

static struct keys random_keys(struct random *random, uint64_t *memory, unsigned bits)
{
    struct keys keys = {memory, random_below(random, MOST_KEYS)};

    for (size_t i = 0; i < keys.count; i++) {
        memory[i] = random_next(random) >> (64 - bits);
        memory[i] &= random_next(random);
    }
    return keys;
}

START_TEST(join_agrees_with_trying_every_pair)
{
    static uint64_t memory[3][MOST_KEYS + KERNEL_SLACK];
    const unsigned bits = 2 + 4 * (unsigned)_i;
    struct random random = random_from(1, bits);

    for (enum cpu_level cpu = CPU_GENERIC; cpu <= cpu_level(); cpu++) {
        struct keys a = random_keys(&random, memory[0], bits);
        struct keys b = random_keys(&random, memory[1], bits);
        uint64_t pairs = 0;
        for (size_t i = 0; i < a.count; i++)
            for (size_t j = 0; j < b.count; j++)
                pairs += (a.at[i] & b.at[j]) == 0;
        ck_assert_uint_eq(
            queens_join_count(&(struct queens_join){queens_simd_for(cpu), bits, memory[2]}, a, b),
            pairs);
    }
}
END_TEST

/* A board that is open only on `placement` and on a few random squares of each row. */
static struct queens_bit_rows sparse_rows(unsigned size, const uint32_t *placement, unsigned extra)
{
    struct random random = random_from(2, size);
    struct queens_bit_rows rows = {.count = size};

    for (unsigned row = 0; row < size; row++) {
        rows.open[row] = UINT32_C(1) << placement[row];
        for (unsigned i = 0; i < extra; i++)
            rows.open[row] |= UINT32_C(1) << random_below(&random, size);
    }
    return rows;
}

START_TEST(sweep_agrees_with_backtracking)
{
    const unsigned size = (unsigned)_i;
    uint32_t placement[ROWS_MAX];

    queens_formula(size, 0, size, placement);
    struct queens_bit_rows rows = sparse_rows(size, placement, 5 - size / 10);
    uint64_t expected = count_plainly(&rows);
    ck_assert_uint_gt(expected, 0);

    for (enum cpu_level cpu = CPU_GENERIC; cpu <= cpu_level(); cpu++) {
        struct queens_sweep *sweep = queens_sweep_new(queens_simd_for(cpu), size);
        uint64_t total = 0;
        queens_sweep_start(sweep, &rows, low_bits(size));
        for (size_t found = 1; found > 0; total += found)
            found = queens_sweep_next(sweep).count;
        queens_sweep_free(sweep);
        ck_assert_uint_eq(total, expected);
    }
}
END_TEST

/* No whole board of these sizes can be counted in a test, but one split of a sparse board can. */
START_TEST(halves_agree_with_backtracking_up_to_the_largest_size)
{
    const unsigned size = (unsigned)_i;
    const unsigned half = size / 2;
    uint32_t placement[ROWS_MAX];
    struct queens_split split = {
        {.shape_count = 1, .first_tie = 1}, {.shape_count = 1, .first_tie = 1}, 2};

    queens_formula(size, 0, size, placement);
    struct queens_bit_rows rows = sparse_rows(size, placement, 6);
    for (unsigned row = 0; row < half; row++) {
        split.top.columns |= UINT32_C(1) << placement[row];
        split.bottom.columns |= UINT32_C(1) << placement[size - 1 - row];
    }
    uint32_t middle = size % 2 == 1 ? UINT32_C(1) << placement[half] : 0;
    if (middle != 0)
        rows.open[half] = middle;
    for (unsigned row = 0; row < half; row++) {
        uint32_t safe = ~(middle << (half - row) | middle >> (half - row));
        split.top.shapes[0].open[row] = rows.open[row] &= safe & split.top.columns;
        split.bottom.shapes[0].open[row] = rows.open[size - 1 - row] &= safe & split.bottom.columns;
    }
    split.top.shapes[0].count = split.bottom.shapes[0].count = half;

    uint64_t expected = count_plainly(&rows);
    ck_assert_uint_gt(expected, 0);
    for (enum cpu_level cpu = CPU_GENERIC; cpu <= cpu_level(); cpu++) {
        struct queens_halves *halves = queens_halves_new(queens_simd_for(cpu), size, 10000);
        ck_assert_uint_eq((uint64_t)queens_halves_count(halves, &split), split.weight * expected);
        queens_halves_free(halves);
    }
}
END_TEST

START_TEST(splits_share_out_the_columns)
{
    const unsigned size = (unsigned)_i;
    struct queens_split split;
    unsigned made = 0;

    for (uint64_t back = 1; back <= MIN(queens_split_count(size), 200); back++) {
        if (!queens_split_make(size, queens_split_count(size) - back, &split))
            continue;
        uint32_t used = split.top.columns | split.bottom.columns;
        ck_assert_uint_eq(__builtin_popcount(split.top.columns), size / 2);
        ck_assert_uint_eq(__builtin_popcount(used & low_bits(size)), size - size % 2);
        made++;
    }
    ck_assert_uint_gt(made, 0);
}
END_TEST

static void note_progress(void *last, double done)
{
    ck_assert(done > *(double *)last);
    *(double *)last = done;
}

START_TEST(progress_rises_to_one)
{
    double last = 0;

    count(9, (struct queens_selection){false, {1, 3}},
          (struct queens_count_settings){cpu_level(), 1, note_progress, &last});
    ck_assert(last == 1);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, totals_are_as_published, published);
    tcase_add_loop_test(tests, shards_add_up_whatever_machine_runs_each, 0, 12);
    tcase_add_loop_test(tests, lists_may_come_in_parts, SPLIT_MIN_SIZE - 1, 13);
    tcase_add_loop_test(tests, join_agrees_with_trying_every_pair, 0, 16);
    tcase_add_loop_test(tests, sweep_agrees_with_backtracking, 4, ROWS_MAX + 1);
    tcase_add_loop_test(tests, halves_agree_with_backtracking_up_to_the_largest_size, 4,
                        ROWS_MAX + 1);
    tcase_add_loop_test(tests, splits_share_out_the_columns, SPLIT_MIN_SIZE, ROWS_MAX + 1);
    tcase_add_test(tests, progress_rises_to_one);
}
