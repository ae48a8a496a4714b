/* Whatever is read can be solved, written back and redrawn, and its path keeps to the floor. */
#include "fuzz.h"
#include "maze/formats/reader.h"
#include "maze/write/print.h"
#include "maze/write/views/view.h"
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

static void show(struct output *out, struct maze *maze, size_t choice)
{
    const struct maze_look look = {.color = choice % 2, .heat = choice % 3 == 0, .scale = 1};
    struct error err;
    size_t count = 1;

    while (maze_views[count] != NULL)
        count++;
    maze_grid_replace_marks(&maze->grid, MAZE_FLOOR);
    require(maze_views[choice / 2 % count]->draw(out, maze, look, &err));
}

static void use(struct maze *maze, size_t choice)
{
    const struct maze_method method = {
        maze_algorithms[choice % 5],
        {.diagonal = choice % 3 == 0, .costs = maze->costs, .turn_cost = choice % 8 == 0},
        .trace = choice % 4 == 0,
    };
    struct output out = output_in_memory();
    struct maze_path path = {0};
    struct error err;

    require(maze_is_open(&maze->grid, maze->ends.start) && maze->ends.goals.count > 0);
    const bool found = maze_solve(&maze->grid, &maze->ends, method, &path, &err) == MAZE_FOUND;
    const struct maze_answer answer = {maze, found ? &path : NULL, method, NULL};
    if (found)
        check_path(maze, &path);
    require(maze_write(&out, maze, answer.path, method, (struct maze_pen){.color = choice % 7 == 0},
                       &err));
    for (const struct maze_printer *printer = maze_printers; printer->name != NULL; printer++)
        require(printer->print(&out, &answer));
    show(&out, maze, choice);
    maze_path_free(&path);
    output_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const walls[] = {"#1|"}, *const costs[] = {"numbers", ".=2.5"};
    const struct maze_hints hints = {
        .unit = size % 13 < 4 ? size % 13 : MAZE_ANY_UNIT,
        .walls = walls,
        .wall_count = size % 11 == 0,
        .costs = costs,
        .cost_count = size % 19 == 0 ? COUNT(costs) : 0,
        .format = size % 23 == 0   ? &maze_format_codes
                  : size % 29 == 0 ? &maze_format_matrices
                  : size % 31 == 0 ? &maze_format_json
                                   : NULL,
        .start = size % 17 == 0   ? "1,1"
                 : size % 37 == 0 ? "centre"
                                  : NULL,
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
