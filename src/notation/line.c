#include "notation/line.h"

#include "game/game.h"
#include "notation/move.h"
#include "notation/notes.h"
#include "notation/rows.h"

void record_write(struct output *out, const struct record *record, enum layout layout)
{
    const struct position *position = &record->position;

    output_string(out, variant_name(position_variant(position)).text);
    if (layout == LAYOUT_LINE) {
        output_char(out, ' ');
        rows_write(out, position, '/');
    }
    output_char(out, ' ');
    output_char(out, side_letter(position->turn));
    notes_write(out, record);
    output_char(out, '\n');
    if (layout == LAYOUT_GRID) {
        rows_write(out, position, '\n');
        output_string(out, "\n\n");
    }
}

bool record_parse_line(struct record *record, struct span line, struct error *err)
{
    struct span game, rows, side;
    struct variant variant;
    struct position position;
    enum side turn;

    if (!span_next_word(&line, &game))
        return error_set(err, "the line is empty");
    if (!variant_parse(game, &variant, err))
        return false;
    if (!span_next_word(&line, &rows) || !span_next_word(&line, &side))
        return error_set(err, "a record needs the game, the rows and the side to move");
    if (!side_parse_turn(side, &turn, err) || !rows_parse(&position, variant, rows, turn, err))
        return false;
    record_reset(record, &position);
    return notes_parse(record, line, err);
}
