#include "maze/formats/format.h"

/* Those with a signature or a self-check come first, since any text may pass for a drawing. */
const struct maze_format *const maze_formats[] = {
    &maze_format_picture, &maze_format_maz,
    &maze_format_json,    &maze_format_movingai,
    &maze_format_list,    &maze_format_matrices,
    &maze_format_codes,   &maze_format_unsolved,
    &maze_format_drawn,   NULL,
};
