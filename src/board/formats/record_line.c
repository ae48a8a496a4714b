#include "board/formats/record_line.h"

#include "board/formats/cells.h"
#include "board/formats/format.h"
#include "board/formats/move.h"
#include "board/formats/notes.h"
#include "board/games/game.h"

void board_record_write(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;

    output_string(out, board_variant_name(board_position_variant(position)).text);
    output_char(out, ' ');
    board_cells_write(out, position, '/');
    output_char(out, ' ');
    output_char(out, board_side_letter(position->turn));
    board_notes_write(out, record);
    output_char(out, '\n');
}

/* Leaves the notes in `line`. */
static bool take_position(struct board_record *record, struct span *line, struct error *err)
{
    struct span game, rows, side;
    struct board_variant variant;
    struct board_position position;
    enum side turn;

    if (!span_next_word(line, &game))
        return error_set(err, "the line is empty");
    if (!board_variant_parse(game, &variant, err))
        return false;
    if (!span_next_word(line, &rows) || !span_next_word(line, &side))
        return error_set(err, "a record needs the game, the rows and the side to move");
    if (!board_side_parse_turn(side, &turn, err) ||
        !board_cells_parse(&position, variant, rows, turn, err))
        return false;
    board_record_reset(record, &position);
    return true;
}

bool board_record_parse_line(struct board_record *record, struct span line, struct error *err)
{
    return take_position(record, &line, err) && board_notes_parse(record, line, err);
}

static bool is_squares(struct span word)
{
    enum cell cell;

    while (board_cell_scan(&word, &cell))
        continue;
    return word.len == 0;
}

bool board_record_is_game_word(struct span word)
{
    return word.len > 1 && ascii_is_letter(word.text[0]) && !is_squares(word);
}

/* True also of a damaged record, which must not pass for a title. */
static bool starts(struct span line, const struct hints *given)
{
    struct span game, rows, side, top_row, rest;
    struct board_variant variant;
    struct error err;
    enum side turn;

    (void)given;
    if (!ascii_is_letter(line.text[0]) || !span_next_word(&line, &game) ||
        !span_next_word(&line, &rows) || !board_record_is_game_word(game))
        return false;
    if (span_split(rows, '/', &top_row, &rest))
        return board_variant_parse(game, &variant, &err) || is_squares(top_row);
    return is_squares(rows) && span_next_word(&line, &side) && board_side_parse(side, &turn);
}

static bool read_line(struct board_import *import, struct span line)
{
    static const char key[] = " choices=";

    if (!take_position(import->record, &line, import->err))
        return false;

    const char *choices =
        import->only_choices ? memmem(line.text, line.len, key, sizeof key - 1) : NULL;
    if (choices != NULL) {
        struct span rest = span_after(line, (size_t)(choices - line.text));
        span_next_word(&rest, &line);
    }
    return board_notes_parse(import->record, line, import->err);
}

const struct board_format board_format_line = {
    .name = "line",
    .starts = starts,
    .read_line = read_line,
    .write = board_record_write,
    .holds_any_record = true,
};
