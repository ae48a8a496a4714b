#ifndef MAZE_PICTURE_WALLS_EVIDENCE_H
#define MAZE_PICTURE_WALLS_EVIDENCE_H

#include "maze/picture/walls/walls.h"

/* Two readings whose merits differ by less than this are both likely. */
#define MAZE_CLOSE_MERIT 0.75

/* How like a maze a reading is. */
double maze_weigh_picture_walls(const struct maze_walls *walls,
                                const struct maze_wall_hints *hints);

/* Whether no other reading of the same picture could be much better. */
bool maze_is_plain_maze(const struct maze_walls *walls);

/* Whether its floor or its walls are in fragments, or it has hardly any walls. */
bool maze_is_poor_maze(const struct maze_walls *walls);

/* Whether the reading of a panel is to replace that of the whole picture. */
bool maze_is_better_panel(const struct maze_walls *panel, const struct maze_walls *whole);

#endif
