/* Records as people type them. */
#include "board/formats/reader.h"
#include "board/formats/record_line.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

#define PLAIN "ttt oo./.x./..x x"
#define O_TO_MOVE "ttt oo./.x./..x o"
#define ROWS "oo.\n.x.\n..x\n"
#define OTHELLO_6 "othello ....../....../..ox../..xxx./....../...... o"

static const struct {
    const char *text, *line;
} spellings[] = {
    {"oo.\n.x.\n..x\n", PLAIN},
    {"---\noo \n x \n  x\n---\n", PLAIN},
    {"---\noo\n x\n  x\n---", PLAIN},
    {"  ---\n  oo\n   x\n    x\n  ---\n", PLAIN},
    {"+-+-+-+\n|O|O| |\n+-+-+-+\n| |X| |\n+-+-+-+\n| | |X|\n+-+-+-+\n", PLAIN},
    {"+-+-+-+\n|O|O| |\n| |X| |\n| | |X|\n+-+-+-+\n", PLAIN},
    {"+---+\n|oo |\n| x |\n|  x|\n+---+\n", PLAIN},
    {"---------\n| O O   |\n|   X   |\n|     X |\n---------\n", PLAIN},
    {" O | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | X \n", PLAIN},
    {" O | O |\n-----------\n   | X |\n-----------\n   |   | X\n", PLAIN},
    {"O|O| \n-+-+-\n |X| \n-+-+-\n | |X\n", PLAIN},
    {"O|O|_\n_|X|_\n | |X\n", PLAIN},
    {"┌─┬─┬─┐\n│○│○│ │\n├─┼─┼─┤\n│ │×│ │\n├─┼─┼─┤\n│ │ │×│\n└─┴─┴─┘\n", PLAIN},
    {"W W _\n_ B _\n_ _ B\n", PLAIN},
    {"o\to\t.\n.\tx\t.\n.\t.\tx\n", PLAIN},
    {"○○-\n-●-\n--*\n", PLAIN},
    {"  a b c\n1 o o .\n2 . x .\n3 . . x\n", PLAIN},
    {"1 o o . 1\n2 . x . 2\n3 . . x 3\n  A B C\n", PLAIN},
    {"  1 2 3\nA o o .\nB . x .\nC . . x\n", PLAIN},
    {"\xEF\xBB\xBF\r\nPuzzle 7\r\n========\r\n\r\n  oo.\r\n  .x.\r\n  ..x\r\n\r\n", PLAIN},
    {"# a comment\nTTT X\nOO.\n.X.\n..X", PLAIN},
    {"  TTT\tOO./.X./..X\xC2\xA0X  \r\n", PLAIN},
    {"---\nx  \n   \n  o\n---\n", "ttt x../.../..o x"},
    {"---\nx\n\n  o\n---\n", "ttt x../.../..o x"},
    {"---\n   \n   \n   \n---\n", "ttt .../.../... x"},
    {"x--\n---\n--o\n", "ttt x../.../..o x"},
    {"---\n-x-\n---\n", "ttt .../.x./... o"},
    {"---\n---\n---\n", "ttt .../.../... x"},
    {"---\nx--\n---\n--o\n---\n", "ttt x../.../..o x"},
    {"White to move\noo.\n.x.\n..x\n", "ttt oo./.x./..x o"},
    {"oo.\n.x.\n..x\nO to play.\n", "ttt oo./.x./..x o"},
    {"```text\noo.\n.x.\n..x\n```\n", PLAIN},
    {"~~~\n" PLAIN "\n~~~\n", PLAIN},
    {"oo.\n% a comment\n.x.\n..x\n", PLAIN},
    {"7.\n" ROWS, PLAIN},
    {"No. 1\n" ROWS, PLAIN},
    {"Othello\n" PLAIN, PLAIN},
    {"[O][O][ ]\n[ ][X][ ]\n[ ][ ][X]\n", PLAIN},
    {"1 o(o). 1\n2 . x . 2\n3 . . x 3\n", PLAIN},
    {"O|O| \n-|-|-\n |X| \n-|-|-\n | |X\n", PLAIN},
    {"O | O |\n- + - + -\n  | X |\n- + - + -\n  |   | X\n", PLAIN},
    {"O | O |\n_________\n  | X |\n_________\n  |   | X\n", PLAIN},
    {"  | |\n O|O|\n__|_|__\n  | |\n  |X|\n__|_|__\n  | |\n  | |X\n  | |\n", PLAIN},
    {" | |\n | |\n | |\n-----\n | |\n |X|\n | |\n-----\n | |\n | |\n | |\n", "ttt .../.x./... o"},
    {"ttt x\nx|.|.\n.|.|.\n.|o|.\n.|.|.\n.|.|.\n", "ttt x../.../.o./.../... x"},
    {"|   | a | b | c |\n|---|---|---|---|\n| 1 | O | O |   |\n| 2 |   | X |   |\n| 3 |   |   | X "
     "|\n",
     PLAIN},
    {" | | \n |x| \n | | \n", "ttt .../.x./... o"},
    {"|oo |\n| x |\n|  x|\n", PLAIN},
    {"O's turn\n" ROWS, O_TO_MOVE},
    {"Turn: o\n" ROWS, O_TO_MOVE},
    {"= Next move: White\n" ROWS, O_TO_MOVE},
    {"Puzzle 2 (**White** to play)\n" ROWS, O_TO_MOVE},
    {"After White's move\n" ROWS, PLAIN},
    {"---\noo\n x\n  x\n---\nO to move\n", O_TO_MOVE},
    {ROWS "abc\nO to move\n", O_TO_MOVE},
    {"  A B C D E F\n1 - - - - - - 1\n2 - - - - - - 2 O to move\n3 - - O * . - 3\n"
     "4 - - * * * - 4 *: discs = 4\n5 - - . - . - 5\n6 - - - - - - 6\n  A B C D E F        WHITE\n",
     OTHELLO_6},
    {"Renju, problem 4\n.....\n.....\n..x..\n.....\n.....\n",
     "gomoku:renju ...../...../..x../...../..... o"},
    {"ttt:4 o\nxxx..\n.....\n", "ttt:4 xxx../..... o"},
    {"------\n------\n--O*--\n--***-\n------\n------\n", OTHELLO_6},
    {"  a b c d e f\n +-----------+\n1|           |\n2|           |\n3|    W B    |\n"
     "4|    B B B  |\n5|           |\n6|           |\n +-----------+\n",
     OTHELLO_6},
};

