#include "queens/place/formula.h"

#include "base/util.h"

enum { MOST_RUNS = 5 };

/* Rows whose queens are a knight's move apart. The columns count from 1, as in the books. */
struct run {
    uint32_t column, rows;
};

void queens_formula(uint32_t size, uint32_t first, uint32_t count, uint32_t *columns)
{
    const uint32_t evens = size / 2;
    const uint32_t odds = size - evens;
    const struct run usual[MOST_RUNS] = {{2, evens}, {1, odds}};
    const struct run leaves_two[MOST_RUNS] = {{2, evens}, {3, 1}, {1, 1}, {7, odds - 3}, {5, 1}};
    const struct run leaves_three[MOST_RUNS] = {{4, evens - 1}, {2, 1}, {5, odds - 2}, {1, 2}};
    const struct run *runs = size % 6 == 2 ? leaves_two : size % 6 == 3 ? leaves_three : usual;
    uint32_t start = 0;

    for (unsigned i = 0; i < MOST_RUNS; i++) {
        const struct run run = runs[i];
        const uint32_t stop = MIN(start + run.rows, first + count);
        for (uint32_t row = MAX(start, first); row < stop; row++)
            columns[row - first] = run.column - 1 + 2 * (row - start);
        start += run.rows;
    }
}
