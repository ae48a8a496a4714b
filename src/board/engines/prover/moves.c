#include "board/engines/prover/moves.h"

#include "board/engines/prover/fours.h"
#include "board/engines/prover/guess.h"

/* A set of points. With LINE_STRIDE of 32, each word is a row. */
struct zone {
    uint32_t rows[LINE_POINTS / LINE_STRIDE];
};

static void zone_add(struct zone *zone, int point)
{
    zone->rows[point / LINE_STRIDE] |= UINT32_C(1) << point % LINE_STRIDE;
}

static bool zone_has(const struct zone *zone, int point)
{
    return (zone->rows[point / LINE_STRIDE] >> point % LINE_STRIDE & 1) != 0;
}

static int zone_list(const struct zone *zone, uint16_t *points)
{
    int count = 0;
    for (int row = 0; row < (int)COUNT(zone->rows); row++)
        for (uint32_t bits = zone->rows[row]; bits != 0; bits &= bits - 1)
            points[count++] = (uint16_t)(row * LINE_STRIDE + __builtin_ctz(bits));
    return count;
}

static void zone_add_threats(struct zone *zone, const struct inarow_board *board, int side,
                             enum inarow_threat least)
{
    uint16_t points[LINE_MAX_AREA];
    const int count = inarow_has(board, side, least) ? inarow_list(board, side, least, points) : 0;

    for (int i = 0; i < count; i++)
        zone_add(zone, points[i]);
}

static int list_empty(const struct inarow_board *board, uint16_t *points)
{
    int count = 0;
    for (int row = 0; row < board->rules.height; row++)
        for (int point = inarow_point(0, row); point < inarow_point(board->rules.width, row);
             point++)
            if (board->cell[point] == LINE_EMPTY)
                points[count++] = (uint16_t)point;
    return count;
}

static bool is_symmetric(const struct prover *prover, int symmetry)
{
    const struct inarow_board *board = &prover->board;

    for (int point = inarow_point(0, 0); point < inarow_point(0, board->rules.height); point++)
        if (board->cell[point] < LINE_EMPTY &&
            board->cell[prover_mirror(prover, symmetry, point)] != board->cell[point])
            return false;
    return true;
}

/* Of the points that the position cannot tell apart, keeps the first. */
static int drop_mirror_images(const struct prover *prover, uint16_t *points, int count)
{
    for (int symmetry = 1; symmetry < board_symmetry_count(prover->root); symmetry++) {
        if (!is_symmetric(prover, symmetry))
            continue;
        int kept = 0;
        for (int i = 0; i < count; i++)
            if (prover_mirror(prover, symmetry, points[i]) >= points[i])
                points[kept++] = points[i];
        count = kept;
    }
    return count;
}

int prover_moves_all(struct prover *prover, int side, struct branch *branches)
{
    struct inarow_board *board = &prover->board;
    const int resources = prover_guess_resources(board, !side);
    uint16_t points[LINE_MAX_AREA];
    int total = list_empty(board, points), count = 0;

    if (prover_may_be_symmetric(prover))
        total = drop_mirror_images(prover, points, total);

    /* Where overlines win, a stone never harms its owner, so one on no open row is the worst. */
    const bool skip_dead = board->rules.rule == LINE_FREESTYLE;
    for (int i = 0; i < total; i++) {
        if ((skip_dead && board->shapes[points[i]] == 0) ||
            inarow_forbidden(board, points[i], side))
            continue;
        branches[count++] = side == prover->attacker
                                ? prover_guess_attack(board, points[i], side, LINE_NO_POINT, false)
                                : prover_guess_defence(board, points[i], resources);
    }
    if (count == 0)
        branches[count++] = prover_guess_forced(skip_dead && total > 0 ? points[0] : PROOF_PASS);
    return count;
}

int prover_moves_by_interest(struct prover *prover, int side, struct branch *branches)
{
    struct inarow_board *board = &prover->board;
    const int block = inarow_find(board, !side, THREAT_FIVE);

    if (block != LINE_NO_POINT && !inarow_forbidden(board, block, side)) {
        branches[0] = prover_guess_forced(block);
        return 1;
    }

    const int count = prover_moves_all(prover, side, branches);
    for (int i = 1; i < count; i++) {
        const struct branch branch = branches[i];
        const int interest = prover_guess_interest(board, branch.move);
        int place = i;
        for (; place > 0 && prover_guess_interest(board, branches[place - 1].move) < interest;
             place--)
            branches[place] = branches[place - 1];
        branches[place] = branch;
    }
    return count;
}

