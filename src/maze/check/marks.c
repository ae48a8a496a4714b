/* Mostly the marks are just the cheapest way along them. But a path that runs beside itself does
 * not show its order, and must be searched for. */
#include "maze/check/marks.h"

#include <math.h>

#include "maze/check/stroke.h"
#include "maze/solve/cheapest.h"

/* Finding a path through given squares is NP-complete, so the search is cut short. */
enum { SEARCH_STEPS = 1 << 20, SEARCH_STEPS_PER_MARK = 32 };

struct tracing {
    const struct maze_puzzle *puzzle;
    const struct maze_grid *grid;
    struct maze_grid *marks;
    struct maze_places places; /* Of the marks, apart from any on the ends. */
    struct maze_grid reached;  /* MAZE_TRIED where the marks lead from the start. */
    double marked_cost;        /* Of entering each of `places`. */
    bool may_hide;             /* The path may pass squares unseen, besides its ends. */
    bool is_stroke;
};

static bool list_marks(struct tracing *tracing)
{
    const struct maze_ends *ends = &tracing->puzzle->maze->ends;
    const struct maze_point extent = maze_extent(tracing->grid);

    maze_set(tracing->marks, ends->start, MAZE_WALL);
    maze_set_all(tracing->marks, &ends->goals, MAZE_WALL);
    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(tracing->grid, row, col);

            tracing->may_hide |= maze_get(tracing->marks, at) == MAZE_FLOOR;
            if (maze_get(tracing->marks, at) != MAZE_PATH)
                continue;
            if (!maze_places_add(&tracing->places, at))
                return false;
            tracing->marked_cost += maze_cost_at(&tracing->puzzle->rules.costs, at);
        }
    }
    maze_set(tracing->marks, ends->start, MAZE_FLOOR);
    maze_set_all(tracing->marks, &ends->goals, MAZE_FLOOR);
    tracing->may_hide |= ends->goals.count > 1;
    return true;
}

static bool leads_on(const struct tracing *tracing, size_t at, unsigned direction)
{
    const enum maze_square next = maze_get(tracing->marks, maze_move(tracing->grid, at, direction));

    return (next == MAZE_PATH || next == MAZE_FLOOR) && maze_can_move(tracing->grid, at, direction);
}

static unsigned count_ways(const struct tracing *tracing, size_t at)
{
    const unsigned step = maze_direction_step(&tracing->puzzle->rules);
    unsigned ways = 0;

    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction += step)
        ways += leads_on(tracing, at, direction);
    return ways;
}

static bool is_reached(const struct tracing *tracing, size_t at)
{
    return maze_get(&tracing->reached, at) == MAZE_TRIED;
}

/* Names the last mark that the start leads to, and what lies between it and the next. */
static void explain_break(const struct tracing *tracing, struct maze_verdict *verdict)
{
    const struct maze_grid *grid = tracing->grid;
    size_t tip = tracing->puzzle->maze->ends.start;
    unsigned fewest = UINT8_MAX;

    for (const size_t *at = tracing->places.at; at < tracing->places.at + tracing->places.count;
         at++) {
        if (is_reached(tracing, *at) && count_ways(tracing, *at) < fewest) {
            tip = *at;
            fewest = count_ways(tracing, tip);
        }
    }
    maze_reject(verdict, "the path breaks off at %s", maze_name_place(grid, tip).text);
    for (unsigned direction = 0; direction < MAZE_DIRECTIONS; direction++) {
        const size_t next = maze_move(grid, tip, direction);

        if (!maze_is_open(tracing->marks, next) || is_reached(tracing, next))
            continue;
        if (direction % 2 == 1 && maze_can_move(grid, tip, direction)) {
            error_append(&verdict->fault, ", or goes on diagonally (--diagonal)");
            return;
        }
        if (direction % 2 == 0 && grid->step > 1) {
            error_append(&verdict->fault, ", or crosses the wall to %s",
                         maze_name_place(grid, next).text);
            return;
        }
    }
}

