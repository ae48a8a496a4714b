#include "board/formats/foreign/export.h"

#include "base/utf8.h"
#include "board/games/game.h"

const struct board_game_info board_game_infos[GAME_INFO_COUNT] = {
    {"x", "PB", "Black"},   {"o", "PW", "White"},    {"event", "EV", "Event"},
    {"date", "DT", "Date"}, {"place", "PC", "Site"},
};

bool board_export_check_whole_game(const struct board_record *record, const char *format,
                                   struct error *err)
{
    const struct board_position *start = board_export_start(record);

    return (start->turn == SIDE_X && board_position_is_start(start)) ||
           error_set(err,
                     "-f %s needs all the moves from the usual start, x first; "
                     "-f sgf holds any position",
                     format);
}

bool board_export_check_othello(const struct board_record *record, const char *format,
                                struct error *err)
{
    return record->position.game == &board_game_othello ||
           error_set(err, "-f %s holds only othello; -f sgf holds any game", format);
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

bool board_export_text_is_plain(struct span text)
{
    uint32_t code = ' ';

    while (text.len > 0 && is_plain(code))
        text = span_after(text, utf8_decode(text.text, text.len, &code));
    return is_plain(code);
}
