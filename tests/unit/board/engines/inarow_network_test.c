/* The network's fast paths against its plain ones, and the learner's against the network. */
#include <math.h>

#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/learn/descent.h"
#include "board/engines/inarow/network/network.h"
#include "unit/board/engines/inarow_samples.h"
#include "unit/unit.h"

static const char *const games[] = {"gomoku", "gomoku:standard", "gomoku:renju"};

static struct inarow_model model;
static struct inarow_state position;

static int within(struct random *random, int most)
{
    return (int)random_below(random, 2 * (uint64_t)most + 1) - most;
}

static void fill_model(struct random *random, int weight_most)
{
    for (int row = 0; row < EMBEDDINGS; row++)
        for (int i = 0; i < CHANNELS; i++)
            model.embedding[row][i] = (int8_t)within(random, EMBEDDING_MAX);
    for (int kind = 0; kind < HEAD_KINDS; kind++)
        for (int i = 0; i < HEAD_WEIGHTS; i++)
            model.heads[kind].flat[i] = (int16_t)within(random, weight_most);
}

static void set_up(const char *game, int stones, struct random *random)
{
    struct board_position start = scattered_position(game, 11, 9, 7, stones, random);
    inarow_state_from(&position, &start);
}

static int any_empty_point(struct random *random)
{
    int point = LINE_NO_POINT;
    while (position.board.cell[point] != LINE_EMPTY)
        point = (int)random_below(random, LINE_POINTS);
    return point;
}

struct verdict {
    int score, count;
    uint16_t points[LINE_MAX_AREA + 1];
    int32_t ratings[LINE_MAX_AREA];
};

static struct verdict judge(const struct inarow_network *network,
                            struct inarow_network_state *state)
{
    struct verdict verdict = {.score = inarow_network_score(network, &position, state)};
    verdict.count = inarow_state_candidates(&position, verdict.points);
    inarow_network_rate(network, &position, state, verdict.points, verdict.count, verdict.ratings);
    return verdict;
}

static struct verdict judge_afresh(const struct inarow_network *network)
{
    struct inarow_network_state state;
    inarow_network_start(network, &position.board, &state);
    return judge(network, &state);
}

START_TEST(following_moves_matches_starting_afresh)
{
    struct random random = random_from(1, (uint64_t)_i);
    fill_model(&random, _i == 0 ? WEIGHT_MAX : 40);
    struct inarow_network_layout *layout = inarow_network_lay_out(&model);
    const struct inarow_network plain = inarow_network_of(layout, CPU_GENERIC);

    for (enum cpu_level level = 0; level <= cpu_level(); level++) {
        const struct inarow_network fast = inarow_network_of(layout, level);
        struct inarow_network_state state;
        set_up(games[_i], 4, &random);
        inarow_network_start(&fast, &position.board, &state);
        while (position.board.empties > 0) {
            struct inarow_state_undo undo;
            struct inarow_network_state before = state;
            inarow_state_play(&position, any_empty_point(&random), &undo);
            inarow_network_follow(&fast, &position.board, &undo.board, &before, &state);
            struct verdict got = judge(&fast, &state), wanted = judge_afresh(&plain);
            ck_assert_int_eq(got.score, wanted.score);
            ck_assert(memcmp(got.ratings, wanted.ratings, sizeof got.ratings) == 0);
        }
    }
    inarow_network_layout_free(layout);
}
END_TEST

static void assert_refused(struct board_weights weights, const char *cause)
{
    const struct inarow_model *found = &model;
    struct error err;
    ck_assert(!inarow_model_find(&weights, &found, &err) && found == NULL);
    ck_assert_msg(strstr(err.text, cause) != NULL, "%s", err.text);
}

START_TEST(unsound_models_are_refused)
{
    const struct board_weights sound = {
        .payload = &model, .payload_bytes = sizeof model, .version = 1};
    assert_refused((struct board_weights){.payload = &model, sizeof model, .version = 2},
                   "version 2");
    assert_refused((struct board_weights){.payload = &model, sizeof model - 1, .version = 1},
                   "size");
    for (int sign = -1; sign <= 1; sign += 2) {
        memset(&model, 0, sizeof model);
        model.embedding[EMBEDDINGS - 1][CHANNELS - 1] = (int8_t)(sign * (EMBEDDING_MAX + 1));
        assert_refused(sound, "out of range");
        memset(&model, 0, sizeof model);
        model.heads[HEAD_KINDS - 1].flat[HEAD_WEIGHTS - 1] = (int16_t)(sign * (WEIGHT_MAX + 1));
        assert_refused(sound, "out of range");
    }
}
END_TEST

static struct gomoku_guess step_at(const struct gomoku_kernels *kernels,
                                   const struct gomoku_student *student)
{
    uint16_t moves[LINE_MAX_AREA + 1];
    int count = inarow_state_candidates(&position, moves);
    struct gomoku_step step = {&position, 1, moves, count, count > 0 ? count / 2 : -1};
    return kernels->step(student, &step);
}

