#include "board/formats/record.h"

#include "base/number.h"
#include "base/utf8.h"
#include "board/formats/move.h"
#include "board/games/game.h"

void board_record_drop_findings(struct board_record *record)
{
    struct span votes;

    /* Stored records may use that key for a value of their own. */
    if (record->extra.len > 0 && board_record_find_note(record, "votes", &votes) &&
        span_has(votes, ':'))
        board_record_drop_note(record, "votes");
    record->next = MOVE_NONE;
    record->choices.count = record->scores.count = 0;
    analysis_clear(&record->analysis);
}

void board_record_init(struct board_record *record)
{
    record->extra = output_in_memory();
}

void board_record_free(struct board_record *record)
{
    output_free(&record->extra);
}

void board_record_reset(struct board_record *record, const struct board_position *position)
{
    record->position = record->start = *position;
    record->format = NULL;
    record->last = MOVE_NONE;
    record->has_history = board_position_is_start(position);
    record->moves.count = 0;
    record->result = OUTCOME_ONGOING;
    output_clear(&record->extra);
    board_record_drop_findings(record);
}

void board_record_copy(struct board_record *to, const struct board_record *from)
{
    struct output extra = to->extra;

    *to = *from;
    output_clear(&extra);
    output_append(&extra, &from->extra);
    to->extra = extra;
}

enum outcome board_record_outcome(const struct board_record *record)
{
    return record->result != OUTCOME_ONGOING ? record->result : record->position.outcome;
}

void board_record_keep_history(struct board_record *record)
{
    if (record->has_history)
        return;
    record->has_history = true;
    record->start = record->position;
    record->moves.count = 0;
}

/* These three take a move that is illegal. */
static bool left_out_pass(const struct board_position *position, int move)
{
    return move != MOVE_PASS && board_position_must_pass(position);
}

/* The list of moves must keep room for the rest of play. */
static bool is_free_pass(const struct board_position *position, int move, int moves_made)
{
    return move == MOVE_PASS && position->game->has_free_passes &&
           position->outcome == OUTCOME_ONGOING &&
           moves_made + 2 * board_position_empty_count(position) < MOVE_LIST_MAX;
}

static bool is_foul(const struct board_position *position, int move)
{
    return move != MOVE_PASS && position->game->has_fouls && position->outcome == OUTCOME_ONGOING &&
           board_position_cell(position, square_row(move), square_column(move)) == CELL_EMPTY &&
           board_position_empty_count(position) > 1; /* A full board is a draw. */
}

bool board_record_check_history(struct board_record *record, struct error *err)
{
    struct board_position position = record->start;
    struct board_move_list played;

    if (!record->has_history)
        return true;
    played.count = 0;
    for (int i = 0; i < record->moves.count; i++) {
        const int move = record->moves.moves[i];
        const bool may_lose = i + 1 == record->moves.count &&
                              record->result == outcome_win_for(side_other(position.turn));

        if (!board_move_check(&position, move, err) && !(may_lose && is_foul(&position, move)) &&
            !is_free_pass(&position, move, played.count)) {
            if (left_out_pass(&position, move)) {
                board_move_list_add(&played, board_position_play(&position, MOVE_PASS).move);
                i--;
                continue;
            }
            error_prefix(err, "moves=: move %d: ", i + 1);
            return false;
        }
        board_move_list_add(&played, board_position_play(&position, move).move);
    }
    if (position.turn != record->position.turn && board_position_must_pass(&position))
        board_move_list_add(&played, board_position_play(&position, MOVE_PASS).move);
    if (position.outcome != OUTCOME_ONGOING)
        position.turn = record->position.turn;
    if (!board_position_equal(&position, &record->position))
        return error_set(err, "moves= does not lead to this position; mend or remove that note");
    board_move_list_copy(&record->moves, &played);
    return true;
}

void board_record_rewind(struct board_record *record)
{
    assert(record->has_history);
    record->position = record->start;
    record->moves.count = 0;
    record->last = MOVE_NONE;
    record->result = OUTCOME_ONGOING;
    board_record_drop_findings(record);
    board_record_drop_note(record, "forfeit");
}

void board_record_play(struct board_record *record, int move)
{
    board_position_play(&record->position, move);
    record->last = move;
    if (record->has_history)
        board_move_list_add(&record->moves, move);
    record->result = record->position.outcome;
    board_record_drop_findings(record);
}

