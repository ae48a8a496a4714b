#include "notation/import.h"

#include "base/utf8.h"
#include "game/game.h"
#include "notation/move.h"

bool import_fail(struct import *import)
{
    import->err->line = import->line;
    return false;
}

bool import_fail_at_move(struct import *import)
{
    error_prefix(import->err, "move %d: ", import->moves_read + 1);
    return import_fail(import);
}

bool import_damaged(struct import *import, const struct error *damage)
{
    *import->err = *damage;
    import->line = damage->line;
    return import_fail_at_move(import);
}

void import_warn(struct import *import)
{
    import->err->line = import->line;
    import->warned = true;
}

bool import_begin(struct import *import, struct variant variant, int width, int height)
{
    struct position start;

    if (width == 0 && height == 0) {
        width = import->given->size.width;
        height = import->given->size.height;
    }
    if (!position_start(&start, variant, width, height, import->err))
        return import_fail(import);
    record_reset(import->record, &start);
    import->moves_read = 0;
    return true;
}

bool import_set_up(struct import *import)
{
    struct position start = import->record->position;

    if (!position_judge(&start, import->err))
        return import_fail(import);
    record_reset(import->record, &start);
    return true;
}

bool import_move(struct import *import, int move)
{
    struct record *record = import->record;

    if (move == MOVE_PASS && record->position.outcome != OUTCOME_ONGOING)
        return true;
    record_keep_history(record);
    if (!record_put(record, move, import->err))
        return import_fail_at_move(import);
    import->moves_read++;
    return true;
}

bool import_move_by(struct import *import, enum side side, int move)
{
    const struct position *position = &import->record->position;

    if (position->outcome != OUTCOME_ONGOING)
        return import_move(import, move);

    const bool after_pass = move != MOVE_PASS && position_must_pass(position);
    if (side == (after_pass ? side_other(position->turn) : position->turn))
        return import_move(import, move);
    error_format(import->err, 0, "%c plays %s out of turn", side_letter(side),
                 move_name(position, move).text);
    return import_fail_at_move(import);
}

bool import_parse_move(const struct position *position, struct span text, int *move,
                       struct error *err)
{
    *move = MOVE_PASS;
    return span_is_any_case(text, "ps") || span_is(text, "--") || span_is(text, "@@") ||
           move_parse(position, text, move, err);
}

void import_result(struct import *import, enum outcome stated)
{
    struct record *record = import->record;

    if (record->position.outcome == OUTCOME_ONGOING) {
        record->result = stated;
    } else if (stated != OUTCOME_ONGOING && stated != record->position.outcome) {
        error_format(import->err, 0, "the stated result is not that on the board, which counts");
        import_warn(import);
    }
}

static bool is_utf8(struct span text)
{
    uint32_t code = 0;

    while (text.len > 0 && code != UTF8_INVALID)
        text = span_after(text, utf8_decode(text.text, text.len, &code));
    return code != UTF8_INVALID;
}

void import_note(struct import *import, const char *key, struct span value)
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
        record_set_note(import->record, key, value);
    output_release(&import->record->extra, &decoded);
}

bool import_end(struct import *import)
{
    return output_ok(&import->record->extra) || error_no_memory(import->err);
}
