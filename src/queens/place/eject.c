#include "queens/place/eject.h"

#include <stdlib.h>

enum {
    NOBODY = 0,
    LINES = 3,
    MOST_CONSIDERED = 16, /* At the start every queen waits, and any move will do. */
};

/* The queen of one vacant row. They are numbered from 1, so that NOBODY can weigh nothing. */
struct queen {
    uint32_t row, column;
    int64_t weight;
    uint64_t barred_until; /* The step at which she may return to the square she lost. */
    const uint16_t *choices, *choices_end; /* Places in the vacancy's list of columns. */
};

struct queens_ejector {
    const struct queens_vacancy *vacancy;
    struct queen *queens;
    uint16_t *choices;
    uint16_t *holders; /* For each column, then each rising and each falling diagonal. */
    uint16_t *waiting; /* The queens that are off the board. */
    uint32_t waiting_count;
    uint64_t step;
};

static void list_choices(struct queens_ejector *ejector)
{
    const struct queens_vacancy *vacancy = ejector->vacancy;
    uint16_t *choice = ejector->choices;

    for (uint32_t i = 0; i < vacancy->count; i++) {
        struct queen *queen = &ejector->queens[i + 1];
        *queen = (struct queen){.row = vacancy->rows[i], .weight = 1, .choices = choice};
        for (uint32_t place = 0; place < vacancy->count; place++)
            if (queens_vacancy_allows(vacancy, queen->row, vacancy->columns[place]))
                *choice++ = (uint16_t)place;
        queen->choices_end = choice;
        ejector->waiting[ejector->waiting_count++] = (uint16_t)(i + 1);
    }
}

struct queens_ejector *queens_ejector_new(const struct queens_vacancy *vacancy)
{
    size_t room = (size_t)vacancy->count + 1;
    struct queens_ejector *ejector = malloc(sizeof *ejector);
    if (ejector == NULL)
        return NULL;

    *ejector = (struct queens_ejector){
        .vacancy = vacancy,
        .queens = calloc(room, sizeof *ejector->queens),
        .choices = calloc(room * room, sizeof *ejector->choices),
        .holders = calloc(5 * (size_t)vacancy->board->size, sizeof *ejector->holders),
        .waiting = calloc(room, sizeof *ejector->waiting),
    };
    if (ejector->queens == NULL || ejector->choices == NULL || ejector->holders == NULL ||
        ejector->waiting == NULL) {
        queens_ejector_free(ejector);
        return NULL;
    }
    list_choices(ejector);
    return ejector;
}

void queens_ejector_free(struct queens_ejector *ejector)
{
    if (ejector == NULL)
        return;
    free(ejector->queens);
    free(ejector->choices);
    free(ejector->holders);
    free(ejector->waiting);
    free(ejector);
}

/* Who holds the column and the two diagonals of a square. */
struct holders {
    uint16_t *of[LINES];
};

static inline struct holders holders_at(const struct queens_ejector *ejector, size_t row,
                                        size_t column)
{
    const size_t size = ejector->vacancy->board->size;
    uint16_t *all = ejector->holders;

    return (struct holders){
        {all + column, all + 2 * size + column - row, all + 3 * size + column + row}};
}

static void set_holder(struct queens_ejector *ejector, const struct queen *queen, uint16_t holder)
{
    struct holders holders = holders_at(ejector, queen->row, queen->column);

    for (size_t line = 0; line < LINES; line++)
        *holders.of[line] = holder;
}

struct move {
    int64_t loss;
    uint32_t waiting_at, column;
};

static void consider(const struct queens_ejector *ejector, uint32_t waiting_at,
                     struct random *random, struct move *best)
{
    const struct queen *queen = &ejector->queens[ejector->waiting[waiting_at]];
    const uint32_t barred = ejector->step < queen->barred_until ? queen->column : NO_QUEEN;

    for (const uint16_t *choice = queen->choices; choice < queen->choices_end; choice++) {
        uint32_t column = ejector->vacancy->columns[*choice];
        struct holders holders = holders_at(ejector, queen->row, column);
        int64_t loss = -queen->weight;
        for (size_t line = 0; line < LINES; line++)
            loss += ejector->queens[*holders.of[line]].weight;
        loss = loss * 256 + (uint8_t)random_next(random); /* Ties fall at random. */
        if (loss < best->loss && column != barred)
            *best = (struct move){loss, waiting_at, column};
    }
}

static void make_move(struct queens_ejector *ejector, struct move move, struct random *random)
{
    const uint16_t number = ejector->waiting[move.waiting_at];
    struct queen *queen = &ejector->queens[number];
    struct holders holders = holders_at(ejector, queen->row, move.column);

    ejector->waiting[move.waiting_at] = ejector->waiting[--ejector->waiting_count];
    for (size_t line = 0; line < LINES; line++) {
        uint16_t ejected = *holders.of[line];
        if (ejected != NOBODY) {
            set_holder(ejector, &ejector->queens[ejected], NOBODY);
            ejector->queens[ejected].barred_until = ejector->step + 2 + random_below(random, 5);
            ejector->waiting[ejector->waiting_count++] = ejected;
        }
    }
    queen->column = move.column;
    set_holder(ejector, queen, number);
}

static void take_step(struct queens_ejector *ejector, struct random *random)
{
    struct move best = {.loss = INT64_MAX};

    for (uint32_t at = 0; at < MIN(ejector->waiting_count, MOST_CONSIDERED); at++) {
        consider(ejector, at, random, &best);
        ejector->queens[ejector->waiting[at]].weight++;
    }
    if (best.loss < INT64_MAX)
        make_move(ejector, best, random);
    ejector->step++;
}

bool queens_ejector_run(struct queens_ejector *ejector, struct random *random, uint64_t steps,
                        uint32_t *placement)
{
    const struct queens_vacancy *vacancy = ejector->vacancy;

    for (; steps > 0 && ejector->waiting_count > 0; steps--)
        take_step(ejector, random);
    if (ejector->waiting_count > 0)
        return false;

    queens_vacancy_copy_given(vacancy, placement);
    for (uint32_t number = 1; number <= vacancy->count; number++)
        placement[ejector->queens[number].row] = ejector->queens[number].column;
    return true;
}
