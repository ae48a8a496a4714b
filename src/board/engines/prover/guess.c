#include "board/engines/prover/guess.h"

#include <stdlib.h>

/* These were fitted by SPSA to the nodes that wins from games took to prove. */
enum {
    FULL_PROMISE = 22,
    QUIET_COST = 6,
    LONG_SHOT_COST = 13,
    CHANGE_OF_PLAN_COST = 8,
    ATTACK_PROOF = 8,
    FULL_INTEREST = 26,
    FULL_RESOURCES = 12,
    DEFENCE_PROOF = 2,
    FORCED_WORK = 3,
};

static int promise(const struct inarow_board *board, int point, int side)
{
    static const uint8_t worth[SHAPE_COUNT] = {
        [SHAPE_ONE] = 1,          [SHAPE_CLOSED_TWO] = 2, [SHAPE_TWO] = 7,
        [SHAPE_CLOSED_THREE] = 3, [SHAPE_THREE] = 10,     [SHAPE_FOUR] = 4,
        [SHAPE_OPEN_FOUR] = 16,
    };
    int sum = 0;

    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        sum += worth[inarow_shape_at(board, point, side, direction)];
    return sum;
}

int prover_guess_interest(const struct inarow_board *board, int point)
{
    return promise(board, point, LINE_X) + promise(board, point, LINE_O);
}

static bool follows_up(const struct inarow_board *board, int point, int side, int last)
{
    const int down = inarow_row(point) - inarow_row(last);
    const int distance = MAX(abs(down), abs(inarow_column(point) - inarow_column(last)));

    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        if (abs(point - last) == distance * inarow_step(direction))
            return distance < board->rules.length &&
                   inarow_shape_at(board, point, side, direction) >= SHAPE_CLOSED_TWO;
    return false;
}

struct branch prover_guess_attack(const struct inarow_board *board, int point, int side, int last,
                                  bool long_shot)
{
    int cost = MAX(FULL_PROMISE - promise(board, point, side), 0) * 3 / 4;

    if (board->threat[side][point] < THREAT_THREE)
        cost += QUIET_COST;
    if (long_shot)
        cost += LONG_SHOT_COST;
    if (last != LINE_NO_POINT && !follows_up(board, point, side, last))
        cost += CHANGE_OF_PLAN_COST;
    return (struct branch){(uint16_t)point, (uint16_t)cost, verdict_open(ATTACK_PROOF, 1)};
}

int prover_guess_resources(const struct inarow_board *board, int side)
{
    return inarow_count(board, side, THREAT_THREE) + inarow_count(board, side, THREAT_FOUR) +
           3 * inarow_count(board, side, THREAT_DOUBLE_THREE);
}

struct branch prover_guess_defence(const struct inarow_board *board, int point, int resources)
{
    const int dullness = MAX(FULL_INTEREST - prover_guess_interest(board, point), 0);
    const int proof = DEFENCE_PROOF + MAX(FULL_RESOURCES - resources, 0) / 2;
    const int disproof = 1 + dullness * dullness / 32 + 2 * resources;

    return (struct branch){(uint16_t)point, 0, verdict_open(proof, disproof)};
}

struct branch prover_guess_forced(int move)
{
    return (struct branch){(uint16_t)move, 0, verdict_open(FORCED_WORK, FORCED_WORK)};
}
