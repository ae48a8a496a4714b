#include "maze/maze.h"

#include <stdarg.h>
#include <stdio.h>

#include "maze/drawn/drawing.h"
#include "maze/formats/format.h"

void maze_free(struct maze *maze)
{
    if (maze->format != NULL && maze->format->free != NULL)
        maze->format->free(maze);
    maze_drawing_free(maze->drawing);
    maze_grid_free(&maze->grid);
    maze_grid_free(&maze->trail);
    maze_places_free(&maze->ends.goals);
    maze_path_free(&maze->drawn);
    maze_costs_free(&maze->costs);
}

void maze_doubt(struct maze *maze, const char *format, ...)
{
    size_t len = strlen(maze->doubts);
    va_list args;

    if (len + 3 >= sizeof maze->doubts)
        return;
    if (len > 0) {
        maze->doubts[len++] = ';';
        maze->doubts[len++] = ' ';
    }
    va_start(args, format);
    vsnprintf(maze->doubts + len, sizeof maze->doubts - len, format, args);
    va_end(args);
}

size_t maze_line_of(const struct maze *maze, size_t at)
{
    const struct maze_drawing *drawing = maze->drawing;

    if (!maze->in_place)
        return 0;
    return maze->line + drawing->area.top +
           maze_middle_of(drawing, maze_point_of(&maze->grid, at)).row;
}
