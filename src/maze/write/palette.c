#include "maze/write/palette.h"

const uint32_t maze_ink_colors[MAZE_INKS] = {
    [MAZE_INK_WALL] = 0x000000, [MAZE_INK_FLOOR] = 0xFFFFFF, [MAZE_INK_TRIED] = 0xC8DCF0,
    [MAZE_INK_PATH] = 0xFF0000, [MAZE_INK_START] = 0x00A040, [MAZE_INK_GOAL] = 0x2060FF,
};

const char *const maze_ink_escapes[MAZE_INKS] = {
    [MAZE_INK_WALL] = "",           [MAZE_INK_FLOOR] = "",           [MAZE_INK_TRIED] = "\033[36m",
    [MAZE_INK_PATH] = "\033[1;31m", [MAZE_INK_START] = "\033[1;32m", [MAZE_INK_GOAL] = "\033[1;34m",
};
