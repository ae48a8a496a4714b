#include "maze/ends/ends.h"

#include "base/number.h"
#include "maze/ends/marks.h"
#include "maze/ends/openings.h"
#include "maze/formats/format.h"

static bool parse_position(const char *text, uint64_t *row, uint64_t *col)
{
    struct span before, after;

    return span_split(span_of(text), ',', &before, &after) &&
           number_parse_uint(span_trim(before), row) && number_parse_uint(span_trim(after), col);
}

bool maze_check_position(const char *text, struct error *err)
{
    uint64_t row, col;

    if (parse_position(text + (text[0] == '@'), &row, &col) ||
        (*text != '\0' && (text[1] == '\0' || !strchr(text, ','))))
        return true;
    return error_set(err, "'%s' is neither ROW,COL, counted from 0, nor a mark", text);
}

static bool set_end(struct maze *maze, bool is_start, size_t at, enum maze_source source,
                    struct error *err)
{
    const struct maze_point cell = maze_cell_of(&maze->grid, at);

    if (!maze_is_open(&maze->grid, at))
        return error_at(err, maze_line_of(maze, at), "the %s, %zu,%zu, is in a wall",
                        is_start ? "start" : "goal", cell.row, cell.col);
    if (!is_start) {
        maze->goal_source = source;
        return maze_places_add(&maze->ends.goals, at) || error_no_memory(err);
    }
    maze->start_source = source;
    maze->ends.start = at;
    return true;
}

/* Where every square is written twice, so is the start. */
static bool is_doubled(const struct maze *maze, uint8_t symbol, size_t first, size_t second)
{
    return second == first + 1 && maze->drawing->counts[symbol] == 2 &&
           maze->drawing->area.cols % 2 == 0 && maze_point_of(&maze->grid, first).col % 2 == 0 &&
           maze->drawing->counts[maze->drawing->floor] % 2 == 0;
}

static bool set_marked_end(struct maze *maze, bool is_start, uint8_t symbol,
                           enum maze_source source, struct error *err)
{
    if (maze->drawing->roles[symbol] != MAZE_IS_WALL)
        maze->drawing->roles[symbol] = MAZE_IS_END;
    for (struct maze_point point = {0}; maze_find_symbol(maze->drawing, symbol, &point);
         point.col++) {
        const size_t at = maze_place_of(maze, point), start = maze->ends.start;

        if (is_start && start != MAZE_NOWHERE && start != at) {
            const struct maze_point one = maze_cell_of(&maze->grid, start);
            const struct maze_point other = maze_cell_of(&maze->grid, at);

            if (is_doubled(maze, symbol, start, at))
                continue;
            return error_at(
                err, maze_line_of(maze, at),
                "two starts, '%.*s' at %zu,%zu and at %zu,%zu; --from ROW,COL picks one",
                SPAN_ARGS(maze->drawing->sheet.names[symbol]), one.row, one.col, other.row,
                other.col);
        }
        if (!set_end(maze, is_start, at, source, err))
            return false;
    }
    return true;
}

static bool set_given_end(struct maze *maze, bool is_start, const char *text, struct error *err)
{
    const char *option = is_start ? "--from" : "--to";
    const struct maze_point extent = maze_extent(&maze->grid);
    uint64_t row, col;

    if (text[0] == '@' && parse_position(text + 1, &col, &row)) {
        size_t at;

        if (maze->format->place_of_pixel == NULL)
            return error_set(err, "%s %s: only a picture has pixels; give ROW,COL", option, text);
        return maze->format->place_of_pixel(maze, col, row, &at, err) &&
               set_end(maze, is_start, at, MAZE_FROM_OPTION, err);
    }
    if (parse_position(text, &row, &col)) {
        if (row >= extent.row || col >= extent.col)
            return error_set(err, "%s %s is off the grid, which runs from 0,0 to %zu,%zu", option,
                             text, extent.row - 1, extent.col - 1);
        return set_end(maze, is_start, maze_cell_at(&maze->grid, row, col), MAZE_FROM_OPTION, err);
    }

    const int symbol = maze->drawing == NULL
                           ? MAZE_NO_SYMBOL
                           : maze_symbol_named(&maze->drawing->sheet, span_of(text));
    if (symbol == MAZE_NO_SYMBOL || maze->drawing->counts[symbol] == 0)
        return error_set(err, "%s: the maze has no mark '%s'", option, text);
    return set_marked_end(maze, is_start, (uint8_t)symbol, MAZE_FROM_OPTION, err);
}

