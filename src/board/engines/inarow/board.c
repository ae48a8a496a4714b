#include "board/engines/inarow/board.h"

#include <string.h>

#include "base/util.h"
#include "board/engines/inarow/window.h"

/* A point that sees a new stone: where it lies, and what a stone of x adds to its window. */
struct neighbour {
    int16_t offset;
    uint16_t direction;
    uint32_t x_stone;
};

/* `neighbours` is sorted by distance, up to one step beyond WINDOW_REACH.
 * Each NAME_shapes gives for a window x's shape, and o's above it.
 * plain_threats and renju_black_threats give the threat for inarow_shapes(). */
#include "board/engines/inarow/shapes.inc"

enum { BOTH_SHAPES = SHAPE_MASK << 16 | SHAPE_MASK };

static const uint64_t tally_unit[THREAT_COUNT] = {
    [THREAT_THREE] = 1,
    [THREAT_DOUBLE_THREE] = UINT64_C(1) << LINE_TALLY_BITS,
    [THREAT_FOUR] = UINT64_C(1) << 2 * LINE_TALLY_BITS,
    [THREAT_FOUR_THREE] = UINT64_C(1) << 3 * LINE_TALLY_BITS,
    [THREAT_OPEN_FOUR] = UINT64_C(1) << 4 * LINE_TALLY_BITS,
    [THREAT_FIVE] = UINT64_C(1) << 5 * LINE_TALLY_BITS,
};

static struct inarow_strip read_strip(const struct inarow_board *board, int point, int side,
                                      int direction)
{
    struct inarow_strip strip = {.length = board->rules.length, .rule = ROW_AT_LEAST};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 1; i < strip.length; i++) {
            int cell = board->cell[point + sign * i * inarow_step(direction)];
            uint64_t bit = UINT64_C(1) << (STRIP_CENTRE + sign * i);
            if (cell == side)
                strip.own |= bit;
            else if (cell == LINE_EMPTY)
                strip.empty |= bit;
            else
                break;
        }
    }
    return strip;
}

/* Both sides' shapes along one line, packed like an entry of the tables. */
static unsigned compute_pair(const struct inarow_board *board, int point, int direction)
{
    return inarow_strip_shape(read_strip(board, point, LINE_X, direction)) |
           inarow_strip_shape(read_strip(board, point, LINE_O, direction)) << SHAPE_BITS;
}

static inline uint32_t with_pair(uint32_t shapes, int direction, unsigned pair)
{
    uint32_t spread = (pair | pair << (16 - SHAPE_BITS)) & BOTH_SHAPES;
    int shift = SHAPE_BITS * direction;
    return (shapes & ~((uint32_t)BOTH_SHAPES << shift)) | spread << shift;
}

/* Sets the top bit of each of the eight shapes that is SHAPE_THREE or more. */
static inline uint32_t threes_or_better(uint32_t shapes)
{
    const uint32_t each = 0x11111111;
    return (shapes + (8 - SHAPE_THREE) * each) & 8 * each;
}

static inline void set_shapes(struct inarow_board *board, int point, uint32_t shapes)
{
    board->shapes[point] = shapes;
    for (int side = 0; side < 2; side++) {
        uint8_t threat = board->threat_table[side][inarow_shapes(board, point, side)];
        board->tally[side] += tally_unit[threat] - tally_unit[board->threat[side][point]];
        board->threat[side][point] = threat;
    }
}

static uint32_t bare_half(const struct inarow_board *board, int point, int step)
{
    int room = 0;
    while (room < WINDOW_REACH && board->cell[point + (room + 1) * step] != LINE_WALL)
        room++;
    return window_bare_half(room);
}

static void init_point(struct inarow_board *board, int point)
{
    uint32_t shapes = 0;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        int step = inarow_step(direction);
        uint32_t window =
            window_join(bare_half(board, point, -step), bare_half(board, point, step));
        board->window[point][direction] = window;
        shapes = with_pair(shapes, direction,
                           board->shape_table != NULL ? board->shape_table[window]
                                                      : compute_pair(board, point, direction));
    }
    set_shapes(board, point, shapes);
}

static const uint8_t *shape_table_for(const struct inarow_rules *rules)
{
    if (rules->rule != LINE_FREESTYLE)
        return rules->rule == LINE_RENJU ? renju_shapes : standard_shapes;
    const uint8_t *const by_length[] = {
        [3] = three_shapes, [4] = four_shapes, [5] = freestyle_shapes};
    return rules->length < (int)COUNT(by_length) ? by_length[rules->length] : NULL;
}

