#include "board/engines/inarow/fours.h"

enum { MAX_TRIES = 200, OPEN_FOUR_PLIES = 3 };

struct hunt {
    struct inarow_board *board;
    int side;
    int tries;
    bool traps; /* The defender has forbidden points, so that any four might win. */
};

/* A four is worth trying if it also leaves a further four to play. */
static bool is_promising(const struct hunt *hunt, int point)
{
    enum { EACH = 0x1111 };
    unsigned shapes = inarow_shapes(hunt->board, point, hunt->side);
    unsigned strong = (shapes + (8 - SHAPE_CLOSED_THREE) * EACH) & 8 * EACH;
    return hunt->traps || (strong & (strong - 1)) != 0;
}

/* Or if it leaves an open two, of which another four would make a three. */
static bool prepares_four_three(const struct hunt *hunt, int point)
{
    const struct inarow_board *board = hunt->board;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        if (inarow_shape_at(board, point, hunt->side, direction) != SHAPE_TWO)
            continue;
        for (int distance = -3; distance <= 3; distance++) {
            int other = point + distance * inarow_step(direction);
            if (distance != 0 && board->threat[hunt->side][other] >= THREAT_FOUR)
                return true;
        }
    }
    return false;
}

static int try_four(struct hunt *hunt, int point, int plies_left);

/* Goes on after the four in `attack` has been blocked at `block`. */
static int follow_up(struct hunt *hunt, const struct inarow_undo *attack, int block, int plies_left)
{
    struct inarow_board *board = hunt->board;
    int side = hunt->side;

    if (inarow_has(board, !side, THREAT_FIVE)) {
        int forced = inarow_completion(board, block, !side);
        bool keeps_attacking = inarow_count(board, !side, THREAT_FIVE) == 1 &&
                               board->threat[side][forced] >= THREAT_FOUR;
        return keeps_attacking ? try_four(hunt, forced, plies_left) : 0;
    }
    if (inarow_has(board, side, THREAT_OPEN_FOUR) &&
        !inarow_forbidden(board, inarow_find(board, side, THREAT_OPEN_FOUR), side))
        return OPEN_FOUR_PLIES;

    for (int i = 0; i < attack->count; i++) {
        const struct inarow_change *change = &attack->changes[i];
        if (board->threat[side][change->point] < THREAT_FOUR ||
            inarow_shape_at(board, change->point, side, change->direction) < SHAPE_CLOSED_THREE ||
            !is_promising(hunt, change->point))
            continue;
        int plies = try_four(hunt, change->point, plies_left);
        if (plies > 0)
            return plies;
    }
    return 0;
}

static int try_four(struct hunt *hunt, int point, int plies_left)
{
    struct inarow_board *board = hunt->board;
    int side = hunt->side;
    if (plies_left < OPEN_FOUR_PLIES + 2 || hunt->tries >= MAX_TRIES ||
        inarow_forbidden(board, point, side))
        return 0;
    hunt->tries++;
    if (board->threat[side][point] == THREAT_OPEN_FOUR)
        return OPEN_FOUR_PLIES;

    struct inarow_undo attack;
    struct inarow_undo defence;
    int plies = OPEN_FOUR_PLIES;
    inarow_play(board, point, side, &attack);
    int block = inarow_completion(board, point, side);
    if (!inarow_forbidden(board, block, !side)) {
        inarow_play(board, block, !side, &defence);
        plies = follow_up(hunt, &attack, block, plies_left - 2);
        plies += plies > 0 ? 2 : 0;
        inarow_unplay(board, &defence);
    }
    inarow_unplay(board, &attack);
    return plies;
}

int inarow_fours_quick_win(struct inarow_board *board, int side, uint64_t *nodes)
{
    if (!inarow_has(board, side, THREAT_FOUR))
        return 0;

    struct hunt hunt = {board, side, .traps = board->rules.rule == LINE_RENJU && side == LINE_O};
    uint16_t points[LINE_MAX_AREA];
    int count = inarow_list(board, side, THREAT_FOUR, points);
    int plies = 0;
    for (int i = 0; i < count && plies == 0; i++)
        if (board->threat[side][points[i]] > THREAT_FOUR)
            plies = try_four(&hunt, points[i], FOURS_MAX_PLIES);
    for (int i = 0; i < count && plies == 0; i++)
        if (board->threat[side][points[i]] == THREAT_FOUR &&
            (is_promising(&hunt, points[i]) || prepares_four_three(&hunt, points[i])))
            plies = try_four(&hunt, points[i], FOURS_MAX_PLIES);
    *nodes += (uint64_t)hunt.tries;
    return plies;
}