bool board_record_put(struct board_record *record, int move, struct error *err)
{
    if (board_record_outcome(record) != OUTCOME_ONGOING)
        return error_set(err, "%s comes after the end of the game",
                         board_move_name(&record->position, move).text);
    if (!board_move_check(&record->position, move, err)) {
        if (!left_out_pass(&record->position, move))
            return false;

        struct board_position passed = record->position;
        board_position_play(&passed, MOVE_PASS);
        if (!board_move_check(&passed, move, err))
            return false;
        board_record_play(record, MOVE_PASS);
    }
    board_record_play(record, move);
    return true;
}

bool board_record_put_saved(struct board_record *record, int move, struct error *err)
{
    const struct board_position *position = &record->position;

    if (board_record_put(record, move, err))
        return true;

    const bool fouls = is_foul(position, move);
    if (record->result != OUTCOME_ONGOING ||
        !(fouls || is_free_pass(position, move, record->moves.count)))
        return false;
    board_record_play(record, move);
    if (fouls)
        record->result = outcome_win_for(position->turn);
    return true;
}

bool board_record_choices(const struct board_record *record, struct board_move_list *choices,
                          struct error *err)
{
    int kept = 0;

    choices->count = 0;
    if (board_record_outcome(record) != OUTCOME_ONGOING)
        return true;
    board_position_moves(&record->position, choices);
    if (record->choices.count == 0)
        return true;
    for (int i = 0; i < record->choices.count; i++) {
        if (!board_move_check(&record->position, record->choices.moves[i], err)) {
            error_prefix(err, "choices=: ");
            return false;
        }
    }
    for (int i = 0; i < choices->count; i++)
        if (board_move_list_has(&record->choices, choices->moves[i]))
            choices->moves[kept++] = choices->moves[i];
    choices->count = kept;
    return true;
}

bool board_note_next(struct span *rest, struct span *key, struct span *value)
{
    struct span word;

    if (!span_next_word(rest, &word))
        return false;
    span_split(word, '=', key, value);
    return true;
}

bool board_record_find_note(const struct board_record *record, const char *key, struct span *value)
{
    struct span rest = output_text(&record->extra), found;

    while (board_note_next(&rest, &found, value))
        if (span_is(found, key))
            return true;
    return false;
}

void board_record_drop_note(struct board_record *record, const char *key)
{
    struct output *extra = &record->extra;
    struct span rest = output_text(extra), found, value;

    output_clear(extra);
    for (const char *note = rest.text; board_note_next(&rest, &found, &value); note = rest.text) {
        if (!span_is(found, key)) {
            memmove(extra->data + extra->len, note, (size_t)(rest.text - note));
            extra->len += (size_t)(rest.text - note);
        }
    }
}

void board_record_set_note(struct board_record *record, const char *key, struct span value)
{
    board_record_drop_note(record, key);
    output_char(&record->extra, ' ');
    output_string(&record->extra, key);
    output_char(&record->extra, '=');
    board_note_escape(&record->extra, value);
}

void board_record_set_count(struct board_record *record, const char *key, uint64_t count)
{
    char digits[NUMBER_DIGITS_MAX];
    board_record_set_note(record, key,
                          (struct span){digits, (size_t)(number_format(digits, count) - digits)});
}

static void escape_byte(struct output *out, uint8_t byte)
{
    static const char digits[] = "0123456789ABCDEF";
    const char escape[] = {'%', digits[byte / 16], digits[byte % 16]};

    output_bytes(out, escape, sizeof escape);
}

void board_note_escape(struct output *out, struct span value)
{
    while (value.len > 0) {
        uint32_t code;
        const size_t size = utf8_decode(value.text, value.len, &code);
        const bool plain = code > ' ' && code != '%' && (code < 0x7F || code > 0xA0) &&
                           code != UTF8_INVALID && (code < 0x7F || span_blank_size(value) == 0);

        for (size_t i = 0; i < size; i++) {
            if (plain)
                output_char(out, value.text[i]);
            else
                escape_byte(out, (uint8_t)value.text[i]);
        }
        value = span_after(value, size);
    }
}

void board_note_unescape(struct output *out, struct span value)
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
