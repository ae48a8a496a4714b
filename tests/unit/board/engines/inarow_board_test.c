#include <string.h>

#include "base/random.h"
#include "board/engines/inarow/board.h"
#include "unit/unit.h"

static const struct {
    const char *line; /* The new stone is `*`; the ends are the edge. */
    enum row_rule rule;
    enum inarow_shape shape;
} strips[] = {
    {"xx*xx", ROW_EXACT, SHAPE_FIVE},
    {"xx*xxx", ROW_AT_LEAST, SHAPE_FIVE},
    {"xx*xxx", ROW_EXACT, SHAPE_DEAD},
    {"xx*xxx", ROW_RENJU_BLACK, SHAPE_FOUL},
    {".x*xx.", ROW_RENJU_BLACK, SHAPE_OPEN_FOUR},
    {".x*xx.x", ROW_RENJU_BLACK, SHAPE_FOUR},
    {"x.x*x.x", ROW_AT_LEAST, SHAPE_OPEN_FOUR},
    {"x.x*x.x", ROW_RENJU_BLACK, SHAPE_FOUL},
    {"ox*xx.", ROW_AT_LEAST, SHAPE_FOUR},
    {"..x*x.", ROW_AT_LEAST, SHAPE_THREE},
    {".x*x.", ROW_AT_LEAST, SHAPE_CLOSED_THREE},
    {"x..x*x..x", ROW_EXACT, SHAPE_CLOSED_THREE},
    {".x..*.", ROW_AT_LEAST, SHAPE_TWO},
    {"ox*...", ROW_AT_LEAST, SHAPE_CLOSED_TWO},
    {"..*..", ROW_AT_LEAST, SHAPE_ONE},
    {"o.*..o", ROW_AT_LEAST, SHAPE_DEAD},
};

START_TEST(shapes_follow_their_definitions)
{
    const char *line = strips[_i].line;
    struct inarow_strip strip = {.length = 5, .rule = strips[_i].rule};
    for (const char *at = line; *at != '\0'; at++) {
        uint64_t bit = UINT64_C(1) << (STRIP_CENTRE + (at - strchr(line, '*')));
        strip.own |= *at == 'x' ? bit : 0;
        strip.empty |= *at == '.' ? bit : 0;
    }
    ck_assert_msg(inarow_strip_shape(strip) == strips[_i].shape, "%s", line);
}
END_TEST

static const struct inarow_rules variants[] = {
    {15, 15, 5, LINE_FREESTYLE}, {9, 11, 5, LINE_STANDARD},   {10, 9, 5, LINE_RENJU},
    {26, 5, 5, LINE_RENJU},      {3, 3, 3, LINE_FREESTYLE},   {6, 5, 4, LINE_FREESTYLE},
    {9, 9, 7, LINE_FREESTYLE},   {1, 26, 26, LINE_FREESTYLE}, {4, 2, 1, LINE_FREESTYLE},
};

static enum row_rule row_rule(const struct inarow_rules *rules, int side)
{
    if (rules->rule == LINE_RENJU)
        return side == LINE_X ? ROW_RENJU_BLACK : ROW_AT_LEAST;
    return rules->rule == LINE_STANDARD ? ROW_EXACT : ROW_AT_LEAST;
}

static unsigned plain_shapes(const struct inarow_board *board, int point, int side)
{
    unsigned shapes = 0;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        struct inarow_strip strip = {0, 0, board->rules.length, row_rule(&board->rules, side)};
        for (int sign = -1; sign <= 1; sign += 2) {
            int step = sign * inarow_step(direction);
            for (int i = 1; board->cell[point + i * step] != LINE_WALL; i++) {
                uint64_t bit = UINT64_C(1) << (STRIP_CENTRE + sign * i);
                strip.own |= board->cell[point + i * step] == side ? bit : 0;
                strip.empty |= board->cell[point + i * step] == LINE_EMPTY ? bit : 0;
            }
        }
        shapes |= (unsigned)inarow_strip_shape(strip) << (SHAPE_BITS * direction);
    }
    return shapes;
}

static void assert_up_to_date(const struct inarow_board *board, int side)
{
    int counts[THREAT_COUNT] = {0};
    bool equal = true;
    for (int point = 0; point < LINE_POINTS; point++) {
        enum inarow_threat threat = THREAT_NONE;
        if (board->cell[point] == LINE_EMPTY) {
            unsigned shapes = plain_shapes(board, point, side);
            threat = inarow_shapes_threat(shapes, row_rule(&board->rules, side));
            equal &= inarow_shapes(board, point, side) == shapes;
        }
        equal &= board->threat[side][point] == threat;
        counts[threat]++;
    }
    int total = 0;
    for (enum inarow_threat threat = THREAT_FIVE; threat >= THREAT_THREE; threat--) {
        uint16_t points[LINE_MAX_AREA];
        total += counts[threat];
        equal &= inarow_count(board, side, threat) == counts[threat];
        equal &= inarow_has(board, side, threat) == (total > 0);
        equal &= inarow_list(board, side, threat, points) == total;
        equal &= inarow_find(board, side, threat) == (total > 0 ? points[0] : LINE_NO_POINT);
    }
    ck_assert(equal);
}

static void fill_and_empty(struct inarow_board *board, struct random *random)
{
    assert_up_to_date(board, LINE_X);
    assert_up_to_date(board, LINE_O);
    if (board->empties == 0)
        return;

    int point = LINE_NO_POINT;
    while (board->cell[point] != LINE_EMPTY)
        point = (int)random_below(random, LINE_POINTS);
    struct inarow_undo undo;
    uint64_t hash = board->hash;
    inarow_play(board, point, random_below(random, 3) == 0 ? LINE_O : LINE_X, &undo);
    ck_assert(board->hash != hash);
    fill_and_empty(board, random);
    inarow_unplay(board, &undo);
    ck_assert(board->hash == hash);
    assert_up_to_date(board, (int)random_below(random, 2));
}

START_TEST(updates_match_the_definitions)
{
    static struct inarow_board board;
    struct random random = random_from(1, (uint64_t)_i);
    inarow_board_init(&board, &variants[_i]);
    for (int game = 0; game < 4; game++)
        fill_and_empty(&board, &random);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, shapes_follow_their_definitions, strips);
    ADD_TABLE_TEST(tests, updates_match_the_definitions, variants);
}