static bool points_inward(const struct maze *maze, struct maze_point point)
{
    unsigned direction;

    if (!maze_glyph_is_arrow(maze->drawing->sheet.codes[maze_symbol(maze->drawing, point)],
                             &direction))
        return false;
    return direction == MAZE_DOWN    ? point.row == 0
           : direction == MAZE_RIGHT ? point.col == 0
           : direction == MAZE_UP    ? point.row + 1 == maze->drawing->area.rows
                                     : point.col + 1 == maze->drawing->area.cols;
}

/* Of two marks that say nothing by their letters, an arrow that points in is the start. */
static bool set_pair(struct maze *maze, struct maze_marks *marks, struct error *err)
{
    struct maze_point start = {0}, goal = {0};

    maze_find_symbol(maze->drawing, (uint8_t)marks->start, &start);
    if (marks->start == marks->goal)
        goal = (struct maze_point){start.row, start.col + 1};
    maze_find_symbol(maze->drawing, (uint8_t)marks->goal, &goal);
    maze->drawing->roles[marks->start] = maze->drawing->roles[marks->goal] = MAZE_IS_END;

    const bool swap = points_inward(maze, goal) && !points_inward(maze, start);
    marks->sure = swap || points_inward(maze, start);
    return set_end(maze, true, maze_place_of(maze, swap ? goal : start), MAZE_FROM_MARK, err) &&
           set_end(maze, false, maze_place_of(maze, swap ? start : goal), MAZE_FROM_MARK, err);
}

static bool set_ends_by_marks(struct maze *maze, struct error *err)
{
    struct maze_marks marks =
        maze_choose_marks(maze, maze->ends.start == MAZE_NOWHERE, maze->ends.goals.count == 0);
    const struct span *names = maze->drawing->sheet.names;
    const bool both = marks.start >= 0 && marks.goal >= 0;

    if (both && (marks.start == marks.goal ||
                 (!marks.sure &&
                  maze->drawing->counts[marks.start] + maze->drawing->counts[marks.goal] == 2))) {
        if (!set_pair(maze, &marks, err))
            return false;
    } else if ((marks.start >= 0 &&
                !set_marked_end(maze, true, (uint8_t)marks.start, MAZE_FROM_MARK, err)) ||
               (marks.goal >= 0 &&
                !set_marked_end(maze, false, (uint8_t)marks.goal, MAZE_FROM_MARK, err))) {
        return false;
    }
    if (!marks.sure && marks.start >= 0)
        maze_doubt(maze, "took '%.*s' for the start (--from)", SPAN_ARGS(names[marks.start]));
    if (!marks.sure && marks.goal >= 0)
        maze_doubt(maze, "took '%.*s' for the goal (--to)", SPAN_ARGS(names[marks.goal]));
    return true;
}

static bool set_ends_by_openings(struct maze *maze, struct error *err)
{
    struct maze_opening openings[MAZE_OPENINGS_MAX];
    const size_t count = maze_find_openings(maze, openings);
    bool taken[MAZE_OPENINGS_MAX] = {false};
    const bool want_goal = maze->ends.goals.count == 0;
    size_t left = count;

    for (size_t i = 0; i < count; i++) {
        const bool is_start = openings[i].sign == MAZE_WAY_IN;

        taken[i] = is_start ? maze->ends.start == MAZE_NOWHERE
                            : openings[i].sign == MAZE_WAY_OUT && want_goal;
        left -= taken[i];
        if (taken[i] && !set_end(maze, is_start, openings[i].at, MAZE_FROM_OPENING, err))
            return false;
    }
    if (left != (size_t)(maze->ends.start == MAZE_NOWHERE) + (size_t)(maze->ends.goals.count == 0))
        return true;
    for (size_t i = 0; i < count; i++)
        if (!taken[i] && !set_end(maze, maze->ends.start == MAZE_NOWHERE, openings[i].at,
                                  MAZE_FROM_OPENING, err))
            return false;
    return true;
}

