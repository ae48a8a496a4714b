#include "board/engines/inarow/state.h"

#include <string.h>

enum { CROWD_REACH = 3, FEW_EMPTIES = 16 };

void inarow_state_init(struct inarow_state *position, const struct inarow_rules *rules)
{
    inarow_board_init(&position->board, rules);
    position->side = LINE_X;
    position->recent[0] = position->recent[1] = LINE_NO_POINT;
    memset(position->crowd, 0, sizeof position->crowd);
}

/* Adds eight bytes at a time, since no sum carries. `sign` is 1, or UINT64_MAX to subtract. */
static inline void spread_crowd(struct inarow_state *position, int point, uint64_t sign)
{
    static const uint8_t weights[2 * CROWD_REACH + 1][8] = {
        {1, 0, 0, 1, 0, 0, 1},           {0, 2, 1, 2, 1, 2, 0}, {0, 1, 3, 3, 3, 1, 0},
        {1, 2, 3, CROWD_TAKEN, 3, 2, 1}, {0, 1, 3, 3, 3, 1, 0}, {0, 2, 1, 2, 1, 2, 0},
        {1, 0, 0, 1, 0, 0, 1},
    };
    uint8_t *row = &position->crowd[point - CROWD_REACH * (LINE_STRIDE + 1)];
    for (int i = 0; i <= 2 * CROWD_REACH; i++, row += LINE_STRIDE) {
        uint64_t crowd = 0;
        uint64_t weight = 0;
        memcpy(&crowd, row, sizeof crowd);
        memcpy(&weight, weights[i], sizeof weight);
        crowd += sign * weight;
        memcpy(row, &crowd, sizeof crowd);
    }
}

void inarow_state_place(struct inarow_state *position, int point, int side)
{
    struct inarow_undo unused;
    inarow_play(&position->board, point, side, &unused);
    spread_crowd(position, point, 1);
}

void inarow_state_play(struct inarow_state *position, int point, struct inarow_state_undo *undo)
{
    undo->forgotten = position->recent[1];
    position->recent[1] = position->recent[0];
    position->recent[0] = point;
    inarow_play(&position->board, point, position->side, &undo->board);
    spread_crowd(position, point, 1);
    position->side = !position->side;
}

void inarow_state_unplay(struct inarow_state *position, const struct inarow_state_undo *undo)
{
    position->side = !position->side;
    spread_crowd(position, undo->board.point, UINT64_MAX);
    inarow_unplay(&position->board, &undo->board);
    position->recent[0] = position->recent[1];
    position->recent[1] = undo->forgotten;
}

static int list_open_fours(struct inarow_board *board, int side, uint16_t *points)
{
    if (!inarow_has(board, side, THREAT_OPEN_FOUR))
        return 0;
    int listed = inarow_list(board, side, THREAT_OPEN_FOUR, points);
    int count = 0;
    for (int i = 0; i < listed; i++)
        if (!inarow_forbidden(board, points[i], side))
            points[count++] = points[i];
    return count;
}

bool inarow_state_has_open_four(struct inarow_state *position)
{
    struct inarow_board *board = &position->board;
    if (board->rules.rule != LINE_RENJU || position->side != LINE_X)
        return inarow_has(board, position->side, THREAT_OPEN_FOUR);
    uint16_t points[LINE_MAX_AREA];
    return list_open_fours(board, position->side, points) > 0;
}

/* The points where a stone keeps `attacker` from making an open four at `target`. */
static int list_spoilers(const struct inarow_board *board, int target, int attacker,
                         uint16_t *points)
{
    int count = 0;
    points[count++] = (uint16_t)target;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        if (inarow_shape_at(board, target, attacker, direction) < SHAPE_FOUR)
            continue;
        /* Only a point that would complete the four can spoil it. */
        for (int sign = -1; sign <= 1; sign += 2) {
            int step = sign * inarow_step(direction);
            int distance = 1;
            while (board->cell[target + distance * step] == attacker)
                distance++;
            int point = target + distance * step;
            if (board->cell[point] == LINE_EMPTY && distance < board->rules.length &&
                inarow_threat_if_blocked(board, target, attacker, direction, sign * distance) <
                    THREAT_OPEN_FOUR)
                points[count++] = (uint16_t)point;
        }
    }
    return count;
}

static bool contains(const uint16_t *points, int count, int point)
{
    bool found = false;
    for (int i = 0; i < count; i++)
        found |= points[i] == point;
    return found;
}

static int list_defences(const struct inarow_state *position, const uint16_t *targets,
                         int target_count, uint16_t *points)
{
    const struct inarow_board *board = &position->board;
    int side = position->side;
    uint16_t common[2 * LINE_DIRECTIONS + 1];
    int common_count = list_spoilers(board, targets[0], !side, common);

    for (int i = 1; i < target_count && common_count > 0; i++) {
        uint16_t spoilers[2 * LINE_DIRECTIONS + 1];
        int spoiler_count = list_spoilers(board, targets[i], !side, spoilers);
        int kept = 0;
        for (int j = 0; j < common_count; j++)
            if (contains(spoilers, spoiler_count, common[j]))
                common[kept++] = common[j];
        common_count = kept;
    }

    int count =
        inarow_has(board, side, THREAT_FOUR) ? inarow_list(board, side, THREAT_FOUR, points) : 0;
    for (int i = 0; i < common_count; i++)
        if (board->threat[side][common[i]] < THREAT_FOUR)
            points[count++] = common[i];
    return count;
}

static int list_by_crowd(const struct inarow_state *position, unsigned least, uint16_t *points)
{
    const struct inarow_rules *rules = &position->board.rules;
    int count = 0;
    for (int row = 0; row < rules->height; row++) {
        int end = inarow_point(rules->width, row);
        for (int point = inarow_point(0, row); point < end; point++) {
            points[count] = (uint16_t)point;
            count += position->crowd[point] - least < CROWD_TAKEN - least;
        }
    }
    return count;
}

int inarow_state_candidates(struct inarow_state *position, uint16_t *points)
{
    uint16_t targets[LINE_MAX_AREA];
    int target_count = list_open_fours(&position->board, !position->side, targets);
    if (target_count > 0)
        return list_defences(position, targets, target_count, points);

    int count = position->board.empties > FEW_EMPTIES ? list_by_crowd(position, 1, points) : 0;
    return count > 0 ? count : list_by_crowd(position, 0, points);
}
