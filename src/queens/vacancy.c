#include "queens/vacancy.h"

#include <stdlib.h>

enum queens_outcome queens_vacancy_init(struct queens_vacancy *vacancy,
                                        const struct queens_board *board, struct error *err)
{
    enum queens_outcome outcome = queens_attacks_init(&vacancy->attacks, board, err);
    if (outcome != QUEENS_YES)
        return outcome;

    uint32_t *lines = malloc(2 * sizeof *lines * board->size);
    if (lines == NULL) {
        queens_attacks_free(&vacancy->attacks);
        return queens_no_memory(err);
    }
    vacancy->board = board;
    vacancy->rows = lines;
    vacancy->columns = lines + board->size;
    vacancy->count = 0;
    for (uint32_t line = 0, columns = 0; line < board->size; line++) {
        if (queens_in_row(board, line) == NO_QUEEN)
            vacancy->rows[vacancy->count++] = line;
        if (!queens_line_is_held(vacancy->attacks.columns, line))
            vacancy->columns[columns++] = line;
    }
    return QUEENS_YES;
}

void queens_vacancy_free(struct queens_vacancy *vacancy)
{
    queens_attacks_free(&vacancy->attacks);
    free(vacancy->rows);
}

void queens_vacancy_copy_given(const struct queens_vacancy *vacancy, uint32_t *placement)
{
    for (uint32_t row = 0; row < vacancy->board->size; row++)
        placement[row] = queens_in_row(vacancy->board, row);
}

struct queens_bit_rows queens_vacancy_as_rows(const struct queens_vacancy *vacancy)
{
    struct queens_bit_rows rows = {.count = vacancy->board->size};

    for (uint32_t row = 0; row < rows.count; row++) {
        uint32_t queen = queens_in_row(vacancy->board, row);
        if (queen != NO_QUEEN) {
            rows.open[row] = UINT32_C(1) << queen;
            continue;
        }
        for (uint32_t i = 0; i < vacancy->count; i++)
            if (queens_vacancy_allows(vacancy, row, vacancy->columns[i]))
                rows.open[row] |= UINT32_C(1) << vacancy->columns[i];
    }
    return rows;
}
