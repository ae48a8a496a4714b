#include "unit/maze/scene.h"

#include <math.h>

#include "base/hash.h"
#include "unit/unit.h"

/* From the top left corner of the maze, before it is tilted. */
struct spot {
    double x, y;
};

/* Where a row or a column of squares begins. */
static double offset_of(const struct scene *scene, size_t index)
{
    const size_t rooms = index / 2;

    return (double)rooms * scene->corridor + (double)(index - rooms) * scene->wall;
}

static size_t index_at(const struct scene *scene, double offset)
{
    const double pitch = scene->corridor + scene->wall, cells = floor(offset / pitch);

    return 2 * (size_t)cells + (offset - cells * pitch >= scene->wall);
}

static struct spot size_of(const struct scene *scene)
{
    return (struct spot){offset_of(scene, scene->maze->grid.cols),
                         offset_of(scene, scene->maze->grid.rows)};
}

static struct spot middle_of(const struct scene *scene, size_t at)
{
    const struct maze_point point = maze_point_of(&scene->maze->grid, at);

    return (struct spot){(offset_of(scene, point.col) + offset_of(scene, point.col + 1)) / 2,
                         (offset_of(scene, point.row) + offset_of(scene, point.row + 1)) / 2};
}

static struct spot turned(struct spot spot, struct spot size, double sine, double cosine)
{
    const double x = spot.x - size.x / 2, y = spot.y - size.y / 2;

    return (struct spot){size.x / 2 + x * cosine - y * sine, size.y / 2 + x * sine + y * cosine};
}

static double margin_of(const struct scene *scene)
{
    const struct spot size = size_of(scene);

    return ceil(scene->margin + fabs(scene->tilt) * fmax(size.x, size.y) / 2);
}

struct pixel scene_middle(const struct scene *scene, size_t at)
{
    const struct spot spot =
        turned(middle_of(scene, at), size_of(scene), sin(scene->tilt), cos(scene->tilt));

    return (struct pixel){(long)(spot.x + margin_of(scene)),
                          (long)(spot.y + margin_of(scene)) + scene->title_bar};
}

static size_t end_of(const struct scene *scene, unsigned which)
{
    return which == 0 ? scene->maze->ends.start : scene->maze->ends.goals.at[0];
}

/* Letters of 3 by 5 dots, in a line below the maze. */
static bool is_in_caption(const struct scene *scene, struct spot spot, struct spot size)
{
    const double dot = scene->margin / 14;
    const long x = (long)floor(spot.x / dot), y = (long)floor((spot.y - size.y) / dot) - 6;

    return y >= 0 && y < 5 && x >= 0 && spot.x < size.x * 0.7 && x % 4 != 3 &&
           (x % 4 == 0 || hash_mix((uint64_t)(x * 5 + y)) % 2 == 0);
}

/* A triangle whose tip is just outside an opening. */
static bool is_in_arrow(const struct scene *scene, struct spot spot, struct spot size, size_t end)
{
    const struct spot gate = middle_of(scene, end);
    const bool is_upright = gate.y < scene->wall || gate.y > size.y - scene->wall;
    const double out =
        (is_upright ? fabs(spot.y - gate.y) : fabs(spot.x - gate.x)) - scene->wall / 2 - 2;
    const double aside = is_upright ? fabs(spot.x - gate.x) : fabs(spot.y - gate.y);

    return out < scene->margin / 4 && aside < out / 2;
}

/* An icon and a dashed line for a title. */
static uint32_t color_in_title_bar(const struct scene *scene, struct spot spot)
{
    const double half = (double)scene->title_bar / 2, aside = spot.y + scene->margin + half;

    if (hypot(spot.x - half, aside) < half / 2)
        return 0xF0D020;
    return fabs(aside) < 2 && spot.x > 2 * half && spot.x < 5 * half && (long)spot.x % 6 < 2
               ? RASTER_BLACK
               : 0xF0F0F0;
}

/* `spot` is from the middle of the room, in corridors. */
static uint32_t color_of_end(const struct scene *scene, struct spot spot, unsigned which)
{
    static const char letters[2][5][4] = {{"###", "#  ", "###", "  #", "###"},
                                          {"###", "#  ", "###", "#  ", "###"}};
    const long col = (long)floor(spot.x * 7 + 1.5), row = (long)floor(spot.y * 7 + 2.5);

    if (scene->has_flag && which == 1)
        return (long)(floor(spot.x * 5 + 2.5) + floor(spot.y * 5 + 2.5)) % 2 == 0 ? RASTER_BLACK
                                                                                  : RASTER_WHITE;
    if (scene->has_letters)
        return col >= 0 && col < 3 && row >= 0 && row < 5 && letters[which][row][col] == '#'
                   ? scene->wall_color
                   : scene->floor_color;
    return scene->grid_line > 0 || hypot(spot.x, spot.y) < 0.42 ? scene->mark_colors[which]
                                                                : scene->floor_color;
}

static double distance_outside(struct spot spot, struct spot size)
{
    return fmax(fmax(-spot.x, spot.x - size.x), fmax(-spot.y, spot.y - size.y));
}