/* Steps back through a random game. The plain way settles the sheet after every step. */
static void study_game(const struct gomoku_kernels *kernels, const struct gomoku_student *student,
                       const char *game, bool plainly, struct random *random)
{
    static struct inarow_state_undo undo[12];
    set_up(game, 6, random);
    for (size_t i = 0; i < COUNT(undo); i++)
        inarow_state_play(&position, any_empty_point(random), &undo[i]);
    for (size_t i = COUNT(undo); i-- > 0;) {
        inarow_state_unplay(&position, &undo[i]);
        step_at(kernels, student);
        if (plainly || i == 0)
            kernels->settle(student);
    }
}

static struct gomoku_descent *descent_after(int rounds, enum cpu_level level, const char *game)
{
    struct gomoku_descent *descent = gomoku_descent_new(NULL);
    struct gomoku_student student = gomoku_descent_student(descent);
    struct random random = random_from(2, 0);
    for (int round = 0; round < rounds; round++) {
        study_game(gomoku_kernels_for(level), &student, game, false, &random);
        gomoku_descent_apply(descent, 1);
    }
    return descent;
}

static bool same_bytes(const void *a, const void *b, size_t bytes)
{
    return memcmp(a, b, bytes) == 0;
}

START_TEST(learning_is_the_same_on_every_cpu)
{
    struct gomoku_descent *plain = descent_after(3, CPU_GENERIC, games[_i]);
    for (enum cpu_level level = CPU_AVX2; level <= cpu_level(); level++) {
        struct gomoku_descent *fast = descent_after(3, level, games[_i]);
        ck_assert(same_bytes(gomoku_descent_student(plain).weights,
                             gomoku_descent_student(fast).weights, sizeof(struct gomoku_net)));
        gomoku_descent_free(fast);
    }
    gomoku_descent_free(plain);
}
END_TEST

START_TEST(gathered_gradients_match_those_of_single_steps)
{
    static struct gomoku_net gradients[2];
    struct gomoku_descent *descent = descent_after(3, cpu_level(), games[_i]);
    struct gomoku_student student = gomoku_descent_student(descent);
    memset(gradients, 0, sizeof gradients);
    for (int plainly = 0; plainly < 2; plainly++) {
        struct random random = random_from(3, 0);
        student.gradients = &gradients[plainly];
        study_game(gomoku_kernels_for(cpu_level()), &student, games[_i], plainly, &random);
    }

    double size = 0, difference = 0;
    for (int row = 0; row < EMBEDDINGS; row++) {
        for (int i = 0; i < CHANNELS; i++) {
            size += fabsf(gradients[1].embedding[row][i]);
            difference += fabsf(gradients[1].embedding[row][i] - gradients[0].embedding[row][i]);
        }
    }
    ck_assert(size > 1 && difference < size / 10000);
    gomoku_descent_free(descent);
}
END_TEST

START_TEST(stored_weights_judge_as_the_learner_does)
{
    const struct gomoku_kernels *kernels = gomoku_kernels_for(cpu_level());
    struct gomoku_descent *descent = descent_after(5, cpu_level(), games[_i]);
    struct gomoku_student student = gomoku_descent_student(descent);
    struct random random = random_from(4, (uint64_t)_i);
    gomoku_descent_export(descent, &model);
    struct inarow_network_layout *layout = inarow_network_lay_out(&model);
    const struct inarow_network network = inarow_network_of(layout, cpu_level());

    for (int round = 0; round < 20; round++) {
        struct inarow_state_undo undo;
        set_up(games[_i], 8, &random);
        inarow_state_play(&position, any_empty_point(&random), &undo);
        struct verdict verdict = judge_afresh(&network);
        struct gomoku_guess guess = step_at(kernels, &student);
        kernels->settle(&student);
        ck_assert_double_eq_tol(1 / (1 + exp(-(double)verdict.score / SCORE_ONE)), guess.chance,
                                0.02);

        double odds = 0;
        int32_t played = verdict.ratings[verdict.count / 2];
        for (int i = 0; i < verdict.count; i++)
            odds += exp2((double)(verdict.ratings[i] - played) / RATING_ONE);
        if (verdict.count > 0)
            ck_assert_double_eq_tol(odds * guess.played_share, 1, 0.1);
    }
    inarow_network_layout_free(layout);
    gomoku_descent_free(descent);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, following_moves_matches_starting_afresh, games);
    tcase_add_test(tests, unsound_models_are_refused);
    ADD_TABLE_TEST(tests, learning_is_the_same_on_every_cpu, games);
    ADD_TABLE_TEST(tests, gathered_gradients_match_those_of_single_steps, games);
    ADD_TABLE_TEST(tests, stored_weights_judge_as_the_learner_does, games);
}
