/* A generated maze gives the same length in every format, and so does any prefix that is read in
 * silence. */
#include "unit/maze/mazes.h"
#include "unit/unit.h"

enum { NORTH, EAST, SOUTH, WEST, SIDES };

struct source {
    struct random random;
    const struct maze_grid *grid; /* In blocks. */
    struct maze_point size;       /* In cells, as are the ends. */
    struct maze_point start, goal;
    struct output out;
};

static bool chance(struct source *s, unsigned one_in)
{
    return random_below(&s->random, one_in) == 0;
}

static bool has_wall(const struct source *s, size_t cell, unsigned side)
{
    const size_t at = maze_at(s->grid, cell / s->size.col * 2 + 1, cell % s->size.col * 2 + 1);
    return !maze_is_open(s->grid, at + maze_offset(s->grid, 2 * side));
}

static unsigned code_of(const struct source *s, size_t cell, const unsigned bits[SIDES], bool ways)
{
    unsigned code = 0;

    for (unsigned side = 0; side < SIDES; side++)
        code |= (unsigned)(has_wall(s, cell, side) != ways) << bits[side];
    return code;
}

static size_t count_cells(const struct source *s)
{
    return s->size.row * s->size.col;
}

static bool ends_row(const struct source *s, size_t cell)
{
    return (cell + 1) % s->size.col == 0;
}

static void use_corners(struct source *s)
{
    s->start = (struct maze_point){0, 0};
    s->goal = (struct maze_point){s->size.row - 1, s->size.col - 1};
}

static void write_hexadecimal(struct source *s)
{
    static const unsigned bits[] = {0, 1, 2, 3};
    const char *digits = chance(s, 2) ? "0123456789ABCDEF" : "0123456789abcdef";

    for (size_t cell = 0; cell < count_cells(s); cell++) {
        output_char(&s->out, digits[code_of(s, cell, bits, false)]);
        output_repeat(&s->out, '\n', ends_row(s, cell));
    }
    output_format(&s->out, "\n%zu,%zu\n%zu,%zu\n", s->start.col, s->start.row, s->goal.col,
                  s->goal.row);
}

static void write_decimal(struct source *s)
{
    unsigned bits[] = {0, 1, 2, 3};
    const bool ways = chance(s, 2);
    const char separator = chance(s, 2) ? ',' : ' ';

    for (size_t i = SIDES - 1; i > 0; i--)
        swap_items(bits, sizeof *bits, i, random_below(&s->random, i + 1));
    output_format(&s->out, "start row %zu col %zu\ngoal row %zu col %zu\n", s->start.row,
                  s->start.col, s->goal.row, s->goal.col);
    for (size_t cell = 0; cell < count_cells(s); cell++)
        output_format(&s->out, "%u%c", code_of(s, cell, bits, ways),
                      ends_row(s, cell) ? '\n' : separator);
}

static void write_matrices(struct source *s)
{
    use_corners(s);
    output_format(&s->out, "%zu %zu\n", s->size.row, s->size.col);
    for (unsigned side = EAST; side <= SOUTH; side++) {
        output_repeat(&s->out, '\n', side == SOUTH);
        for (size_t cell = 0; cell < count_cells(s); cell++)
            output_format(&s->out, "%d%c", has_wall(s, cell, side), ends_row(s, cell) ? '\n' : ' ');
    }
}

static void write_list(struct source *s)
{
    use_corners(s);
    output_string(&s->out, "  cell  ,E,W,N,S\r\n");
    for (size_t cell = 0; cell < count_cells(s); cell++)
        output_format(&s->out, "\"(%zu, %zu)\",%d,%d,%d,%d\r\n", cell / s->size.col + 1,
                      cell % s->size.col + 1, !has_wall(s, cell, EAST), !has_wall(s, cell, WEST),
                      !has_wall(s, cell, NORTH), !has_wall(s, cell, SOUTH));
}

