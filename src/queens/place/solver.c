#include "queens/place/solver.h"

#include <stdlib.h>

/* A square is OPEN, CLOSED from the start, or holds the depth of the queen that struck it out. */
enum { OPEN = 0, CLOSED = UINT16_MAX };

/* Rows and columns are places in the vacancy's lists. Lines are the rows, then the columns. */
struct line {
    int32_t choices;
    bool filled;
    uint64_t dead_ends;
};

/* One line, whose squares are tried in turn. */
struct frame {
    uint32_t line, start, tried;
    bool has_queen;
    struct queens_square queen;
};

struct queens_solver {
    const struct queens_vacancy *vacancy;
    struct random *random; /* NULL for lexicographic order. */
    uint32_t count;
    uint32_t depth; /* The number of frames. */
    bool descend;
    uint16_t *squares;
    uint32_t *place_of_column; /* By the board's columns; NO_QUEEN for one that is not vacant. */
    struct line *lines;
    struct frame *frames;
};

static uint16_t *square_at(const struct queens_solver *solver, uint32_t row, uint32_t column)
{
    return &solver->squares[(size_t)row * solver->count + column];
}

static void open_squares(struct queens_solver *solver)
{
    const struct queens_vacancy *vacancy = solver->vacancy;

    for (uint32_t column = 0; column < vacancy->board->size; column++)
        solver->place_of_column[column] = NO_QUEEN;
    for (uint32_t column = 0; column < solver->count; column++)
        solver->place_of_column[vacancy->columns[column]] = column;

    for (uint32_t row = 0; row < solver->count; row++) {
        for (uint32_t column = 0; column < solver->count; column++) {
            bool open =
                queens_vacancy_allows(vacancy, vacancy->rows[row], vacancy->columns[column]);
            *square_at(solver, row, column) = open ? OPEN : CLOSED;
            solver->lines[row].choices += open;
            solver->lines[solver->count + column].choices += open;
        }
    }
}

struct queens_solver *queens_solver_new(const struct queens_vacancy *vacancy)
{
    size_t room = (size_t)vacancy->count + 1;
    struct queens_solver *solver = malloc(sizeof *solver);
    if (solver == NULL)
        return NULL;

    *solver = (struct queens_solver){
        .vacancy = vacancy,
        .count = vacancy->count,
        .descend = true,
        .squares = calloc(room * room, sizeof *solver->squares),
        .place_of_column = calloc(vacancy->board->size, sizeof *solver->place_of_column),
        .lines = calloc(2 * room, sizeof *solver->lines),
        .frames = calloc(room, sizeof *solver->frames),
    };
    if (solver->squares == NULL || solver->place_of_column == NULL || solver->lines == NULL ||
        solver->frames == NULL) {
        queens_solver_free(solver);
        return NULL;
    }
    open_squares(solver);
    return solver;
}

void queens_solver_free(struct queens_solver *solver)
{
    if (solver == NULL)
        return;
    free(solver->squares);
    free(solver->place_of_column);
    free(solver->lines);
    free(solver->frames);
    free(solver);
}

static inline void change_square(struct queens_solver *solver, uint32_t row, uint32_t column,
                                 bool strike)
{
    uint16_t *square = square_at(solver, row, column);
    uint16_t struck = (uint16_t)solver->depth;

    if (*square != (strike ? OPEN : struck))
        return;
    *square = strike ? struck : OPEN;
    solver->lines[row].choices += strike ? -1 : 1;
    solver->lines[solver->count + column].choices += strike ? -1 : 1;
}

