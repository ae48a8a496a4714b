#include "board/formats/foreign/obf.h"

#include "base/number.h"
#include "board/formats/cells.h"
#include "board/formats/format.h"
#include "board/games/game.h"

enum { SQUARES_MAX = 64 };

/* Takes all the symbols at the front of `rest`, keeps the first few, and returns their number. */
static size_t scan_cells(struct span *rest, enum cell cells[static SQUARES_MAX + 1])
{
    size_t count = 0;

    for (;;) {
        enum cell cell;
        while (span_blank_size(*rest) > 0)
            *rest = span_after(*rest, span_blank_size(*rest));
        if (!board_cell_scan(rest, &cell))
            return count;
        if (count <= SQUARES_MAX)
            cells[count] = cell;
        count++;
    }
}

/* No row of a grid is this long, and none ends in a semicolon. */
static bool starts(struct span line, const struct hints *given)
{
    enum cell cells[SQUARES_MAX + 1];
    struct span rest = line, word;
    const size_t count = scan_cells(&rest, cells);
    bool is_rule = true;

    (void)given;
    for (size_t i = 0; i < MIN(count, COUNT(cells)); i++)
        is_rule &= cells[i] == cells[0];
    if (is_rule && !span_starts_with(rest, ";"))
        return false;
    return (count > BOARD_SIDE_MAX && span_next_word(&line, &word) && !span_has(word, '+')) ||
           (count > 16 && span_starts_with(rest, ";"));
}

bool board_obf_parse_board(struct board_position *position, struct span text,
                           const struct hints *given, struct error *err)
{
    enum cell cells[SQUARES_MAX + 1];
    struct span rest = text, first_word = {"", 0};
    const size_t count = scan_cells(&rest, cells);
    const int side = count <= 17 ? 4 : count <= 37 ? 6 : 8;
    const size_t squares = (size_t)side * (size_t)side;

    if (rest.len > 0)
        return error_set(err, "after %zu squares, '%.*s' is not X, O or -", count, SPAN_ARGS(rest));

    /* With a square missing, the side to move would pass for the last one. */
    span_next_word(&text, &first_word);
    const bool one_word = span_trim(text).len == 0;
    if (count == squares && one_word && !given->has_turn)
        return error_set(err, "the side to move is missing; add X or O, or give --turn");
    if (count != squares + 1 && !(count == squares && one_word))
        return error_set(err, "%zu squares and a side to move; Othello has 64, 36 or 16",
                         count > 0 ? count - 1 : 0);
    if (count > squares && one_word && side < 8)
        return error_set(err, "the line is cut short after %zu squares", count);
    if (count > squares && cells[squares] == CELL_EMPTY)
        return error_set(err, "the side to move must be X or O");

    if (!board_position_start(position, board_variant_of(&board_game_othello), side, side, err))
        return false;
    board_position_clear(position);
    for (int i = 0; i < side * side; i++)
        if (cells[i] != CELL_EMPTY)
            squares_add(&position->stones[cells[i]], square_at(i / side, i % side));
    position->turn = count > squares ? (enum side)cells[squares] : given->turn;
    return board_position_judge(position, err);
}

/* Keeps the first of the best moves, and its score. Edax also writes a score with no move. */
static bool read_score(struct board_record *record, struct span pair, struct error *err)
{
    const struct board_position *position = &record->position;
    struct analysis *analysis = &record->analysis;
    struct span name, number;
    int64_t score;
    int move = MOVE_NONE;

    if (!span_split(pair, ':', &name, &number))
        number = pair;
    if (!number_parse_int(span_trim(number), &score) || score < -SQUARES_MAX || score > SQUARES_MAX)
        return error_set(err, "'%.*s' is not MOVE:SCORE, with a score from -64 to 64",
                         SPAN_ARGS(pair));
    if (span_has(pair, ':') && (!board_import_parse_move(position, span_trim(name), &move, err) ||
                                !board_move_check(position, move, err)))
        return false;
    if (!analysis->has_score || score > score_for(position->turn, analysis->score)) {
        analysis->has_score = true;
        analysis->score = score_for(position->turn, (int)score);
        analysis->best = move;
    }
    return true;
}

/* Edax writes a game from a position as its moves after the board. */
static bool read_moves(struct board_import *import, struct span text)
{
    int move;

    while (board_move_skip_separators(&text)) {
        if (!board_move_scan(&import->record->position, &text, &move, import->err))
            return board_import_fail_at_move(import);
        if (!board_import_move(import, move))
            return false;
    }
    return true;
}

static bool read_line(struct board_import *import, struct span line)
{
    struct span field, comment;
    struct board_position position;

    span_split(line, '%', &line, &comment);
    span_split(line, ';', &field, &line);
    if (!board_obf_parse_board(&position, field, import->given, import->err))
        return board_import_fail(import);
    board_record_reset(import->record, &position);
    while (line.len > 0) {
        span_split(line, ';', &field, &line);
        field = span_trim(field);
        if (field.len == 0)
            continue;
        if (ascii_is_letter(field.text[0]) && !span_has(field, ':')
                ? !read_moves(import, field)
                : !read_score(import->record, field, import->err))
            return board_import_fail(import);
    }
    return true;
}

struct board_move_name board_obf_move_name(const struct board_position *position, int move)
{
    struct board_move_name name =
        move == MOVE_PASS ? (struct board_move_name){"PA"} : board_move_name(position, move);

    name.text[0] = ascii_upper(name.text[0]);
    return name;
}

static void write_score(struct output *out, const struct board_position *position, int move,
                        int score)
{
    if (score >= -SQUARES_MAX && score <= SQUARES_MAX && move != MOVE_NONE &&
        board_position_objection(position, move) == NULL)
        output_format(out, " %s:%+d;", board_obf_move_name(position, move).text,
                      score_for(position->turn, score));
}

static void write_scores(struct output *out, const struct board_record *record)
{
    const struct board_move_scores *scores = &record->scores;

    for (int i = 0; i < scores->count; i++)
        write_score(out, &record->position, scores->items[i].move, scores->items[i].score);
    if (scores->count == 0 && record->analysis.has_score)
        write_score(out, &record->position, record->analysis.best, record->analysis.score);
}

static void write_obf(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;

    for (int row = 0; row < position->height; row++)
        for (int column = 0; column < position->width; column++)
            output_char(out, "XO-"[board_position_cell(position, row, column)]);
    output_string(out, position->turn == SIDE_X ? " X;" : " O;");
    if (!record->analysis.in_points)
        write_scores(out, record);
    output_char(out, '\n');
}

const struct board_format board_format_obf = {
    .name = "obf",
    .starts = starts,
    .read_line = read_line,
    .write = write_obf,
    .games = BOARD_GAMES(&board_game_othello),
};
