#include <stdlib.h>

#include "board/formats/foreign/export.h"
#include "board/formats/foreign/sgf.h"
#include "board/games/othello.h"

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
    const bool is_othello = position->game == &board_game_othello;

    output_format(out, "(;FF[4]GM[%d]CA[UTF-8]SZ[%d", is_othello ? 2 : 4, position->width);
    if (position->height != position->width)
        output_format(out, ":%d", position->height);
    output_char(out, ']');
    if (!is_othello)
        write_text(out, "RU", span_of(board_sgf_rule_name(board_position_variant(position)).text));
}

static bool survives_as_property(struct span text)
{
    return board_export_text_is_plain(text) && span_trim(text).len == text.len &&
           !span_is(text, "?");
}

/* Every note is escaped afresh, so that none reaches the file with a control character in it. */
static void write_other_notes(struct output *out, const struct board_record *rest,
                              struct output *text)
{
    struct span notes = output_text(&rest->extra), key, value;
    const char *before = SGF_NOTES_PROPERTY "[";
    struct output escaped = output_in_memory();

    while (board_note_next(&notes, &key, &value)) {
        output_clear(text);
        board_note_unescape(text, value);
        output_clear(&escaped);
        board_note_escape(&escaped, output_text(text));

        output_string(out, before);
        board_export_text(out, key, "]\\", true);
        output_char(out, '=');
        board_export_text(out, output_text(&escaped), "]\\", true);
        before = " ";
    }
    if (rest->extra.len > 0)
        output_char(out, ']');
    output_release(out, &escaped);
}

static void write_notes(struct output *out, const struct board_record *record)
{
    struct output text = output_in_memory();
    struct board_record rest;

    board_record_init(&rest);
    board_record_copy(&rest, record);
    for (size_t i = 0; i < GAME_INFO_COUNT; i++) {
        if (!board_export_note(record, board_game_infos[i].key, &text))
            continue;
        write_text(out, board_game_infos[i].property, output_text(&text));
        if (survives_as_property(output_text(&text)))
            board_record_drop_note(&rest, board_game_infos[i].key);
    }
    write_other_notes(out, &rest, &text);
    output_release(out, &text);
    output_release(out, &rest.extra);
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