/* Puts the deepest frame's queen on the board, or takes her off. */
static void set_queen(struct queens_solver *solver, bool present)
{
    const struct queens_vacancy *vacancy = solver->vacancy;
    struct frame *frame = &solver->frames[solver->depth - 1];
    const struct queens_square queen = frame->queen;

    frame->has_queen = present;
    solver->lines[queen.row].filled = present;
    solver->lines[solver->count + queen.column].filled = present;
    for (uint32_t column = 0; column < solver->count; column++)
        change_square(solver, queen.row, column, present);

    for (uint32_t row = 0; row < solver->count; row++) {
        if (solver->lines[row].filled)
            continue;
        /* Off the board's left edge, these wrap round to beyond its right edge. */
        uint32_t apart = vacancy->rows[row] - vacancy->rows[queen.row];
        uint32_t column = vacancy->columns[queen.column];
        const uint32_t hit[] = {column - apart, column, column + apart};
        for (size_t i = 0; i < COUNT(hit); i++)
            if (hit[i] < vacancy->board->size && solver->place_of_column[hit[i]] != NO_QUEEN)
                change_square(solver, row, solver->place_of_column[hit[i]], present);
    }
}

static bool is_more_urgent(const struct queens_solver *solver, const struct line *a,
                           const struct line *b)
{
    /* A forced move changes no order. */
    if (solver->random == NULL || a->choices == 1 || b->choices == 1)
        return a->choices == 1 && b->choices != 1;
    return (uint64_t)a->choices * (b->dead_ends + 1) < (uint64_t)b->choices * (a->dead_ends + 1);
}

/* Adds a frame, unless some line has no square left. */
static void choose_line(struct queens_solver *solver)
{
    struct line *best = NULL;

    for (struct line *line = solver->lines; line < solver->lines + 2 * (size_t)solver->count;
         line++) {
        if (line->filled)
            continue;
        if (line->choices == 0) {
            line->dead_ends++;
            return;
        }
        if (best == NULL || is_more_urgent(solver, line, best))
            best = line;
    }
    solver->frames[solver->depth++] = (struct frame){
        .line = (uint32_t)(best - solver->lines),
        .start = solver->random != NULL ? (uint32_t)random_below(solver->random, solver->count) : 0,
    };
}

/* Moves the deepest frame's queen to her next square. With none left, drops the frame. */
static bool advance(struct queens_solver *solver)
{
    struct frame *frame = &solver->frames[solver->depth - 1];

    if (frame->has_queen)
        set_queen(solver, false);
    while (frame->tried < solver->count) {
        uint32_t along = frame->start + frame->tried++;
        along -= along < solver->count ? 0 : solver->count;
        frame->queen = frame->line < solver->count
                           ? (struct queens_square){frame->line, along}
                           : (struct queens_square){along, frame->line - solver->count};
        if (*square_at(solver, frame->queen.row, frame->queen.column) == OPEN) {
            set_queen(solver, true);
            return true;
        }
    }
    solver->depth--;
    return false;
}

static void read_placement(const struct queens_solver *solver, uint32_t *placement)
{
    const struct queens_vacancy *vacancy = solver->vacancy;

    queens_vacancy_copy_given(vacancy, placement);
    for (uint32_t i = 0; i < solver->count; i++) {
        struct queens_square queen = solver->frames[i].queen;
        placement[vacancy->rows[queen.row]] = vacancy->columns[queen.column];
    }
}

void queens_solver_restart(struct queens_solver *solver, struct random *random)
{
    for (; solver->depth > 0; solver->depth--)
        if (solver->frames[solver->depth - 1].has_queen)
            set_queen(solver, false);
    solver->random = random;
    solver->descend = true;
}

enum queens_solver_result queens_solver_next(struct queens_solver *solver, uint64_t steps,
                                             uint32_t *placement)
{
    for (; steps > 0; steps--) {
        if (solver->descend && solver->depth == solver->count) {
            solver->descend = false;
            read_placement(solver, placement);
            return SOLVER_FOUND;
        }
        if (solver->descend)
            choose_line(solver);
        solver->descend = false;
        if (solver->depth == 0)
            return SOLVER_EXHAUSTED;
        solver->descend = advance(solver);
    }
    return SOLVER_PAUSED;
}
