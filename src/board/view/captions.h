#ifndef BOARD_VIEW_CAPTIONS_H
#define BOARD_VIEW_CAPTIONS_H

#include "board/view/scene.h"

/* Lines for people, each ended by a newline, and free of control characters. The first says whose
 * turn it is, or who has won. */
void board_captions_write(struct output *out, const struct board_scene *scene);

struct board_score_caption {
    char text[40];
};

/* "+3 discs for x", or "o wins in 5 plies". The analysis has a score. */
struct board_score_caption board_score_caption(const struct board_position *position,
                                               const struct analysis *analysis);

#endif
