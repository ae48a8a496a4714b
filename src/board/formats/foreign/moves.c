/* A list of moves with no tags, "f5d6c3" or "1. h8 i9"; see tesuji-games(5). */
#include "board/formats/export.h"
#include "board/formats/foreign/movetext.h"
#include "board/formats/foreign/pgn.h"
#include "board/formats/move.h"

static bool starts(struct span line, const struct hints *given)
{
    (void)given;
    return board_movetext_starts(line);
}

static void write_moves(struct output *out, const struct board_record *record)
{
    struct board_move_list moves;

    board_export_listed_moves(record, &moves);
    for (int i = 0; i < moves.count; i++)
        output_string(out, moves.moves[i] == MOVE_PASS
                               ? "pa"
                               : board_move_name(&record->position, moves.moves[i]).text);
    output_char(out, '\n');
}

const struct board_format board_format_moves = {
    .name = "moves",
    .starts = starts,
    .read = board_pgn_read,
    .write = write_moves,
    .needs_usual_start = true,
};
