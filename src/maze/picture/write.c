#include "maze/picture/write.h"

#include <math.h>

#include "draw/ppm.h"
#include "draw/raster/format.h"
#include "maze/picture/route/route.h"
#include "maze/write/palette.h"

enum { STANDS_OUT = 130 }; /* A distance between colours. */

static void paint(struct raster *raster, const struct bitmap *pixels, uint32_t value)
{
    for (long y = 0; y < pixels->height; y++) {
        const uint64_t *row = bitmap_row(pixels, y);

        for (long i = 0; i < pixels->row_words; i++)
            for (uint64_t bits = row[i]; bits != 0; bits &= bits - 1)
                raster_put(
                    raster,
                    (size_t)(y * pixels->width + i * BITMAP_WORD_BITS + __builtin_ctzll(bits)),
                    value);
    }
}

static bool paint_tones(struct raster *raster, const struct maze_picture *picture, uint64_t tones,
                        uint32_t value)
{
    struct bitmap pixels = {0};
    const bool ok = tones == 0 || maze_pixels_of_tones(&pixels, &picture->colors, tones);

    if (ok)
        paint(raster, &pixels, value);
    bitmap_free(&pixels);
    return ok;
}

/* The floor whose squares have a mark of the search. */
static bool find_marked(struct bitmap *pixels, const struct maze *maze)
{
    const struct bitmap *floor = &maze->picture->walls.plan.floor;

    if (!bitmap_init(pixels, floor->width, floor->height))
        return false;
    for (struct pixel at = {0, 0}; at.y < floor->height; at.y++)
        for (at.x = bitmap_next(floor, 0, at.y, true); at.x < floor->width;
             at.x = bitmap_next(floor, at.x + 1, at.y, true))
            if (maze_get(&maze->grid, maze_picture_place(maze, at)) >= MAZE_TRIED)
                bitmap_fill(pixels, box_of(at), true);
    return true;
}

static bool has_trace(const struct maze_grid *grid)
{
    for (size_t i = 0; i < maze_grid_size(grid) / MAZE_SQUARES_PER_WORD; i++)
        if ((grid->words[i] >> 1 & ~grid->words[i] & 0x5555555555555555) != 0)
            return true;
    return false;
}

/* What is drawn on a picture, each over the one before. Any may be empty. */
struct layers {
    struct bitmap old, trace, route;
};

static bool make_layers(struct layers *layers, struct maze *maze, const struct maze_path *path,
                        struct error *err)
{
    if (has_trace(&maze->grid) && !find_marked(&layers->trace, maze))
        return error_no_memory(err);
    return path == NULL || maze_draw_route(&layers->route, maze, path, err);
}

static bool write_ppm(struct output *out, const struct maze_picture *picture,
                      const struct layers *layers, struct error *err)
{
    const struct maze_colors *colors = &picture->colors;
    struct raster paints;

    if (!raster_init(&paints, picture->raster.width, picture->raster.height, maze_palette,
                     MAZE_PAINTS, err))
        return false;
    memset(paints.indices, MAZE_PAINT_FLOOR, raster_size(&paints));

    bool ok = paint_tones(&paints, picture, picture->walls.tones, MAZE_PAINT_WALL);
    if (picture->walls.test != MAZE_BY_TONES)
        paint(&paints, &picture->walls.plan.walls, MAZE_PAINT_WALL);
    paint(&paints, &layers->trace, MAZE_PAINT_TRIED);
    paint(&paints, &layers->route, MAZE_PAINT_PATH);
    for (unsigned end = MAZE_PAINT_START; end <= MAZE_PAINT_GOAL; end++)
        ok = ok &&
             paint_tones(&paints, picture, maze_tone_of_accent(colors, maze_palette[end]), end);
    if (ok)
        ppm_begin(out, paints.width, paints.height);
    for (size_t y = 0; ok && y < paints.height && output_ok(out); y++)
        ppm_row(out, paints.indices + y * paints.width, paints.width, maze_palette, 1);
    raster_free(&paints);
    return ok || error_no_memory(err);
}

/* Red, unless the walls, the floor or a mark are too like it. */
static uint32_t route_color(const struct maze_picture *picture)
{
    static const uint32_t choices[] = {0xFF0000, 0x0050FF, 0xFF00FF, 0xFF9000, 0x00C000};
    const struct maze_walls *walls = &picture->walls;

    for (size_t i = 0; i < COUNT(choices); i++) {
        double least = fmin(maze_color_distance(choices[i], walls->color),
                            maze_color_distance(choices[i], walls->floor_color));

        for (size_t j = 0; j < walls->plan.mark_count; j++)
            least = fmin(least, maze_color_distance(choices[i], walls->plan.marks[j].blob.color));
        if (least > STANDS_OUT)
            return choices[i];
    }
    return choices[0];
}

/* Marks stay on top, and a route and a trace that we drew before are wiped out. */
static bool spare_marks_and_find_old(struct layers *layers, const struct maze_picture *picture,
                                     uint32_t color)
{
    const struct maze_colors *colors = &picture->colors;
    const struct maze_floor_plan *plan = &picture->walls.plan;
    const uint64_t old = (maze_tone_of_accent(colors, color) |
                          maze_tone_of_accent(colors, maze_palette[MAZE_PAINT_TRIED])) &
                         ~picture->walls.tones & ~picture->blobs.tones;
    uint64_t marks = 0;
    struct bitmap marked = {0};

    for (size_t i = 0; i < plan->mark_count; i++)
        marks |= maze_tone_of_accent(colors, plan->marks[i].blob.color);

    const bool ok = (marks == 0 || maze_pixels_of_tones(&marked, colors, marks)) &&
                    (old == 0 || maze_pixels_of_tones(&layers->old, colors, old & ~marks));
    if (ok && marks != 0) {
        bitmap_subtract(&layers->trace, &marked);
        bitmap_subtract(&layers->route, &marked);
    }
    if (ok)
        bitmap_intersect(&layers->old, &plan->floor);
    bitmap_free(&marked);
    return ok;
}

static bool paint_layer(struct raster *raster, const struct bitmap *layer, uint32_t color,
                        struct error *err)
{
    uint32_t value;

    if (layer->words == NULL)
        return true;
    if (!raster_add_colors(raster, &color, 1, &value, err))
        return false;
    paint(raster, layer, value);
    return true;
}

static bool write_png(struct output *out, struct maze_picture *picture, struct layers *layers,
                      struct error *err)
{
    struct raster *raster = &picture->raster;
    const uint32_t color = route_color(picture);

    if (!spare_marks_and_find_old(layers, picture, color))
        return error_no_memory(err);
    return paint_layer(raster, &layers->old, picture->walls.floor_color, err) &&
           paint_layer(raster, &layers->trace, maze_palette[MAZE_PAINT_TRIED], err) &&
           paint_layer(raster, &layers->route, color, err) && raster_write_png(out, raster, err);
}

bool maze_write_picture(struct output *out, struct maze *maze, const struct maze_path *path,
                        struct error *err)
{
    struct maze_picture *picture = maze->picture;
    struct layers layers = {0};
    const bool ok = make_layers(&layers, maze, path, err) &&
                    (picture->is_netpbm ? write_ppm(out, picture, &layers, err)
                                        : write_png(out, picture, &layers, err));

    bitmap_free(&layers.old);
    bitmap_free(&layers.trace);
    bitmap_free(&layers.route);
    return ok;
}
