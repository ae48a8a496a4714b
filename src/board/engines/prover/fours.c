#include "board/engines/prover/fours.h"

enum { QUICK_PLIES = 15 };

struct hunt {
    struct prover *prover;
    int side;
    bool complete;
};

/* Whether a stone at `point` would give a three to a four nearby. */
static bool meets_four(const struct inarow_board *board, int point, int side, int step)
{
    for (int i = 1; i < board->rules.length - 1; i++) {
        point += step;
        if (board->threat[side][point] >= THREAT_FOUR)
            return true;
        if (board->cell[point] != LINE_EMPTY && board->cell[point] != side)
            return false;
    }
    return false;
}

/* Whether the first gap beyond o's stone at `point` may be forbidden to x. */
static bool meets_foul(const struct inarow_board *board, int point, int step)
{
    do
        point += step;
    while (board->cell[point] == LINE_O);

    const enum inarow_threat threat = board->threat[LINE_X][point];
    return threat != THREAT_NONE && threat != THREAT_THREE && threat != THREAT_FOUR;
}

/* Most fours are dead ends, and this sees it without playing them. */
static bool leads_on(const struct inarow_board *board, int point, int side)
{
    const bool fouls = side == LINE_O && board->rules.rule == LINE_RENJU;

    if (board->threat[side][point] > THREAT_FOUR)
        return true;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        const enum inarow_shape shape = inarow_shape_at(board, point, side, direction);
        const int step = inarow_step(direction);
        if (shape == SHAPE_CLOSED_THREE ||
            (shape == SHAPE_TWO &&
             (meets_four(board, point, side, step) || meets_four(board, point, side, -step))) ||
            (shape == SHAPE_FOUR && fouls &&
             (meets_foul(board, point, step) || meets_foul(board, point, -step))))
            return true;
    }
    return false;
}

static bool builds_on(const struct inarow_board *board, const struct inarow_change *change,
                      int side)
{
    return board->threat[side][change->point] >= THREAT_FOUR &&
           inarow_shape_at(board, change->point, side, change->direction) >= SHAPE_THREE;
}

/* Moves `point` up past the weaker threats before it. */
static void insert(uint16_t *points, int count, int point, const uint8_t *threat)
{
    for (; count > 0 && threat[points[count - 1]] < threat[point]; count--)
        points[count] = points[count - 1];
    points[count] = (uint16_t)point;
}

static bool is_among(const uint16_t *points, int count, int point)
{
    for (int i = 0; i < count; i++)
        if (points[i] == point)
            return true;
    return false;
}

/* Those in line with the `last` four come first. With no last four, all are wanted. */
static int list_fours(const struct hunt *hunt, const struct inarow_undo *last, uint16_t *points)
{
    const struct inarow_board *board = &hunt->prover->board;
    const uint8_t *threat = board->threat[hunt->side];
    int near = 0;

    if (last != NULL && !inarow_has(board, hunt->side, THREAT_OPEN_FOUR)) {
        for (int i = 0; i < last->count; i++)
            if (builds_on(board, &last->changes[i], hunt->side))
                insert(points, near++, last->changes[i].point, threat);
        if (!hunt->complete)
            return near;
    }

    uint16_t all[LINE_MAX_AREA];
    const int total = inarow_list(board, hunt->side, THREAT_FOUR, all);
    int far = 0;
    for (int i = 0; i < total; i++)
        if (!is_among(points, near, all[i]))
            insert(points + near, far++, all[i], threat);
    return near + far;
}

static int extend(const struct hunt *hunt, const struct inarow_undo *last, int ply, int limit);

static int try_four(const struct hunt *hunt, int point, bool forced, int ply, int limit)
{
    struct prover *prover = hunt->prover;
    struct inarow_board *board = &prover->board;
    const int side = hunt->side;
    int plies = 0;

    if (inarow_forbidden(board, point, side))
        return 0;
    prover->chain[ply] = (uint16_t)point;
    if (board->threat[side][point] == THREAT_OPEN_FOUR)
        return LAST_FOUR_PLIES;

    const struct inarow_undo *undo = prover_play(prover, point, side);
    const int block = inarow_completion(board, point, side);
    if (inarow_forbidden(board, block, !side)) {
        plies = LAST_FOUR_PLIES;
    } else if (limit >= LAST_FOUR_PLIES + 2) {
        prover->chain[ply + 1] = (uint16_t)block;
        prover_play(prover, block, !side);
        plies = extend(hunt, forced ? NULL : undo, ply + 2, limit_after(limit, 2));
        plies += plies > 0 ? 2 : 0;
        prover_unplay(prover, block);
    }
    prover_unplay(prover, point);
    return plies;
}

static int try_each(const struct hunt *hunt, const struct inarow_undo *last, int ply, int limit)
{
    uint16_t *points = prover_level(hunt->prover, hunt->side)->fours;
    const int count = list_fours(hunt, last, points);
    int plies = 0;

    for (int i = 0; i < count && plies == 0; i++)
        if (hunt->complete || leads_on(&hunt->prover->board, points[i], hunt->side))
            plies = try_four(hunt, points[i], false, ply, limit);
    return plies;
}

/* Independent fours can be played in any order, so without the table the work is factorial. */
static int try_each_once(const struct hunt *hunt, const struct inarow_undo *last, int ply,
                         int limit)
{
    struct prover *prover = hunt->prover;
    const uint64_t key = prover_key(prover, prover->board.hash, hunt->side, ENTRY_NO_FOURS);
    const uint64_t start = prover->meter.nodes;
    uint64_t failed_within = 0;

    if (prover_meter_halted(&prover->meter) ||
        (prover_table_get(&prover->table, key, &failed_within) && (int)failed_within >= limit))
        return 0;
    const int plies = try_each(hunt, last, ply, limit);
    if (plies == 0 && !prover_meter_halted(&prover->meter))
        prover_table_put(&prover->table, key, (uint64_t)limit, prover->meter.nodes - start);
    return plies;
}

static int extend(const struct hunt *hunt, const struct inarow_undo *last, int ply, int limit)
{
    const struct inarow_board *board = &hunt->prover->board;
    const int side = hunt->side;

    if (limit < LAST_FOUR_PLIES || !inarow_has(board, side, THREAT_FOUR))
        return 0;
    if (inarow_has(board, !side, THREAT_FIVE)) {
        const int block = inarow_find(board, !side, THREAT_FIVE);
        if (inarow_count(board, !side, THREAT_FIVE) > 1 || board->threat[side][block] < THREAT_FOUR)
            return 0;
        return try_four(hunt, block, true, ply, limit);
    }
    return hunt->complete ? try_each_once(hunt, last, ply, limit)
                          : try_each(hunt, last, ply, limit);
}

int prover_fours_complete(struct prover *prover, int limit)
{
    const int plies = prover_fours_quick(prover, prover->attacker, limit);

    return plies > 0 ? plies
                     : extend(&(struct hunt){prover, prover->attacker, true}, NULL, 0, limit);
}

int prover_fours_quick(struct prover *prover, int side, int limit)
{
    return extend(&(struct hunt){prover, side, false}, NULL, 0, MIN(limit, QUICK_PLIES));
}
