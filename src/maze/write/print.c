#include "maze/write/print.h"

#include <math.h>

#include "base/escape.h"
#include "base/utf8.h"
#include "maze/drawn/drawing.h"
#include "maze/picture/picture.h"
#include "maze/stats.h"

void maze_print_amount(struct output *out, double amount, bool diagonal)
{
    if (diagonal)
        output_format(out, "%.6f", amount);
    else if (amount == floor(amount))
        output_format(out, "%.0f", amount);
    else /* Two digits fewer than a double is good for hide the rounding of a long sum. */
        output_format(out, "%.13g", amount);
}

void maze_end_line(struct output *out, const char *file, size_t line)
{
    if (file != NULL) {
        output_char(out, '\t');
        escape_terminal(out, span_of(file));
        output_format(out, ":%zu", line);
    }
    output_char(out, '\n');
}

static bool print_length(struct output *out, const struct maze_answer *answer)
{
    const struct maze_path *path = answer->path;

    if (path == NULL)
        output_string(out, "none");
    else if (answer->method.rules.diagonal)
        maze_print_amount(out, maze_path_length(path), true);
    else
        output_uint(out, path->count);
    return true;
}

static bool print_cost(struct output *out, const struct maze_answer *answer)
{
    const struct maze_rules *rules = &answer->method.rules;

    if (answer->path == NULL)
        output_string(out, "none");
    else
        maze_print_amount(out, maze_path_cost(answer->path, &answer->maze->grid, rules),
                          rules->diagonal);
    return true;
}

static void print_place(struct output *out, const struct maze_grid *grid, size_t at)
{
    const struct maze_point cell = maze_cell_of(grid, at);

    output_uint(out, cell.row);
    output_char(out, ',');
    output_uint(out, cell.col);
}

static void print_places(struct output *out, const struct maze_answer *answer, const char *between)
{
    const struct maze_grid *grid = &answer->maze->grid;
    size_t at = answer->path->start;

    print_place(out, grid, at);
    for (size_t i = 0; i < answer->path->count; i++) {
        at = maze_move(grid, at, maze_path_move(answer->path, i));
        output_string(out, between);
        print_place(out, grid, at);
    }
}

static bool print_path(struct output *out, const struct maze_answer *answer)
{
    if (answer->path == NULL)
        output_string(out, "none");
    else
        print_places(out, answer, " ");
    return true;
}

static bool print_moves(struct output *out, const struct maze_answer *answer)
{
    const struct maze_path *path = answer->path;

    if (path == NULL)
        output_string(out, "none");
    for (size_t i = 0; path != NULL && i < path->count; i++) {
        if (answer->method.rules.diagonal && i > 0)
            output_char(out, ' ');
        output_string(out, maze_direction_name(maze_path_move(path, i)));
    }
    return true;
}

/* As in the notes of a record, %XX stands for spaces, control characters and `%`. */
static void print_name(struct output *out, struct span name)
{
    while (name.len > 0) {
        uint32_t code;
        const size_t size = utf8_decode(name.text, name.len, &code);

        if (code > ' ' && code != '%' && (code < 0x7F || code > 0xA0) && code != UTF8_INVALID)
            output_bytes(out, name.text, size);
        else
            for (size_t i = 0; i < size; i++)
                output_format(out, "%%%02X", (uint8_t)name.text[i]);
        name = span_after(name, size);
    }
}

static void print_walls(struct output *out, const struct maze *maze)
{
    bool first = true;

    if (maze->picture != NULL)
        output_string(out, maze_picture_wall_name(maze->picture));
    for (unsigned symbol = 0; maze->drawing != NULL && symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->roles[symbol] != MAZE_IS_WALL || maze->drawing->counts[symbol] == 0)
            continue;
        if (!first && maze->drawing->layout == MAZE_FIELDS)
            output_char(out, ',');
        print_name(out, maze->drawing->sheet.names[symbol]);
        first = false;
    }
}

