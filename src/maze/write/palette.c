#include "maze/write/palette.h"

const uint32_t maze_palette[MAZE_PAINTS] = {
    [MAZE_PAINT_WALL] = 0x000000, [MAZE_PAINT_FLOOR] = 0xFFFFFF, [MAZE_PAINT_TRIED] = 0xC8DCF0,
    [MAZE_PAINT_PATH] = 0xFF0000, [MAZE_PAINT_START] = 0x00A040, [MAZE_PAINT_GOAL] = 0x2060FF,
};

const char *const maze_palette_escapes[MAZE_PAINTS] = {
    [MAZE_PAINT_WALL] = "",
    [MAZE_PAINT_FLOOR] = "",
    [MAZE_PAINT_TRIED] = "\033[36m",
    [MAZE_PAINT_PATH] = "\033[1;31m",
    [MAZE_PAINT_START] = "\033[1;32m",
    [MAZE_PAINT_GOAL] = "\033[1;34m",
};

enum { STOPS = 4 };

/* All are light enough for the walls and a red path to stand out. */
static const uint32_t ramps[][STOPS] = {
    [MAZE_SHADE_DISTANCE] = {0xFFF6B0, 0xA6DFA8, 0x5CC0D0, 0x8C8CE0},
    [MAZE_SHADE_COST] = {0xFFFFFF, 0xF3E4C0, 0xDCC08C, 0xBC9660},
};

uint32_t maze_paint_color(unsigned paint, enum maze_shading shading)
{
    if (paint < MAZE_PAINTS)
        return maze_palette[paint];

    const unsigned position = (paint - MAZE_PAINTS) * (STOPS - 1), past = position % MAZE_SHADES;
    const uint32_t *stop = &ramps[shading][position / MAZE_SHADES];
    uint32_t color = 0;

    for (unsigned shift = 0; shift < 24; shift += 8) {
        const unsigned from = stop[0] >> shift & 0xFF, to = stop[1] >> shift & 0xFF;

        color |= (from * (MAZE_SHADES - past) + to * past) / MAZE_SHADES << shift;
    }
    return color;
}
