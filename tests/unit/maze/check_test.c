/* Each form of maze-solve's answer passes, and fails after any one damage. */
#include "maze/check/check.h"
#include "maze/write/print.h"
#include "unit/maze/mazes.h"
#include "unit/unit.h"

struct exercise {
    struct output text;
    struct sample puzzle_sample, sample; /* One is checked against, and the other is solved. */
    struct maze_puzzle puzzle;
    struct maze_answer answer;
};

struct tally {
    struct maze_verdict worst;
    size_t count;
};

static void keep_worst(void *context, const struct maze_verdict *verdict, size_t line)
{
    struct tally *tally = context;

    (void)line;
    if (tally->count++ == 0 || verdict->grade > tally->worst.grade)
        tally->worst = *verdict;
}

static struct maze_verdict verdict_on(const struct exercise *exercise, struct span text)
{
    struct tally tally = {0};
    struct error err;

    if (!maze_check(&exercise->puzzle, (struct maze_hints){0}, text,
                    (struct maze_verdict_sink){keep_worst, &tally}, &err) ||
        tally.count == 0)
        ck_abort_msg("no verdict on:\n%.*s", (int)text.len, text.text);
    return tally.worst;
}

/* A braided maze; or among blocks, one time in four, a room with a few pillars. */
static void set_exercise(struct exercise *exercise, uint64_t seed, struct maze_method method)
{
    struct random random = random_from(seed, 0);
    const struct maze_plan plan = {some_generator(seed), 3 + seed % 3,     3 + seed % 4,
                                   .braid = 0.5,         .ends = seed % 3, .gates = seed % 5 == 0};
    const enum maze_style style = seed % 2 ? MAZE_STYLE_POSTS : MAZE_STYLE_BLOCK;
    const size_t width = 2 * plan.cols + 2;
    struct error err;

    exercise->text = generate(plan, &random, style);
    for (size_t i = width; seed % 4 == 0 && i + width < exercise->text.len; i++)
        if (exercise->text.data[i] == '#' && i % width > 0 && i % width < width - 2 &&
            random_below(&random, 4) > 0)
            exercise->text.data[i] = ' ';
    sample_read(&exercise->puzzle_sample, output_text(&exercise->text));
    sample_read(&exercise->sample, output_text(&exercise->text));
    ck_assert(
        maze_puzzle_init(&exercise->puzzle, &exercise->puzzle_sample.maze, method.rules, &err));
    exercise->answer = (struct maze_answer){&exercise->sample.maze,
                                            sample_solve(&exercise->sample, method), method, NULL};
}

static void free_exercise(struct exercise *exercise)
{
    sample_free(&exercise->sample);
    sample_free(&exercise->puzzle_sample);
    output_free(&exercise->text);
}

static struct output write_answer(const struct exercise *exercise, const char *form)
{
    const struct maze_answer *answer = &exercise->answer;
    struct output out = output_in_memory();
    struct error err;

    for (const struct maze_printer *printer = maze_printers; printer->name != NULL; printer++)
        if (strcmp(printer->name, form) == 0)
            ck_assert(printer->print(&out, answer));
    if (strcmp(form, "maze") == 0)
        ck_assert(maze_write(&out, answer->maze, answer->path, answer->method, (struct maze_pen){0},
                             &err));
    return out;
}

static const char *const forms[] = {"maze", "moves", "path", "json"};

START_TEST(every_answer_of_ours_passes)
{
    size_t longer = 0;

    for (uint64_t seed = 0; seed < 200; seed++) {
        const struct maze_method method = {
            maze_algorithms[seed / 2 % 5],
            {.diagonal = seed % 3 == 0, .turn_cost = seed % 7 == 0 ? 2 : 0},
            .trace = seed % 11 == 0};
        struct exercise exercise;

        set_exercise(&exercise, seed, method);
        if (exercise.answer.path != NULL) {
            struct output text = write_answer(&exercise, forms[_i]);
            const struct maze_verdict verdict = verdict_on(&exercise, output_text(&text));
            const double cost =
                maze_path_cost(exercise.answer.path, &exercise.sample.maze.grid, &method.rules);
            const bool is_longer = cost > exercise.puzzle.least_cost + 1e-9;

            ck_assert_msg(verdict.grade == (is_longer ? MAZE_LONGER : MAZE_SHORTEST),
                          "seed %d, grade %d, %s:\n%.*s", (int)seed, verdict.grade,
                          verdict.fault.text, (int)text.len, text.data);
            /* A drawing that runs beside itself may have a cheaper order. */
            if (_i > 0 || !is_longer || (!method.rules.diagonal && method.rules.turn_cost == 0))
                ck_assert_double_eq_tol(verdict.cost, cost, 1e-9);
            longer += is_longer;
            output_free(&text);
        }
        free_exercise(&exercise);
    }
    ck_assert_uint_gt(longer, 10);
}
END_TEST

