#include "board/protocols/gtp.h"

#include "board/formats/move.h"

bool board_gtp_parse_reply(struct span line, struct board_gtp_reply *reply)
{
    size_t len = 1;

    if (!span_starts_with(line, "=") && !span_starts_with(line, "?"))
        return false;
    while (len < line.len && ascii_is_digit(line.text[len]))
        len++;

    const struct span rest = span_after(line, len);
    *reply = (struct board_gtp_reply){line.text[0] == '=', span_trim(rest)};
    return rest.len == 0 || span_blank_size(rest) > 0;
}

bool board_gtp_parse_move(const struct board_position *position, struct span text, int *move,
                          struct error *err)
{
    *move = MOVE_NONE;
    return span_is_any_case(text, "resign") || board_move_parse(position, text, move, err);
}
