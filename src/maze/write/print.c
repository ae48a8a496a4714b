#include "maze/write/print.h"

#include "base/utf8.h"
#include "maze/drawn/drawing.h"
#include "maze/stats.h"

void maze_print_length(struct output *out, const struct maze_path *path, bool diagonal)
{
    if (path == NULL)
        output_string(out, "none");
    else if (diagonal)
        output_format(out, "%.6f", maze_path_length(path));
    else
        output_uint(out, path->count);
}

static void print_place(struct output *out, const struct maze_grid *grid, size_t at)
{
    const struct maze_point cell = maze_cell_of(grid, at);

    output_uint(out, cell.row);
    output_char(out, ',');
    output_uint(out, cell.col);
}

void maze_print_path(struct output *out, const struct maze_grid *grid, const struct maze_path *path)
{
    if (path == NULL) {
        output_string(out, "none");
        return;
    }

    size_t at = path->start;
    print_place(out, grid, at);
    for (size_t i = 0; i < path->count; i++) {
        at = maze_move(grid, at, maze_path_move(path, i));
        output_char(out, ' ');
        print_place(out, grid, at);
    }
}

void maze_print_moves(struct output *out, const struct maze_path *path, bool diagonal)
{
    static const char *const names[MAZE_DIRECTIONS] = {"U", "UR", "R", "DR", "D", "DL", "L", "UL"};

    if (path == NULL)
        output_string(out, "none");
    for (size_t i = 0; path != NULL && i < path->count; i++) {
        if (diagonal && i > 0)
            output_char(out, ' ');
        output_string(out, names[maze_path_move(path, i)]);
    }
}

/* As in the notes of a record, %XX stands for blanks, control characters and `%`. */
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

    for (unsigned symbol = 0; maze->drawing != NULL && symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->roles[symbol] != MAZE_IS_WALL || maze->drawing->counts[symbol] == 0)
            continue;
        if (!first && maze->drawing->layout == MAZE_FIELDS)
            output_char(out, ',');
        print_name(out, maze->drawing->sheet.names[symbol]);
        first = false;
    }
}

bool maze_print_info(struct output *out, struct maze *maze, const struct maze_path *path,
                     bool diagonal)
{
    static const char *const sources[] = {
        [MAZE_FROM_CORNER] = "corner", [MAZE_FROM_TRAIL] = "path", [MAZE_FROM_OPENING] = "opening",
        [MAZE_FROM_MARK] = "mark",     [MAZE_FROM_FILE] = "file",  [MAZE_FROM_OPTION] = "option",
    };
    const struct maze_grid *grid = &maze->grid;
    const struct maze_point extent = maze_extent(grid);
    struct maze_stats stats;

    if (!maze_measure(&maze->grid, &stats))
        return false;
    output_format(out, "format=%s rows=%zu cols=%zu walls=", maze->form, extent.row, extent.col);
    print_walls(out, maze);
    output_string(out, " start=");
    print_place(out, grid, maze->ends.start);
    output_string(out, " goal=");
    print_place(out, grid, path != NULL ? maze_path_end(path, grid) : maze->ends.goals.at[0]);
    output_format(out, " ends=%s,%s length=", sources[maze->start_source],
                  sources[maze->goal_source]);
    maze_print_length(out, path, diagonal);
    output_format(out, " dead_ends=%zu loops=%zu regions=%zu", stats.dead_ends, stats.loops,
                  stats.regions);
    return true;
}