static void expect_wrong(const struct exercise *exercise, struct span text, size_t at,
                         size_t removed, const char *added)
{
    struct output damaged = output_in_memory();

    output_bytes(&damaged, text.text, at);
    output_string(&damaged, added);
    output_span(&damaged, span_after(text, at + removed));
    if (verdict_on(exercise, output_text(&damaged)).grade != MAZE_WRONG)
        ck_abort_msg("accepted:\n%.*s\nfor:\n%.*s", (int)damaged.len, damaged.data, (int)text.len,
                     text.text);
    output_free(&damaged);
}

static void damage_moves(const struct exercise *exercise, struct span text)
{
    static const char *const moves[] = {"U", "R", "D", "L"};

    for (size_t at = 0; at < text.len; at++) {
        expect_wrong(exercise, text, at, 1, "");
        for (size_t i = 0; i < COUNT(moves); i++) {
            expect_wrong(exercise, text, at, 0, moves[i]);
            if (moves[i][0] != text.text[at])
                expect_wrong(exercise, text, at, 1, moves[i]);
        }
    }
}

static void damage_positions(const struct exercise *exercise, struct span text)
{
    struct span rest = text, position;

    while (span_next_word(&rest, &position))
        expect_wrong(exercise, text, (size_t)(position.text - text.text), position.len, "");
    for (size_t at = 0; at < text.len; at++)
        if (ascii_is_digit(text.text[at]))
            expect_wrong(exercise, text, at, 1, (char[]){(char)(text.text[at] ^ 1), 0});
}

/* A mark on an end that is an opening says nothing, so it may be missing. */
static void damage_drawing(const struct exercise *exercise, struct span text)
{
    const struct maze *maze = exercise->puzzle.maze;
    const size_t scale = maze->grid.step, width = (maze->grid.cols - 1) * scale + 2;

    for (size_t row = 0; row < maze->grid.rows; row++) {
        for (size_t col = 0; col < maze->grid.cols; col++) {
            const size_t at = row * width + col * scale, place = maze_at(&maze->grid, row, col);
            const bool is_cell = scale == 1 || (row % 2 == 1 && col % 2 == 1);

            if (place == maze->ends.start || maze_is_goal(&maze->ends, place))
                continue;
            for (const char *symbol = scale == 1 ? "o #" : "o "; is_cell && *symbol != '\0';
                 symbol++)
                if (*symbol != text.text[at])
                    expect_wrong(exercise, text, at, 1, (char[]){*symbol, 0});
            if (!is_cell && row % 2 == 1)
                expect_wrong(exercise, text, at, 1, text.text[at] == '|' ? " " : "|");
            else if (!is_cell && col % 2 == 1)
                expect_wrong(exercise, text, at - 1, 3, text.text[at] == '-' ? "   " : "---");
        }
    }
}

START_TEST(any_one_damage_fails)
{
    static void (*const damages[])(const struct exercise *,
                                   struct span) = {damage_drawing, damage_moves, damage_positions};

    for (uint64_t seed = 0; seed < 20; seed++) {
        struct exercise exercise;

        set_exercise(&exercise, seed, (struct maze_method){0});

        struct output text = write_answer(&exercise, forms[_i]);
        damages[_i](&exercise, output_text(&text));
        output_free(&text);
        free_exercise(&exercise);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_answer_of_ours_passes, 0, COUNT(forms));
    tcase_add_loop_test(tests, any_one_damage_fails, 0, 3);
}
