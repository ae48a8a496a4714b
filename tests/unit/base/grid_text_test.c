#include "base/grid_text.h"
#include "unit/unit.h"

static const struct {
    const char *line;
    bool is_fence, is_border;
    size_t labels;
} lines[] = {
    {"", false, false, 0},
    {"```", true, false, 0},
    {"  ```text", true, false, 0},
    {"~~~", true, false, 0},
    {"~~~ text", true, false, 0},
    {"~~~..~", false, false, 0},
    {"+-+-+", false, true, 0},
    {"--+---+--", false, true, 0},
    {" ===", false, true, 0},
    {"├─┼─┤", false, true, 0},
    {"|---|---|", false, true, 0},
    {"|:-:|:-:|", false, true, 0},
    {"---", false, false, 0},
    {"- - -", false, false, 0},
    {"|-|-|", false, false, 0},
    {"|---|", false, false, 0},
    {"+-x-+", false, false, 0},
    {"  a b c", false, false, 3},
    {"│ A │ B │", false, false, 2},
    {"A B C D E F G H J K", false, false, 10},
    {"a b c d e f g h        black to move", false, false, 8},
    {"a b d", false, false, 0},
    {",\"0\",\"1\",\"2\"", false, false, 3},
    {"123456789012", false, false, 12},
    {" 1 2 3 4 5 6 7 8 9101112", false, false, 12},
    {"00 01 02", false, false, 3},
    {"01 02 03", false, false, 3},
    {"1 0 1", false, false, 0},
    {"2 3 4", false, false, 0},
};

START_TEST(lines_round_a_grid_are_told_apart)
{
    const struct span line = span_of(lines[_i].line);
    const size_t labels = grid_text_column_labels(line).count;

    ck_assert_msg(grid_text_is_fence(line) == lines[_i].is_fence, "'%s': fence", line.text);
    ck_assert_msg(grid_text_is_border(line) == lines[_i].is_border, "'%s': border", line.text);
    ck_assert_msg(labels == lines[_i].labels, "'%s': %zu labels", line.text, labels);
}
END_TEST

START_TEST(a_missing_column_i_is_noticed)
{
    ck_assert(grid_text_column_labels(span_of("abcdefghj")).skips_i);
    ck_assert(!grid_text_column_labels(span_of("abcdefghij")).skips_i);
}
END_TEST

START_TEST(a_row_label_takes_its_colon)
{
    uint64_t number;

    ck_assert_uint_eq(grid_text_row_label(span_of("12: x"), &number), 3);
    ck_assert_uint_eq(number, 12);
    ck_assert_uint_eq(grid_text_row_label(span_of("x 12"), &number), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, lines_round_a_grid_are_told_apart, lines);
    tcase_add_test(tests, a_missing_column_i_is_noticed);
    tcase_add_test(tests, a_row_label_takes_its_colon);
}