void inarow_board_init(struct inarow_board *board, const struct inarow_rules *rules)
{
    memset(board, 0, sizeof *board);
    board->rules = *rules;
    board->empties = rules->width * rules->height;
    board->shape_table = shape_table_for(rules);
    board->threat_table[LINE_X] = rules->rule == LINE_RENJU ? renju_black_threats : plain_threats;
    board->threat_table[LINE_O] = plain_threats;
    memset(board->cell, LINE_WALL, sizeof board->cell);
    for (int row = 0; row < rules->height; row++)
        memset(&board->cell[inarow_point(0, row)], LINE_EMPTY, (size_t)rules->width);
    for (int row = 0; row < rules->height; row++)
        for (int column = 0; column < rules->width; column++)
            init_point(board, inarow_point(column, row));
}

static inline struct inarow_change remember(const struct inarow_board *board, int point,
                                            int direction)
{
    return (struct inarow_change){
        .point = (uint16_t)point,
        .direction = (uint8_t)direction,
        .threat = {board->threat[LINE_X][point], board->threat[LINE_O][point]},
        .shapes = board->shapes[point],
        .window = board->window[point][direction],
    };
}

static void update_by_computing(struct inarow_board *board, struct inarow_undo *undo)
{
    undo->count = 0;
    for (int ray = 0; ray < 2 * LINE_DIRECTIONS; ray++) {
        int direction = ray / 2;
        int step = ray % 2 == 0 ? inarow_step(direction) : -inarow_step(direction);
        int point = undo->point + step;
        for (int i = 1; i < board->rules.length && board->cell[point] != LINE_WALL; i++) {
            if (board->cell[point] == LINE_EMPTY) {
                undo->changes[undo->count++] = remember(board, point, direction);
                unsigned pair = compute_pair(board, point, direction);
                set_shapes(board, point, with_pair(board->shapes[point], direction, pair));
            }
            point += step;
        }
    }
}

static void update_by_table(struct inarow_board *restrict board, struct inarow_undo *restrict undo,
                            int side)
{
    int reach = board->rules.length - (board->rules.rule == LINE_FREESTYLE);
    const uint8_t *cells = &board->cell[undo->point];

    /* Which points are empty is unpredictable, so they are gathered without a branch. */
    uint64_t empty = 0;
    for (int i = 2 * LINE_DIRECTIONS * reach - 1; i >= 0; i--)
        empty = 2 * empty + (cells[neighbours[i].offset] == LINE_EMPTY);

    /* A threat changes only where this line has or had a three or better, which is seldom. */
    uint16_t sharp[2 * LINE_DIRECTIONS * (WINDOW_REACH + 1) + 1];
    uint16_t *sharp_end = sharp;
    const uint8_t *shape_table = board->shape_table;
    struct inarow_change *change = undo->changes;
    for (int centre = undo->point; empty != 0; empty &= empty - 1, change++) {
        const struct neighbour *neighbour = &neighbours[__builtin_ctzll(empty)];
        int point = centre + neighbour->offset;
        int direction = neighbour->direction;
        *change = remember(board, point, direction);
        uint32_t window = change->window + (neighbour->x_stone << side);
        uint32_t shapes = with_pair(change->shapes, direction, shape_table[window]);
        board->window[point][direction] = window;
        board->shapes[point] = shapes;
        *sharp_end = (uint16_t)point;
        sharp_end += ((threes_or_better(shapes) | threes_or_better(change->shapes)) >>
                          (SHAPE_BITS * direction) &
                      BOTH_SHAPES) != 0;
    }
    undo->count = (int)(change - undo->changes);
    for (const uint16_t *point = sharp; point < sharp_end; point++)
        set_shapes(board, *point, board->shapes[*point]);
}

void inarow_play(struct inarow_board *board, int point, int side, struct inarow_undo *undo)
{
    undo->point = point;
    for (int each = 0; each < 2; each++) {
        undo->tally[each] = board->tally[each];
        undo->threat[each] = board->threat[each][point];
        board->tally[each] -= tally_unit[undo->threat[each]];
        board->threat[each][point] = THREAT_NONE;
    }
    board->cell[point] = (uint8_t)side;
    board->hash ^= inarow_stone_hash(point, side);
    board->empties--;
    if (board->shape_table != NULL)
        update_by_table(board, undo, side);
    else
        update_by_computing(board, undo);
}

