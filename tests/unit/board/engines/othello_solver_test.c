/* The solver against plain searches. */
#include "board/engines/engine.h"
#include "board/engines/othello/convert.h"
#include "board/engines/othello/kernels/kernels.h"
#include "unit/board/engines/othello_boards.h"
#include "unit/unit.h"

enum { TINY_HASH_BYTES = 1 << 10, BEYOND = OTHELLO_SQUARES + 1 };

static int margin_for_x(const struct board_position *position)
{
    struct disc_counts discs = othello_counts(position);
    return discs.x - discs.o;
}

/* For x. It shares no code with the engine, and prunes nothing. */
static int minimax(struct board_position *position)
{
    struct board_move_list moves;
    int best = -BEYOND;
    if (position->outcome != OUTCOME_ONGOING)
        return margin_for_x(position);
    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        struct undo undo = board_position_play(position, moves.moves[i]);
        int score = minimax(position);
        board_position_undo(position, undo);
        best = MAX(best, score_for(position->turn, score));
    }
    return score_for(position->turn, best);
}

/* For the mover. It borrows the engine's moves, to reach endings too long for minimax. */
static int alpha_beta(const struct othello_kernels *kernels, struct othello_position position,
                      uint64_t area, int alpha, int beta)
{
    struct othello_children children;
    kernels->expand(position, kernels->moves(position, area), area, &children);
    if (children.count == 0)
        return kernels->moves(othello_after_pass(position), area) != 0
                   ? -alpha_beta(kernels, othello_after_pass(position), area, -beta, -alpha)
                   : othello_final_margin(position, othello_count(othello_empty(position, area)));
    for (int tried = 0; tried < children.count && alpha < beta; tried++) {
        int next = 0;
        for (int i = 1; i < children.count; i++)
            next = children.mobility[i] < children.mobility[next] ? i : next;
        children.mobility[next] = UINT8_MAX;
        int score = -alpha_beta(
            kernels, othello_after(position, children.square[next], children.flips[next]), area,
            -beta, -alpha);
        alpha = MAX(alpha, score);
    }
    return alpha;
}

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

static struct analysis solved(struct board_engines *engines, const struct board_position *position,
                              bool win_only)
{
    const struct goal goal = {.win_only = win_only, .threats = THREATS_UNRESTRICTED};
    struct analysis analysis;
    struct error err;
    ck_assert_msg(board_engines_solve(engines, &(struct board_request){.position = position}, &goal,
                                      &analysis, &err),
                  "%s", err.text);
    return analysis;
}

/* The final margin for x of a line that must be legal, and reach the end. */
static int play_line(struct board_position position, const struct analysis *analysis)
{
    bool legal = analysis->pv.count > 0 && analysis->pv.moves[0] == analysis->best;
    for (int i = 0; legal && i < analysis->pv.count; i++) {
        legal = board_position_objection(&position, analysis->pv.moves[i]) == NULL;
        if (legal)
            board_position_play(&position, analysis->pv.moves[i]);
    }
    ck_assert(legal && position.outcome != OUTCOME_ONGOING);
    return margin_for_x(&position);
}

/* Returns the nodes that the exact score took. */
static uint64_t check_solver(struct board_engines *engines, const struct board_position *position,
                             int score)
{
    static const enum value values[] = {VALUE_O, VALUE_DRAW, VALUE_X};
    struct analysis winner = solved(engines, position, true);
    ck_assert(!winner.has_score && winner.value == values[sign_of(score) + 1] &&
              sign_of(play_line(*position, &winner)) == sign_of(score));

    struct analysis exact = solved(engines, position, false);
    ck_assert_int_eq(exact.score, score);
    ck_assert(exact.has_score && exact.value == winner.value &&
              play_line(*position, &exact) == score);

    struct board_position after = *position;
    board_position_play(&after, exact.best);
    ck_assert_int_eq(solved(engines, &after, false).score, score);
    return exact.nodes;
}

struct bench {
    struct board_engines by_cpu[CPU_AVX512 + 1], cramped, threaded;
};

static struct bench bench_open(void)
{
    struct bench bench = {
        .cramped.settings = {.threads = 1, .cpu = cpu_level(), .hash_bytes = TINY_HASH_BYTES},
        .threaded.settings = {.threads = 4, .cpu = cpu_level(), .hash_bytes = TINY_HASH_BYTES << 4},
    };
    for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++)
        bench.by_cpu[level].settings = (struct board_engine_settings){.threads = 1, .cpu = level};
    return bench;
}

