/* The Othello network in integers, on each CPU, against its plain twin in the learner. */
#include <math.h>
#include <stdlib.h>

#include "board/engines/othello/convert.h"
#include "board/engines/othello/kernels/kernels.h"
#include "board/engines/othello/learn/descent.h"
#include "unit/board/engines/othello_boards.h"
#include "unit/unit.h"

enum { SAMPLES = 1000 };

static struct othello_sample samples[SAMPLES];
static struct othello_network network;

/* The target is one that no pattern of discs shows: who has more moves on the edges. */
static void make_samples(void)
{
    const uint64_t edges = UINT64_C(0xff818181818181ff);
    const struct othello_kernels *kernels = othello_kernels_for(CPU_GENERIC);
    struct random random = random_from(1, 0);
    for (int i = 0; i < SAMPLES; i++) {
        struct board_position position = othello_played_at_random(&random, 8, 6 + i % 50);
        struct othello_position bits = othello_position_of(&position);
        uint64_t moves = kernels->moves(bits, UINT64_MAX);
        uint64_t replies = kernels->moves(othello_after_pass(bits), UINT64_MAX);
        int standing = (int)random_below(&random, 101) - 50;
        int lead = othello_count(moves & edges) - othello_count(replies & edges);
        samples[i] = (struct othello_sample){bits, moves, (int16_t)standing,
                                             (int16_t)(standing + 2 * OTHELLO_DISC * lead)};
    }
}

static struct othello_descent *descent_after(int epochs, size_t count)
{
    struct othello_descent *descent = othello_descent_new(NULL);
    ck_assert_ptr_nonnull(descent);
    othello_descent_calibrate(descent, samples, count);
    for (int epoch = 0; epoch < epochs; epoch++)
        othello_descent_learn(descent, samples, count, 1 - (float)epoch / (float)epochs);
    othello_descent_export(descent, &network);
    return descent;
}

static int corrected(enum cpu_level level, const struct othello_sample *sample)
{
    return othello_kernels_for(level)->correct(&network, sample->position, sample->moves,
                                               sample->standing);
}

START_TEST(stored_weights_judge_as_the_learner_does)
{
    make_samples();
    struct othello_descent *descent = descent_after(3, SAMPLES);
    struct othello_descent *reloaded = othello_descent_new(&network);
    ck_assert_ptr_nonnull(reloaded);
    for (const struct othello_sample *sample = samples; sample < samples + SAMPLES; sample++) {
        int score = corrected(CPU_GENERIC, sample);
        ck_assert_int_eq(corrected(cpu_level(), sample), score);
        ck_assert_float_eq_tol(othello_descent_score(descent, sample), (float)score, 3);
        ck_assert_float_eq_tol(othello_descent_score(reloaded, sample), (float)score, 3);
    }
    othello_descent_free(descent);
    othello_descent_free(reloaded);
}
END_TEST

START_TEST(what_is_learnt_holds_for_unseen_positions)
{
    enum { SEEN = SAMPLES * 9 / 10 };
    double before = 0, after = 0;
    make_samples();
    othello_descent_free(descent_after(10, SEEN));
    for (const struct othello_sample *sample = samples + SEEN; sample < samples + SAMPLES;
         sample++) {
        before += pow(sample->standing - sample->target, 2);
        after += pow(corrected(cpu_level(), sample) - sample->target, 2);
    }
    ck_assert_double_lt(after, before / 2);
}
END_TEST

START_TEST(any_bytes_give_every_image_one_score_on_every_cpu)
{
    struct random random = random_from(2, 0);
    unsigned char *bytes = (unsigned char *)&network;
    for (size_t i = 0; i < sizeof network; i++)
        bytes[i] = (unsigned char)random_next(&random);
    make_samples();
    for (int i = 0; i < SAMPLES; i++) {
        const int symmetry = i % OTHELLO_SYMMETRIES;
        const int score = corrected(CPU_GENERIC, &samples[i]);
        struct othello_sample image = samples[i];
        image.position.own = othello_turned(image.position.own, symmetry);
        image.position.opp = othello_turned(image.position.opp, symmetry);
        image.moves = othello_turned(image.moves, symmetry);
        ck_assert_int_lt(abs(score), OTHELLO_SCORE_MAX);
        for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++)
            ck_assert_int_eq(corrected(level, &image), score);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, stored_weights_judge_as_the_learner_does);
    tcase_add_test(tests, what_is_learnt_holds_for_unseen_positions);
    tcase_add_test(tests, any_bytes_give_every_image_one_score_on_every_cpu);
}
