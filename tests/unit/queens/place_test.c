/* Placing, completing, listing and writing, against the rules checked square by square. */
#include <stdlib.h>

#include "queens/attacks.h"
#include "queens/count/count.h"
#include "queens/formats/write.h"
#include "queens/place/complete.h"
#include "queens/place/eject.h"
#include "queens/place/formula.h"
#include "queens/place/solver.h"
#include "unit/unit.h"

enum { LARGEST = 300, SMALL = 8, MOST_FOUND = 92 };

static const struct queens_selection everything = {false, {0, 1}};

/* Whether the queen of `row` suits the board and the queens above her. */
static bool row_is_right(const struct queens_board *board, const uint32_t *placement, uint32_t row)
{
    uint32_t column = placement[row];
    uint32_t given = queens_in_row(board, row);

    if (column >= board->size ||
        (given != NO_QUEEN ? given != column : queens_blocked(board, row, column)))
        return false;
    for (uint32_t above = 0; above < row; above++)
        if (placement[above] == column || placement[above] + above == column + row ||
            placement[above] + row == column + above)
            return false;
    return true;
}

static bool completes(const struct queens_board *board, const uint32_t *placement)
{
    for (uint32_t row = 0; row < board->size; row++)
        if (!row_is_right(board, placement, row))
            return false;
    return true;
}

struct found {
    uint32_t size;
    size_t count;
    uint32_t placements[MOST_FOUND][SMALL];
};

static bool keep(void *context, const uint32_t *placement)
{
    struct found *found = context;

    memcpy(found->placements[found->count++], placement, found->size * sizeof *placement);
    return true;
}

static void find_all(const struct queens_board *board, uint32_t *placement, uint32_t row,
                     struct found *found)
{
    if (row == board->size) {
        keep(found, placement);
        return;
    }
    for (placement[row] = 0; placement[row] < board->size; placement[row]++)
        if (row_is_right(board, placement, row))
            find_all(board, placement, row + 1, found);
}

START_TEST(formula_and_local_search_place_every_size)
{
    struct random random = random_from(1, 0);
    uint32_t placement[LARGEST];
    struct error err;

    for (struct queens_board board = {.size = 4}; board.size <= LARGEST; board.size++) {
        for (uint32_t row = 0; row < board.size; row += 7)
            queens_formula(board.size, row, MIN(7, board.size - row), placement + row);
        ck_assert_msg(completes(&board, placement), "formula, size %u", board.size);
        ck_assert_int_eq(queens_complete(&board, &random, placement, &err), QUEENS_YES);
        ck_assert_msg(completes(&board, placement), "search, size %u", board.size);
    }
}
END_TEST

START_TEST(chance_reaches_every_placement)
{
    const struct queens_board board = {.size = SMALL};
    struct random random = random_from(2, 0);
    struct found all = {.size = SMALL};
    unsigned seen[MOST_FOUND] = {0};
    uint32_t placement[SMALL];
    struct error err;

    find_all(&board, placement, 0, &all);
    for (unsigned i = 0; i < 3000; i++) {
        queens_complete(&board, &random, placement, &err);
        for (size_t j = 0; j < all.count; j++)
            seen[j] += memcmp(placement, all.placements[j], sizeof placement) == 0;
    }
    for (size_t j = 0; j < MOST_FOUND; j++)
        ck_assert_uint_gt(seen[j], 0);
}
END_TEST

static void assert_solver_finds(const struct queens_board *board, const struct found *expected)
{
    struct found found = {.size = board->size};
    struct queens_vacancy vacancy;
    uint32_t placement[SMALL];
    struct error err;

    if (queens_vacancy_init(&vacancy, board, &err) == QUEENS_YES) {
        struct queens_solver *solver = queens_solver_new(&vacancy);
        while (queens_solver_next(solver, UINT64_MAX, placement) == SOLVER_FOUND)
            keep(&found, placement);

        struct random random = random_from(3, 0);
        size_t again = 0;
        queens_solver_restart(solver, &random);
        queens_solver_next(solver, 3, placement);
        queens_solver_restart(solver, &random);
        while (queens_solver_next(solver, UINT64_MAX, placement) == SOLVER_FOUND)
            again++;
        ck_assert_uint_eq(again, expected->count);
        queens_solver_free(solver);
        queens_vacancy_free(&vacancy);
    }
    ck_assert_uint_eq(found.count, expected->count);
    ck_assert_mem_eq(found.placements, expected->placements, sizeof found.placements);
}

START_TEST(every_method_agrees_on_small_boards)
{
    struct random random = random_from(4, (uint64_t)_i);
    uint32_t queens[SMALL];
    uint32_t placement[SMALL];
    bool blocked[SMALL * SMALL];
    const struct queens_board board = {.size = (uint32_t)_i, .queens = queens, .blocked = blocked};
    struct error err;

    for (unsigned round = 0; round < 100; round++) {
        for (uint32_t row = 0; row < board.size; row++)
            queens[row] = random_below(&random, 7) == 0
                              ? (uint32_t)random_below(&random, board.size)
                              : NO_QUEEN;
        for (size_t square = 0; square < COUNT(blocked); square++)
            blocked[square] = random_below(&random, 10) < round % 4;

        struct found expected = {.size = board.size};
        struct found listed = {.size = board.size};
        find_all(&board, placement, 0, &expected);
        enum queens_outcome outcome = expected.count > 0 ? QUEENS_YES : QUEENS_NO;

        ck_assert_int_eq(queens_complete(&board, &random, placement, &err), outcome);
        ck_assert(outcome == QUEENS_NO || completes(&board, placement));
        ck_assert_int_eq(queens_list(&board, everything, keep, &listed, &err), outcome);
        ck_assert_mem_eq(listed.placements, expected.placements, sizeof listed.placements);
        assert_solver_finds(&board, &expected);

        __uint128_t total;
        struct queens_count_settings settings = {.cpu = cpu_level(), .threads = 2};
        ck_assert(queens_count(&board, everything, &settings, &total, &err));
        ck_assert_uint_eq((uint64_t)total, expected.count);
    }
}
END_TEST

