#include "maze/formats/format.h"
#include "maze/picture/netpbm.h"

static bool begins(struct input *in, size_t offset, const struct maze_hints *hints)
{
    (void)hints;
    return maze_picture_follows(in, offset);
}

static bool read_bytes(struct input *in, const struct maze_hints *hints, struct maze *maze,
                       struct error *err)
{
    return maze_read_picture(in, maze, err) && maze_parse_picture(maze, hints, err);
}

const struct maze_format maze_format_picture = {
    .name = "picture", .is_binary = true, .begins = begins, .read_bytes = read_bytes};