START_TEST(spellings_are_read_alike)
{
    const struct board_position typed = position_of(spellings[_i].text);
    const struct board_position wanted = position_of(spellings[_i].line);

    ck_assert_msg(board_position_equal(&typed, &wanted), "misread:\n%s", spellings[_i].text);
}
END_TEST

static const struct {
    const char *text;
    size_t line;
    const char *cause;
} faults[] = {
    {"oo.\n.x\n..x\n", 2, "too short"},
    {"oo.\n.q.\n..x\n", 2, "'q' is not a square"},
    {"\nxxx\nooo\n...\n", 2, "both"},
    {"xx.\nx..\n...\n", 1, "--turn"},
    {"x...\n....\n....\n....\n", 1, "--game"},
    {"1 x..\n2 ...\n4 ..o\n", 3, "out of order"},
    {"ttt oo./.x/..x x\n", 1, "row 2"},
    {"chess .../.../... x\n", 1, "chess"},
    {"chess x\n...\n...\n...\n", 1, "chess"},
    {"ttt .../.../...\n", 1, "side to move"},
    {"ttt .../.../... z\n", 1, "x or o"},
    {"ttt .../.../... x note\n", 1, "key=value"},
    {"ttt x../.../... o last=d1\n", 1, "last="},
    {"ttt x../.../... o last=a1 last=a1\n", 1, "twice"},
    {"ttt x../.../... o moves=b2\n", 1, "does not lead"},
    {"ttt xxx/oo./... o result=o\n", 1, "the board says 'x wins'"},
    {"ttt:4 z\n" ROWS, 1, "x or o"},
    {"ttt:4 id=3\n" ROWS, 1, "x or o"},
    {"ttt:4 x # mine\n" ROWS, 1, "key=value"},
    {"gomoku:renu\n" ROWS, 1, "unknown game"},
    {"X | . | 0\n. | X | .\n. | . | .\n", 1, "not a square"},
    {"ttt x\nX O 3\nO X 6\nX O 9\n", 3, "out of order"},
    {"othello .../.../... x\n", 1, "8x8"},
};

START_TEST(a_fault_is_named_and_the_next_record_is_read)
{
    struct output text = output_in_memory();
    struct board_reader reader;
    struct board_record record;
    struct error err;

    output_format(&text, "%s\n%s\n", faults[_i].text, PLAIN);

    struct input in = input_from_memory(output_text(&text));
    board_record_init(&record);
    board_reader_open(&reader, &in, &(struct board_reader_settings){0});
    ck_assert_int_eq(board_reader_next(&reader, &record, &err), READ_BAD);
    ck_assert_msg(strstr(err.text, faults[_i].cause) != NULL, "%s: %s", faults[_i].text, err.text);
    ck_assert_uint_eq(err.line, faults[_i].line);
    ck_assert_int_eq(board_reader_next(&reader, &record, &err), READ_RECORD);
    ck_assert_int_eq(board_reader_next(&reader, &record, &err), READ_END);
    board_reader_close(&reader);
    ck_assert(input_close(&in, &err));
    board_record_free(&record);
    output_free(&text);
}
END_TEST

START_TEST(notes_are_ordered_escaped_and_dropped_when_untrue)
{
    struct output out = output_in_memory();
    struct board_record record;

    board_record_init(&record);
    read_one_record(&record, span_of(PLAIN " id=17 best=C1 score=3 next=c1 last=b1 value=draw"));
    board_record_set_note(&record, "who", span_of("A \033[1m100%"));
    board_record_write(&out, &record);
    board_record_play(&record, square_at(0, 2));
    board_record_write(&out, &record);
    assert_output(&out,
                  PLAIN " last=b1 next=c1 value=draw score=3 best=c1 id=17 who=A%20%1B[1m100%25\n"
                        "ttt oox/.x./..x o last=c1 id=17 who=A%20%1B[1m100%25\n");
    board_record_free(&record);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, spellings_are_read_alike, spellings);
    ADD_TABLE_TEST(tests, a_fault_is_named_and_the_next_record_is_read, faults);
    tcase_add_test(tests, notes_are_ordered_escaped_and_dropped_when_untrue);
}
