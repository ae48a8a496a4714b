#include "board/protocols/nboard.h"

#include "base/number.h"
#include "board/formats/move.h"

static struct span take_field(struct span *rest)
{
    const struct span text = span_trim(*rest);
    size_t len = 0;

    while (len < text.len && text.text[len] != '/' && span_blank_size(span_after(text, len)) == 0)
        len++;
    *rest = span_after(text, len < text.len && text.text[len] == '/' ? len + 1 : len);
    return (struct span){text.text, len};
}

bool board_nboard_parse_move(const struct board_position *position, struct span text,
                             struct analysis *analysis, struct error *err)
{
    double discs;

    if (!board_move_parse(position, take_field(&text), &analysis->best, err))
        return false;
    analysis->has_score = number_parse_real(take_field(&text), &discs) &&
                          discs >= -NBOARD_DISCS_MAX && discs <= NBOARD_DISCS_MAX;
    if (analysis->has_score)
        analysis->score = score_for(position->turn, (int)(discs + (discs < 0 ? -0.5 : 0.5)));
    return true;
}
