/* Each query that is accepted gets the length that the plain search finds. */
#include "fuzz.h"
#include "maze/formats/scenario.h"
#include "maze/solve/dijkstra.h"

enum { ROWS = 5, COLS = 8 };

static bool check_answer(void *grid, const struct maze_query *query)
{
    size_t goal = query->to;
    const struct maze_ends ends = {query->from, {&goal, 1, 1}};
    struct maze_path path = {0};

    require(maze_dijkstra(&(struct maze_dijkstra){grid, &ends, .diagonal = true}, &path) ==
            query->outcome);
    if (query->outcome == MAZE_FOUND) {
        const double error = maze_path_length(&path) - query->distance;
        require(error > -1e-7 && error < 1e-7);
    }
    maze_path_free(&path);
    return true;
}

static void check_fault(void *grid, const struct error *err)
{
    (void)grid;
    require(err->line > 0 && err->text[0] != '\0');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char map[ROWS][COLS + 1] = {"....@...", ".@@.@.@.", "......@@", ".@..@.@.",
                                             "...@..@."};
    struct input in = input_from_memory((struct span){(const char *)data, size});
    struct maze_grid grid;
    struct error err;

    require(maze_grid_init(&grid, ROWS, COLS, 1, &err));
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS; col++)
            maze_set(&grid, maze_at(&grid, row, col),
                     map[row][col] == '.' ? MAZE_FLOOR : MAZE_WALL);
    maze_answer_queries(&in, &grid, 1, (struct maze_query_sink){check_answer, check_fault, &grid});
    maze_grid_free(&grid);
    input_close(&in, &err);
    return 0;
}
