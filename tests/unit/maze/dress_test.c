/* A generated maze gives the same path through its cells, whatever it is dressed in. */
#include "unit/maze/mazes.h"
#include "unit/unit.h"

#define PICK(random, array) (array)[random_below(random, COUNT(array))]

enum dress { BLOCKS, FIELDS, POSTS, BOX, UNDERSCORES, BITMAP, DRESSES };

struct tailor {
    struct random random;
    struct span blocks;       /* The maze as maze-gen draws it. */
    size_t rows, cols;        /* In blocks. */
    const char *start, *goal; /* NULL if the ends are not marked. */
    const char *margin, *newline;
    struct output out;
};

static bool chance(struct tailor *t, unsigned one_in)
{
    return random_below(&t->random, one_in) == 0;
}

static char block_at(const struct tailor *t, size_t row, size_t col)
{
    if (row >= t->rows || col >= t->cols)
        return ' ';
    return t->blocks.text[row * (t->cols + 1) + col];
}

static bool is_wall(const struct tailor *t, size_t row, size_t col)
{
    return block_at(t, row, col) == '#';
}

static const char *floor_or_mark(const struct tailor *t, size_t row, size_t col, const char *floor)
{
    const char block = block_at(t, row, col);
    return t->start != NULL && block == 'S'   ? t->start
           : t->start != NULL && block == 'G' ? t->goal
                                              : floor;
}

static void put(struct tailor *t, const char *text, size_t times)
{
    while (times-- > 0)
        output_string(&t->out, text);
}

static void end_line(struct tailor *t)
{
    put(t, t->newline, 1);
    put(t, t->margin, 1);
}

static void dress_in_squares(struct tailor *t, const char *separator)
{
    static const char *const pairs[][2] = {
        {"#", " "},   {"#", "."}, {"1", "0"}, {"0", "1"}, {"X", "O"}, {"x", "o"}, {"*", " "},
        {"+", " "},   {"W", "_"}, {"%", "-"}, {"@", "."}, {"█", " "}, {"▓", "░"}, {"■", "□"},
        {"-", "*"},   {".", "#"}, {"o", " "}, {"=", "~"}, {"w", "c"}, {"⬛", "⬜"}, {"🌲", "🟨"},
        {"墙", "口"}, {"8", " "}, {"▒", "·"}, {"O", "."},
    };
    const char *const *pair = PICK(&t->random, pairs);

    for (size_t row = 0; row < t->rows; row++) {
        for (size_t col = 0; col < t->cols; col++) {
            put(t, separator, col > 0);
            put(t, is_wall(t, row, col) ? pair[0] : floor_or_mark(t, row, col, pair[1]), 1);
        }
        end_line(t);
    }
}

struct pen {
    const char *const *posts; /* By their arms: up, right, down and left are bits 0 to 3. */
    const char *post, *flat, *upright;
};

static void dress_in_lines(struct tailor *t, struct pen pen)
{
    const size_t width = 1 + random_below(&t->random, 5), height = 1 + (width > 2 && chance(t, 4));

    for (size_t row = 0; row < t->rows; row++) {
        for (size_t line = 0; line < (row % 2 ? height : 1); line++) {
            for (size_t col = 0; col < t->cols; col++) {
                const size_t arms = is_wall(t, row - 1, col) | is_wall(t, row, col + 1) << 1 |
                                    is_wall(t, row + 1, col) << 2 | is_wall(t, row, col - 1) << 3;

                if (col % 2 == 0 && row % 2 == 0) {
                    put(t, pen.posts != NULL ? pen.posts[arms] : pen.post, 1);
                } else if (col % 2 == 0) {
                    put(t, is_wall(t, row, col) ? pen.upright : " ", 1);
                } else if (is_wall(t, row, col)) {
                    put(t, pen.flat, width);
                } else {
                    put(t, " ", width / 2);
                    put(t, line == 0 ? floor_or_mark(t, row, col, " ") : " ", 1);
                    put(t, " ", (width - 1) / 2);
                }
            }
            end_line(t);
        }
    }
}

static void dress_in_posts(struct tailor *t)
{
    static const struct pen pens[] = {
        {NULL, "+", "-", "|"}, {NULL, "o", "-", "|"}, {NULL, "*", "=", "!"}, {NULL, ".", "-", ":"},
        {NULL, "#", "-", "|"}, {NULL, "+", "─", "│"}, {NULL, "·", "~", "I"}, {NULL, "+", "_", "|"},
    };
    dress_in_lines(t, PICK(&t->random, pens));
}

static void dress_in_box(struct tailor *t)
{
    static const char *const light[] = {" ", "╵", "╶", "└", "╷", "│", "┌", "├",
                                        "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    static const char *const heavy[] = {" ", " ", " ", "┗", " ", "┃", "┏", "┣",
                                        " ", "┛", "━", "┻", "┓", "┫", "┳", "╋"};
    static const char *const twin[] = {" ", "║", "═", "╚", "║", "║", "╔", "╠",
                                       "═", "╝", "═", "╩", "╗", "╣", "╦", "╬"};
    static const struct pen pens[] = {
        {light, NULL, "─", "│"}, {heavy, NULL, "━", "┃"}, {twin, NULL, "═", "║"}};

    dress_in_lines(t, PICK(&t->random, pens));
}

