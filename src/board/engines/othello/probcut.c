/* The lines here are fitted to searches of positions one move away from self-play games. */
#include "board/engines/othello/probcut.h"

#include "base/util.h"

/* Scores swing more as the board fills. */
static int at_stage(int amount, int empties)
{
    return amount * (74 - empties) / 100;
}

/* The standard deviation of a deep search's score about that of a shallow one. */
static int estimate_spread(int depth, int shallow, int empties)
{
    return at_stage(shallow == 0 ? 44 + 4 * depth : 30 + 7 * (depth - shallow) / 2 - shallow,
                    empties);
}

static int ending_spread(int shallow)
{
    return MAX(68 - 3 * shallow, 2 * OTHELLO_DISC);
}

/* A little under half as deep, and of the same parity, since who moves last sways a score. Near the
 * leaves the evaluation alone serves, with an allowance for that. */
static struct othello_probe probe_estimate(int depth, int empties)
{
    const int shallow = depth <= 3 ? 0 : (depth - 2) / 4 * 2 + depth % 2;
    const int spread = estimate_spread(depth, shallow, empties);
    if (shallow == 0)
        return (struct othello_probe){.gain = at_stage(depth % 2 ? 40 : 22, empties),
                                      .margin = spread * 13 / 10};
    return (struct othello_probe){.depth = shallow,
                                  .margin = spread * 13 / 10,
                                  .slack = estimate_spread(depth, 0, empties) * 2 / 3};
}

struct othello_probe othello_probe_for(enum othello_level level, int depth, int empties)
{
    /* In tenths of a standard deviation. */
    static const int caution[OTHELLO_EXACT] = {
        [OTHELLO_ROUGH] = 4, [OTHELLO_LIKELY] = 12, [OTHELLO_NEARLY_SURE] = 20};
    if (level == OTHELLO_ESTIMATE)
        return probe_estimate(depth, empties);

    const int shallow = MAX(depth - 10, 0) / 4 * 2 + depth % 2;
    return (struct othello_probe){.depth = shallow,
                                  .margin = ending_spread(shallow) * caution[level] / 10,
                                  .slack = shallow == 0 ? 0 : ending_spread(0) * 2 / 3};
}
