#include "queens/place/rooks.h"

#include <stdlib.h>
#include <string.h>

/* Rows and columns are places in the vacancy's lists. NO_QUEEN stands for none. */
struct matching {
    const struct queens_vacancy *vacancy;
    uint32_t *column_of, *row_of;
    uint32_t *reached_from; /* For each column, the row that the search came from. */
    uint32_t *queue;
};

/* Searches breadth first for a free column that `start` can get by making other rooks move. */
static uint32_t find_free_column(const struct matching *matching, uint32_t start)
{
    const struct queens_vacancy *vacancy = matching->vacancy;
    uint32_t queued = 0;

    memset(matching->reached_from, 0xff, vacancy->count * sizeof(uint32_t));
    matching->queue[queued++] = start;
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t row = matching->queue[next];
        for (uint32_t column = 0; column < vacancy->count; column++) {
            if (matching->reached_from[column] != NO_QUEEN ||
                !queens_vacancy_allows(vacancy, vacancy->rows[row], vacancy->columns[column]))
                continue;
            matching->reached_from[column] = row;
            if (matching->row_of[column] == NO_QUEEN)
                return column;
            matching->queue[queued++] = matching->row_of[column];
        }
    }
    return NO_QUEEN;
}

static bool add_rook(const struct matching *matching, uint32_t start)
{
    uint32_t column = find_free_column(matching, start);

    if (column == NO_QUEEN)
        return false;
    while (column != NO_QUEEN) {
        uint32_t row = matching->reached_from[column];
        uint32_t left = matching->column_of[row];
        matching->column_of[row] = column;
        matching->row_of[column] = row;
        column = left;
    }
    return true;
}

enum queens_outcome queens_rooks_fit(const struct queens_vacancy *vacancy, struct error *err)
{
    size_t room = (size_t)vacancy->count + 1;
    uint32_t *memory = malloc(4 * room * sizeof *memory);
    if (memory == NULL)
        return queens_no_memory(err);
    memset(memory, 0xff, 4 * room * sizeof *memory);

    struct matching matching = {vacancy, memory, memory + room, memory + 2 * room,
                                memory + 3 * room};
    uint32_t rooks = 0;
    while (rooks < vacancy->count && add_rook(&matching, rooks))
        rooks++;
    free(memory);
    if (rooks == vacancy->count)
        return QUEENS_YES;
    error_format(err, 0, "some rows have too few safe columns between them");
    return QUEENS_NO;
}
