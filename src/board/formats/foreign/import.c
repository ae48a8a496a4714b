#include "board/formats/foreign/import.h"

#include "base/utf8.h"
#include "board/formats/move.h"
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

void board_import_warn(struct board_import *import)
{
    import->err->line = import->line;
    import->warned = true;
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

    if (move == MOVE_PASS && record->position.outcome != OUTCOME_ONGOING)
        return true;
    board_record_keep_history(record);
    if (!board_record_put(record, move, import->err))
        return board_import_fail_at_move(import);
    import->moves_read++;
    return true;
}

bool board_import_move_by(struct board_import *import, enum side side, int move)
{
    const struct board_position *position = &import->record->position;

    if (position->outcome != OUTCOME_ONGOING)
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

void board_import_result(struct board_import *import, enum outcome stated)
{
    struct board_record *record = import->record;

    if (record->position.outcome == OUTCOME_ONGOING) {
        record->result = stated;
    } else if (stated != OUTCOME_ONGOING && stated != record->position.outcome) {
        error_format(import->err, 0, "the stated result is not that on the board, which counts");
        board_import_warn(import);
    }
}

static bool is_utf8(struct span text)
{
    uint32_t code = 0;

    while (text.len > 0 && code != UTF8_INVALID)
        text = span_after(text, utf8_decode(text.text, text.len, &code));
    return code != UTF8_INVALID;
}

void board_import_note(struct board_import *import, const char *key, struct span value)
{
    struct output decoded = output_in_memory();

    if (!import->names_charset && !is_utf8(value)) {
        for (size_t i = 0; i < value.len; i++) {
            char bytes[UTF8_BYTES_MAX];
            output_bytes(&decoded, bytes, utf8_encode(bytes, (uint8_t)value.text[i]));
        }
        value = output_text(&decoded);
    }
    if (value.len > 0 && !span_is(value, "?"))
        board_record_set_note(import->record, key, value);
    output_release(&import->record->extra, &decoded);
}

bool board_import_end(struct board_import *import)
{
    return output_ok(&import->record->extra) || error_no_memory(import->err);
}
