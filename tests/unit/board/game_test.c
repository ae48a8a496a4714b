/* The contract of the game table, over every game, and the rules that are easy to get wrong. */
#include "base/random.h"
#include "board/formats/cells.h"
#include "board/formats/format.h"
#include "board/formats/move.h"
#include "board/games/game.h"
#include "board/games/othello.h"
#include "board/games/renju.h"
#include "board/games/symmetry.h"
#include "unit/board/positions.h"
#include "unit/unit.h"

static const struct {
    const char *game;
    int width, height, games;
} boards[] = {
    {"ttt", 3, 3, 200},           {"ttt", 7, 1, 20},
    {"ttt:4", 6, 5, 50},          {"ttt:6", 26, 26, 1},
    {"othello", 8, 8, 30},        {"othello", 6, 6, 50},
    {"othello", 4, 4, 200},       {"gomoku", 15, 15, 3},
    {"gomoku", 5, 5, 50},         {"gomoku", 26, 9, 2},
    {"gomoku:standard", 9, 9, 9}, {"gomoku:renju", 15, 15, 3},
    {"gomoku:renju", 7, 7, 30},   {"connect4", 7, 6, 50},
    {"connect4", 4, 4, 50},       {"connect4", 26, 5, 3},
};

static void check_round_trip(const struct board_record *record, const struct board_format *format)
{
    struct output written = output_in_memory(), again = output_in_memory();
    struct board_record copy;

    board_record_init(&copy);
    format->write(&written, record);
    read_one_record(&copy, output_text(&written));
    ck_assert(board_position_equal(&copy.position, &record->position));
    ck_assert_int_eq(copy.position.outcome, record->position.outcome);
    format->write(&again, &copy);
    output_char(&written, '\0');
    assert_output(&again, written.data);
    output_free(&written);
    board_record_free(&copy);
}

static void check_moves(const struct board_position *position, const struct board_move_list *moves)
{
    int legal = board_position_objection(position, MOVE_PASS) == NULL;

    for (int row = 0; row < position->height; row++)
        for (int column = 0; column < position->width; column++)
            legal += board_position_objection(position, square_at(row, column)) == NULL;
    ck_assert_int_eq(legal, moves->count);
    ck_assert((moves->count == 0) == (position->outcome != OUTCOME_ONGOING));
}

static void check_undo(const struct board_position *position, int move)
{
    struct board_position scratch = *position;

    ck_assert_ptr_null(board_position_objection(position, move));

    const struct undo undo = board_position_play(&scratch, move);
    ck_assert_int_eq(scratch.turn, side_other(position->turn));
    board_position_undo(&scratch, undo);
    ck_assert(board_position_equal(&scratch, position));
    ck_assert_int_eq(scratch.outcome, OUTCOME_ONGOING);
}

/* Under each symmetry the same moves are legal, and lead to the same positions. */
static void check_symmetries(const struct board_position *position, int move)
{
    struct board_position after = *position;

    board_position_play(&after, move);
    for (int symmetry = 0; symmetry < board_symmetry_count(position); symmetry++) {
        const struct board_position wanted = board_symmetry_position(&after, symmetry);
        struct board_position turned = board_symmetry_position(position, symmetry);
        const int image = board_symmetry_move(position, symmetry, move);

        ck_assert_int_eq(board_symmetry_move(position, board_symmetry_inverse(symmetry), image),
                         move);
        ck_assert(board_position_objection(&turned, image) == NULL);
        board_position_play(&turned, image);
        ck_assert(board_position_equal(&turned, &wanted) && turned.outcome == after.outcome);
    }
}