static void write_json_cells(struct source *s)
{
    static const char *const names[][SIDES] = {{"north", "east", "south", "west"},
                                               {"top", "right", "bottom", "left"},
                                               {"N", "E", "S", "W"},
                                               {"wallUp", "wallRight", "wallDown", "wallLeft"}};
    const char *const *name = names[random_below(&s->random, COUNT(names))];
    const bool ways = chance(s, 2), is_flat = chance(s, 2);
    const unsigned last = chance(s, 4) ? SOUTH : WEST, first = last == SOUTH ? EAST : NORTH;

    output_format(&s->out, "{\"entrance\":{\"x\":%zu,\"y\":%zu},\"exit\":{\"y\":%zu,\"x\":%zu},",
                  s->start.col, s->start.row, s->goal.row, s->goal.col);
    output_string(&s->out, is_flat ? "\"cells\":[" : "\"cells\":[[");
    for (size_t cell = 0; cell < count_cells(s); cell++) {
        output_char(&s->out, '{');
        if (is_flat)
            output_format(&s->out, "\"x\":%zu,\"y\":%zu,", cell % s->size.col, cell / s->size.col);
        for (unsigned side = first; side <= last; side++)
            output_format(&s->out, "\"%s\":%s%c", name[side],
                          has_wall(s, cell, side) != ways ? "true" : "false",
                          side < last ? ',' : '}');
        if (cell + 1 < count_cells(s))
            output_string(&s->out, ends_row(s, cell) && !is_flat ? "],[" : ",");
    }
    output_string(&s->out, is_flat ? "]}\n" : "]]}\n");
}

static void write_json_squares(struct source *s)
{
    static const char *const values[][2] = {
        {"1", "0"}, {"0", "1"}, {"true", "false"}, {"\"#\"", "\" \""}, {"\"wall\"", "\"path\""}};
    const char *const *value = values[random_below(&s->random, COUNT(values))];
    const char *after_value = chance(s, 3) ? "\n" : "", *after_row = chance(s, 2) ? "\n" : "";

    output_format(
        &s->out, "{\"start\":{\"row\":%zu,\"col\":%zu},\n\"endRow\":%zu,\"endCol\":%zu,\n",
        2 * s->start.row + 1, 2 * s->start.col + 1, 2 * s->goal.row + 1, 2 * s->goal.col + 1);
    output_string(&s->out, "\"maze\":[\n");
    for (size_t row = 0; row < s->grid->rows; row++) {
        for (size_t col = 0; col < s->grid->cols; col++)
            output_format(&s->out, "%c%s%s", col == 0 ? '[' : ',', after_value,
                          value[maze_is_open(s->grid, maze_at(s->grid, row, col))]);
        output_format(&s->out, "]%s%s", row + 1 < s->grid->rows ? "," : "", after_row);
    }
    output_string(&s->out, "]}\n");
}

static void write_drawing(struct source *s, enum maze_style style, uint64_t seed)
{
    struct random random = random_from(seed, 0);
    const struct maze_plan plan = {some_generator(seed), s->size.row, s->size.col, .braid = 0.5};

    use_corners(s);
    s->out = generate(plan, &random, style);
}

static void (*const writers[])(struct source *s) = {
    write_hexadecimal, write_decimal,    write_matrices,
    write_list,        write_json_cells, write_json_squares,
};

static struct maze_point any_cell(struct source *s)
{
    const size_t row = random_below(&s->random, s->size.row);
    return (struct maze_point){row, random_below(&s->random, s->size.col)};
}

/* In moves between blocks. */
static size_t length_of(struct sample *sample)
{
    const struct maze_path *path = sample_solve(sample, (struct maze_method){0});
    return path != NULL ? path->count * sample->maze.grid.step : SIZE_MAX;
}

