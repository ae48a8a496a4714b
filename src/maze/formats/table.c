#include "maze/formats/format.h"

#define ROW(name) &maze_format_##name,

const struct maze_format *const maze_formats[] = {MAZE_EACH_FORMAT(ROW) NULL};
