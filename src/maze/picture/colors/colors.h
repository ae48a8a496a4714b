#ifndef MAZE_PICTURE_COLORS_COLORS_H
#define MAZE_PICTURE_COLORS_COLORS_H

#include "draw/bitmap/pixel.h"
#include "draw/raster/raster.h"

/* Sorts the colours of a picture into tones. Two main colours draw the maze, the ground and the
 * figure, and the first tones are the levels from one to the other. Each colour that lies off that
 * line is an accent, with a tone of its own: a mark, a drawn path, or more wall. */

enum { MAZE_LEVELS = 32, MAZE_ACCENTS_MAX = 16, MAZE_TONES = MAZE_LEVELS + MAZE_ACCENTS_MAX };

/* A set of tones has a bit for each. */
#define MAZE_TONES_BELOW(tone) (((uint64_t)1 << (tone)) - 1)
#define MAZE_ACCENT_TONE(index) ((uint64_t)1 << (MAZE_LEVELS + (index)))

#define MAZE_NO_COLOR UINT32_MAX

struct maze_colors {
    const struct raster *raster;
    struct box panel;  /* Pixels outside it have no tone. */
    uint32_t backdrop; /* What transparent pixels lie on. */
    uint32_t ground, figure;
    uint32_t between; /* A colour between the two that fills areas, or MAZE_NO_COLOR. */
    unsigned between_tone;
    uint32_t accents[MAZE_ACCENTS_MAX];
    size_t accent_count;
    size_t counts[MAZE_TONES];
    bool is_crisp;     /* It has few colours, so no soft edges and no noise. */
    bool is_shaded;    /* It is unevenly lit, as a photograph is. */
    bool is_cut_out;   /* Most of it is transparent. */
    bool is_ours;      /* It has only the colours that we draw with, and means them so. */
    bool is_robot_map; /* It has the grey that such maps use for unknown ground. */
    uint8_t *tone_of_bin;
};

/* False if memory runs out. The raster is borrowed. */
bool maze_sort_colors(struct maze_colors *colors, const struct raster *raster, struct box panel,
                      bool is_netpbm);
void maze_colors_free(struct maze_colors *colors);

/* Gives its pixels the level that is nearest to it. */
void maze_drop_accent(struct maze_colors *colors, size_t index);

size_t maze_count_tones(const struct maze_colors *colors, uint64_t tones);

unsigned maze_tone_of_color(const struct maze_colors *colors, uint32_t color);

/* The tone of the accent that is just this colour, as a set; or 0. */
uint64_t maze_tone_of_accent(const struct maze_colors *colors, uint32_t color);

enum { MAZE_DISTINCT_COLORS = 56 }; /* The distance at which anyone would see two colours. */

/* In the RGB cube, whose side is 255. */
double maze_color_distance(uint32_t a, uint32_t b);

#endif
