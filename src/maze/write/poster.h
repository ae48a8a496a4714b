/* Many mazes on one SVG sheet, for printing. */
#ifndef MAZE_WRITE_POSTER_H
#define MAZE_WRITE_POSTER_H

#include "maze/write/views/svg.h"

enum maze_paper { MAZE_PAPER_FIT, MAZE_PAPER_A4, MAZE_PAPER_LETTER };

extern const char *const maze_paper_names[]; /* Ended by NULL. */

/* Set the first group of fields, and zero the rest. */
struct maze_poster {
    size_t columns;
    enum maze_paper paper;
    const char *title, *footer; /* Either may be NULL. */

    struct maze_tile *tiles;
    size_t count, capacity;
};

/* Draws a maze into memory, with its own title as a caption. Marks its grid. */
bool maze_poster_add(struct maze_poster *poster, struct maze *maze, struct maze_look look,
                     struct error *err);

/* Writes nothing if it has no maze. Frees the tiles. */
void maze_poster_finish(struct maze_poster *poster, struct output *out);

#endif
