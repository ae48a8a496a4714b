/* The player for k in a row, judged by the plain rules of game/. */
#include "board/engines/engine.h"
#include "board/engines/inarow/alpha_beta.h"
#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/fours.h"
#include "unit/board/engines/inarow_samples.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

static struct board_engines engines_with(unsigned threads, enum cpu_level level)
{
    return (struct board_engines){.settings = {.threads = threads, .cpu = level}};
}

static void pick(struct board_engines *engines, const struct board_position *position,
                 struct limits limits, struct analysis *analysis, int *scores)
{
    struct board_move_list choices;
    struct error err;
    board_position_moves(position, &choices);
    const struct board_request request = {
        .position = position, .choices = &choices, .limits = limits};
    if (!board_engines_pick(engines, &request, analysis, scores, &err))
        ck_abort_msg("%s", err.text);
}

/* The worth of a move to its maker, in the player's units, by search with no pruning. */
static int exact_worth(const struct board_position *before, int move, int ply)
{
    struct board_position position = *before;
    struct board_move_list replies;
    int worst = SCORE_WIN;

    board_position_play(&position, move);
    if (position.outcome != OUTCOME_ONGOING)
        return position.outcome == OUTCOME_DRAW ? 0 : SCORE_WIN - ply;
    board_position_moves(&position, &replies);
    for (int i = 0; i < replies.count; i++) {
        int worth = -exact_worth(&position, replies.moves[i], ply + 1);
        worst = MIN(worst, worth);
    }
    return worst;
}

static void assert_perfect(struct board_engines *engines, const struct board_position *position)
{
    struct analysis alone, scored;
    struct board_move_list moves;
    int scores[SQUARE_LIMIT], best = -SCORE_WIN, chosen = 0;
    bool exact = true;

    pick(engines, position, (struct limits){0}, &alone, NULL);
    pick(engines, position, (struct limits){0}, &scored, scores);
    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        int worth = exact_worth(position, moves.moves[i], 1);
        best = MAX(best, worth);
        chosen = moves.moves[i] == alone.best ? worth : chosen;
        exact &= score_for(position->turn, scores[i]) == worth;
    }
    ck_assert(exact && chosen == best && score_for(position->turn, alone.score) == best);
}

static int check_all_below(struct board_engines *engines, const struct board_position *position,
                           int code, bool *seen)
{
    static const int digits[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    if (seen[code] || position->outcome != OUTCOME_ONGOING)
        return 0;
    seen[code] = true;
    assert_perfect(engines, position);

    struct board_move_list moves;
    int count = 1;
    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        int digit = digits[3 * square_row(moves.moves[i]) + square_column(moves.moves[i])];
        struct board_position after = *position;
        board_position_play(&after, moves.moves[i]);
        count += check_all_below(engines, &after, code + (digit << position->turn), seen);
    }
    return count;
}

START_TEST(is_perfect_on_three_by_three)
{
    static bool seen[3 * 6561];
    struct board_engines engines = engines_with(1, cpu_level());
    struct board_position start = start_of("ttt", 3, 3);
    ck_assert_int_eq(check_all_below(&engines, &start, 0, seen), 4520);
    board_engines_close(&engines);
}
END_TEST

static const struct variant_size {
    const char *game;
    int width, height;
} variants[] = {
    {"gomoku", 15, 15},
    {"gomoku", 26, 26},
    {"gomoku:standard", 9, 7},
    {"gomoku:renju", 15, 15},
    {"gomoku:renju", 7, 7},
    {"gomoku:renju", 5, 5},
    {"ttt", 5, 4},
    {"ttt:2", 6, 3},
    {"ttt:4", 7, 6},
    {"ttt:5", 26, 3},
    {"ttt:6", 8, 8},
};

static struct board_position sample(const struct variant_size *variant, int most_stones,
                                    struct random *random)
{
    int stones = (int)random_below(random, (uint64_t)most_stones);
    return scattered_position(variant->game, variant->width, variant->height, 8, stones, random);
}

static int count_empties(const struct board_position *position)
{
    struct squares empty;
    board_position_empty_squares(position, &empty);
    return squares_count(&empty);
}

START_TEST(is_perfect_on_nearly_full_boards)
{
    static const struct variant_size small[] = {
        {"ttt:4", 4, 4}, {"gomoku", 6, 5}, {"gomoku:standard", 6, 6}, {"ttt:6", 6, 6}};
    struct board_engines engines = engines_with(1, cpu_level());
    struct random random = random_from(1, (uint64_t)_i);
    for (int checked = 0; checked < 30;) {
        struct board_position position = sample(&small[_i], 100, &random);
        if (count_empties(&position) <= 7) {
            assert_perfect(&engines, &position);
            checked++;
        }
    }
    board_engines_close(&engines);
}
END_TEST

static bool can_play_a_win_for(const struct board_position *position, enum side side)
{
    struct board_move_list moves;
    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count; i++)
        if (wins_at(position, side, moves.moves[i]))
            return true;
    return false;
}

static bool is_playable(struct board_position position, const struct board_move_list *line)
{
    for (int i = 0; i < line->count; i++) {
        if (position.outcome != OUTCOME_ONGOING ||
            board_position_objection(&position, line->moves[i]) != NULL)
            return false;
        board_position_play(&position, line->moves[i]);
    }
    return true;
}

