/* Any text gets a verdict or an error, and no accepted path is cheaper than the cheapest. */
#include "fuzz.h"
#include "maze/check/check.h"
#include "maze/formats/reader.h"

static const char *const puzzles[] = {
    "#######\n#S    #\n# #   #\n#G    #\n#######\n",
    "+---+---+---+\n| S         |\n+   +---+   +\n| G         |\n+---+---+---+\n",
};

static void take_verdict(void *context, const struct maze_verdict *verdict, size_t line)
{
    const struct maze_puzzle *puzzle = context;

    (void)line;
    require(verdict->grade == MAZE_WRONG ? verdict->fault.text[0] != '\0'
                                         : verdict->cost >= puzzle->least_cost);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct maze_hints hints = {0};
    struct input in = input_from_memory(span_of(puzzles[size % COUNT(puzzles)]));
    struct maze_reader reader = {.in = &in, .hints = &hints};
    struct maze_puzzle puzzle;
    struct error err = {0};
    struct maze maze;

    require(maze_read(&reader, &maze, &err) == MAZE_READ_MAZE);
    require(maze_puzzle_init(&puzzle, &maze, (struct maze_rules){.diagonal = size % 3 == 0}, &err));
    require(maze_check(&puzzle, hints, (struct span){(const char *)data, size},
                       (struct maze_verdict_sink){take_verdict, &puzzle}, &err) ||
            err.text[0] != '\0');
    maze_free(&maze);
    maze_reader_free(&reader);
    input_close(&in, &err);
    return 0;
}