static bool has_shape(const struct inarow_board *board, int point, int side,
                      enum inarow_shape least)
{
    const unsigned ones = 0x1111, shapes = inarow_shapes(board, point, side);
    return ((shapes | ((shapes & 7 * ones) + (8 - least) * ones)) & 8 * ones) != 0;
}

/* Adds the points that would give the four at `four` a three or a second four as well. */
static void add_helpers(struct zone *zone, const struct inarow_board *board, int four, int side)
{
    for (int ray = 0; ray < 2 * LINE_DIRECTIONS; ray++) {
        const int direction = ray / 2;
        const int step = ray % 2 == 0 ? inarow_step(direction) : -inarow_step(direction);
        if (inarow_shape_at(board, four, side, direction) != SHAPE_TWO)
            continue;
        for (int i = 1, point = four + step; i < board->rules.length - 1; i++, point += step) {
            if (board->cell[point] == LINE_EMPTY)
                zone_add(zone, point);
            else if (board->cell[point] != side)
                break;
        }
    }
}

int prover_moves_attacks(struct prover *prover, int last, struct branch *branches)
{
    struct inarow_board *board = &prover->board;
    const int side = prover->attacker;
    uint16_t points[LINE_MAX_AREA];
    struct zone zone = {{0}};

    const int fours = inarow_list(board, side, THREAT_FOUR, points);
    for (int i = 0; i < fours; i++)
        add_helpers(&zone, board, points[i], side);

    const int total = list_empty(board, points);
    int count = 0;
    for (int i = 0; i < total; i++) {
        const int point = points[i];
        const bool likely =
            has_shape(board, point, side, SHAPE_CLOSED_THREE) || zone_has(&zone, point);
        if ((likely || (fours > 0 && has_shape(board, point, side, SHAPE_TWO))) &&
            !inarow_forbidden(board, point, side))
            branches[count++] = prover_guess_attack(board, point, side, last, !likely);
    }
    return count;
}

/* Whether x's point is allowed only because one of its threes is false. */
static bool has_false_three(const struct inarow_board *board, int point, int side)
{
    int threes = 0;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        threes += inarow_shape_at(board, point, side, direction) == SHAPE_THREE;
    return threes >= 2 && side == LINE_X && board->rules.rule == LINE_RENJU;
}

/* Adds the points where one more stone of the defender could spoil the chain of `count` moves: its
 * own points, the fives at its end, and those that would turn a block into a four. Returns false if
 * the chain rests on what renju forbids, which a stone anywhere may change. */
static bool add_spoilers(struct zone *zone, struct prover *prover, int count)
{
    const struct inarow_board *board = &prover->board;
    const int attacker = prover->attacker, defender = prover->defender;
    bool bounded = true;

    zone_add_threats(zone, board, defender, THREAT_FOUR);
    for (int ply = 0; ply < count; ply++) {
        const int point = prover->chain[ply];
        zone_add(zone, point);
        if (ply % 2 == 0) {
            bounded = bounded && !has_false_three(board, point, attacker);
            prover_play(prover, point, attacker);
            continue;
        }
        const struct inarow_undo *undo = prover_play(prover, point, defender);
        for (int i = 0; i < undo->count; i++)
            if (has_shape(board, undo->changes[i].point, defender, SHAPE_FOUR))
                zone_add(zone, undo->changes[i].point);
    }
    zone_add_threats(zone, board, attacker, THREAT_FIVE);
    bounded = bounded && inarow_count(board, attacker, THREAT_FIVE) > 1;
    while (count > 0)
        prover_unplay(prover, prover->chain[--count]);
    return bounded;
}

int prover_moves_defences(struct prover *prover, int limit, int *plies, struct branch *branches)
{
    struct inarow_board *board = &prover->board;
    const int side = prover->defender;
    uint16_t points[LINE_MAX_AREA];
    struct zone zone = {{0}};
    const int total = add_spoilers(&zone, prover, *plies - 2) ? zone_list(&zone, points)
                                                              : list_empty(board, points);
    int count = 0;

    for (int i = 0; i < total; i++) {
        const int point = points[i];
        if (inarow_forbidden(board, point, side))
            continue;
        prover_play(prover, point, side);
        const int win = prover_fours_quick(prover, prover->attacker, limit);
        const int resources = prover_guess_resources(board, prover->attacker);
        prover_unplay(prover, point);
        if (win == 0)
            branches[count++] = prover_guess_defence(board, point, resources);
        *plies = MAX(*plies, win);
    }
    return count;
}
