#include "board/formats/export.h"

#include "base/utf8.h"
#include "board/games/game.h"

const struct board_game_info board_game_infos[GAME_INFO_COUNT] = {
    [INFO_X] = {"x", "PB", "Black"},         [INFO_O] = {"o", "PW", "White"},
    [INFO_EVENT] = {"event", "EV", "Event"}, [INFO_DATE] = {"date", "DT", "Date"},
    [INFO_PLACE] = {"place", "PC", "Site"},
};

void board_export_unforced_moves(const struct board_record *record, struct board_move_list *moves)
{
    struct board_position position = *board_export_start(record);

    moves->count = 0;
    for (int i = 0; i < board_export_move_count(record); i++) {
        const int move = record->moves.moves[i];
        const bool needs_replay = position.game->has_free_passes;

        if (move != MOVE_PASS || (needs_replay && !board_position_must_pass(&position)))
            board_move_list_add(moves, move);
        if (needs_replay)
            board_position_play(&position, move);
    }
}

void board_export_listed_moves(const struct board_record *record, struct board_move_list *moves)
{
    const int count = board_export_move_count(record);

    board_export_unforced_moves(record, moves);
    if (count > 0 && record->moves.moves[count - 1] == MOVE_PASS &&
        (moves->count == 0 || moves->moves[moves->count - 1] != MOVE_PASS))
        board_move_list_add(moves, MOVE_PASS);
}

bool board_export_note(const struct board_record *record, const char *key, struct output *text)
{
    struct span value;

    output_clear(text);
    if (board_record_find_note(record, key, &value))
        board_note_unescape(text, value);
    return text->len > 0;
}

static bool is_plain(uint32_t code)
{
    return code >= ' ' && (code < 0x7F || code >= 0xA0) && code != UTF8_INVALID;
}

void board_export_text(struct output *out, struct span text, const char *special, bool has_escapes)
{
    while (text.len > 0) {
        uint32_t code;
        const size_t size = utf8_decode(text.text, text.len, &code);
        const bool is_special = span_has(span_of(special), text.text[0]);

        if (is_special && has_escapes)
            output_char(out, '\\');
        if (is_plain(code) && (!is_special || has_escapes))
            output_bytes(out, text.text, size);
        else
            output_char(out, '?');
        text = span_after(text, size);
    }
}

static bool survives_as_info(struct span text)
{
    uint32_t code = ' ';

    if (span_trim(text).len != text.len || span_is(text, "?"))
        return false;
    while (text.len > 0 && is_plain(code))
        text = span_after(text, utf8_decode(text.text, text.len, &code));
    return is_plain(code);
}

/* Every note is escaped afresh, so that none reaches a file with a control character in it. */
bool board_export_other_notes(const struct board_record *record, struct output *text)
{
    struct output plain = output_in_memory();
    struct span notes = output_text(&record->extra), key, value;
    bool is_held[GAME_INFO_COUNT];

    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        is_held[i] = board_export_note(record, board_game_infos[i].key, &plain) &&
                     survives_as_info(output_text(&plain));
    output_clear(text);
    while (board_note_next(&notes, &key, &value)) {
        size_t i = 0;

        while (i < GAME_INFO_COUNT && !(is_held[i] && span_is(key, board_game_infos[i].key)))
            i++;
        if (i < GAME_INFO_COUNT)
            continue;
        output_clear(&plain);
        board_note_unescape(&plain, value);
        output_string(text, text->len > 0 ? " " : "");
        output_span(text, key);
        output_char(text, '=');
        board_note_escape(text, output_text(&plain));
    }
    output_release(text, &plain);
    if (!output_ok(&record->extra))
        output_fail(text, record->extra.failure);
    return text->len > 0;
}