/* The one that was reached, or else the first. */
static size_t goal_of(const struct maze_answer *answer)
{
    const struct maze *maze = answer->maze;
    const size_t end =
        answer->path != NULL ? maze_path_end(answer->path, &maze->grid) : MAZE_NOWHERE;

    return maze_is_goal(&maze->ends, end) ? end : maze->ends.goals.at[0];
}

/* The squares or cells of the trace and of the path. */
static size_t count_visited(const struct maze_answer *answer)
{
    struct maze_grid *grid = &answer->maze->grid;
    const struct maze_point extent = maze_extent(grid);
    size_t count = 0;

    if (answer->path != NULL)
        maze_path_mark(answer->path, grid);
    for (size_t row = 0; row < extent.row; row++)
        for (size_t col = 0; col < extent.col; col++)
            count += maze_get(grid, maze_cell_at(grid, row, col)) >= MAZE_TRIED;
    return count;
}

static bool print_info(struct output *out, const struct maze_answer *answer)
{
    static const char *const sources[] = {
        [MAZE_FROM_CORNER] = "corner", [MAZE_FROM_TRAIL] = "path", [MAZE_FROM_OPENING] = "opening",
        [MAZE_FROM_MARK] = "mark",     [MAZE_FROM_FILE] = "file",  [MAZE_FROM_OPTION] = "option",
    };
    struct maze *maze = answer->maze;
    const struct maze_point extent = maze_extent(&maze->grid);
    const size_t visited = answer->method.trace ? count_visited(answer) : 0;
    struct maze_stats stats;

    if (!maze_measure(&maze->grid, &stats))
        return false;
    output_format(out, "format=%s rows=%zu cols=%zu walls=", maze->form, extent.row, extent.col);
    print_walls(out, maze);
    output_string(out, " start=");
    print_place(out, &maze->grid, maze->ends.start);
    output_string(out, " goal=");
    print_place(out, &maze->grid, goal_of(answer));
    output_format(out, " ends=%s,%s length=", sources[maze->start_source],
                  sources[maze->goal_source]);
    print_length(out, answer);
    output_format(out, " dead_ends=%zu loops=%zu regions=%zu", stats.dead_ends, stats.loops,
                  stats.regions);
    if (maze_is_weighted(&answer->method.rules)) {
        output_string(out, " cost=");
        print_cost(out, answer);
    }
    if (answer->method.trace)
        output_format(out, " visited=%zu", visited);
    return true;
}

static bool print_json(struct output *out, const struct maze_answer *answer)
{
    const struct maze *maze = answer->maze;

    if (answer->path != NULL) {
        output_string(out, "{\"length\":");
        print_length(out, answer);
        output_string(out, ",\"cost\":");
        print_cost(out, answer);
    } else {
        output_string(out, "{\"length\":null,\"cost\":null");
    }
    output_string(out, ",\"start\":[");
    print_place(out, &maze->grid, maze->ends.start);
    output_string(out, "],\"goal\":[");
    print_place(out, &maze->grid, goal_of(answer));
    output_string(out, answer->path != NULL ? "],\"path\":[[" : "],\"path\":null");
    if (answer->path != NULL) {
        print_places(out, answer, "],[");
        output_string(out, "]]");
    }
    if (answer->method.trace)
        output_format(out, ",\"visited\":%zu", count_visited(answer));
    if (answer->file != NULL) {
        output_string(out, ",\"file\":");
        escape_json(out, span_of(answer->file));
        output_format(out, ",\"line\":%zu", maze->line);
    }
    output_char(out, '}');
    return true;
}

const struct maze_printer maze_printers[MAZE_PRINTERS_MAX + 1] = {
    {"length", print_length, false}, {"cost", print_cost, false}, {"path", print_path, false},
    {"moves", print_moves, false},   {"info", print_info, false}, {"json", print_json, true},
};
