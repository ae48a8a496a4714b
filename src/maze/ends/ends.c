#include "maze/ends/ends.h"

#include <stdio.h>
#include <stdlib.h>

#include "maze/ends/given.h"
#include "maze/ends/marks.h"
#include "maze/ends/micromouse.h"
#include "maze/ends/openings.h"
#include "maze/ends/stated.h"
#include "maze/solve/flood.h"

enum { CORNER_SQUARES = 2 }; /* A corner takes in the border and the square inside it. */

bool maze_is_an_end(const struct maze *maze, size_t at)
{
    for (size_t i = 0; i < maze->ends.goals.count; i++)
        if (maze->ends.goals.at[i] == at)
            return true;
    return at == maze->ends.start;
}

bool maze_blame_wall(const struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;

    if (drawing != NULL && drawing->guessed_wall != 0)
        error_append(err, "; took '%.*s' for the wall (--walls)",
                     SPAN_ARGS(drawing->sheet.names[drawing->guessed_wall]));
    return false;
}

bool maze_blame_unit(const struct maze *maze, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;

    if (drawing != NULL && maze_is_thin(drawing))
        error_append(err, "; took the lines for thin walls, so counted cells (--unit chars)");
    else if (drawing != NULL && drawing->sheet.cut.kind != MAZE_CUT_CHARS)
        error_append(err, "; took each field or pair of columns for a square (--unit chars)");
    return false;
}

bool maze_set_end(struct maze *maze, bool is_start, size_t at, enum maze_source source,
                  struct error *err)
{
    const struct maze_point cell = maze_cell_of(&maze->grid, at);

    if (!maze_is_open(&maze->grid, at)) {
        error_format(err, maze_line_of(maze, at), "the %s, %zu,%zu, is in a wall",
                     is_start ? "start" : "goal", cell.row, cell.col);
        return maze_blame_wall(maze, err);
    }
    if (!is_start) {
        maze->goal_source = source;
        return maze_places_add(&maze->ends.goals, at) || error_no_memory(err);
    }
    maze->start_source = source;
    maze->ends.start = at;
    return true;
}

bool maze_count_steps(struct maze_grid *grid, size_t start, size_t goal, size_t *steps)
{
    struct maze_path path = {0};
    const enum maze_outcome outcome = maze_flood(grid, start, goal, &path);

    *steps = outcome == MAZE_FOUND ? path.count : MAZE_NO_STEPS;
    maze_path_free(&path);
    maze_grid_replace_marks(grid, MAZE_FLOOR);
    return outcome != MAZE_FAILED;
}

struct maze_phrase maze_length_phrase(size_t steps)
{
    struct maze_phrase phrase = {"there is no path"};

    if (steps != MAZE_NO_STEPS)
        snprintf(phrase.text, sizeof phrase.text, "the length is %zu", steps);
    return phrase;
}

/* The first or the last floor square, skipping the other end if there is more floor. */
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

static bool is_in_first_corner(const struct maze *maze, size_t at)
{
    const struct maze_point cell = maze_cell_of(&maze->grid, at);
    return cell.row < CORNER_SQUARES && cell.col < CORNER_SQUARES;
}

static bool is_in_last_corner(const struct maze *maze, size_t at)
{
    const struct maze_point cell = maze_cell_of(&maze->grid, at), extent = maze_extent(&maze->grid);
    return cell.row + CORNER_SQUARES >= extent.row && cell.col + CORNER_SQUARES >= extent.col;
}

/* An end that is marked in the corner of the other one leaves that the opposite corner. */
static bool set_ends_by_corners(struct maze *maze, struct error *err)
{
    struct maze_ends *ends = &maze->ends;
    const size_t goal = maze_has_goal(maze) ? ends->goals.at[0] : MAZE_NOWHERE;
    const bool is_reversed =
        maze->start_source == MAZE_FROM_MARK
            ? is_in_last_corner(maze, ends->start) && !is_in_first_corner(maze, ends->start)
            : maze->goal_source == MAZE_FROM_MARK && is_in_first_corner(maze, goal) &&
                  !is_in_last_corner(maze, goal);

    if (!maze_has_start(maze))
        ends->start = outermost_floor(maze, !is_reversed, goal);
    if (!maze_has_start(maze))
        return error_set(err, "no maze: it has no floor; --walls names the walls");
    return maze_has_goal(maze) ||
           maze_set_end(maze, false, outermost_floor(maze, is_reversed, ends->start),
                        MAZE_FROM_CORNER, err);
}

/* They may lie in a wall of the answer, which is for its judge to find. */
static bool copy_ends(struct maze *maze, const struct maze *puzzle, struct error *err)
{
    maze->ends.start = puzzle->ends.start;
    maze->ends.goals.count = 0;
    maze->start_source = puzzle->start_source;
    maze->goal_source = puzzle->goal_source;
    for (size_t i = 0; i < puzzle->ends.goals.count; i++)
        if (!maze_places_add(&maze->ends.goals, puzzle->ends.goals.at[i]))
            return error_no_memory(err);
    return true;
}

/* A start that is stated alone, and lies on a mark, shows what that mark means: E for entrance. */
static bool take_marked_start(struct maze *maze, const struct maze_stated_ends *stated,
                              struct error *err)
{
    size_t start, goal;

    if (maze_has_start(maze) || !maze_locate_stated_ends(stated, &maze->grid, &start, &goal) ||
        start == MAZE_NOWHERE || goal != MAZE_NOWHERE)
        return true;

    return !maze_is_marked(maze, start) ||
           maze_take_mark(maze, true, maze_symbol_of_place(maze, start), MAZE_FROM_MARK, err);
}