/* Rows in capitals, and moves with spaces between them, go by the plain parsers. */
static void check_plain_parsers(const struct board_record *record)
{
    struct output rows = output_in_memory(), names = output_in_memory();
    const struct board_position *position = &record->position;
    struct board_position plain;
    struct board_move_list moves;
    struct error err;

    board_cells_write(&rows, position, '/');
    for (size_t i = 0; i < rows.len; i++)
        rows.data[i] = (char)(rows.data[i] == '.' ? '-' : ascii_upper(rows.data[i]));
    ck_assert(board_cells_parse(&plain, board_position_variant(position), output_text(&rows),
                                position->turn, &err));
    ck_assert(board_position_equal(&plain, position));
    for (const char *separator = ", "; *separator != '\0'; separator++) {
        output_clear(&names);
        board_move_list_write(&names, position, &record->moves, *separator);
        ck_assert(board_move_list_parse(position, output_text(&names), &moves, &err));
        ck_assert(moves.count == record->moves.count &&
                  memcmp(moves.moves, record->moves.moves,
                         (size_t)moves.count * sizeof *moves.moves) == 0);
    }
    output_free(&rows);
    output_free(&names);
}

static void play_checked_game(struct board_record *record, struct random *random)
{
    const struct board_position *position = &record->position;
    struct board_move_list moves;

    for (;;) {
        board_position_moves(position, &moves);
        check_moves(position, &moves);
        if (moves.count == 0 || random_below(random, 4) == 0) {
            check_round_trip(record, &board_format_line);
            check_round_trip(record, &board_format_grid);
            check_plain_parsers(record);
        }
        if (moves.count == 0)
            break;

        const int move = moves.moves[random_below(random, (uint64_t)moves.count)];
        check_undo(position, move);
        check_symmetries(position, move);
        board_record_play(record, move);
    }
    ck_assert_int_eq(record->result, position->outcome);
    ck_assert(record->moves.count <= 2 * position->width * position->height);
}

START_TEST(random_games_keep_the_contract)
{
    struct random random = random_from(1, (uint64_t)_i);
    struct board_position start = start_of(boards[_i].game, boards[_i].width, boards[_i].height);
    struct board_record record;

    board_record_init(&record);
    for (int game = 0; game < boards[_i].games; game++) {
        start.turn = game % 3 == 2 ? SIDE_O : SIDE_X;
        board_record_reset(&record, &start);
        play_checked_game(&record, &random);
    }
    board_record_free(&record);
}
END_TEST

START_TEST(the_contract_covers_every_game)
{
    for (const struct board_game *const *game = board_games; *game != NULL; game++) {
        struct random random = random_from(3, 0);
        const struct board_position start = start_of((*game)->name, 0, 0);
        struct board_record record;

        board_record_init(&record);
        board_record_reset(&record, &start);
        play_checked_game(&record, &random);
        board_record_free(&record);
    }
}
END_TEST

START_TEST(perft_is_as_published)
{
    static const uint64_t leaves[] = {1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288};
    const struct board_position othello = start_of("othello", 8, 8), ttt = start_of("ttt", 3, 3);

    for (int depth = 0; depth < (int)COUNT(leaves); depth++)
        ck_assert_uint_eq(board_position_perft(&othello, depth), leaves[depth]);
    ck_assert_uint_eq(board_position_perft(&ttt, 9), 255168);

    const struct board_position connect4 = start_of("connect4", 7, 6);
    ck_assert_uint_eq(board_position_perft(&connect4, 7), 823536);
    ck_assert_uint_eq(board_position_perft(&connect4, 8), 5686266);
}
END_TEST

#define EMPTY_7 "/......./......./......./......."

