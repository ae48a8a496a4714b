#ifndef MAZE_WRITE_CANVAS_H
#define MAZE_WRITE_CANVAS_H

#include "maze/maze.h"
#include "maze/write/style.h"

/* A maze as it will be drawn: a maze_paint for each square. Free it even after a failure. */
struct maze_canvas {
    uint8_t *paints;
    uint8_t *shades; /* If there is `shading`: the paint of the floor under each square. */
    enum maze_shading shading;
    size_t rows, cols;
    bool has_cells; /* On the odd rows and columns, with thin walls between. */
};

/* With the path and the trace that the maze came with. Ends that were only guessed, or that are
 * openings, get no mark. Marks the path in the maze's grid. */
bool maze_canvas_from_trail(struct maze_canvas *canvas, struct maze *maze,
                            enum maze_shading shading, struct error *err);

/* With the marks of a search that are in the maze's grid, and with both ends. */
bool maze_canvas_from_marks(struct maze_canvas *canvas, const struct maze *maze, struct error *err);

void maze_canvas_free(struct maze_canvas *canvas);

/* Puts the shades in the place of plain floor. */
void maze_canvas_flatten(struct maze_canvas *canvas);

/* Makes a cell of each square, and solid cells of the walls. The shades are flattened first. */
bool maze_canvas_spread(struct maze_canvas *canvas, struct error *err);

/* Where all posts are walls, takes the rest for cells, and leaves of solid cells only the walls
 * that border on floor. A shaped maze then stands free. */
void maze_canvas_outline(struct maze_canvas *canvas);

/* A style with thin walls needs cells. */
void maze_canvas_draw_text(struct output *out, const struct maze_canvas *canvas,
                           struct maze_text_look look);

static inline uint8_t *maze_paint_at(const struct maze_canvas *canvas, size_t row, size_t col)
{
    return &canvas->paints[row * canvas->cols + col];
}

#endif
