#include "board/engines/inarow/history.h"

#include <stdlib.h>

#include "base/util.h"

enum { HISTORY_MAX = 512, LEAST_ERROR_DEPTH = 8, FULL_ERROR_DEPTH = 128 };

/* The nearer an entry is to its limit, the less it moves that way. */
static void nudge(int16_t *entry, int change)
{
    *entry = (int16_t)(*entry + change - *entry * abs(change) / HISTORY_MAX);
}

void inarow_history_note_cut(struct inarow_history *history, const struct inarow_state *position,
                             int point, const uint16_t *failed, int failed_count, int depth)
{
    int16_t *cuts = history->cuts[position->side];
    const int change = MIN(depth, HISTORY_MAX / 2);
    history->replies[position->side][position->recent[0]] = (uint16_t)point;
    nudge(&cuts[point], change);
    for (int i = 0; i < failed_count; i++)
        nudge(&cuts[failed[i]], -change / 2);
}

void inarow_history_note_error(struct inarow_history *history, const struct inarow_state *position,
                               int error, int depth)
{
    const int weighted = error * MAX(depth, LEAST_ERROR_DEPTH) / FULL_ERROR_DEPTH;
    const int change = MIN(MAX(weighted, -HISTORY_MAX / 4), HISTORY_MAX / 4);
    for (int age = 0; age < 2; age++)
        nudge(&history->errors[position->side][age][position->recent[age]], change);
}