static void bench_check(struct bench *bench, const struct board_position *position, int score)
{
    uint64_t nodes = check_solver(&bench->by_cpu[CPU_GENERIC], position, score);
    for (enum cpu_level level = CPU_AVX2; level <= cpu_level(); level++)
        ck_assert_uint_eq(check_solver(&bench->by_cpu[level], position, score), nodes);
    check_solver(&bench->cramped, position, score);
    check_solver(&bench->threaded, position, score);
}

static void bench_close(struct bench *bench)
{
    for (size_t i = 0; i < COUNT(bench->by_cpu); i++)
        board_engines_close(&bench->by_cpu[i]);
    board_engines_close(&bench->cramped);
    board_engines_close(&bench->threaded);
}

static struct board_position ending(struct random *random, int size, int empties, int trial)
{
    return trial % 2 == 0 ? othello_played_at_random(random, size, empties)
                          : othello_scattered(random, size, empties);
}

static const int sizes[] = {8, 6, 4};

START_TEST(short_endings_agree_with_minimax)
{
    struct random random = random_from(4, (uint64_t)_i);
    struct bench bench = bench_open();
    for (int trial = 0; trial < 1000; trial++) {
        struct board_position position = ending(&random, sizes[_i], 1 + trial % 7, trial);
        bench_check(&bench, &position, minimax(&position));
    }
    bench_close(&bench);
}

/* The last rows are long enough for selective rounds and for threads. */
static const struct {
    int size, empties, trials;
} longer[] = {{4, 12, 40}, {8, 9, 100}, {6, 11, 60}, {8, 13, 20},
              {6, 17, 4},  {8, 17, 2},  {6, 18, 2}};

START_TEST(longer_endings_agree_with_alpha_beta)
{
    struct random random = random_from(5, (uint64_t)_i);
    struct bench bench = bench_open();
    int size = longer[_i].size;
    for (int trial = 0; trial < longer[_i].trials; trial++) {
        struct board_position position = ending(&random, size, longer[_i].empties, trial);
        int score = alpha_beta(othello_kernels_for(cpu_level()), othello_position_of(&position),
                               othello_area(size), -BEYOND, BEYOND);
        bench_check(&bench, &position, score_for(position.turn, score));
    }
    bench_close(&bench);
}

START_TEST(each_choice_gets_its_exact_score)
{
    struct random random = random_from(6, 0);
    struct board_engines engines = {.settings = {.threads = 1, .cpu = cpu_level()}};
    for (int trial = 0; trial < 200; trial++) {
        struct board_position position = ending(&random, sizes[trial % 3], 1 + trial % 7, trial);
        struct board_move_list moves;
        struct analysis analysis;
        struct error err;
        int scores[OTHELLO_SQUARES];
        board_position_moves(&position, &moves);
        ck_assert(board_engines_pick(
            &engines, &(struct board_request){.position = &position, .choices = &moves}, &analysis,
            scores, &err));
        ck_assert_int_eq(analysis.score, minimax(&position));
        for (int i = 0; i < moves.count; i++) {
            struct board_position after = position;
            board_position_play(&after, moves.moves[i]);
            ck_assert_int_eq(scores[i], minimax(&after));
        }
    }
    board_engines_close(&engines);
}

START_TEST(a_search_that_is_cut_short_claims_nothing_false)
{
    struct random random = random_from(7, 0);
    struct board_engines engines = {.settings = {.threads = 1, .cpu = cpu_level()}};
    int proofs = 0, guesses = 0;
    for (int trial = 0; trial < 8; trial++) {
        struct board_position position = ending(&random, 8, 18, trial);
        struct analysis exact = solved(&engines, &position, false), analysis;
        struct board_move_list moves;
        struct error err;
        board_position_moves(&position, &moves);
        for (uint64_t nodes = 1; nodes < 4 * exact.nodes; nodes *= 3) {
            const struct board_request request = {&position, &moves, .limits.nodes = nodes};
            ck_assert(board_engines_pick(&engines, &request, &analysis, NULL, &err));
            ck_assert_ptr_null(board_position_objection(&position, analysis.best));
            ck_assert(analysis.value == VALUE_ABSENT || analysis.score == exact.score);
            *(analysis.value == VALUE_ABSENT ? &guesses : &proofs) += 1;
        }
    }
    ck_assert(proofs > 0 && guesses > 0);
    board_engines_close(&engines);
}

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, short_endings_agree_with_minimax, sizes);
    ADD_TABLE_TEST(tests, longer_endings_agree_with_alpha_beta, longer);
    tcase_add_test(tests, each_choice_gets_its_exact_score);
    tcase_add_test(tests, a_search_that_is_cut_short_claims_nothing_false);
}
