/* The network's fast paths against its plain ones, and the learner's against the network. */
#include <math.h>
#include <stddef.h>
#include <stdlib.h>

#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/learn/descent.h"
#include "board/engines/inarow/network/simd.h"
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

static int crossing_shapes(int point, int side, int direction, enum inarow_shape least)
{
    int count = 0;
    for (int other = 0; other < LINE_DIRECTIONS; other++)
        count +=
            other != direction && inarow_shape_at(&position.board, point, side, other) >= least;
    return count;
}

static struct inarow_link plain_link(int point, int side, int direction)
{
    struct inarow_link link = {.point = (uint16_t)point, .direction = (uint16_t)direction};
    int threes = 0, twos = 0;
    bool blocked = false;
    for (int i = 0; i < LINK_NEIGHBOURS; i++) {
        const int neighbour = inarow_link_neighbour(link, i);
        const int cell = position.board.cell[neighbour];
        blocked = (blocked && inarow_link_distance(i) > 1) || (cell != side && cell != LINE_EMPTY);
        if (blocked || cell != LINE_EMPTY)
            continue;
        link.open |= (uint16_t)(1 << i);
        threes += crossing_shapes(neighbour, side, direction, SHAPE_THREE);
        twos += crossing_shapes(neighbour, side, direction, SHAPE_TWO);
    }
    const int shape =
        MIN((int)inarow_shape_at(&position.board, point, side, direction), SHAPE_FOUR);
    const int four = crossing_shapes(point, side, direction, SHAPE_FOUR) > 0;
    link.kind =
        (uint16_t)(((four * 6 + shape - 1) * 4 + MIN(threes, 3)) * 8 + MIN(twos - threes, 7));
    return link;
}

static struct inarow_links plain_links(int side)
{
    struct inarow_links links = {0};
    uint16_t points[LINE_MAX_AREA];
    const int count = inarow_list(&position.board, side, THREAT_THREE, points);
    for (int i = 0; i < MIN(count, LINKED_POINTS); i++)
        for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
            if (inarow_shape_at(&position.board, points[i], side, direction) != SHAPE_DEAD &&
                crossing_shapes(points[i], side, direction, SHAPE_THREE) > 0)
                links.list[links.count++] = plain_link(points[i], side, direction);
    return links;
}

/* The largest board has more forcing points than are linked. */
START_TEST(links_match_their_definition)
{
    struct random random = random_from(5, (uint64_t)_i);
    int total = 0;
    for (int round = 0; round < 60; round++) {
        const int width = round % 2 ? 9 : LINE_MAX_SIDE;
        struct board_position start = scattered_position(games[_i], width, width, width,
                                                         width * width * round / 150, &random);
        inarow_state_from(&position, &start);
        for (enum cpu_level level = 0; level <= cpu_level(); level++) {
            struct inarow_links got[2];
            inarow_network_simd_for(level)->find_links(&position.board, got);
            for (int side = 0; side < 2; side++) {
                const struct inarow_links wanted = plain_links(side);
                ck_assert_int_eq(got[side].count, wanted.count);
                ck_assert_mem_eq(got[side].list, wanted.list,
                                 (size_t)wanted.count * sizeof *wanted.list);
                total += wanted.count;
            }
        }
    }
    ck_assert_int_gt(total, 1000);
}
END_TEST

START_TEST(version_1_is_a_model_whose_links_count_for_nothing)
{
    enum { PAYLOAD_BYTES = 274586, HEAD_BYTES = offsetof(struct inarow_model_head, link) };
    static char payload[PAYLOAD_BYTES];
    struct random random = random_from(7, 0);
    fill_model(&random, WEIGHT_MAX);
    memcpy(payload, model.embedding, sizeof model.embedding);
    for (size_t kind = 0; kind < HEAD_KINDS; kind++) {
        struct inarow_model_head *head = &model.heads[kind].head;
        memcpy(payload + sizeof model.embedding + kind * HEAD_BYTES, head, HEAD_BYTES);
        memset(head->link, 0, sizeof head->link);
        memset(head->near_link, 0, sizeof head->near_link);
    }

    const struct board_weights weights = {.payload = payload, sizeof payload, .version = 1};
    struct inarow_model *read = NULL;
    struct error err;
    ck_assert_msg(inarow_model_read(&weights, &read, &err), "%s", err.text);
    ck_assert(memcmp(read, &model, sizeof model) == 0);
    free(read);
}
END_TEST

static void assert_refused(struct board_weights weights, const char *cause)
{
    struct inarow_model *found = &model;
    struct error err;
    ck_assert(!inarow_model_read(&weights, &found, &err) && found == NULL);
    ck_assert_msg(strstr(err.text, cause) != NULL, "%s", err.text);
}

START_TEST(unsound_models_are_refused)
{
    const struct board_weights sound = {
        .payload = &model, .payload_bytes = sizeof model, .version = 2};
    assert_refused((struct board_weights){.payload = &model, sizeof model, .version = 3},
                   "version 3");
    assert_refused((struct board_weights){.payload = &model, sizeof model, .version = 1}, "size");
    assert_refused((struct board_weights){.payload = &model, sizeof model - 1, .version = 2},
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
    struct inarow_links links[2];
    inarow_network_simd_for(CPU_GENERIC)->find_links(&position.board, links);
    struct gomoku_step step = {&position, links, 1, moves, count, count > 0 ? count / 2 : -1};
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

/* Raising all ratings alike changes no odds, so their gradients must cancel. */
START_TEST(unlikely_moves_take_their_share_of_the_blame)
{
    static struct gomoku_net weights;
    const struct gomoku_kernels *kernels = gomoku_kernels_for(cpu_level());
    struct gomoku_descent *descent = gomoku_descent_new(NULL);
    struct gomoku_student student = gomoku_descent_student(descent);
    struct random random = random_from(6, 0);
    student.weights = &weights;
    for (int level = 0; level < CROWD_LEVELS; level++)
        weights.heads[HEAD_PLAIN].head.crowd[level] = (float)level / 2;

    for (int round = 0; round < 20; round++) {
        float *gradients = student.gradients->heads[HEAD_PLAIN].head.crowd;
        float sum = 0;
        set_up("gomoku", 8, &random);
        step_at(kernels, &student);
        kernels->settle(&student);
        for (int level = 0; level < CROWD_LEVELS; level++) {
            sum += gradients[level];
            gradients[level] = 0;
        }
        ck_assert_float_eq_tol(sum, 0, 0.0011F);
    }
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
    ADD_TABLE_TEST(tests, links_match_their_definition, games);
    tcase_add_test(tests, version_1_is_a_model_whose_links_count_for_nothing);
    tcase_add_test(tests, unsound_models_are_refused);
    ADD_TABLE_TEST(tests, learning_is_the_same_on_every_cpu, games);
    ADD_TABLE_TEST(tests, gathered_gradients_match_those_of_single_steps, games);
    tcase_add_test(tests, unlikely_moves_take_their_share_of_the_blame);
    ADD_TABLE_TEST(tests, stored_weights_judge_as_the_learner_does, games);
}
