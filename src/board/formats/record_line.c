#include "board/formats/record_line.h"

#include "board/formats/cells.h"
#include "board/formats/move.h"
#include "board/formats/notes.h"
#include "board/games/game.h"

void board_record_write(struct output *out, const struct board_record *record, enum layout layout)
{
    const struct board_position *position = &record->position;

    output_string(out, board_variant_name(board_position_variant(position)).text);
    if (layout == LAYOUT_LINE) {
        output_char(out, ' ');
        board_cells_write(out, position, '/');
    }
    output_char(out, ' ');
    output_char(out, board_side_letter(position->turn));
    board_notes_write(out, record);
    output_char(out, '\n');
    if (layout == LAYOUT_GRID) {
        board_cells_write(out, position, '\n');
        output_string(out, "\n\n");
    }
}

bool board_record_parse_line(struct board_record *record, struct span line, struct error *err)
{
    struct span game, rows, side;
    struct board_variant variant;
    struct board_position position;
    enum side turn;

    if (!span_next_word(&line, &game))
        return error_set(err, "the line is empty");
    if (!board_variant_parse(game, &variant, err))
        return false;
    if (!span_next_word(&line, &rows) || !span_next_word(&line, &side))
        return error_set(err, "a record needs the game, the rows and the side to move");
    if (!board_side_parse_turn(side, &turn, err) ||
        !board_cells_parse(&position, variant, rows, turn, err))
        return false;
    board_record_reset(record, &position);
    return board_notes_parse(record, line, err);
}
