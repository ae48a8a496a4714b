/* Whatever is read can be solved, written back and redrawn, and its path keeps to the floor. */
#include "fuzz.h"
#include "maze/formats/reader.h"
#include "maze/write/print.h"
#include "maze/write/show.h"
#include "maze/write/write.h"

enum { SMALL_SQUARES = 20000 };

static void check_path(const struct maze *maze, const struct maze_path *path)
{
    size_t at = maze->ends.start;

    for (size_t i = 0; i < path->count; i++) {
        require(maze_can_move(&maze->grid, at, maze_path_move(path, i)));
        at = maze_move(&maze->grid, at, maze_path_move(path, i));
    }
}

static void use(struct maze *maze, size_t choice)
{
    const struct maze_method method = {choice % 4, choice % 3 == 0, choice % 5 == 0};
    const struct maze_look look = {choice % 5, choice % 2, 1};
    struct output out = output_in_memory();
    struct maze_path path = {0};
    struct error err;

    require(maze_is_open(&maze->grid, maze->ends.start) && maze->ends.goals.count > 0);
    const bool found = maze_solve(&maze->grid, &maze->ends, method, &path, &err) == MAZE_FOUND;
    if (found)
        check_path(maze, &path);
    require(maze_write(&out, maze, found ? &path : NULL, method,
                       (struct maze_pen){.color = choice % 7 == 0}));
    require(maze_print_info(&out, maze, found ? &path : NULL, method.diagonal));
    require(maze_show(&out, maze, look, &err));
    maze_path_free(&path);
    output_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const walls[] = {"#1|"};
    const struct maze_hints hints = {
        .unit = size % 13 < 4 ? size % 13 : MAZE_ANY_UNIT,
        .walls = walls,
        .wall_count = size % 11 == 0,
        .start = size % 17 == 0 ? "1,1" : NULL,
    };
    struct input in = input_from_memory((struct span){(const char *)data, size});
    struct maze_reader reader = {.in = &in, .hints = &hints};
    struct error err;

    for (enum maze_reading reading = MAZE_READ_MAZE; reading != MAZE_READ_END;) {
        struct maze maze;

        reading = maze_read(&reader, &maze, &err);
        require(reading != MAZE_READ_FAULT || err.text[0] != '\0');
        if (reading == MAZE_READ_MAZE && maze.grid.rows * maze.grid.cols <= SMALL_SQUARES)
            use(&maze, size);
        maze_free(&maze);
    }
    maze_reader_free(&reader);
    input_close(&in, &err);
    return 0;
}
