#include "board/games/othello.h"

enum { SIDE_MAX = 8 };

static const uint64_t inner_columns = 0x7E7E7E7E7E7E7E7E;
static const int steps[DIRECTION_COUNT] = {1, 8, 9, 7};

static uint64_t to_bits(const struct squares *set)
{
    uint64_t bits = 0;

#pragma GCC unroll 8
    for (int row = 0; row < SIDE_MAX; row++)
        bits |= (uint64_t)set->rows[row] << SIDE_MAX * row;
    return bits;
}

static void from_bits(struct squares *set, uint64_t bits)
{
#pragma GCC unroll 8
    for (int row = 0; row < SIDE_MAX; row++)
        set->rows[row] = bits >> SIDE_MAX * row & 0xFF;
}

static uint64_t square_bit(int square)
{
    return UINT64_C(1) << (SIDE_MAX * square_row(square) + square_column(square));
}

uint64_t othello_discs(const struct board_position *position, enum side side)
{
    return to_bits(&position->stones[side]);
}

static ALWAYS_INLINE uint64_t shifted(uint64_t bits, int step)
{
    return step > 0 ? bits << step : bits >> -step;
}

/* The unbroken runs of `discs` that start one step from `from`. No disc on a side edge lies within
 * a run that goes sideways, which keeps runs from wrapping round. */
static ALWAYS_INLINE uint64_t runs_from(uint64_t from, uint64_t discs, int step)
{
    const uint64_t inner = step == SIDE_MAX || step == -SIDE_MAX ? discs : discs & inner_columns;
    const uint64_t pairs = inner & shifted(inner, step);
    uint64_t run = inner & shifted(from, step);

    run |= inner & shifted(run, step);
    run |= pairs & shifted(run, 2 * step);
    return run | (pairs & shifted(run, 2 * step));
}

static uint64_t playable(const struct board_position *position, uint64_t own, uint64_t other)
{
    const uint64_t row = (UINT64_C(1) << position->width) - 1;
    const uint64_t board = row * 0x0101010101010101 >> SIDE_MAX * (SIDE_MAX - position->height);
    uint64_t ends = 0;

#pragma GCC unroll 4
    for (int i = 0; i < DIRECTION_COUNT; i++)
        ends |= shifted(runs_from(own, other, steps[i]), steps[i]) |
                shifted(runs_from(own, other, -steps[i]), -steps[i]);
    return ends & board & ~(own | other);
}

/* The squares in each direction of `steps` from the first square, and back from the last. Moved to
 * another square they wrap round, but only beyond a disc on a side edge, which ends any run. */
static const uint64_t rays_up[DIRECTION_COUNT] = {0x00000000000000FE, 0x0101010101010100,
                                                  0x8040201008040200, 0x0002040810204080};
static const uint64_t rays_down[DIRECTION_COUNT] = {0x7F00000000000000, 0x0080808080808080,
                                                    0x0040201008040201, 0x0102040810204000};

/* Along each ray, the discs before the first square that cannot be flipped, if that is our own. */
static uint64_t flips(uint64_t disc, uint64_t own, uint64_t other)
{
    const int index = __builtin_ctzll(disc);
    uint64_t flipped = 0;

#pragma GCC unroll 4
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const uint64_t stops = ~(steps[i] == SIDE_MAX ? other : other & inner_columns);
        const uint64_t up = rays_up[i] << index, down = rays_down[i] >> (63 - index);
        const uint64_t above = own & up & stops & -(up & stops);
        const uint64_t below =
            own & down & UINT64_C(1) << (63 - __builtin_clzll((down & stops) | 1));

        flipped |= (up & (above - (above != 0))) | (down & -(2 * below));
    }
    return flipped;
}

static uint64_t own_discs(const struct board_position *position)
{
    return othello_discs(position, position->turn);
}

static uint64_t other_discs(const struct board_position *position)
{
    return othello_discs(position, side_other(position->turn));
}

static void set_discs(struct board_position *position, uint64_t own, uint64_t other)
{
    from_bits(&position->stones[position->turn], own);
    from_bits(&position->stones[side_other(position->turn)], other);
}

static enum outcome outcome_of(const struct board_position *position, uint64_t own, uint64_t other)
{
    if (playable(position, other, own) != 0 || playable(position, own, other) != 0)
        return OUTCOME_ONGOING;

    const int lead = __builtin_popcountll(own) - __builtin_popcountll(other);
    if (lead == 0)
        return OUTCOME_DRAW;
    return outcome_win_for(lead > 0 ? position->turn : side_other(position->turn));
}