/* Kinds beyond the writers are the styles of maze-gen. Returns the length that is wanted. */
static size_t write_maze(struct source *s, size_t kind, uint64_t seed)
{
    struct sample blocks;

    *s = (struct source){random_from(seed, kind), .size = {3 + seed % 5, 3 + seed % 11}};
    write_drawing(s, MAZE_STYLE_BLOCK, seed);

    struct output text = s->out;
    sample_read(&blocks, output_text(&text));
    s->grid = &blocks.maze.grid;
    s->start = any_cell(s);
    s->goal = any_cell(s);
    s->out = output_in_memory();
    if (kind < COUNT(writers))
        writers[kind](s);
    else
        write_drawing(s, (enum maze_style)(kind - COUNT(writers)), seed);
    blocks.maze.ends.start = maze_at(s->grid, 2 * s->start.row + 1, 2 * s->start.col + 1);
    blocks.maze.ends.goals.at[0] = maze_at(s->grid, 2 * s->goal.row + 1, 2 * s->goal.col + 1);

    const size_t length = length_of(&blocks);
    s->grid = NULL;
    sample_free(&blocks);
    output_free(&text);
    return length;
}

START_TEST(every_format_gives_the_same_length)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct source s;
        struct sample sample;
        const size_t length = write_maze(&s, (size_t)_i, seed);

        sample_read(&sample, output_text(&s.out));
        ck_assert_msg(length_of(&sample) == length, "not %zu, with doubts '%s':\n%.*s", length,
                      sample.maze.doubts, (int)MIN(s.out.len, 2000), s.out.data);
        sample_free(&sample);
        output_free(&s.out);
    }
}
END_TEST

static void check_prefix(struct span text, size_t length)
{
    static const struct maze_hints strict = {.strict = true};
    struct sample sample = {input_from_memory(text), .reader = {&sample.in, &strict}};
    enum maze_reading reading;
    struct error err;
    bool is_right = true;

    while ((reading = maze_read(&sample.reader, &sample.maze, &err)) == MAZE_READ_MAZE ||
           reading == MAZE_READ_TEXT) {
        is_right &= reading == MAZE_READ_TEXT || length_of(&sample) == length;
        maze_free(&sample.maze);
    }
    ck_assert_msg(is_right || reading == MAZE_READ_FAULT, "silently not %zu:\n%.*s", length,
                  (int)MIN(text.len, 2000), text.text);
    sample_free(&sample);
}

START_TEST(every_prefix_gives_the_length_or_a_message)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        struct source s;
        const size_t length = write_maze(&s, (size_t)_i, seed);

        /* JSON that is cut anywhere is invalid, so one such maze is enough. */
        for (size_t len = 1; len < s.out.len && (s.out.data[0] != '{' || seed == 0); len++)
            check_prefix((struct span){s.out.data, len}, length);
        output_free(&s.out);
    }
}
END_TEST

START_TEST(a_maz_file_leads_from_the_bottom_left_to_the_centre)
{
    static const unsigned bits[] = {0, 1, 2, 3};
    const size_t side = 16U << _i;
    struct source s = {.size = {side, side}};
    struct output bytes = output_in_memory();
    struct sample blocks, sample;

    write_drawing(&s, MAZE_STYLE_BLOCK, 1);
    sample_read(&blocks, output_text(&s.out));
    s.grid = &blocks.maze.grid;
    for (size_t i = 0; i < side * side; i++)
        output_char(&bytes,
                    (char)code_of(&s, (side - 1 - i % side) * side + i / side, bits, false));
    blocks.maze.ends.start = maze_at(s.grid, 2 * side - 1, 1);
    blocks.maze.ends.goals.count = 0;
    for (size_t i = 0; i < 4; i++)
        ck_assert(maze_places_add(&blocks.maze.ends.goals,
                                  maze_at(s.grid, side - 1 + i / 2 * 2, side - 1 + i % 2 * 2)));
    sample_read(&sample, output_text(&bytes));
    ck_assert_uint_eq(length_of(&sample), length_of(&blocks));
    ck_assert_str_eq(sample.maze.doubts, "");
    sample_free(&sample);
    sample_free(&blocks);
    output_free(&bytes);
    output_free(&s.out);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, every_format_gives_the_same_length, writers);
    tcase_add_loop_test(tests, every_prefix_gives_the_length_or_a_message, 0,
                        COUNT(writers) + MAZE_STYLE_BOX + 1);
    tcase_add_loop_test(tests, a_maz_file_leads_from_the_bottom_left_to_the_centre, 0, 2);
}
