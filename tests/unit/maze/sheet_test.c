/* The fast ways to cut and to count symbols agree with the plain ones. */
#include <stdlib.h>

#include "base/random.h"
#include "maze/text/translate.h"
#include "unit/unit.h"

enum { ROWS = 6 };

static const struct {
    struct maze_cut cut;
    const char *separator, *cpu;
} kinds[] = {
    {{MAZE_CUT_CHARS, .separator = 0}, "", "generic"},
    {{MAZE_CUT_CHARS, .separator = 0}, "", "avx2"},
    {{MAZE_CUT_FIELDS, .separator = ','}, ",", "generic"},
    {{MAZE_CUT_FIELDS, .separator = ','}, ", ", "generic"},
    {{MAZE_CUT_FIELDS, .separator = ' '}, " ", "generic"},
};

static struct output random_row(struct random *random, const char *separator)
{
    static const char *const narrow[] = {"0", "1", "#", "S", ".", "x"};
    static const char *const boxes[] = {" ", "─", "│", "╿", "█", "◿"};
    static const char *const odd[] = {"·",    "",     " ", "\t", "🧱", "\xE2", "\xE2\x94",
                                      "\x80", "\x7F", "⓿", "☀",  "10",   ","};
    const size_t len = random_below(random, 700), variety = 1 + random_below(random, COUNT(narrow));
    const size_t odd_at = random_below(random, 4 * len + 1);
    struct output row = output_in_memory();

    for (size_t x = 0; x < len; x++) {
        const size_t choice = random_below(random, variety);

        output_string(&row, x > 0 ? separator : "");
        output_string(&row, x == odd_at          ? odd[random_below(random, COUNT(odd))]
                            : *separator == '\0' ? boxes[choice]
                                                 : narrow[choice]);
    }
    return row;
}

static void compare(const struct maze_sheet *fast, const struct maze_sheet *plain)
{
    size_t counts[MAZE_SYMBOLS], plain_counts[MAZE_SYMBOLS] = {0};

    for (size_t y = 0; y < ROWS; y++) {
        ck_assert_msg(
            fast->rows[y].len == plain->rows[y].len &&
                memcmp(fast->rows[y].symbols, plain->rows[y].symbols, fast->rows[y].len) == 0,
            "row %zu differs", y);
        for (size_t x = 0; x < plain->rows[y].len; x++)
            plain_counts[plain->rows[y].symbols[x]]++;
    }
    maze_count_symbols(fast, (struct maze_area){0, 0, ROWS, fast->width}, counts);
    ck_assert_msg(memcmp(counts, plain_counts, sizeof counts) == 0, "the counts differ");
}

START_TEST(fast_and_plain_sheets_are_equal)
{
    setenv("TESUJI_CPU", kinds[_i].cpu, 1);
    for (uint64_t seed = 0; seed < 120; seed++) {
        struct random random = random_from(seed, (uint64_t)_i);
        struct output rows[ROWS];
        struct span lines[ROWS];
        struct maze_sheet fast, plain;
        struct error err;

        for (size_t y = 0; y < ROWS; y++) {
            rows[y] = random_row(&random, kinds[_i].separator);
            lines[y] = output_text(&rows[y]);
        }
        ck_assert(maze_sheet_from_lines(&fast, lines, ROWS, kinds[_i].cut, &err));
        ck_assert(maze_sheet_from_lines_plainly(&plain, lines, ROWS, kinds[_i].cut, &err));
        compare(&fast, &plain);
        maze_sheet_free(&fast);
        maze_sheet_free(&plain);
        for (size_t y = 0; y < ROWS; y++)
            output_free(&rows[y]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, fast_and_plain_sheets_are_equal, kinds);
}