/* The first or the last floor square, passing over the other end if there is more floor. */
static size_t outermost_floor(const struct maze *maze, bool first, size_t other)
{
    const struct maze_point extent = maze_extent(&maze->grid);

    for (size_t row = 0; row < extent.row; row++) {
        for (size_t col = 0; col < extent.col; col++) {
            const size_t at = maze_cell_at(&maze->grid, first ? row : extent.row - 1 - row,
                                           first ? col : extent.col - 1 - col);
            if (at != other && maze_is_open(&maze->grid, at))
                return at;
        }
    }
    return other;
}

static bool set_ends_by_corners(struct maze *maze, struct error *err)
{
    struct maze_ends *ends = &maze->ends;

    if (ends->start == MAZE_NOWHERE)
        ends->start =
            outermost_floor(maze, true, ends->goals.count > 0 ? ends->goals.at[0] : MAZE_NOWHERE);
    if (ends->start == MAZE_NOWHERE)
        return error_set(err, "no maze: it has no floor; --walls names the walls");
    return ends->goals.count > 0 ||
           set_end(maze, false, outermost_floor(maze, false, ends->start), MAZE_FROM_CORNER, err);
}

static bool lacks_an_end(const struct maze *maze)
{
    return maze->ends.start == MAZE_NOWHERE || maze->ends.goals.count == 0;
}

bool maze_find_ends(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    if (maze->start_source == MAZE_FROM_CORNER || hints->start != NULL)
        maze->ends.start = MAZE_NOWHERE;
    if (maze->goal_source == MAZE_FROM_CORNER || hints->goal_count > 0)
        maze->ends.goals.count = 0;

    if (hints->start != NULL && !set_given_end(maze, true, hints->start, err))
        return false;
    for (size_t i = 0; i < hints->goal_count; i++)
        if (!set_given_end(maze, false, hints->goals[i], err))
            return false;
    if (lacks_an_end(maze) && maze->drawing != NULL && !maze->drawing->has_legend &&
        !set_ends_by_marks(maze, err))
        return false;
    if (lacks_an_end(maze) && !set_ends_by_openings(maze, err))
        return false;
    return set_ends_by_corners(maze, err);
}

void maze_doubt_ends(struct maze *maze)
{
    const struct maze_point extent = maze_extent(&maze->grid);
    const struct maze_point start = maze_cell_of(&maze->grid, maze->ends.start);
    const struct maze_point goal = maze_cell_of(&maze->grid, maze->ends.goals.at[0]);
    const bool no_start = maze->start_source == MAZE_FROM_CORNER;
    const bool no_goal = maze->goal_source == MAZE_FROM_CORNER;
    struct maze_opening openings[MAZE_OPENINGS_MAX];

    if (no_start && no_goal) {
        maze_doubt(maze, "no ends are marked, so took %zu,%zu and %zu,%zu (--from, --to)",
                   start.row, start.col, goal.row, goal.col);
        return;
    }

    /* In a closed maze with one mark, the corner is the custom for the other end. */
    const bool has_openings = (no_start || no_goal) && maze_find_openings(maze, openings) > 0;
    if (no_start && (has_openings || start.row > 1 || start.col > 1))
        maze_doubt(maze, "no start is marked, so took %zu,%zu (--from)", start.row, start.col);
    if (no_goal && (has_openings || goal.row + 2 < extent.row || goal.col + 2 < extent.col))
        maze_doubt(maze, "no goal is marked, so took %zu,%zu (--to)", goal.row, goal.col);
}
