/* Each CPU's kernels against the game's rules, and against the portable ones. */
#include <stdlib.h>

#include "board/engines/othello/convert.h"
#include "board/engines/othello/kernels/kernels.h"
#include "board/engines/othello/models.h"
#include "unit/board/engines/othello_boards.h"
#include "unit/unit.h"

static const int sizes[] = {8, 6, 4};

static struct board_position any_position(struct random *random, int size)
{
    int empties = 1 + (int)random_below(random, (uint64_t)(size * size - 4));
    return random_below(random, 2) ? othello_played_at_random(random, size, empties)
                                   : othello_scattered(random, size, empties);
}

static uint64_t legal_moves(const struct board_position *position)
{
    struct board_move_list moves;
    uint64_t squares = 0;
    board_position_moves(position, &moves);
    for (int i = 0; i < moves.count; i++)
        if (moves.moves[i] != MOVE_PASS)
            squares |= othello_bit(othello_square_of(moves.moves[i], position->width));
    return squares;
}

static bool follows_rules(const struct othello_kernels *kernels,
                          const struct board_position *position)
{
    struct othello_position bits = othello_position_of(position);
    uint64_t area = othello_area(position->width);
    uint64_t moves = legal_moves(position);
    struct othello_children children;
    kernels->expand(bits, moves, area, &children);

    bool right = kernels->moves(bits, area) == moves && children.count == othello_count(moves);
    for (int i = 0; right && i < children.count; i++, moves &= moves - 1) {
        struct board_position after = *position;
        int square = othello_first(moves);
        ck_assert_int_lt(square, OTHELLO_SQUARES);
        board_position_play(&after, othello_game_move(square, position->width));
        right = children.square[i] == square && children.flips[i] == kernels->flips(bits, square) &&
                othello_same(othello_after(bits, square, children.flips[i]),
                             othello_position_of(&after)) &&
                children.replies[i] == legal_moves(&after);
    }
    return right;
}

START_TEST(moves_and_flips_follow_the_rules)
{
    struct random random = random_from(1, (uint64_t)_i);
    for (int trial = 0; trial < 1500; trial++) {
        struct board_position position = any_position(&random, sizes[_i]);
        for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++)
            ck_assert_msg(follows_rules(othello_kernels_for(level), &position),
                          "trial %d, level %d", trial, level);
    }
}

START_TEST(stable_discs_are_never_turned)
{
    struct random random = random_from(2, (uint64_t)_i);
    uint64_t area = othello_area(sizes[_i]);
    int found = 0;
    for (int trial = 0; trial < 1000; trial++) {
        struct board_position position = any_position(&random, sizes[_i]);
        struct othello_position bits = othello_position_of(&position);
        enum side mover = position.turn;
        uint64_t stable = othello_kernels_for(CPU_GENERIC)->stable(bits, area);
        ck_assert(othello_kernels_for(cpu_level())->stable(bits, area) == stable);
        found += othello_count(stable);
        uint64_t kept = stable;
        while (position.outcome == OUTCOME_ONGOING) {
            struct board_move_list moves;
            board_position_moves(&position, &moves);
            board_position_play(&position,
                                moves.moves[random_below(&random, (uint64_t)moves.count)]);
            bits = othello_position_of(&position);
            kept &= position.turn == mover ? bits.opp : bits.own;
        }
        ck_assert_msg(kept == stable, "trial %d", trial);
    }
    ck_assert_int_gt(found, 1000);
}

START_TEST(every_cpu_gives_every_image_one_score)
{
    struct random random = random_from(3, (uint64_t)_i);
    struct error err;
    const struct othello_model *models = othello_models_load(NULL, &err);
    ck_assert_msg(models != NULL, "%s", err.text);

    uint64_t area = othello_area(othello_model_size(_i));
    int decided = 0;
    for (int trial = 0; trial < 1000; trial++) {
        struct board_position position = any_position(&random, othello_model_size(_i));
        struct othello_position bits = othello_position_of(&position);
        uint64_t moves = legal_moves(&position);
        int score = othello_kernels_for(CPU_GENERIC)->evaluate(&models[_i], bits, moves, area);
        int symmetry = trial % OTHELLO_SYMMETRIES;
        struct othello_position image = {othello_turned(bits.own, symmetry),
                                         othello_turned(bits.opp, symmetry)};
        for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++)
            ck_assert_int_eq(othello_kernels_for(level)->evaluate(
                                 &models[_i], image, othello_turned(moves, symmetry), area),
                             score);
        decided += abs(score) > OTHELLO_DISC;
    }
    ck_assert_int_gt(decided, 500);
}

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, moves_and_flips_follow_the_rules, sizes);
    ADD_TABLE_TEST(tests, stable_discs_are_never_turned, sizes);
    tcase_add_loop_test(tests, every_cpu_gives_every_image_one_score, 0, OTHELLO_MODELS);
}