START_TEST(wins_else_blocks_under_any_limit)
{
    static const struct limits limits[] = {
        {.nodes = 1}, {.time_ns = 1}, {.depth = 1}, {.nodes = 300}};
    struct board_engines engines = engines_with(1 + _i % 2, cpu_level());
    struct random random = random_from(2, (uint64_t)_i);

    for (size_t round = 0; round < 200; round++) {
        struct board_position position = sample(&variants[_i], round % 3 == 0 ? 200 : 50, &random);
        enum side mover = position.turn, other = side_other(mover);
        struct analysis analysis;
        int scores[SQUARE_LIMIT];
        pick(&engines, &position, limits[round % COUNT(limits)], &analysis,
             round % 5 == 0 ? scores : NULL);

        ck_assert(analysis.pv.count > 0 && analysis.pv.moves[0] == analysis.best &&
                  is_playable(position, &analysis.pv));
        if (can_play_a_win_for(&position, mover))
            ck_assert(wins_at(&position, mover, analysis.best));
        else if (can_play_a_win_for(&position, other))
            ck_assert(wins_at(&position, other, analysis.best));
    }
    board_engines_close(&engines);
}
END_TEST

START_TEST(answers_depend_on_neither_cpu_nor_past)
{
    struct board_engines used = engines_with(1, cpu_level());
    struct random random = random_from(3, (uint64_t)_i);
    const struct limits limits = {.nodes = 600};

    /* More searches than the table has names for. */
    for (int round = 0; round < 70; round++) {
        struct board_position position = sample(&variants[_i], 12, &random);
        struct analysis first, second;
        pick(&used, &position, (struct limits){.nodes = round % 10 < 9 ? 50 : limits.nodes}, &first,
             NULL);
        for (enum cpu_level level = 0; round % 10 == 9 && level <= cpu_level(); level++) {
            struct board_engines fresh = engines_with(1, level);
            pick(&fresh, &position, limits, &second, NULL);
            board_engines_close(&fresh);
            ck_assert(first.best == second.best && first.score == second.score &&
                      first.nodes == second.nodes);
        }
    }
    board_engines_close(&used);
}
END_TEST

/* Whether the mover wins within `plies`, each move a four, against every reply. */
static bool wins_by_fours(const struct board_position *position, int plies)
{
    enum side mover = position->turn;
    if (can_play_a_win_for(position, mover))
        return true;

    struct board_move_list attacks, replies;
    board_position_moves(position, &attacks);
    for (int i = 0; plies >= 3 && i < attacks.count; i++) {
        struct board_position after = *position;
        board_position_play(&after, attacks.moves[i]);
        struct board_position again = after;
        again.turn = mover;
        if (after.outcome != OUTCOME_ONGOING || !can_play_a_win_for(&again, mover) ||
            can_play_a_win_for(&after, after.turn))
            continue;
        bool holds = true;
        board_position_moves(&after, &replies);
        for (int j = 0; holds && j < replies.count; j++) {
            struct board_position next = after;
            board_position_play(&next, replies.moves[j]);
            holds = next.outcome == OUTCOME_ONGOING && wins_by_fours(&next, plies - 2);
        }
        if (holds)
            return true;
    }
    return false;
}

static const char *const five_games[] = {"gomoku", "gomoku:standard", "gomoku:renju"};

static struct board_position sample_without_fives(const char *game, struct inarow_state *line,
                                                  struct random *random)
{
    for (;;) {
        struct board_position position = scattered_position(game, 8, 8, 8, 28, random);
        inarow_state_from(line, &position);
        if (!inarow_has(&line->board, LINE_X, THREAT_FIVE) &&
            !inarow_has(&line->board, LINE_O, THREAT_FIVE))
            return position;
    }
}

START_TEST(quick_wins_by_fours_are_real)
{
    static struct inarow_state line;
    struct random random = random_from(4, (uint64_t)_i);
    for (int checked = 0; checked < 20;) {
        struct board_position position = sample_without_fives(five_games[_i], &line, &random);
        uint64_t nodes = 0;
        int plies = inarow_fours_quick_win(&line.board, line.side, &nodes);
        if (plies > 3) {
            ck_assert(wins_by_fours(&position, plies));
            checked++;
        }
    }
}
END_TEST

START_TEST(every_defence_of_a_three_is_listed)
{
    static struct inarow_state line;
    struct random random = random_from(5, (uint64_t)_i);
    for (int checked = 0; checked < 20;) {
        struct board_position position = sample_without_fives(five_games[_i], &line, &random);
        if (!inarow_has(&line.board, !line.side, THREAT_OPEN_FOUR))
            continue;
        checked++;

        uint16_t points[LINE_MAX_AREA + 1];
        bool listed[LINE_POINTS] = {false};
        for (int i = inarow_state_candidates(&line, points); i-- > 0;)
            listed[points[i]] = true;
        struct board_move_list moves;
        board_position_moves(&position, &moves);
        for (int i = 0; i < moves.count; i++) {
            int point = inarow_point_of(moves.moves[i]);
            struct board_position after = position;
            board_position_play(&after, moves.moves[i]);
            bool is_near = line.crowd[point] > 0;
            ck_assert(listed[point] || !is_near || wins_by_fours(&after, 3));
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, is_perfect_on_three_by_three);
    tcase_add_loop_test(tests, is_perfect_on_nearly_full_boards, 0, 4);
    ADD_TABLE_TEST(tests, wins_else_blocks_under_any_limit, variants);
    ADD_TABLE_TEST(tests, answers_depend_on_neither_cpu_nor_past, variants);
    ADD_TABLE_TEST(tests, quick_wins_by_fours_are_real, five_games);
    ADD_TABLE_TEST(tests, every_defence_of_a_three_is_listed, five_games);
}
