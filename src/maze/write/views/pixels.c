/* PPM and PNG: a block of pixels for each square. */
#include "draw/ppm.h"
#include "draw/raster/format.h"
#include "maze/write/views/view.h"

/* Unless a scale is given, a PNG is made large enough to look at, but no larger than a screen. */
enum { PNG_SCALE = 8, PNG_SIDE_PIXELS = 4096 };

struct picture {
    struct maze_canvas canvas;
    uint32_t palette[MAZE_PAINTS + MAZE_SHADES];
    size_t colors;
};

/* Free the canvas even after a failure. */
static bool prepare(struct picture *picture, struct maze *maze, struct maze_look look,
                    struct error *err)
{
    const enum maze_shading shading = maze_shading_of(maze, look);

    if (!maze_canvas_from_trail(&picture->canvas, maze, shading, err))
        return false;
    maze_canvas_flatten(&picture->canvas);
    picture->colors = shading == MAZE_SHADE_NOTHING ? MAZE_PAINTS : COUNT(picture->palette);
    for (unsigned paint = 0; paint < picture->colors; paint++)
        picture->palette[paint] = maze_paint_color(paint, shading);
    return true;
}

static bool draw_ppm(struct output *out, struct maze *maze, struct maze_look look,
                     struct error *err)
{
    const size_t scale = MAX(look.scale, 1);
    struct picture picture;
    const struct maze_canvas *canvas = &picture.canvas;
    const bool ok = prepare(&picture, maze, look, err);

    if (ok)
        ppm_begin(out, canvas->cols * scale, canvas->rows * scale);
    for (size_t row = 0; ok && row < canvas->rows && output_ok(out); row++)
        ppm_row(out, maze_paint_at(canvas, row, 0), canvas->cols, picture.palette, scale);
    maze_canvas_free(&picture.canvas);
    return ok;
}

static bool write_png(struct output *out, const struct picture *picture, size_t scale,
                      struct error *err)
{
    const struct maze_canvas *canvas = &picture->canvas;
    const size_t width = canvas->cols * scale, height = canvas->rows * scale;
    struct raster raster;

    if (!raster_size_allowed(width, height, err) ||
        !raster_init(&raster, width, height, picture->palette, picture->colors, err))
        return false;
    for (size_t y = 0; y < height; y++) {
        uint8_t *line = raster.indices + y * width;

        if (y % scale > 0)
            memcpy(line, line - width, width);
        else
            for (size_t col = 0; col < canvas->cols; col++)
                memset(line + col * scale, *maze_paint_at(canvas, y / scale, col), scale);
    }

    const bool ok = raster_write_png(out, &raster, err);
    raster_free(&raster);
    return ok;
}

static bool draw_png(struct output *out, struct maze *maze, struct maze_look look,
                     struct error *err)
{
    const size_t fitting = PNG_SIDE_PIXELS / MAX(maze->grid.rows, maze->grid.cols);
    const size_t scale = look.scale > 0 ? look.scale : MAX(MIN(fitting, PNG_SCALE), 1);
    struct picture picture;
    const bool ok = prepare(&picture, maze, look, err) && write_png(out, &picture, scale, err);

    maze_canvas_free(&picture.canvas);
    return ok;
}

const struct maze_view maze_view_ppm = {"ppm", .draw = draw_ppm};
const struct maze_view maze_view_png = {"png", draw_png, .is_binary = true,
                                        .many = "-f ppm takes many"};