/* Without diagonals, the colours of a chessboard alternate along a path. */
static bool colours_alternate(const struct tracing *tracing)
{
    const struct maze_ends *ends = &tracing->puzzle->maze->ends;
    const struct maze_point start = maze_cell_of(tracing->grid, ends->start);
    const struct maze_point goal = maze_cell_of(tracing->grid, ends->goals.at[0]);
    size_t counts[2] = {0};

    for (size_t i = 0; i < tracing->places.count; i++) {
        const struct maze_point cell = maze_cell_of(tracing->grid, tracing->places.at[i]);

        counts[(start.row + start.col + cell.row + cell.col) % 2]++;
    }
    return counts[1] - counts[0] == (start.row + start.col + goal.row + goal.col + 1) % 2;
}

/* A mark that cannot lie on a path; or MAZE_NOWHERE. */
static size_t find_stray(const struct tracing *tracing)
{
    for (const size_t *at = tracing->places.at; at < tracing->places.at + tracing->places.count;
         at++)
        if (!is_reached(tracing, *at) || count_ways(tracing, *at) < 2)
            return *at;
    return MAZE_NOWHERE;
}

/* A depth-first search for the cheapest path through all the marks. Squares in use are MAZE_TRIED
 * in `marks`, and `reached` remembers what they were. */
struct tour {
    struct tracing *tracing;
    struct maze_path path;
    size_t at, marks_left;
    double bound; /* The cost so far, and of entering the marks that are left. */
};

/* What the last move adds to the bound. */
static double extra_cost(const struct tour *tour, bool is_marked)
{
    const struct maze_rules *rules = &tour->tracing->puzzle->rules;
    const size_t last = tour->path.count - 1;
    const unsigned direction = maze_path_move(&tour->path, last);

    return maze_move_cost(rules, tour->at, direction) -
           (is_marked ? maze_cost_at(&rules->costs, tour->at) : 0) +
           (last > 0 ? maze_turn_cost(rules, maze_path_move(&tour->path, last - 1), direction) : 0);
}

static bool advance(struct tour *tour, unsigned direction)
{
    struct tracing *tracing = tour->tracing;

    if (!maze_path_extend(&tour->path, direction))
        return false;
    tour->at = maze_move(tracing->grid, tour->at, direction);

    const enum maze_square square = maze_get(tracing->marks, tour->at);
    maze_set(&tracing->reached, tour->at, square);
    maze_set(tracing->marks, tour->at, MAZE_TRIED);
    tour->marks_left -= square == MAZE_PATH;
    tour->bound += extra_cost(tour, square == MAZE_PATH);
    return true;
}

/* Returns the move that was taken back. */
static unsigned retreat(struct tour *tour)
{
    struct tracing *tracing = tour->tracing;
    const enum maze_square square = maze_get(&tracing->reached, tour->at);

    tour->bound -= extra_cost(tour, square == MAZE_PATH);
    tour->marks_left += square == MAZE_PATH;
    maze_set(tracing->marks, tour->at, square);

    const unsigned direction = maze_path_move(&tour->path, --tour->path.count);
    tour->at = maze_move(tracing->grid, tour->at, maze_opposite(direction));
    return direction;
}

/* Leaves the verdict wrong unless it finds a path, or gives up: the marks are then counted. */
static bool search_tours(struct tour *tour, struct maze_verdict *verdict)
{
    const struct tracing *tracing = tour->tracing;
    const struct maze_puzzle *puzzle = tracing->puzzle;
    const unsigned step = maze_direction_step(&puzzle->rules);
    size_t budget = SEARCH_STEPS + SEARCH_STEPS_PER_MARK * tracing->places.count;
    double best = INFINITY;

    maze_set(tracing->marks, tour->at, MAZE_TRIED);
    for (unsigned direction = 0; budget > 0 && verdict->grade != MAZE_SHORTEST; budget--) {
        if (direction == 0 && tour->marks_left == 0 && tour->bound < best &&
            maze_is_goal(&puzzle->maze->ends, tour->at)) {
            best = tour->bound;
            maze_grade_path(puzzle, &tour->path, verdict);
        }
        if (direction >= MAZE_DIRECTIONS || tour->bound >= best) {
            if (tour->path.count == 0)
                return true;
            direction = retreat(tour) + step;
        } else if (!leads_on(tracing, tour->at, direction)) {
            direction += step;
        } else if (advance(tour, direction)) {
            direction = 0;
        } else {
            return false;
        }
    }
    if (verdict->grade == MAZE_WRONG)
        *verdict = (struct maze_verdict){
            MAZE_LONGER, .length = (double)tracing->places.count + 1,
            tracing->marked_cost +
                maze_cost_at(&puzzle->rules.costs, puzzle->maze->ends.goals.at[0])};
    return true;
}

