/* Whatever picture is read can be solved and written back, and what is written is a picture of the
 * same size. Most mutations of a file stop in its decoder, so an input of odd length that is no
 * picture is taken for bare pixels. */
#include "draw/raster/format.h"
#include "fuzz.h"
#include "maze/formats/reader.h"
#include "maze/picture/picture.h"
#include "maze/write/write.h"

enum { PIXELS_MAX = 1 << 16, SETTINGS = 3 };

/* The first bytes give the width, the scale and the colours; each other byte is a square. */
static void make_png(struct output *png, const uint8_t *data, size_t size)
{
    static const uint32_t colors[] = {0x000000, 0xFFFFFF, 0xFF0000, 0x00A040,
                                      0x2060FF, 0xC8DCF0, 0x808080, RASTER_CLEAR};
    const size_t cols = 1 + data[0] % 32U, rows = (size - SETTINGS) / cols,
                 scale = 1 + data[1] % 5U;
    uint32_t palette[RASTER_PALETTE_MAX];
    struct raster raster;
    struct error err;

    for (unsigned i = 0; i < RASTER_PALETTE_MAX; i++)
        palette[i] = i < 128 || data[2] % 2 ? colors[i % (i < 96 ? 2 : COUNT(colors))]
                                            : (i - 128) * 0x020202;
    if (rows == 0 ||
        !raster_init(&raster, cols * scale, rows * scale, palette, RASTER_PALETTE_MAX, &err))
        return;
    for (size_t pixel = 0; pixel < raster_size(&raster); pixel++)
        raster.indices[pixel] =
            data[SETTINGS + pixel / raster.width / scale * cols + pixel % raster.width / scale];
    require(raster_write_png(png, &raster, &err));
    raster_free(&raster);
}

static bool read_size(struct span bytes, size_t *width, size_t *height)
{
    struct input in = input_from_memory(bytes);
    struct raster raster;
    struct raster_file file;
    struct error err;
    const bool ok = raster_read(&in, &raster, &file, &err);

    require(ok ? file.len <= bytes.len : err.text[0] != '\0');
    *width = raster.width;
    *height = raster.height;
    raster_free(&raster);
    input_close(&in, &err);
    return ok;
}

static void solve(struct maze *maze, size_t choice)
{
    const struct maze_method method = {.rules.diagonal = choice % 3 == 0, .trace = choice % 5 == 0};
    struct output out = output_in_memory();
    struct maze_path path = {0};
    struct error err;
    size_t width, height;

    require(maze_is_open(&maze->grid, maze->ends.start) &&
            maze_is_open(&maze->grid, maze->ends.goals.at[0]));

    const bool found = maze_solve(&maze->grid, &maze->ends, method, &path, &err) == MAZE_FOUND;
    require(maze_write(&out, maze, found ? &path : NULL, method, (struct maze_pen){0}, &err));
    require(read_size(output_text(&out), &width, &height));
    require(width == maze->picture->raster.width && height == maze->picture->raster.height);
    maze_path_free(&path);
    output_free(&out);
}

static void use(struct span bytes, size_t choice)
{
    static const char *const goals[] = {"@3,2"};
    const struct maze_hints hints = {.format = &maze_format_picture,
                                     .unit = choice % 2 ? MAZE_IN_CELLS : MAZE_ANY_UNIT,
                                     .start = choice % 7 == 0 ? "1,1" : NULL,
                                     .goals = goals,
                                     .goal_count = choice % 11 == 0};
    struct input in = input_from_memory(bytes);
    struct maze_reader reader = {.in = &in, .hints = &hints};
    struct maze maze;
    struct error err;

    if (maze_read(&reader, &maze, &err) == MAZE_READ_MAZE)
        solve(&maze, choice);
    maze_free(&maze);
    maze_reader_free(&reader);
    input_close(&in, &err);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct output png = output_in_memory();
    struct span bytes = {(const char *)data, size};
    size_t width, height;

    if (!read_size(bytes, &width, &height) && size % 2 == 1 && size > SETTINGS) {
        make_png(&png, data, size);
        bytes = output_text(&png);
    }
    if (read_size(bytes, &width, &height) && width * height <= PIXELS_MAX)
        use(bytes, size / 2);
    output_free(&png);
    return 0;
}
