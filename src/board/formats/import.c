#include "board/formats/import.h"

#include <stdarg.h>
#include <stdio.h>

#include "board/formats/charset.h"
#include "board/formats/export.h"
#include "board/formats/move.h"
#include "board/formats/notes.h"
#include "board/games/game.h"

bool board_import_fail(struct board_import *import)
{
    import->err->line = import->line;
    return false;
}

bool board_import_fail_at_move(struct board_import *import)
{
    error_prefix(import->err, "move %d: ", import->moves_read + 1);
    return board_import_fail(import);
}

bool board_import_damaged(struct board_import *import, const struct error *damage)
{
    *import->err = *damage;
    import->line = damage->line;
    return board_import_fail_at_move(import);
}

void board_import_warn(struct board_import *import, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vsnprintf(import->err->text, sizeof import->err->text, format, args);
    va_end(args);
    import->err->line = import->line;
    import->warned = true;
}

enum side board_import_likely_turn(const struct board_position *position)
{
    const int x = squares_count(&position->stones[SIDE_X]);
    const int o = squares_count(&position->stones[SIDE_O]);

    return (position->game->counts != NULL ? (x + o) % 2 == 1 : o < x) ? SIDE_O : SIDE_X;
}

bool board_import_begin(struct board_import *import, struct board_variant variant, int width,
                        int height)
{
    struct board_position start;

    if (width == 0 && height == 0) {
        width = import->given->size.width;
        height = import->given->size.height;
    }
    if (!board_position_start(&start, variant, width, height, import->err))
        return board_import_fail(import);
    board_record_reset(import->record, &start);
    import->moves_read = 0;
    return true;
}

bool board_import_set_up(struct board_import *import)
{
    struct board_position start = import->record->position;

    if (!board_position_judge(&start, import->err))
        return board_import_fail(import);
    board_record_reset(import->record, &start);
    return true;
}

bool board_import_move(struct board_import *import, int move)
{
    struct board_record *record = import->record;

    if (move == MOVE_PASS && board_record_outcome(record) != OUTCOME_ONGOING)
        return true;
    board_record_keep_history(record);
    if (!board_record_put_saved(record, move, import->err))
        return board_import_fail_at_move(import);
    import->moves_read++;
    return true;
}

bool board_import_move_by(struct board_import *import, enum side side, int move)
{
    const struct board_position *position = &import->record->position;

    if (board_record_outcome(import->record) != OUTCOME_ONGOING)
        return board_import_move(import, move);

    const bool after_pass = move != MOVE_PASS && board_position_must_pass(position);
    if (side == (after_pass ? side_other(position->turn) : position->turn))
        return board_import_move(import, move);
    error_format(import->err, 0, "%c plays %s out of turn", board_side_letter(side),
                 board_move_name(position, move).text);
    return board_import_fail_at_move(import);
}

bool board_import_parse_move(const struct board_position *position, struct span text, int *move,
                             struct error *err)
{
    *move = MOVE_PASS;
    return span_is_any_case(text, "ps") || span_is(text, "--") || span_is(text, "@@") ||
           board_move_parse(position, text, move, err);
}

void board_import_resign(struct board_import *import, enum side loser)
{
    if (board_record_outcome(import->record) == OUTCOME_ONGOING)
        import->record->result = outcome_win_for(side_other(loser));
}

void board_import_result(struct board_import *import, enum outcome stated)
{
    const enum outcome played = board_record_outcome(import->record);

    if (played == OUTCOME_ONGOING)
        import->record->result = stated;
    else if (stated != OUTCOME_ONGOING && stated != played)
        board_import_warn(import, "the stated result is not that on the board, which counts");
}

void board_import_note(struct board_import *import, const char *key, struct span value)
{
    struct output decoded = output_in_memory();

    if (value.len == 0 || span_is(value, "?"))
        return;
    if (!board_charset_decode(&decoded, value, import->charset))
        board_import_warn(
            import, "a name cannot be converted from %.*s, so its bytes are kept",
            SPAN_ARGS(import->charset.len > 0 ? import->charset : span_of("Latin-1")));
    board_record_set_note(import->record, key, output_text(&decoded));
    output_release(&import->record->extra, &decoded);
}

bool board_import_other_notes(struct board_import *import, struct span text)
{
    struct board_record own;
    struct span value;

    board_record_init(&own);
    board_record_reset(&own, &import->record->position);

    const bool ok = board_notes_parse(&own, text, import->err);
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        if (board_record_find_note(&own, board_game_infos[i].key, &value))
            board_record_drop_note(import->record, board_game_infos[i].key);
    output_append(&import->record->extra, &own.extra);
    board_record_free(&own);
    return ok;
}

bool board_import_end(struct board_import *import)
{
    return output_ok(&import->record->extra) || error_no_memory(import->err);
}
