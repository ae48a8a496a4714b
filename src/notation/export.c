#include "notation/export.h"

#include "base/utf8.h"
#include "game/game.h"

const struct game_info game_infos[GAME_INFO_COUNT] = {
    {"x", "PB", "Black"},   {"o", "PW", "White"},    {"event", "EV", "Event"},
    {"date", "DT", "Date"}, {"place", "PC", "Site"},
};

bool export_check_whole_game(const struct record *record, const char *format, struct error *err)
{
    const struct position *start = export_start(record);

    return (start->turn == SIDE_X && position_is_start(start)) ||
           error_set(err,
                     "-f %s needs all the moves from the usual start, x first; "
                     "-f sgf holds any position",
                     format);
}

bool export_check_othello(const struct record *record, const char *format, struct error *err)
{
    return record->position.game->family == FAMILY_OTHELLO ||
           error_set(err, "-f %s holds only othello; -f sgf holds any game", format);
}

bool export_note(const struct record *record, const char *key, struct output *text)
{
    struct span value;

    output_clear(text);
    if (record_find_note(record, key, &value))
        note_unescape(text, value);
    return text->len > 0;
}

static bool is_plain(uint32_t code)
{
    return code >= ' ' && (code < 0x7F || code >= 0xA0) && code != UTF8_INVALID;
}

void export_text(struct output *out, struct span text, const char *special, bool has_escapes)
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

bool export_text_is_plain(struct span text)
{
    uint32_t code = ' ';

    while (text.len > 0 && is_plain(code))
        text = span_after(text, utf8_decode(text.text, text.len, &code));
    return is_plain(code);
}
