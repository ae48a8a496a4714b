#include "maze/picture/picture.h"
#include "draw/raster/format.h"
#include "maze/formats/format.h"
#include "maze/picture/ends.h"
#include "maze/picture/read.h"
#include "maze/picture/write.h"

static bool begins(struct input *in, size_t offset, const struct maze_hints *hints)
{
    (void)hints;
    return raster_format_at(in, offset) != NULL;
}

static void free_picture(struct maze *maze)
{
    maze_picture_free(maze->picture);
}

const struct maze_format maze_format_picture = {
    .name = "picture",
    .is_binary = true,
    .begins = begins,
    .read_bytes = maze_read_picture,
    .place_of_pixel = maze_place_of_pixel,
    .write = maze_write_picture,
    .free = free_picture,
};
