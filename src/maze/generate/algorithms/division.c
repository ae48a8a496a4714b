/* Recursive division. */
#include "maze/generate/algorithms/field.h"

struct chamber {
    uint32_t corner, rows, cols;
};

/* Only the door in each dividing wall is carved, since the cells start closed. Taking the smaller
 * part first keeps the stack within the logarithm of the size. */
static void carve(const struct maze_field *field)
{
    struct chamber stack[40] = {{0, field->rows, field->cols}};

    for (size_t depth = 1; depth > 0;) {
        struct chamber one = stack[--depth], other = one;

        if (one.rows == 1 && one.cols == 1)
            continue;
        if (one.rows == one.cols ? maze_pick(field, 2) : one.rows > one.cols) {
            one.rows = 1 + maze_pick(field, one.rows - 1);
            other.rows -= one.rows;
            other.corner += one.rows * field->cols;
            maze_open_wall(field, other.corner + maze_pick(field, one.cols), MAZE_SIDE_UP);
        } else {
            one.cols = 1 + maze_pick(field, one.cols - 1);
            other.cols -= one.cols;
            other.corner += one.cols;
            maze_open_wall(field, other.corner + maze_pick(field, one.rows) * field->cols,
                           MAZE_SIDE_LEFT);
        }

        const bool one_is_smaller = one.rows * one.cols < other.rows * other.cols;
        stack[depth++] = one_is_smaller ? other : one;
        stack[depth++] = one_is_smaller ? one : other;
    }
}

const struct maze_generator maze_generator_division = {"division", .carve = carve};
