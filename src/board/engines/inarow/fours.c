#include "board/engines/inarow/fours.h"

#include <stddef.h>

enum { QUICK_PLIES = 21 };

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
static int list_fours(const struct inarow_fours *search, const struct inarow_undo *last,
                      uint16_t *points)
{
    const struct inarow_board *board = search->board;
    const uint8_t *threat = board->threat[search->side];
    int near = 0;

    if (last != NULL && !inarow_has(board, search->side, THREAT_OPEN_FOUR)) {
        for (int i = 0; i < last->count; i++)
            if (builds_on(board, &last->changes[i], search->side))
                insert(points, near++, last->changes[i].point, threat);
        if (search->memo == NULL)
            return near;
    }

    uint16_t all[LINE_MAX_AREA];
    const int total = inarow_list(board, search->side, THREAT_FOUR, all);
    int far = 0;
    for (int i = 0; i < total; i++)
        if (!is_among(points, near, all[i]))
            insert(points + near, far++, all[i], threat);
    return near + far;
}

static int extend(const struct inarow_fours *search, const struct inarow_undo *last, int ply,
                  int limit);

/* A four that was `forced` was not chosen for its place, so the next one may be anywhere. */
static int try_four(const struct inarow_fours *search, int point, bool forced, int ply, int limit)
{
    struct inarow_board *board = search->board;
    const int side = search->side;
    struct inarow_undo attack, defence;
    int plies = 0;

    if (inarow_forbidden(board, point, side))
        return 0;
    search->chain[ply] = (uint16_t)point;
    if (board->threat[side][point] == THREAT_OPEN_FOUR)
        return LAST_FOUR_PLIES;

    ++*search->nodes;
    inarow_play(board, point, side, &attack);
    const int block = inarow_completion(board, point, side);
    if (inarow_forbidden(board, block, !side)) {
        plies = LAST_FOUR_PLIES;
    } else if (limit >= LAST_FOUR_PLIES + 2) {
        search->chain[ply + 1] = (uint16_t)block;
        ++*search->nodes;
        inarow_play(board, block, !side, &defence);
        plies = extend(search, forced ? NULL : &attack, ply + 2,
                       limit == FOURS_NO_LIMIT ? limit : limit - 2);
        plies += plies > 0 ? 2 : 0;
        inarow_unplay(board, &defence);
    }
    inarow_unplay(board, &attack);
    return plies;
}

static int try_each(const struct inarow_fours *search, const struct inarow_undo *last, int ply,
                    int limit)
{
    uint16_t points[LINE_MAX_AREA];
    const int count = list_fours(search, last, points);
    int plies = 0;

    for (int i = 0; i < count && plies == 0; i++)
        if (search->memo != NULL || leads_on(search->board, points[i], search->side))
            plies = try_four(search, points[i], false, ply, limit);
    return plies;
}

static int try_each_once(const struct inarow_fours *search, const struct inarow_undo *last, int ply,
                         int limit)
{
    const struct inarow_fours_memo *memo = search->memo;
    const uint64_t start = *search->nodes;

    if (memo->skips(memo->context, limit))
        return 0;
    const int plies = try_each(search, last, ply, limit);
    if (plies == 0)
        memo->failed(memo->context, limit, *search->nodes - start);
    return plies;
}

/* The four that also blocks the other side's, or LINE_NO_POINT. */
static int counter_four(const struct inarow_board *board, int side)
{
    const int block = inarow_find(board, !side, THREAT_FIVE);
    const bool saves = inarow_count(board, !side, THREAT_FIVE) == 1;

    return saves && board->threat[side][block] >= THREAT_FOUR ? block : LINE_NO_POINT;
}

static int extend(const struct inarow_fours *search, const struct inarow_undo *last, int ply,
                  int limit)
{
    const struct inarow_board *board = search->board;

    if (limit < LAST_FOUR_PLIES || !inarow_has(board, search->side, THREAT_FOUR))
        return 0;
    if (inarow_has(board, !search->side, THREAT_FIVE)) {
        const int block = counter_four(board, search->side);
        return block != LINE_NO_POINT ? try_four(search, block, true, ply, limit) : 0;
    }
    return search->memo != NULL ? try_each_once(search, last, ply, limit)
                                : try_each(search, last, ply, limit);
}

int inarow_fours_win(const struct inarow_fours *search, int limit)
{
    return extend(search, NULL, 0, limit);
}

int inarow_fours_win_from(const struct inarow_fours *search, int point, int limit)
{
    const struct inarow_board *board = search->board;
    const int side = search->side;

    if (limit < LAST_FOUR_PLIES || board->threat[side][point] < THREAT_FOUR ||
        (inarow_has(board, !side, THREAT_FIVE) && point != counter_four(board, side)))
        return 0;
    return try_four(search, point, true, 0, limit);
}

int inarow_fours_quick_win(struct inarow_board *board, int side, uint64_t *nodes)
{
    uint16_t chain[QUICK_PLIES];

    return inarow_fours_win(&(struct inarow_fours){board, side, nodes, chain, NULL}, QUICK_PLIES);
}