/* Some marks lie off the cheapest way along them, such as the one at `aside`. */
static bool check_detours(struct tracing *tracing, size_t aside, struct maze_verdict *verdict)
{
    const struct maze_puzzle *puzzle = tracing->puzzle;
    const size_t stray = find_stray(tracing);
    struct tour tour = {tracing,
                        {.start = puzzle->maze->ends.start},
                        puzzle->maze->ends.start,
                        tracing->places.count,
                        tracing->marked_cost};

    maze_reject(verdict, "the mark at %s is off the path",
                maze_name_place(tracing->grid, stray != MAZE_NOWHERE ? stray : aside).text);
    if (stray != MAZE_NOWHERE ||
        (!puzzle->rules.diagonal && !tracing->may_hide && !colours_alternate(tracing)))
        return true;

    const bool ok = search_tours(&tour, verdict);
    maze_path_free(&tour.path);
    return ok;
}

/* The first mark that `path` does not pass; or MAZE_NOWHERE. Leaves `reached` to be made anew. */
static size_t find_aside(struct tracing *tracing, const struct maze_path *path)
{
    maze_path_mark(path, &tracing->reached);
    for (const size_t *at = tracing->places.at; at < tracing->places.at + tracing->places.count;
         at++)
        if (maze_get(&tracing->reached, *at) != MAZE_PATH)
            return *at;
    return MAZE_NOWHERE;
}

static bool follow(struct tracing *tracing, struct maze_path *path, struct maze_verdict *verdict)
{
    const struct maze_puzzle *puzzle = tracing->puzzle;
    struct maze_cheapest search = {tracing->grid, &puzzle->maze->ends, &puzzle->rules,
                                   .allowed = tracing->marks, .trace = &tracing->reached};
    const enum maze_outcome outcome = maze_cheapest(&search, path);

    if (outcome == MAZE_NO_PATH && tracing->places.count == 0)
        maze_reject(verdict, "no path is drawn");
    else if (outcome == MAZE_NO_PATH)
        explain_break(tracing, verdict);
    if (outcome != MAZE_FOUND)
        return outcome != MAZE_FAILED;
    if (tracing->is_stroke)
        return maze_check_stroke(puzzle, tracing->marks, path, verdict);

    const size_t aside = find_aside(tracing, path);
    if (aside == MAZE_NOWHERE) {
        maze_grade_path(puzzle, path, verdict);
        return true;
    }
    search.ends = &(const struct maze_ends){.start = puzzle->maze->ends.start};
    return maze_cheapest(&search, path) != MAZE_FAILED && check_detours(tracing, aside, verdict);
}

bool maze_check_marks(const struct maze_puzzle *puzzle, struct maze_grid *marks, bool may_be_stroke,
                      struct maze_verdict *verdict)
{
    struct tracing tracing = {puzzle, &puzzle->maze->grid, .marks = marks,
                              .is_stroke = may_be_stroke && maze_stroke_width(marks) > 1};
    struct maze_path path = {0};
    struct error err;
    const bool ok = maze_grid_init(&tracing.reached, marks->rows, marks->cols, marks->step, &err) &&
                    list_marks(&tracing) && follow(&tracing, &path, verdict);

    maze_path_free(&path);
    maze_places_free(&tracing.places);
    maze_grid_free(&tracing.reached);
    return ok;
}
