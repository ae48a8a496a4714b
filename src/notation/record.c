#include "notation/record.h"

#include "base/utf8.h"
#include "notation/move.h"

void record_drop_findings(struct record *record)
{
    record->next = MOVE_NONE;
    record->choices.count = 0;
    analysis_clear(&record->analysis);
}

void record_init(struct record *record)
{
    record->extra = output_in_memory();
}

void record_free(struct record *record)
{
    output_free(&record->extra);
}

void record_reset(struct record *record, const struct position *position)
{
    record->position = record->start = *position;
    record->layout = LAYOUT_LINE;
    record->last = MOVE_NONE;
    record->has_history = position_is_start(position);
    record->moves.count = 0;
    record->result = OUTCOME_ONGOING;
    record_drop_findings(record);
    output_clear(&record->extra);
}

void record_copy(struct record *to, const struct record *from)
{
    struct output extra = to->extra;

    *to = *from;
    output_clear(&extra);
    output_append(&extra, &from->extra);
    to->extra = extra;
}

enum outcome record_outcome(const struct record *record)
{
    return record->result != OUTCOME_ONGOING ? record->result : record->position.outcome;
}

void record_keep_history(struct record *record)
{
    if (record->has_history)
        return;
    record->has_history = true;
    record->start = record->position;
    record->moves.count = 0;
}

static bool left_out_pass(const struct position *position, int move)
{
    return move != MOVE_PASS && position_objection(position, move) != NULL &&
           position_must_pass(position);
}

bool record_check_history(struct record *record, struct error *err)
{
    struct position position = record->start;
    struct move_list played;

    if (!record->has_history)
        return true;
    played.count = 0;
    for (int i = 0; i < record->moves.count; i++) {
        const int move = record->moves.moves[i];
        if (!move_check(&position, move, err)) {
            if (left_out_pass(&position, move)) {
                move_list_add(&played, position_play(&position, MOVE_PASS).move);
                i--;
                continue;
            }
            error_prefix(err, "moves=: move %d: ", i + 1);
            return false;
        }
        move_list_add(&played, position_play(&position, move).move);
    }
    if (position.turn != record->position.turn && position_must_pass(&position))
        move_list_add(&played, position_play(&position, MOVE_PASS).move);
    if (position.outcome != OUTCOME_ONGOING)
        position.turn = record->position.turn;
    if (!position_equal(&position, &record->position))
        return error_set(err, "moves= does not lead to this position; mend or remove that note");
    move_list_copy(&record->moves, &played);
    return true;
}

void record_rewind(struct record *record)
{
    assert(record->has_history);
    record->position = record->start;
    record->moves.count = 0;
    record->last = MOVE_NONE;
    record->result = OUTCOME_ONGOING;
    record_drop_findings(record);
    record_drop_note(record, "forfeit");
}

void record_play(struct record *record, int move)
{
    position_play(&record->position, move);
    record->last = move;
    if (record->has_history)
        move_list_add(&record->moves, move);
    record->result = record->position.outcome;
    record_drop_findings(record);
}

bool record_put(struct record *record, int move, struct error *err)
{
    if (record_outcome(record) != OUTCOME_ONGOING)
        return error_set(err, "%s comes after the end of the game",
                         move_name(&record->position, move).text);
    if (left_out_pass(&record->position, move)) {
        struct position passed = record->position;
        position_play(&passed, MOVE_PASS);
        if (!move_check(&passed, move, err))
            return false;
        record_play(record, MOVE_PASS);
    } else if (!move_check(&record->position, move, err)) {
        return false;
    }
    record_play(record, move);
    return true;
}

bool record_choices(const struct record *record, struct move_list *choices, struct error *err)
{
    int kept = 0;

    choices->count = 0;
    if (record_outcome(record) != OUTCOME_ONGOING)
        return true;
    position_moves(&record->position, choices);
    if (record->choices.count == 0)
        return true;
    for (int i = 0; i < record->choices.count; i++) {
        if (!move_check(&record->position, record->choices.moves[i], err)) {
            error_prefix(err, "choices=: ");
            return false;
        }
    }
    for (int i = 0; i < choices->count; i++)
        if (move_list_has(&record->choices, choices->moves[i]))
            choices->moves[kept++] = choices->moves[i];
    choices->count = kept;
    return true;
}

bool note_next(struct span *rest, struct span *key, struct span *value)
{
    struct span word;

    if (!span_next_word(rest, &word))
        return false;
    span_split(word, '=', key, value);
    return true;
}

bool record_find_note(const struct record *record, const char *key, struct span *value)
{
    struct span rest = output_text(&record->extra), found;

    while (note_next(&rest, &found, value))
        if (span_is(found, key))
            return true;
    return false;
}

void record_drop_note(struct record *record, const char *key)
{
    struct output *extra = &record->extra;
    struct span rest = output_text(extra), found, value;

    output_clear(extra);
    for (const char *note = rest.text; note_next(&rest, &found, &value); note = rest.text) {
        if (!span_is(found, key)) {
            memmove(extra->data + extra->len, note, (size_t)(rest.text - note));
            extra->len += (size_t)(rest.text - note);
        }
    }
}

void record_set_note(struct record *record, const char *key, struct span value)
{
    record_drop_note(record, key);
    output_format(&record->extra, " %s=", key);
    note_escape(&record->extra, value);
}

void note_escape(struct output *out, struct span value)
{
    while (value.len > 0) {
        uint32_t code;
        const size_t size = utf8_decode(value.text, value.len, &code);
        const bool plain = code > ' ' && code != '%' && (code < 0x7F || code > 0xA0) &&
                           code != UTF8_INVALID && span_blank_size(value) == 0;

        for (size_t i = 0; i < size; i++) {
            if (plain)
                output_char(out, value.text[i]);
            else
                output_format(out, "%%%02X", (uint8_t)value.text[i]);
        }
        value = span_after(value, size);
    }
}

void note_unescape(struct output *out, struct span value)
{
    for (size_t i = 0; i < value.len; i++) {
        const char *at = value.text + i;
        if (*at == '%' && i + 2 < value.len && ascii_hex_value(at[1]) >= 0 &&
            ascii_hex_value(at[2]) >= 0) {
            output_char(out, (char)(16 * ascii_hex_value(at[1]) + ascii_hex_value(at[2])));
            i += 2;
        } else {
            output_char(out, *at);
        }
    }
}
