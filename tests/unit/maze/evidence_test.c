/* Each piece of evidence speaks for the wall in a maze that shows it. */
#include "maze/drawn/walls/evidence.h"

#include "unit/maze/mazes.h"
#include "unit/unit.h"

static const struct {
    const char *evidence, *text;
    char wall, floor;
    const char *start;
} samples[] = {
    {"border", "qqqqqqqq\nqkkqkkkq\nqkqqkqkq\nqkkkkqkq\nqqqqqqqq\n", 'q', 'k', NULL},
    {"given ends", "kkqk\nqkqk\nkkqq\nqkkq\n", 'q', 'k', "0,0"},
    {"share", "111111\n111111\n110011\n111111\n111111\n111111\n111111\n111111\n111111\n", '0', '1',
     NULL},
    {"joined ends", "kqkkkq\nSkkqkk\nkqqqkG\nkkqkkk\n", 'q', 'k', NULL},
    {"looks", "..#.\n#...\n..##\n#...\n", '#', '.', NULL},
    {"posts", "qqqqqqq\nqkkkkkq\nqkqqqkq\nqkqkkkq\nqqqqqqq\n", 'q', 'k', NULL},
    {"joined openings", "qqkqqqqq\nqkkqkkkq\nqkqqkqkq\nqkkkkqkq\nqqqqqqkq\n", 'q', 'k', NULL},
    {"joined corners", "kkqq\nqkkq\nqqkq\nkqkk\n", 'q', 'k', NULL},
    {"one region", "qkkkkq\nkkqkkk\nqkkkqk\nkkqkkq\n", 'q', 'k', NULL},
};

static const struct maze_wall_candidate *find(const struct maze_wall_candidate *candidates,
                                              size_t count, char symbol)
{
    while (count > 1 && candidates[count - 1].symbol != (uint8_t)symbol)
        count--;
    ck_assert_int_eq(candidates[count - 1].symbol, symbol);
    return &candidates[count - 1];
}

START_TEST(each_piece_favours_the_wall)
{
    const struct maze_evidence *piece = &maze_evidence[_i];
    const struct maze_hints hints = {.start = samples[_i].start};
    struct maze_wall_candidate candidates[MAZE_CANDIDATES_MAX];
    struct sample sample;
    struct error err;

    ck_assert_str_eq(piece->name, samples[_i].evidence);
    ck_assert_ptr_null(maze_evidence[COUNT(samples)].name);
    sample_read(&sample, span_of(samples[_i].text));
    memset(sample.maze.drawing->roles, 0, sizeof sample.maze.drawing->roles);

    const size_t count = maze_list_candidates(sample.maze.drawing, candidates);
    ck_assert(maze_search_candidates(&sample.maze, &hints, candidates, count, &err));

    const struct maze_wall_candidate *wall = find(candidates, count, samples[_i].wall);
    const struct maze_wall_candidate *floor = find(candidates, count, samples[_i].floor);
    ck_assert_double_gt(piece->strength(wall), piece->strength(floor));
    ck_assert_double_gt(maze_weigh_candidate(wall), maze_weigh_candidate(floor));
    sample_free(&sample);
}
END_TEST

/* Its floor runs round most of the edge, and stands where posts would. */
START_TEST(a_maze_without_its_border_is_not_read_inside_out)
{
    static const char *const pairs[] = {"10", "#.", "XO", "%-", "W_"};

    for (uint64_t seed = 0; seed < 100; seed++) {
        const struct maze_plan plan = {maze_generators[0], .rows = 4 + seed % 5,
                                       .cols = 4 + seed % 7};
        const size_t width = 2 * plan.cols + 2;
        struct random random = random_from(seed, 0);
        struct output blocks = generate(plan, &random, MAZE_STYLE_BLOCK), bare = output_in_memory();
        const char *pair = pairs[seed % COUNT(pairs)];
        struct sample sample;

        for (size_t at = width; at + width < blocks.len; at++) {
            const char c = blocks.data[at];

            if (at % width != 0 && at % width != width - 2)
                output_char(&bare, (char)(c == '#' ? pair[0] : c == ' ' ? pair[1] : c));
        }
        sample_read(&sample, output_text(&bare));
        ck_assert_msg(sample.maze.drawing->roles[(uint8_t)pair[0]] == MAZE_IS_WALL, "%.*s",
                      (int)bare.len, bare.data);
        sample_free(&sample);
        output_free(&bare);
        output_free(&blocks);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, each_piece_favours_the_wall, samples);
    tcase_add_test(tests, a_maze_without_its_border_is_not_read_inside_out);
}