static bool is_decoration(const struct scene *scene, struct spot spot, struct spot size)
{
    const double out = distance_outside(spot, size);

    return (scene->has_frame && out > scene->margin - 3 && out < scene->margin - 1) ||
           (scene->has_caption && is_in_caption(scene, spot, size)) ||
           (scene->has_arrows && (is_in_arrow(scene, spot, size, end_of(scene, 0)) ||
                                  is_in_arrow(scene, spot, size, end_of(scene, 1))));
}

static bool is_deep_in_wall(const struct scene *scene, struct spot spot)
{
    const struct maze_grid *grid = &scene->maze->grid;

    for (unsigned corner = 0; corner < 4; corner++) {
        const double x = spot.x + (corner % 2 ? 1 : -1), y = spot.y + (corner / 2 ? 1 : -1);

        if (x < 0 || y < 0 || index_at(scene, x) >= grid->cols ||
            index_at(scene, y) >= grid->rows ||
            maze_is_open(grid, maze_at(grid, index_at(scene, y), index_at(scene, x))))
            return false;
    }
    return true;
}

/* `spot` is from the corner of the block. */
static uint32_t color_of_brick(const struct scene *scene, struct spot spot)
{
    const double depth = fmin(fmin(spot.x, spot.y), scene->wall - 1 - fmax(spot.x, spot.y));

    return depth < 0 ? scene->floor_color : depth < 1 ? RASTER_BLACK : 0xFF6020;
}

static uint32_t color_at(const struct scene *scene, struct spot spot, struct spot size)
{
    static const uint32_t rainbow[] = {0xD00000, 0xC06000, 0x008000, 0x0040D0, 0x8000A0};
    const struct maze_grid *grid = &scene->maze->grid;

    if (scene->title_bar > 0 && spot.y < -scene->margin)
        return color_in_title_bar(scene, spot);
    if (scene->has_axes && distance_outside(spot, size) > 0)
        return distance_outside(spot, size) < 1 || is_decoration(scene, spot, size) ? RASTER_BLACK
                                                                                    : RASTER_WHITE;
    if (spot.x < 0 || spot.y < 0 || spot.x >= size.x || spot.y >= size.y)
        return is_decoration(scene, spot, size) ? scene->wall_color : scene->floor_color;

    const size_t row = index_at(scene, spot.y), col = index_at(scene, spot.x),
                 at = maze_at(grid, row, col);
    if (scene->grid_line > 0 &&
        fmin(spot.x - offset_of(scene, col), spot.y - offset_of(scene, row)) < scene->grid_line)
        return RASTER_BLACK;
    if (scene->is_hollow && is_deep_in_wall(scene, spot))
        return RASTER_WHITE;
    if (scene->has_bricks && !maze_is_open(grid, at))
        return color_of_brick(
            scene, (struct spot){spot.x - offset_of(scene, col), spot.y - offset_of(scene, row)});
    if (!maze_is_open(grid, at))
        return scene->is_rainbow ? rainbow[(size_t)(spot.x / size.x * 5)] : scene->wall_color;
    for (unsigned which = 0; which < 2 && scene->maze->start_source == MAZE_FROM_MARK; which++) {
        if (at != end_of(scene, which))
            continue;

        const struct spot middle = middle_of(scene, at);
        return color_of_end(scene,
                            (struct spot){(spot.x - middle.x) / scene->corridor,
                                          (spot.y - middle.y) / scene->corridor},
                            which);
    }
    return scene->floor_color;
}

/* Transparency is blended apart, as PNG has it. */
static uint32_t mean_of(const uint32_t *colors, unsigned count, double light)
{
    double sums[3] = {0}, opacity = 0;
    uint32_t mean = 0;

    for (unsigned i = 0; i < count; i++) {
        opacity += colors[i] < RASTER_CLEAR;
        for (unsigned channel = 0; channel < 3 && colors[i] < RASTER_CLEAR; channel++)
            sums[channel] += raster_channel(colors[i], channel);
    }
    for (unsigned channel = 0; channel < 3 && opacity > 0; channel++)
        mean |= (uint32_t)(sums[channel] / opacity * light) << 8 * channel;
    return mean | (uint32_t)(255 - 255 * opacity / count) << 24;
}

struct raster scene_draw(const struct scene *scene)
{
    const struct spot size = size_of(scene);
    const double margin = margin_of(scene), sine = sin(-scene->tilt), cosine = cos(scene->tilt);
    const unsigned samples = scene->is_soft ? 4 : 1;
    struct raster raster;
    struct error err;

    ck_assert(raster_init(&raster, (size_t)lround(size.x + 2 * margin),
                          (size_t)(lround(size.y + 2 * margin) + scene->title_bar), NULL, 0, &err));
    for (size_t pixel = 0; pixel < raster_size(&raster); pixel++) {
        const size_t x = pixel % raster.width, y = pixel / raster.width;
        uint32_t colors[4];

        for (unsigned i = 0; i < samples; i++) {
            const struct spot spot = {(double)x - margin + (i + 0.5) / samples,
                                      (double)y - margin - (double)scene->title_bar +
                                          ((i * 3 + 1) % samples + 0.5) / samples};

            colors[i] = color_at(scene, turned(spot, size, sine, cosine), size);
        }
        raster.colors[pixel] =
            scene->has_specks && hash_mix(pixel) % 700 == 0
                ? scene->wall_color
                : mean_of(colors, samples, 1 - scene->shade * (double)x / (double)raster.width);
    }
    return raster;
}
