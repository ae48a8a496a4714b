/* Any mask that is read and has room gives a maze. */
#include <stdlib.h>

#include "fuzz.h"
#include "maze/generate/mask.h"
#include "maze/write/style.h"

enum { SMALL_SQUARES = 1 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input in = input_from_memory((struct span){(const char *)data, size});
    struct output out = output_in_memory();
    struct random random = random_from(size, 0);
    struct maze_shape shape = {0};
    const struct maze_plan plan = {maze_generators[size % 4], 1 + size % 13, 1 + size % 17,
                                   .shape = &shape,           size % 3,      size % 5 == 0};
    struct maze_mask mask;
    struct error err;

    if (maze_mask_read(&mask, &in, size % 7 == 0, &err)) {
        if (mask.rows * mask.cols <= SMALL_SQUARES &&
            maze_shape_init(&shape, &mask, plan.rows, plan.cols, &err))
            require(maze_draw_new(&out, &plan, &random, MAZE_STYLE_BOX, &err) || plan.gates);
        free(mask.inside);
    }
    maze_shape_free(&shape);
    output_free(&out);
    input_close(&in, &err);
    return 0;
}