START_TEST(placements_with_queens_taken_away_are_completed)
{
    static bool blocked[LARGEST * LARGEST];
    struct random random = random_from(5, (uint64_t)_i);
    uint32_t queens[LARGEST];
    uint32_t placement[LARGEST];
    struct queens_board board = {.size = LARGEST};
    struct error err;

    ck_assert_int_eq(queens_complete(&board, &random, queens, &err), QUEENS_YES);
    for (uint32_t row = 0; row < LARGEST; row++) {
        for (uint32_t column = 0; column < LARGEST; column++)
            blocked[row * LARGEST + column] =
                column != queens[row] && random_below(&random, 5) == 0;
        if (random_below(&random, 10) < (uint64_t)_i)
            queens[row] = NO_QUEEN;
    }
    board = (struct queens_board){.size = LARGEST, .queens = queens, .blocked = blocked};
    ck_assert_int_eq(queens_complete(&board, &random, placement, &err), QUEENS_YES);
    ck_assert(completes(&board, placement));
}
END_TEST

START_TEST(the_ejector_fills_a_board_that_is_mostly_blocked)
{
    enum { SIZE = 60 };
    static bool blocked[SIZE * SIZE];
    struct random random = random_from(7, (uint64_t)_i);
    uint32_t queens[SIZE];
    uint32_t placement[SIZE];
    const struct queens_board board = {.size = SIZE, .queens = queens, .blocked = blocked};
    struct queens_vacancy vacancy;
    struct error err;

    for (size_t square = 0; square < COUNT(blocked); square++)
        blocked[square] = random_below(&random, 100) < 78;
    for (uint32_t row = 0; row < SIZE; row++)
        queens[row] = row == 9 ? (uint32_t)_i : NO_QUEEN;
    ck_assert_int_eq(queens_vacancy_init(&vacancy, &board, &err), QUEENS_YES);
    struct queens_ejector *ejector = queens_ejector_new(&vacancy);
    ck_assert(queens_ejector_run(ejector, &random, 1000000, placement));
    ck_assert(completes(&board, placement));
    queens_ejector_free(ejector);
    queens_vacancy_free(&vacancy);
}
END_TEST

START_TEST(too_few_columns_are_noticed_without_search)
{
    enum { SIZE = 100 };
    static bool blocked[SIZE * SIZE];
    const struct queens_board board = {.size = SIZE, .blocked = blocked};
    struct error err;

    for (size_t square = 0; square < COUNT(blocked); square++)
        blocked[square] = square / SIZE < 51 && square % SIZE >= 50;
    ck_assert_int_eq(queens_can_complete(&board, &err), QUEENS_NO);
    ck_assert_ptr_nonnull(strstr(err.text, "too few safe columns"));
}
END_TEST

START_TEST(columns_are_written_as_printf_would)
{
    static const uint32_t starts[] = {0, 9900, 999900, 99999900, QUEENS_MAX_SIZE - 1200};
    struct output out = output_in_memory();
    struct output expected = output_in_memory();
    struct queens_writer writer = {&out, QUEENS_COLUMNS, false};
    struct random random = random_from(6, 0);
    uint32_t columns[1200];

    for (size_t i = 0; i < COUNT(starts); i++) {
        for (uint32_t row = 0; row < COUNT(columns); row++) {
            columns[row] =
                row % 97 == 5 ? (uint32_t)random_below(&random, QUEENS_MAX_SIZE) : starts[i] + row;
            output_format(&expected, "%u%c", columns[row] + 1,
                          row + 1 < COUNT(columns) ? ' ' : '\n');
        }
        queens_write_rows(&writer, COUNT(columns), 0, 500, columns);
        queens_write_rows(&writer, COUNT(columns), 500, COUNT(columns) - 500, columns + 500);
    }
    ck_assert_uint_eq(out.len, expected.len);
    ck_assert(memcmp(out.data, expected.data, out.len) == 0);
    output_free(&out);
    output_free(&expected);
}
END_TEST

START_TEST(totals_beyond_64_bits_are_written)
{
    struct output out = output_in_memory();

    queens_write_total(&out, (__uint128_t)1 << 80);
    queens_write_total(&out, (__uint128_t)10000000000 * 10000000000 + 7);
    assert_output(&out, "1208925819614629174706176\n100000000000000000007\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, formula_and_local_search_place_every_size);
    tcase_add_test(tests, chance_reaches_every_placement);
    tcase_add_loop_test(tests, every_method_agrees_on_small_boards, 1, SMALL + 1);
    tcase_add_loop_test(tests, placements_with_queens_taken_away_are_completed, 0, 11);
    tcase_add_loop_test(tests, the_ejector_fills_a_board_that_is_mostly_blocked, 0, 5);
    tcase_add_test(tests, too_few_columns_are_noticed_without_search);
    tcase_add_test(tests, columns_are_written_as_printf_would);
    tcase_add_test(tests, totals_beyond_64_bits_are_written);
}