void inarow_unplay(struct inarow_board *board, const struct inarow_undo *undo)
{
    const struct inarow_change *end = undo->changes + undo->count;
    for (const struct inarow_change *change = undo->changes; change < end; change++) {
        struct inarow_change old = *change;
        board->window[old.point][old.direction] = old.window;
        board->shapes[old.point] = old.shapes;
        board->threat[LINE_X][old.point] = old.threat[LINE_X];
        board->threat[LINE_O][old.point] = old.threat[LINE_O];
    }
    for (int side = 0; side < 2; side++) {
        board->tally[side] = undo->tally[side];
        board->threat[side][undo->point] = undo->threat[side];
    }
    board->hash ^= inarow_stone_hash(undo->point, board->cell[undo->point]);
    board->cell[undo->point] = LINE_EMPTY;
    board->empties++;
}

int inarow_list(const struct inarow_board *board, int side, enum inarow_threat least,
                uint16_t *points)
{
    int count = 0;
    for (int row = 0; row < board->rules.height; row++) {
        int end = inarow_point(board->rules.width, row);
        for (int first = inarow_point(0, row); first < end; first += 8) {
            uint64_t found = inarow_threats_from(&board->threat[side][first], least);
            for (; found != 0; found &= found - 1)
                points[count++] = (uint16_t)(first + __builtin_ctzll(found) / 8);
        }
    }
    return count;
}

int inarow_find(const struct inarow_board *board, int side, enum inarow_threat least)
{
    for (int row = 0; row < board->rules.height; row++) {
        int end = inarow_point(board->rules.width, row);
        for (int first = inarow_point(0, row); first < end; first += 8) {
            uint64_t found = inarow_threats_from(&board->threat[side][first], least);
            if (found != 0)
                return first + __builtin_ctzll(found) / 8;
        }
    }
    return LINE_NO_POINT;
}

static int first_gap(const struct inarow_board *board, int point, int side, int step)
{
    do
        point += step;
    while (board->cell[point] == side);
    return point;
}

int inarow_completion(const struct inarow_board *board, int point, int side)
{
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        if (inarow_shape_at(board, point, side, direction) < SHAPE_FOUR)
            continue;
        for (int sign = -1; sign <= 1; sign += 2) {
            int gap = first_gap(board, point, side, sign * inarow_step(direction));
            if (board->threat[side][gap] == THREAT_FIVE)
                return gap;
        }
    }
    return LINE_NO_POINT;
}

enum inarow_threat inarow_threat_if_blocked(const struct inarow_board *board, int point, int side,
                                            int direction, int distance)
{
    unsigned pair = 0;
    if (board->shape_table != NULL) {
        pair = board->shape_table[board->window[point][direction] + window_stone(!side, distance)];
    } else {
        struct inarow_strip strip = read_strip(board, point, side, direction);
        strip.empty &= ~(UINT64_C(1) << (STRIP_CENTRE + distance));
        pair = (unsigned)inarow_strip_shape(strip) << (SHAPE_BITS * side);
    }
    uint32_t shapes = with_pair(board->shapes[point], direction, pair);
    return board->threat_table[side][shapes >> (16 * side) & 0xFFFF];
}

/* A three counts if an allowed stone, which makes no five, turns it into a straight four. */
static bool is_real_three(struct inarow_board *board, int point, int direction)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        int gap = first_gap(board, point, LINE_X, sign * inarow_step(direction));
        if (board->threat[LINE_X][gap] == THREAT_OPEN_FOUR &&
            inarow_shape_at(board, gap, LINE_X, direction) == SHAPE_OPEN_FOUR &&
            !inarow_threes_forbidden(board, gap))
            return true;
    }
    return false;
}

bool inarow_threes_forbidden(struct inarow_board *board, int point)
{
    int directions[LINE_DIRECTIONS];
    int threes = 0;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        if (inarow_shape_at(board, point, LINE_X, direction) == SHAPE_THREE)
            directions[threes++] = direction;
    if (threes < 2)
        return false;

    struct inarow_undo undo;
    int real = 0;
    inarow_play(board, point, LINE_X, &undo);
    for (int i = 0; real < 2 && real + threes - i >= 2; i++)
        real += is_real_three(board, point, directions[i]);
    inarow_unplay(board, &undo);
    return real >= 2;
}