struct disc_counts othello_counts(const struct board_position *position)
{
    const int squares = position->width * position->height;
    const int x = __builtin_popcountll(othello_discs(position, SIDE_X));
    const int o = __builtin_popcountll(othello_discs(position, SIDE_O));

    switch (position->outcome) {
    case OUTCOME_X_WINS:
        return (struct disc_counts){squares - o, o};
    case OUTCOME_O_WINS:
        return (struct disc_counts){x, squares - x};
    case OUTCOME_DRAW:
        return (struct disc_counts){squares / 2, squares / 2};
    default:
        return (struct disc_counts){x, o};
    }
}

static bool check_size(int width, int height, struct error *err)
{
    return (width == height && (width == 8 || width == 6 || width == 4)) ||
           error_set(err, "othello is played on 8x8, 6x6 or 4x4, not on %dx%d", width, height);
}

static void set_up(struct board_position *position)
{
    const int near = position->width / 2 - 1, far = near + 1;

    squares_add(&position->stones[SIDE_O], square_at(near, near));
    squares_add(&position->stones[SIDE_X], square_at(near, far));
    squares_add(&position->stones[SIDE_X], square_at(far, near));
    squares_add(&position->stones[SIDE_O], square_at(far, far));
}

static void narrow(const struct board_position *position, struct squares *open)
{
    from_bits(open, playable(position, own_discs(position), other_discs(position)));
}

static const char *objection(const struct board_position *position, int square)
{
    const uint64_t flipped = flips(square_bit(square), own_discs(position), other_discs(position));
    return flipped == 0 ? "flips nothing" : NULL;
}

static uint64_t place(struct board_position *position, int square)
{
    uint64_t own = own_discs(position), other = other_discs(position);
    const uint64_t flipped = flips(square_bit(square), own, other);

    own |= flipped | square_bit(square);
    other ^= flipped;
    set_discs(position, own, other);
    position->outcome = outcome_of(position, own, other);
    return flipped;
}

static void lift(struct board_position *position, int square, uint64_t flipped)
{
    set_discs(position, own_discs(position) ^ (flipped | square_bit(square)),
              other_discs(position) | flipped);
}

static bool judge(struct board_position *position, struct error *err)
{
    (void)err;
    position->outcome = outcome_of(position, own_discs(position), other_discs(position));
    return true;
}

static bool recognises(int width, int height, const struct squares stones[2])
{
    const int near = width / 2 - 1;

    if (width != height || (width != 8 && width != 6))
        return false;
    for (int row = near; row <= near + 1; row++)
        if (((stones[SIDE_X].rows[row] | stones[SIDE_O].rows[row]) >> near & 3) != 3)
            return false;
    return true;
}

/* By distance from the nearest edges. */
static const int square_weights[4][4] = {{8, -2, 3, 3}, {-2, 1, 2, 2}, {3, 2, 1, 1}, {3, 2, 1, 1}};

static int worth(const struct board_position *position, enum side side)
{
    int sum = 0;

    for (int row = 0; row < position->height; row++) {
        const int *weights = square_weights[MIN(row, position->height - 1 - row)];
        for (uint32_t bits = position->stones[side].rows[row]; bits != 0; bits &= bits - 1) {
            const int column = __builtin_ctz(bits);
            sum += 1 + weights[MIN(column, position->width - 1 - column)];
        }
    }
    return sum;
}

static int leaf_points(const struct board_position *position)
{
    return worth(position, position->turn) - worth(position, side_other(position->turn));
}

static int move_points(const struct board_position *position, int move)
{
    struct board_position after = *position;

    board_position_play(&after, move);
    return -leaf_points(&after);
}

static const struct board_look look = {
    .ground = "#2f8a57",
    .lines = "#17492d",
    .stones = board_black_and_white,
    .palette = {28, 34, {16, 231, 22, 226, 217}},
    .marks_legal = true,
    .star_inset = 1.5,
    .star_side_min = SIDE_MAX,
};

const struct board_game board_game_othello = {
    .name = "othello",
    .other_name = "reversi",
    .look = &look,
    .usual_width = SIDE_MAX,
    .usual_height = SIDE_MAX,
    .check_size = check_size,
    .set_up = set_up,
    .recognises = recognises,
    .narrow = narrow,
    .objection = objection,
    .place = place,
    .lift = lift,
    .judge = judge,
    .counts = othello_counts,
    .clear_lead = 6,
    .leaf_points = leaf_points,
    .move_points = move_points,
};
