#include <stdlib.h>

#include "board/formats/export.h"
#include "board/formats/foreign/sgf.h"

enum { MOVES_PER_LINE = 12 };

static void write_text(struct output *out, const char *property, struct span text)
{
    output_format(out, "%s[", property);
    board_export_text(out, text, "]\\", true);
    output_char(out, ']');
}

static void write_point(struct output *out, int move)
{
    if (move == MOVE_PASS)
        output_string(out, "[]");
    else
        output_format(out, "[%c%c]", 'a' + square_column(move), 'a' + square_row(move));
}

static void write_rules(struct output *out, const struct board_position *position)
{
    const struct board_sgf_game game = board_sgf_game_of(board_position_variant(position));

    output_format(out, "(;FF[4]GM[%d]CA[UTF-8]SZ[%d", game.number, position->width);
    if (position->height != position->width)
        output_format(out, ":%d", position->height);
    output_char(out, ']');
    if (game.rule.text[0] != '\0')
        write_text(out, "RU", span_of(game.rule.text));
}

static void write_notes(struct output *out, const struct board_record *record)
{
    struct output text = output_in_memory();

    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        if (board_export_note(record, board_game_infos[i].key, &text))
            write_text(out, board_game_infos[i].property, output_text(&text));
    if (board_export_other_notes(record, &text))
        write_text(out, SGF_NOTES_PROPERTY, output_text(&text));
    output_release(out, &text);
}

static void write_result(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;
    const bool played_out = position->outcome != OUTCOME_ONGOING;
    const enum outcome outcome = played_out ? position->outcome : record->result;
    struct span reason;

    if (outcome == OUTCOME_DRAW)
        output_string(out, "RE[0]");
    if (outcome == OUTCOME_DRAW || outcome == OUTCOME_ONGOING)
        return;
    output_string(out, outcome == OUTCOME_X_WINS ? "RE[B+" : "RE[W+");
    if (!played_out) {
        output_char(out, board_record_find_note(record, "forfeit", &reason) ? 'F' : 'R');
    } else if (position->game->counts != NULL) {
        const struct disc_counts counts = position->game->counts(position);
        output_int(out, abs(counts.x - counts.o));
    }
    output_char(out, ']');
}

/* Readers differ on whether Othello's four discs are there already, so all stones are listed, and
 * so is any of those four squares that is empty. */
static void write_set_up(struct output *out, const struct board_position *start)
{
    static const char *const properties[] = {[CELL_X] = "AB", [CELL_O] = "AW", [CELL_EMPTY] = "AE"};
    struct board_position usual = *start;

    board_position_clear(&usual);
    if (usual.game->set_up != NULL)
        usual.game->set_up(&usual);
    for (enum cell cell = CELL_X; cell <= CELL_EMPTY; cell++) {
        const char *name = properties[cell];
        for (int square = 0; square < SQUARE_LIMIT; square++) {
            const int row = square_row(square), column = square_column(square);
            if (board_position_cell(start, row, column) != cell ||
                (cell == CELL_EMPTY && board_position_cell(&usual, row, column) == cell))
                continue;
            output_string(out, name);
            write_point(out, square);
            name = "";
        }
    }
    output_format(out, "PL[%c]", "BW"[start->turn]);
}

void board_sgf_write(struct output *out, const struct board_record *record)
{
    const struct board_position *start = board_export_start(record);
    enum side side = start->turn;

    write_rules(out, start);
    write_notes(out, record);
    write_result(out, record);
    write_set_up(out, start);
    for (int i = 0; i < board_export_move_count(record); i++, side = side_other(side)) {
        output_format(out, "%s;%c", i % MOVES_PER_LINE == 0 ? "\n" : "", "BW"[side]);
        write_point(out, record->moves.moves[i]);
    }
    output_string(out, ")\n");
}