static bool set_ends_from_file(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    static const struct maze_stated_ends none;
    const struct maze_stated_ends *stated = hints->stated != NULL ? hints->stated : &none;
    const bool may_have_marks = maze->drawing != NULL && !maze->drawing->has_legend;
    const bool is_sure = maze_stated_ends_are_sure(stated, &maze->grid);

    if (stated->has_too_many && hints->goal_count == 0)
        maze_doubt(maze, "it states over %d goals, so skipped them (--to)",
                   MAZE_STATED_ENDS_MAX - 1);
    if (may_have_marks && (!take_marked_start(maze, stated, err) ||
                           (maze_ends_lacking(maze) > 0 && !maze_take_marks(maze, is_sure, err))))
        return false;
    if (is_sure &&
        (!maze_take_stated_ends(maze, stated, err) ||
         (may_have_marks && maze_ends_lacking(maze) > 0 && !maze_take_marks(maze, false, err))))
        return false;
    if (maze_ends_lacking(maze) > 0 && !maze_take_openings(maze, err))
        return false;
    if (is_sure)
        return maze_report_stated_ends(maze, stated, err);
    return maze_take_stated_ends(maze, stated, err) &&
           (maze->start_source != MAZE_FROM_FILE || maze_has_goal(maze) ||
            maze_take_openings(maze, err));
}

bool maze_find_ends(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    if (hints->puzzle != NULL && maze_grids_match(&maze->grid, &hints->puzzle->grid))
        return copy_ends(maze, hints->puzzle, err);
    if (maze->start_source == MAZE_FROM_CORNER || hints->start != NULL)
        maze->ends.start = MAZE_NOWHERE;
    if (maze->goal_source == MAZE_FROM_CORNER || hints->goal_count > 0)
        maze->ends.goals.count = 0;
    if (!maze_take_given_ends(maze, hints, err))
        return false;
    if (maze->is_micromouse)
        return maze_set_micromouse_ends(maze, err);
    if (!set_ends_from_file(maze, hints, err))
        return false;
    if (hints->use == MAZE_TO_SOLVE && maze_looks_like_micromouse(maze)) {
        maze_doubt(maze, "took it for a micromouse maze, from the bottom left to the centre "
                         "(--from, --to)");
        return maze_set_micromouse_ends(maze, err);
    }
    return set_ends_by_corners(maze, err);
}

/* MAZE_FROM_CORNER if it takes neither an option nor a mark. */
static enum maze_source plain_source(const struct maze *maze, size_t at, enum maze_source source)
{
    if (source == MAZE_FROM_FILE)
        return maze_is_marked(maze, at) ? MAZE_FROM_MARK : MAZE_FROM_CORNER;
    return source == MAZE_FROM_OPENING ? MAZE_FROM_CORNER : source;
}

bool maze_simplify_sources(struct maze *maze, struct error *err)
{
    if (maze->ends.goals.count != 1)
        return true;

    const size_t start = maze->ends.start, goal = maze->ends.goals.at[0];
    struct maze plain = {
        .grid = maze->grid,
        .drawing = maze->drawing,
        .start_source = plain_source(maze, start, maze->start_source),
        .goal_source = plain_source(maze, goal, maze->goal_source),
    };

    if (plain.start_source == maze->start_source && plain.goal_source == maze->goal_source)
        return true;
    plain.ends.start = plain.start_source == MAZE_FROM_CORNER ? MAZE_NOWHERE : start;

    const bool ok = (plain.goal_source == MAZE_FROM_CORNER ||
                     maze_set_end(&plain, false, goal, plain.goal_source, err)) &&
                    maze_take_all_gaps(&plain, err) && set_ends_by_corners(&plain, err);
    if (ok && plain.ends.start == start && plain.ends.goals.at[0] == goal) {
        const enum maze_source least = maze->has_trail ? MAZE_FROM_TRAIL : MAZE_FROM_CORNER;

        maze->start_source = MAX(plain.start_source, least);
        maze->goal_source = MAX(plain.goal_source, least);
    }
    free(plain.ends.goals.at);
    return ok;
}

void maze_doubt_ends(struct maze *maze)
{
    const struct maze_point start = maze_cell_of(&maze->grid, maze->ends.start);
    const struct maze_point goal = maze_cell_of(&maze->grid, maze->ends.goals.at[0]);
    const bool no_start = maze->start_source == MAZE_FROM_CORNER;
    const bool no_goal = maze->goal_source == MAZE_FROM_CORNER;

    if (no_start && no_goal) {
        maze_doubt(maze, "no ends are marked, so took %zu,%zu and %zu,%zu (--from, --to)",
                   start.row, start.col, goal.row, goal.col);
        return;
    }
    if (!no_start && !no_goal)
        return;

    /* Corner to corner is the custom in a closed maze, and the user who gave one end knows it. */
    const bool is_custom =
        (is_in_first_corner(maze, maze->ends.start) || maze->start_source == MAZE_FROM_OPTION) &&
        (is_in_last_corner(maze, maze->ends.goals.at[0]) || maze->goal_source == MAZE_FROM_OPTION);
    if (is_custom && (maze_is_closed_in(maze) || !maze_has_border(maze)) &&
        (maze->grid.rows > CORNER_SQUARES ||
         MAX(maze->start_source, maze->goal_source) == MAZE_FROM_OPTION))
        return;
    if (no_start)
        maze_doubt(maze, "no start is marked, so took %zu,%zu (--from)", start.row, start.col);
    else
        maze_doubt(maze, "no goal is marked, so took %zu,%zu (--to)", goal.row, goal.col);
}
