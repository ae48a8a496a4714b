#include "maze/ends/marks.h"

#include "maze/ends/ends.h"
#include "maze/ends/openings.h"

/* Where every square is written twice, so is the start. */
static bool is_doubled(const struct maze *maze, uint8_t symbol, size_t first, size_t second)
{
    const struct maze_drawing *drawing = maze->drawing;

    return second == first + 1 && drawing->counts[symbol] == 2 && drawing->area.cols % 2 == 0 &&
           maze_point_of(&maze->grid, first).col % 2 == 0 &&
           drawing->counts[drawing->floor] % 2 == 0;
}

bool maze_is_marked(const struct maze *maze, size_t at)
{
    if (maze->drawing == NULL || maze->drawing->has_legend)
        return false;

    const uint8_t symbol = maze_symbol_of_place(maze, at);
    return maze->drawing->counts[symbol] == 1 && maze_may_be_mark(maze->drawing, symbol);
}

bool maze_take_mark(struct maze *maze, bool is_start, uint8_t symbol, enum maze_source source,
                    struct error *err)
{
    struct maze_drawing *drawing = maze->drawing;
    struct maze_point point = {0};

    if (drawing->roles[symbol] != MAZE_IS_WALL)
        drawing->roles[symbol] = MAZE_IS_END;
    for (size_t left = drawing->counts[symbol];
         left > 0 && maze_find_symbol(drawing, symbol, &point); left--, point.col++) {
        const size_t at = maze_place_of(maze, point), start = maze->ends.start;

        if (is_start && start != MAZE_NOWHERE && start != at) {
            const struct maze_point one = maze_cell_of(&maze->grid, start);
            const struct maze_point other = maze_cell_of(&maze->grid, at);

            if (is_doubled(maze, symbol, start, at))
                continue;
            return error_at(
                err, maze_line_of(maze, at),
                "two starts, '%.*s' at %zu,%zu and at %zu,%zu; --from ROW,COL picks one",
                SPAN_ARGS(drawing->sheet.names[symbol]), one.row, one.col, other.row, other.col);
        }
        if (!maze_set_end(maze, is_start, at, source, err))
            return false;
    }
    return true;
}

static bool points_inward(const struct maze_drawing *drawing, struct maze_point point)
{
    unsigned direction;

    if (!maze_glyph_is_arrow(drawing->sheet.codes[maze_symbol(drawing, point)], &direction))
        return false;
    return direction == MAZE_DOWN    ? point.row == 0
           : direction == MAZE_RIGHT ? point.col == 0
           : direction == MAZE_UP    ? point.row + 1 == drawing->area.rows
                                     : point.col + 1 == drawing->area.cols;
}

/* Of two marks that say nothing by their letters, an arrow that points in is the start. */
static bool take_pair(struct maze *maze, struct maze_marks *marks, struct error *err)
{
    struct maze_drawing *drawing = maze->drawing;
    struct maze_point goal = {0};
    const struct maze_point start = maze_first_of(drawing, (uint8_t)marks->start);

    if (marks->start == marks->goal)
        goal = (struct maze_point){start.row, start.col + 1};
    maze_find_symbol(drawing, (uint8_t)marks->goal, &goal);
    drawing->roles[marks->start] = drawing->roles[marks->goal] = MAZE_IS_END;

    const bool swap = points_inward(drawing, goal) && !points_inward(drawing, start);
    marks->sure = swap || points_inward(drawing, start);
    return maze_set_end(maze, true, maze_place_of(maze, swap ? goal : start), MAZE_FROM_MARK,
                        err) &&
           maze_set_end(maze, false, maze_place_of(maze, swap ? start : goal), MAZE_FROM_MARK, err);
}

/* The only opening is as good a way out as a letter that may mean something else. */
static void doubt_goal_beside_opening(struct maze *maze, int goal)
{
    const struct maze_sheet *sheet = &maze->drawing->sheet;
    struct maze_opening openings[MAZE_OPENINGS_MAX];

    if (maze_glyph_in(sheet->codes[goal], "TtXxDde") && maze_find_openings(maze, openings) == 1) {
        const struct maze_point cell = maze_cell_of(&maze->grid, openings[0].at);

        maze_doubt(maze, "took '%.*s' for the goal, and not the opening at %zu,%zu (--to)",
                   SPAN_ARGS(sheet->names[goal]), cell.row, cell.col);
    }
}

bool maze_take_marks(struct maze *maze, bool only_if_sure, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    struct maze_marks marks =
        maze_choose_marks(drawing, !maze_has_start(maze), !maze_has_goal(maze));
    const bool has_start = marks.start != MAZE_NO_SYMBOL, has_goal = marks.goal != MAZE_NO_SYMBOL;

    if (only_if_sure && !marks.sure)
        return true;
    if (has_start && has_goal &&
        (marks.start == marks.goal ||
         (!marks.sure && drawing->counts[marks.start] + drawing->counts[marks.goal] == 2))) {
        if (!take_pair(maze, &marks, err))
            return false;
    } else if ((has_start &&
                !maze_take_mark(maze, true, (uint8_t)marks.start, MAZE_FROM_MARK, err)) ||
               (has_goal &&
                !maze_take_mark(maze, false, (uint8_t)marks.goal, MAZE_FROM_MARK, err))) {
        return false;
    }
    if (!marks.sure && has_start)
        maze_doubt(maze, "took '%.*s' for the start (--from)",
                   SPAN_ARGS(drawing->sheet.names[marks.start]));
    if (!marks.sure && has_goal)
        maze_doubt(maze, "took '%.*s' for the goal (--to)",
                   SPAN_ARGS(drawing->sheet.names[marks.goal]));
    else if (has_goal)
        doubt_goal_beside_opening(maze, marks.goal);
    return true;
}