static void dress_in_underscores(struct tailor *t)
{
    const size_t width = 1 + chance(t, 4);
    const bool joined = chance(t, 2);

    for (size_t row = 0; row < t->rows; row += 2) {
        for (size_t col = 0; col < t->cols; col++) {
            const bool joins = joined && is_wall(t, row, col - 1) && is_wall(t, row, col + 1);

            if (col % 2 == 1)
                put(t, is_wall(t, row, col) ? "_" : " ", width);
            else
                put(t, is_wall(t, row - 1, col) ? "|" : joins ? "_" : " ", 1);
        }
        end_line(t);
    }
}

static void dress_in_bitmap(struct tailor *t)
{
    const bool raw = chance(t, 2);

    output_format(&t->out, "P%d\n# a maze\n%zu %zu\n", raw ? 4 : 1, t->cols, t->rows);
    for (size_t row = 0; row < t->rows; row++) {
        for (size_t col = 0; col < t->cols; col += raw ? 8 : 1) {
            unsigned bits = 0;

            for (size_t i = 0; i < 8; i++)
                bits = bits << 1 | is_wall(t, row, col + i);
            output_char(&t->out, (char)(raw ? bits : '0' + (bits >> 7)));
        }
    }
}

static void put_surroundings(struct tailor *t, bool counts_blocks)
{
    static const char *const titles[] = {"Maze 7", "# Sample maze, from S to G", "Level: Easy",
                                         "Лабиринт номер два", "=== MAZE ==="};

    put(t, t->margin, 1);
    if (chance(t, 3)) {
        put(t, PICK(&t->random, titles), 1);
        end_line(t);
        if (chance(t, 2))
            end_line(t);
    }
    if (chance(t, 3)) {
        output_format(&t->out, "%zu %zu", t->rows / (2 - counts_blocks),
                      t->cols / (2 - counts_blocks));
        end_line(t);
    }
}

static void dress(struct tailor *t, enum dress kind)
{
    static const char *const marks[][2] = {{"S", "G"}, {"S", "E"}, {"s", "f"},
                                           {"A", "B"}, {"2", "3"}, {NULL, NULL}};
    static const char *const margins[] = {"", "", "  ", "     ", "\t"}, *const newlines[] = {
                                                                            "\n", "\n", "\r\n"};
    static const char *const separators[] = {",", ", ", " ", ";", "\t"};
    const char *const *ends = PICK(&t->random, marks);

    t->start = ends[0];
    t->goal = ends[1];
    t->margin = PICK(&t->random, margins);
    t->newline = PICK(&t->random, newlines);
    if (kind == BITMAP) {
        dress_in_bitmap(t);
        return;
    }
    put_surroundings(t, kind <= FIELDS);
    if (kind <= FIELDS)
        dress_in_squares(t, kind == FIELDS ? PICK(&t->random, separators) : "");
    else if (kind == POSTS)
        dress_in_posts(t);
    else if (kind == BOX)
        dress_in_box(t);
    else
        dress_in_underscores(t);
    put(t, "Made for a test, with no rights reserved.\n", chance(t, 5));
}

/* A move from cell to cell is two moves among blocks. */
static struct output moves_in_blocks(struct sample *sample)
{
    const struct maze_path *path = sample_solve(sample, (struct maze_method){0});
    struct output moves = output_in_memory();

    for (size_t i = 0; path != NULL && i < path->count; i++)
        output_repeat(&moves, "URDL"[maze_path_move(path, i) / 2], sample -> maze.grid.step);
    output_char(&moves, '\0');
    return moves;
}

/* Checks the path through `text`, and returns the text with the path drawn. */
static struct output check_and_solve(struct span text, const char *expected)
{
    struct output solved = output_in_memory();
    struct sample sample;
    struct error err;

    sample_read(&sample, text);
    struct output moves = moves_in_blocks(&sample);
    ck_assert_msg(strcmp(moves.data, expected) == 0, "moves '%s', with doubts '%s', in:\n%.*s",
                  moves.data, sample.maze.doubts, (int)MIN(text.len, 3000), text.text);
    ck_assert(maze_write(&solved, &sample.maze, &sample.path, (struct maze_method){0},
                         (struct maze_pen){0}, &err));
    output_free(&moves);
    sample_free(&sample);
    return solved;
}

START_TEST(any_dress_gives_the_same_path)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct tailor t = {.random = random_from(seed, (uint64_t)_i), .out = output_in_memory()};
        const struct maze_plan plan = {some_generator(seed), .rows = 3 + seed % 7,
                                       .cols = seed % 50 == 0 ? 150 : 3 + seed % 13};
        struct output blocks = generate(plan, &t.random, MAZE_STYLE_BLOCK);
        struct sample plain;

        t.blocks = output_text(&blocks);
        t.rows = 2 * plan.rows + 1;
        t.cols = 2 * plan.cols + 1;
        sample_read(&plain, t.blocks);
        dress(&t, _i);

        struct output moves = moves_in_blocks(&plain);
        struct output once = check_and_solve(output_text(&t.out), moves.data);
        struct output twice = check_and_solve(output_text(&once), moves.data);
        ck_assert_msg(once.len == twice.len && memcmp(once.data, twice.data, once.len) == 0,
                      "solving it again changed it:\n%.*s", (int)MIN(once.len, 3000), once.data);
        output_free(&twice);
        output_free(&once);
        output_free(&moves);
        sample_free(&plain);
        output_free(&blocks);
        output_free(&t.out);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_dress_gives_the_same_path, 0, DRESSES);
}
