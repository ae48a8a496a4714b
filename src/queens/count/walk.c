#include "queens/count/walk.h"

void queens_walk_start(struct queens_walk *walk, const struct queens_bit_rows *rows)
{
    walk->rows = *rows;
    walk->row = 0;
    walk->steps[0] = (struct walk_step){.untried = rows->open[0]};
}

bool queens_walk_next(struct queens_walk *walk)
{
    const unsigned last = walk->rows.count - 1;
    unsigned row = walk->row;
    struct walk_step step = walk->steps[row];
    bool found = false;

    while (!found && (step.untried != 0 || row > 0)) {
        if (step.untried == 0) {
            step = walk->steps[--row];
            continue;
        }
        uint32_t queen = step.untried & -step.untried;
        step.untried ^= queen;
        walk->columns[row] = (uint32_t)__builtin_ctz(queen);
        found = row == last;
        if (!found) {
            struct walk_step next = {step.used | queen, (step.rising | queen) << 1,
                                     (step.falling | queen) >> 1, 0};
            next.untried = walk->rows.open[row + 1] & ~(next.used | next.rising | next.falling);
            if (next.untried != 0) {
                walk->steps[row++] = step;
                step = next;
            }
        }
    }
    walk->steps[row] = step;
    walk->row = row;
    return found;
}
