#ifndef MAZE_FORMATS_SURROUNDINGS_H
#define MAZE_FORMATS_SURROUNDINGS_H

#include "maze/formats/page.h"
#include "maze/text/body.h"
#include "maze/text/header.h"

/* Gives the maze its text and its line: the rows of `body`, the lines above them, and a trailer
 * that states the ends. Fills `header` with what those say. The page's lines may move. */
bool maze_take_with_surroundings(struct maze_page *page, struct maze *maze, struct maze_body body,
                                 struct maze_header *header, struct error *err);

/* Fails if the header promises more than the maze has, and doubts any other size. */
bool maze_check_size(const struct maze_header *header, struct maze *maze, struct error *err);

#endif