static const struct {
    const char *line;
    enum outcome outcome;
} endings[] = {
    {"ttt xox/xoo/oxx o", OUTCOME_DRAW},
    {"ttt xox/oxo/oxx o", OUTCOME_X_WINS},
    {"ttt:4 xxx./ooo. x", OUTCOME_ONGOING},
    {"gomoku xxxxxx." EMPTY_7 " o", OUTCOME_X_WINS},
    {"gomoku:standard xxxxxx." EMPTY_7 " o", OUTCOME_ONGOING},
    {"gomoku:standard oooooo." EMPTY_7 " x", OUTCOME_ONGOING},
    {"gomoku:standard .ooooo." EMPTY_7 " x", OUTCOME_O_WINS},
    {"gomoku:renju oooooo." EMPTY_7 " x", OUTCOME_O_WINS},
    {"othello xo../..../..../.... o", OUTCOME_ONGOING},
    {"othello x..o/..../..../.... x", OUTCOME_DRAW},
    {"othello ..../.oo./.oo./.... x", OUTCOME_O_WINS},
    {"connect4 ..../o.../o.../oxxx x", OUTCOME_ONGOING},
    {"connect4 ...x/..xo/.xoo/xoox o", OUTCOME_X_WINS},
    {"connect4 xoxo/xoxo/oxox/oxox x", OUTCOME_DRAW},
};

START_TEST(the_end_follows_the_rules)
{
    ck_assert_int_eq(position_of(endings[_i].line).outcome, endings[_i].outcome);
}
END_TEST

START_TEST(empty_squares_go_to_the_winner)
{
    const struct board_position won = position_of("othello xx.o/..../..../.... x");
    const struct board_position drawn = position_of("othello x..o/..../..../.... x");

    ck_assert_int_eq(othello_counts(&won).x, 15);
    ck_assert_int_eq(othello_counts(&won).o, 1);
    ck_assert_int_eq(othello_counts(&drawn).x, 8);
}
END_TEST

/* x is to take h8. */
static const struct {
    const char *name, *x, *o;
    enum foul foul;
} fouls[] = {
    {"two threes", "f8 g8 h6 h7", "", FOUL_TWO_THREES},
    {"a split three counts", "e8 g8 h6 h7", "", FOUL_TWO_THREES},
    {"a blocked three does not", "f8 g8 h6 h7", "e8", FOUL_NONE},
    {"nor one with no room for a straight four", "g8 i8 h6 h7", "e8 k8", FOUL_NONE},
    {"nor one whose four would be a foul", "e8 g8 h6 h7 f5 f6 f7 f9 f10", "", FOUL_NONE},
    {"four and three", "e8 f8 g8 h6 h7", "", FOUL_NONE},
    {"two fours", "e8 f8 g8 h5 h6 h7", "d8 h4", FOUL_TWO_FOURS},
    {"two fours on one line", "e8 g8 i8 k8", "", FOUL_TWO_FOURS},
    {"overline", "e8 f8 g8 i8 j8", "", FOUL_OVERLINE},
    {"a five excuses all", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", FOUL_NONE},
};

static void add_stones(struct board_position *position, enum side side, const char *names)
{
    struct board_move_list list;
    struct error err;

    ck_assert(board_move_list_parse(position, span_of(names), &list, &err));
    for (int i = 0; i < list.count; i++)
        squares_add(&position->stones[side], list.moves[i]);
}

START_TEST(renju_forbids_only_x)
{
    struct board_position position = start_of("gomoku:renju", 15, 15);
    const int centre = square_at(7, 7);

    add_stones(&position, SIDE_X, fouls[_i].x);
    add_stones(&position, SIDE_O, fouls[_i].o);
    ck_assert_msg(board_renju_foul(&position, centre) == fouls[_i].foul, "%s", fouls[_i].name);
    ck_assert((board_position_objection(&position, centre) == NULL) ==
              (fouls[_i].foul == FOUL_NONE));
    position.turn = SIDE_O;
    ck_assert_ptr_null(board_position_objection(&position, centre));
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, random_games_keep_the_contract, boards);
    tcase_add_test(tests, the_contract_covers_every_game);
    tcase_add_test(tests, perft_is_as_published);
    ADD_TABLE_TEST(tests, the_end_follows_the_rules, endings);
    tcase_add_test(tests, empty_squares_go_to_the_winner);
    ADD_TABLE_TEST(tests, renju_forbids_only_x, fouls);
}
